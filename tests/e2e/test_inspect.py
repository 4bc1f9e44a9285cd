"""`pbem inspect` on mails that Python and OpenSSL write."""

import json
import subprocess
import unittest
from email.message import EmailMessage

from support import PBEM, temporary_folder


def reply(text):
    mail = EmailMessage()
    mail["From"] = "Bär <Bear@example.org>"
    mail["Subject"] = "AW: Höhle [abc123]"
    mail.set_content(text)
    return mail


def inspect(*arguments, raw=b""):
    return subprocess.run([PBEM, "inspect", *arguments], input=raw, capture_output=True, env={})


class Inspect(unittest.TestCase):
    def test_json_has_the_kind_sender_subject_and_new_text(self):
        mail = reply("RAID Wolf\n\nCaves wrote:\n> RAID Elk\n")
        mail.add_attachment("PASS\r\n".encode("utf-16"), "application", "octet-stream",
                            filename="Züge.txt")
        path = temporary_folder(self) / "reply.eml"
        path.write_bytes(bytes(mail))
        seen = json.loads(inspect(path, "--json").stdout)
        self.assertEqual([seen[key] for key in ("kind", "from", "subject", "text")],
                         ["human", "bear@example.org", "AW: Höhle [abc123]", "RAID Wolf\n\nPASS\n"])
        self.assertEqual(seen["attachments"][0]["name"], "Züge.txt")

    def test_the_quote_is_shown_only_when_asked_and_escapes_never(self):
        raw = bytes(reply("RAID Wolf\x1b[2J\n> RAID Elk\n"))
        shown = inspect("-", raw=raw).stdout
        self.assertIn(b"RAID Wolf", shown)
        self.assertNotIn(b"\x1b", shown)
        self.assertNotIn(b"RAID Elk", shown)
        self.assertIn(b"RAID Elk", inspect("-", "--quoted", raw=raw).stdout)

    def test_a_mail_past_the_size_limit_shows_what_its_sender_is_told(self):
        raw = bytes(reply("RAID Wolf\n")) + b"a" * 32 * 1024 * 1024
        seen = json.loads(inspect("-", "--json", raw=raw).stdout)
        self.assertEqual((seen["from"], seen["text"]), ("bear@example.org", ""))
        self.assertIn("32 MB", seen["trouble"])

    def test_s_mime_is_read_if_signed_and_explained_if_encrypted(self):
        folder = temporary_folder(self)

        def openssl(command, raw=b""):
            return subprocess.run(["openssl", *command.split()], input=raw, cwd=folder,
                                  capture_output=True, check=True).stdout

        openssl("req -x509 -newkey rsa:2048 -nodes -subj /CN=Bear -keyout key -out certificate")
        content = bytes(reply("RAID Wolf\n"))
        for form in ("", "-nodetach", "-nodetach -stream"):
            raw = openssl(f"cms -sign -signer certificate -inkey key {form}", content)
            self.assertEqual(json.loads(inspect("-", "--json", raw=raw).stdout)["text"],
                             "RAID Wolf\n", form)
        raw = openssl("cms -encrypt -aes128 certificate", content)
        self.assertIn("encrypted", json.loads(inspect("-", "--json", raw=raw).stdout)["trouble"])

    def test_a_missing_file_is_named(self):
        done = inspect("nowhere.eml")
        self.assertEqual(done.returncode, 65)
        self.assertIn(b"nowhere.eml", done.stderr)
