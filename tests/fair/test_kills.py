"""A fair game's run, killed at any step: one lock leaves, and the turn is the same."""

import os
import shutil
import signal
import unittest

from support import temporary_folder
from support.beacon import NOTICE, FairHome, time_of
from support.evidence import attached, findings, latest

# Between two of these, a run changes nothing that outlasts it.
CALLS = ["fsync", "fdatasync", "rename", "renameat", "renameat2", "connect"]


class Kills(unittest.TestCase):
    def setUp(self):
        self.home = FairHome(self)
        self.players = self.home.start_game("caves", "Bear", "Wolf")
        for player in self.players:
            player.reply("SKILLS 0 1 2\nREADY")
        self.home.now = time_of(42) - NOTICE

    def killed_runs(self):
        """Yields after a run was killed at each of CALLS in turn, from the same start."""
        saved = temporary_folder(self) / "saved"
        shutil.copytree(self.home.path, saved)
        now, kills = self.home.now, 0
        for call in CALLS:
            for count in range(1, 1000):
                shutil.rmtree(self.home.path)
                shutil.copytree(saved, self.home.path)
                self.home.now = now
                status = self.home.start("run", strace=[
                    "-o", os.devnull, "-e", f"trace=?{call}",
                    "-e", f"inject=?{call}:signal=KILL:when={count}"]).wait()
                if status != -signal.SIGKILL:
                    self.assertEqual(status, 0)
                    break
                kills += 1
                yield
        self.assertGreaterEqual(kills, 4)

    def mailed(self, mail_kind, kind):
        """The recipients of such mail, and the hashes of all that was attached to it."""
        mails = [mail for mail in self.home.sent_mail() if mail.kind == mail_kind]
        return len({mail["To"] for mail in mails}), {attached(mail, kind)["hash"] for mail in mails}

    def test_while_locking(self):
        for _ in self.killed_runs():
            self.home.wait(seconds=30)
            self.home.pbem("run")
            recipients, locks = self.mailed("lock", "lock")
            self.assertEqual((recipients, len(locks)), (2, 1))
            self.assertEqual(findings(self, *self.home.sent_mail())["warnings"], [])

    def test_while_fetching_and_resolving(self):
        self.home.pbem("run")
        self.home.wait(seconds=900)
        outcomes = []
        for _ in self.killed_runs():
            self.home.wait(minutes=5)
            self.home.pbem("run")
            outcomes.append(self.mailed("report", "turn"))
        self.assertEqual(outcomes, [self.mailed("report", "turn")] * len(outcomes))
        self.assertEqual(len(outcomes[0][1]), 1)

    def test_while_doing_what_was_agreed(self):
        self.home.resolve("caves")
        self.home.pbem("reopen", "caves")
        for player in self.players:
            player.reply("CONFIRM", to=latest(player, "consent"))
        for _ in self.killed_runs():
            self.home.pbem("run")
            self.assertEqual(len(self.home.json("verify", "caves")["superseded"]), 1)
