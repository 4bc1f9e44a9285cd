"""Games of Ug in one home, played by mail up to the moment that is to be measured."""

import collections
import email.utils
import os
import shutil

from measure import require
from support import Home, Mail, maildir

TRIBES = ("Bear", "Wolf", "Elk", "Boar", "Lynx", "Crow")


class League:
    """Six-player games, all with the same deadline."""

    def __init__(self, bench, games, flags=()):
        self.home = Home(bench)
        self.games = [f"game{number}" for number in range(games)]
        self.players = {}
        self.turn = 0
        for game in self.games:
            self.home.pbem("new", game, "--rules", "ug", "--seed", game, *flags)
            for tribe in TRIBES:
                player = self.home.player(tribe, f"{tribe.lower()}.{game}@example.test")
                self.players[player.address] = player
                self.home.pbem("add", game, tribe, player.address)
            self.home.pbem("start", game)
        self.replies = self._answer_reports()

    def play_to(self, turn):
        """Afterwards `replies` holds each player's orders for that turn, not yet sent."""
        while self.turn < turn:
            self.post_replies(self.home)
            self.home.pbem("run")
            self.turn += 1
            self.require_turn(self.home, self.turn)
            self.replies = self._answer_reports()
        return self

    def post_replies(self, home, rig=None):
        """Puts the replies in the home's inbox, and moves its clock to the deadline."""
        for raw in self.replies:
            if rig:
                rig.deliver(home.address, raw)
            else:
                maildir.deliver(home.path / "inbox", raw)
        home.wait_for_deadline(self.games[0])

    def copy_at_deadline(self, bench, rig=None):
        """A copy of the home, in which the next run has a whole turn to do."""
        home = Home(bench, rig)
        shutil.copytree(self.home.path, home.path, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("pbem.ini", "outbox"))
        home.now = self.home.now
        self.post_replies(home, rig)
        os.sync()
        return home

    def require_turn(self, home, turn):
        for game in (self.games[0], self.games[-1]):
            require(home.turn(game) == turn, f"{game} did not reach turn {turn}")

    def require_answers(self, raw_mails):
        kinds = collections.Counter(Mail(raw.replace(b"\r", b"").partition(b"\n\n")[0]).kind
                                    for raw in raw_mails)
        require(kinds["receipt"] == kinds["report"] == len(self.players),
                f"{len(self.players)} players should each get a receipt and a report: {kinds}")

    def _orders(self, tribe):
        if self.turn == 0:
            return "SKILLS 1 1 1"
        if tribe == TRIBES[0]:
            return f"RAID {TRIBES[1]}"
        return "BIRTHS melee" if self.turn % 2 else "BIRTHS missile"

    def _answer_reports(self):
        """Empties the outbox, and drafts a reply to each player's latest mail, quoting it."""
        latest = {}
        for path in maildir.paths(self.home.path / "outbox"):
            mail = Mail(path.read_bytes())
            path.unlink()
            player = self.players.get(email.utils.parseaddr(mail["To"])[1])
            if player and mail.kind != "receipt":
                latest[player.address] = bytes(player.draft_reply(self._orders(player.name), mail))
        return list(latest.values())
