"""usage: plain_client.py IMAP_PORT SMTP_PORT CA_FILE USER PASSWORD FOLDER

The baseline for a run over IMAP and SMTP. It fetches all the user's mail on one connection, sends
each file in FOLDER (named NUMBER-RECIPIENT) on another, and prints the two counts.
"""

import imaplib
import smtplib
import ssl
import sys
from pathlib import Path

BATCH = 200


def fetch_all(port, context, user, password):
    fetched = 0
    with imaplib.IMAP4_SSL("127.0.0.1", port, ssl_context=context) as imap:
        imap.login(user, password)
        count = int(imap.select("INBOX", readonly=True)[1][0])
        for first in range(1, count + 1, BATCH):
            _, answers = imap.fetch(f"{first}:{min(first + BATCH - 1, count)}", "(BODY.PEEK[])")
            fetched += sum(isinstance(answer, tuple) for answer in answers)
    return fetched


def send_all(port, context, user, password, folder):
    paths = sorted(folder.iterdir())
    with smtplib.SMTP_SSL("127.0.0.1", port, "client.example.test", context=context) as smtp:
        smtp.login(user, password)
        for path in paths:
            smtp.sendmail(user, [path.name.split("-", 1)[1]], path.read_bytes())
    return len(paths)


def main(imap_port, smtp_port, ca_file, user, password, folder):
    context = ssl.create_default_context(cafile=ca_file)
    print(fetch_all(int(imap_port), context, user, password),
          send_all(int(smtp_port), context, user, password, Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
