"""A throw-away certificate authority, and a server's certificate signed by it."""

import ssl
import subprocess

LOOPBACK = "DNS:localhost,IP:127.0.0.1"


class Certificates:
    """`authority`, `certificate` and `key` are PEM files in `folder`."""

    def __init__(self, folder, names=LOOPBACK):
        self.authority = folder / "authority.pem"
        self.certificate = folder / "server.pem"
        self.key = folder / "server.key"
        authority_key = folder / "authority.key"
        _make("Test authority", self.authority, authority_key,
              "-addext", "keyUsage=critical,keyCertSign")
        _make("Test server", self.certificate, self.key,
              "-CA", self.authority, "-CAkey", authority_key,
              "-addext", f"subjectAltName={names}", "-addext", "basicConstraints=CA:FALSE")

    def client_context(self):
        return ssl.create_default_context(cafile=self.authority)

    def server_context(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, self.key)
        return context


def _make(name, certificate, key, *options):
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
         "-nodes", "-days", "30", "-subj", f"/CN={name}", "-out", certificate, "-keyout", key,
         *options],
        check=True, capture_output=True)
