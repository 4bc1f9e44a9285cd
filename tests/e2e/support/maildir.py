"""Maildirs, as a delivery agent writes them and a mail client reads them."""

import os
import time
from pathlib import Path


def deliver(maildir, raw, owner=None):
    """Puts a mail in new/, later than any before it, and returns its path.

    `owner` is the (uid, gid) that is to own what this makes.
    """
    made = [maildir, maildir / "tmp", maildir / "new", maildir / "cur"]
    for folder in made:
        folder.mkdir(exist_ok=True)
    now = time.time_ns()
    # Dovecot numbers mail by the seconds and microseconds in such a name.
    seconds, nanoseconds = divmod(now, 10**9)
    draft = maildir / "tmp" / f"{seconds}.M{nanoseconds // 1000:06}P{nanoseconds % 1000:03}.test"
    draft.write_bytes(raw)
    os.utime(draft, ns=(now, now))
    if owner:
        for path in [*made, draft]:
            os.chown(path, *owner)
    return draft.rename(maildir / "new" / draft.name)


def paths(maildir):
    """The mails' files, oldest first."""
    found = [*Path(maildir).glob("new/*"), *Path(maildir).glob("cur/*")]
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name))
