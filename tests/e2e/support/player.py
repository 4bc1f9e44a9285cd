"""A person with a mail client: Python's own email, imaplib and smtplib."""

import email
import email.policy
import email.utils
import itertools
import re
from email.message import EmailMessage

from . import maildir

_drafts = itertools.count(1)


class Mail:
    """A mail as its reader sees it. mail["List-Id"] is a header, and `message` has the rest."""

    def __init__(self, raw):
        self.raw = raw
        self.message = email.message_from_bytes(raw, policy=email.policy.default)
        self.subject = str(self.message["Subject"])
        self.kind = self.message["X-Pbem"]  # such as "report"

    def __getitem__(self, header):
        return self.message[header]

    def __repr__(self):
        return f"<{self.kind} to {self['To']}: {self.subject}>"

    @property
    def text(self):
        return self._body("plain")

    @property
    def words(self):
        """The text on one line, for finding a phrase wherever it was wrapped."""
        return " ".join(re.sub(r"\n(\| +#|[|!])", " ", self.text).split())

    @property
    def html(self):
        return self._body("html")

    @property
    def attachments(self):
        """The bytes of each named part, inline pictures included, by its name."""
        return {part.get_filename(): part.get_payload(decode=True)
                for part in self.message.walk() if part.get_filename()}

    def _body(self, subtype):
        part = self.message.get_body([subtype])
        return None if part is None else part.get_content().replace("\r\n", "\n")


class MaildirPost:
    """Carries mail to and from a home's own Maildirs."""

    def __init__(self, inbox, outbox):
        self._inbox = inbox
        self._outbox = outbox
        self._recipients = {}

    def send(self, _sender, _recipient, raw):
        maildir.deliver(self._inbox, raw)

    def collect(self, address):
        return [path.read_bytes() for path in maildir.paths(self._outbox)
                if self._recipient(path) == address.lower()]

    def _recipient(self, path):
        if path not in self._recipients:
            headers = email.message_from_bytes(path.read_bytes().partition(b"\n\n")[0])
            self._recipients[path] = email.utils.parseaddr(headers["To"])[1].lower()
        return self._recipients[path]


class ServerPost:
    """Carries mail through a rig's SMTP and IMAP servers."""

    def __init__(self, rig):
        self._rig = rig

    def send(self, sender, recipient, raw):
        with self._rig.smtp(sender) as smtp:
            smtp.sendmail(sender, [recipient], raw)

    def collect(self, address):
        with self._rig.imap(address) as imap:
            _, [count] = imap.select("INBOX")
            _, answers = imap.fetch("1:*", "(BODY[])") if int(count) else (None, [])
        return [answer[1] for answer in answers if isinstance(answer, tuple)]


class Player:
    """Anyone with an address, seated or not. Home.player and Home.start_game make them."""

    def __init__(self, name, address, host_address, post):
        self.name = name
        self.address = address
        self._host_address = host_address
        self._post = post
        self._read = 0

    def all_mail(self):
        """Everything received, oldest first."""
        return [Mail(raw) for raw in self._post.collect(self.address)]

    def new_mail(self):
        """What has come since the player last read their mail, or replied to it."""
        unread = self._post.collect(self.address)[self._read:]
        self._read += len(unread)
        return [Mail(raw) for raw in unread]

    def next_mail(self):
        """The one new mail. It fails the test if there is none, or more."""
        mails = self.new_mail()
        if len(mails) != 1:
            raise AssertionError(f"{self.name} should have one new mail, but has {mails}")
        return mails[0]

    def reply(self, text, to=None):
        """Presses Reply on a mail, by default the latest, types above the quote, and sends."""
        return self.send(self.draft_reply(text, to))

    def write(self, text, subject="Hello"):
        """Sends the host a fresh mail, which carries no key."""
        return self.send(self.draft(text, subject))

    def draft_reply(self, text, to=None):
        if to is None:
            received = self._post.collect(self.address)
            if not received:
                raise AssertionError(f"{self.name} has no mail to reply to")
            self._read = len(received)
            to = Mail(received[-1])
        quote = "".join(f"> {line}\n" for line in to.text.splitlines())
        draft = self.draft(f"{text}\n\nOn {to['Date']}, {to['From']} wrote:\n{quote}",
                           "Re: " + to.subject.removeprefix("Re: "))
        draft["In-Reply-To"] = to["Message-ID"]
        draft["References"] = f"{to['References'] or ''} {to['Message-ID']}".strip()
        return draft

    def draft(self, text, subject="Hello"):
        """An EmailMessage, to change as you like and then `send`."""
        # At the usual 78 columns, Python would encode a long Message-ID as if it were words.
        draft = EmailMessage(email.policy.SMTP.clone(max_line_length=200))
        draft["From"] = email.utils.formataddr((self.name, self.address))
        draft["To"] = self._host_address
        draft["Subject"] = subject
        draft["Date"] = email.utils.formatdate()
        draft["Message-ID"] = f"<draft.{next(_drafts):06}@example.test>"
        draft.set_content(text)
        return draft

    def send(self, mail):
        """Sends an EmailMessage or raw bytes to the host, and returns the bytes."""
        raw = bytes(mail)
        self._post.send(self.address, self._host_address, raw)
        return raw
