"""The program under test, and a home for it to run in."""

import contextlib
import dataclasses
import datetime
import gzip
import json
import os
import re
import resource
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path

from . import maildir
from .player import Mail, MaildirPost, Player, ServerPost

ROOT = Path(__file__).resolve().parents[3]
PBEM = Path(os.environ.get("PBEM", ROOT / "build" / "pbem")).resolve()
GOLDEN = ROOT / "tests" / "golden"
PATIENCE = 300  # seconds; only a broken test waits so long
SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|SUMMARY): \w+Sanitizer|:\d+: runtime error: ")


@dataclasses.dataclass
class Result:
    status: int
    stdout: str
    stderr: str


def temporary_folder(test):
    folder = Path(tempfile.mkdtemp(prefix="pbem-test-"))
    test.addCleanup(shutil.rmtree, folder, ignore_errors=True)
    return folder


def pbem(*arguments, status=0, stdin="", env=None, cwd=None, room=None):
    """Runs the program with no home, unless `env` names one.

    The test fails on a sanitizer's report, and on any exit status but `status` (None allows all).
    With `room`, no file can grow past so many bytes, as if the disk were full.
    """
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    environment = {**os.environ, "PBEM_HOME": "/nonexistent", **(env or {})}
    done = subprocess.run([PBEM, *map(str, arguments)], input=stdin, env=environment, cwd=cwd,
                          capture_output=True, encoding="utf-8", timeout=PATIENCE,
                          preexec_fn=None if room is None else fill_disk)
    if status not in (None, done.returncode) or SANITIZER_REPORT.search(done.stderr):
        raise AssertionError(f"pbem {' '.join(map(str, arguments))} gave exit status "
                             f"{done.returncode}, for {status}:\n{done.stdout}{done.stderr}")
    return Result(done.returncode, done.stdout, done.stderr)


class Home:
    """A home after `pbem init`, whose mail goes by Maildir or, given a rig, by IMAP and SMTP.

    Its clock stands at `now`, a Monday noon, until the test moves it. Its reply keys and tokens
    are the same each time, unless `secret` is None.
    """

    address = "game@example.test"

    def __init__(self, test, rig=None, secret=0):
        self.path = temporary_folder(test) / "home"
        self.now = datetime.datetime(2027, 1, 4, 12, 0, tzinfo=datetime.timezone.utc)
        self.pbem("init")
        if secret is not None:
            with self.database() as database:
                database.execute("UPDATE fact SET value = ? WHERE name = 'secret'",
                                 [f"{secret:064}"])
        if rig:
            self._post = ServerPost(rig)
            inbox, outbox = rig.account("imaps", self.address), rig.account("smtps", self.address)
        else:
            self._post = MaildirPost(self.path / "inbox", self.path / "outbox")
            inbox, outbox = {"url": "maildir:inbox"}, {"url": "maildir:outbox"}
        self.moderator = self.player("Moderator")
        self._settings = {"host": {}, "inbox": inbox, "outbox": outbox}
        self.configure("host", address=self.address, moderator=self.moderator.address)

    def configure(self, section, **keys):
        """Changes keys in pbem.ini. None removes one."""
        self._settings.setdefault(section, {}).update(keys)
        lines = []
        for name, values in self._settings.items():
            lines.append(f"[{name}]\n")
            lines += [f"{key} = {value}\n" for key, value in values.items() if value is not None]
        (self.path / "pbem.ini").write_text("".join(lines), encoding="utf-8")

    def environment(self):
        """What makes a process of your own use this home and its clock."""
        return {"PBEM_HOME": str(self.path), "PBEM_NOW": self.now.isoformat(timespec="seconds")}

    def pbem(self, *arguments, env=None, **options):
        """Runs the program in this home. The options are those of the function `pbem`."""
        return pbem(*arguments, env={**self.environment(), **(env or {})}, **options)

    def start(self, *arguments, strace=(), env=None, **options):
        """Starts the program in this home, under strace if given its flags. Returns the Popen."""
        environment = {**os.environ, **self.environment(), **(env or {})}
        if strace:
            environment["ASAN_OPTIONS"] = "detect_leaks=0"  # which can't work while traced
        tracer = ["strace", "-qq", *strace] if strace else []
        return subprocess.Popen([*tracer, PBEM, *arguments], env=environment, **options)

    def json(self, *arguments, **options):
        return json.loads(self.pbem(*arguments, "--json", **options).stdout)

    def wait(self, **duration):
        """Moves the clock on, as in wait(minutes=5)."""
        self.now += datetime.timedelta(**duration)

    def wait_for_deadline(self, game):
        deadline = self.json("status", game)["deadline"]
        self.now = datetime.datetime.fromisoformat(deadline.replace("Z", "+00:00"))

    def player(self, name, address=None):
        """Someone who can mail this home; by default Bear is bear@example.test."""
        return Player(name, address or f"{name.lower()}@example.test", self.address, self._post)

    def start_game(self, game, *names, rules="ug", seed="test", flags=()):
        """Makes a game, seats the players, sends their first mails, and returns them."""
        players = [self.player(name) for name in names]
        self.pbem("new", game, "--rules", rules, "--seed", seed, *flags)
        for player in players:
            self.pbem("add", game, player.name, player.address)
        self.pbem("start", game)
        return players

    def turn(self, game):
        """The turn that awaits orders."""
        return self.json("status", game)["turn"]

    def orders(self, game, player):
        return self.json("orders", game, player.name)["orders"]

    def resolve(self, game):
        """Resolves the open turn now."""
        self.pbem("resolve", game, self.turn(game))

    def database(self):
        """pbem.db, for a `with` block, to set up what no command can. Each statement commits."""
        return contextlib.closing(sqlite3.connect(self.path / "pbem.db", isolation_level=None))

    def put_database(self, file):
        """Copies a database over pbem.db by hand, without `pbem restore`. It may be gzipped."""
        content = file.read_bytes()
        for stale in self.path.glob("pbem.db*"):
            stale.unlink()
        (self.path / "pbem.db").touch(0o600)
        (self.path / "pbem.db").write_bytes(
            gzip.decompress(content) if file.suffix == ".gz" else content)

    def sent_mail(self):
        """All the mail in the Maildir outbox, oldest first."""
        return [Mail(path.read_bytes()) for path in maildir.paths(self.path / "outbox")]
