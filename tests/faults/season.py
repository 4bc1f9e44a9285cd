"""One game, its players and its moderator, with the true time beside the host's clock."""

import collections
import dataclasses
import datetime
import random
import re

import verifier
from support import Home, Player, temporary_folder
from support.provider import Provider

GAME = "caves"
NAMES = ["Bear", "Wolf", "Elk"]
ORDERS = ["BIRTHS melee", "BIRTHS missile", "BIRTHS mixed"]
PERIODS = {"daily 07:00": datetime.timedelta(days=1), "sun 18:00": datetime.timedelta(weeks=1)}


@dataclasses.dataclass
class Person:
    player: Player
    arrivals: list = dataclasses.field(default_factory=list)  # of Mail
    asked: dict = dataclasses.field(default_factory=dict)  # by commitment: when it first came
    can_answer: set = dataclasses.field(default_factory=set)  # those that came to this address
    order: tuple = (None, None)  # the commitment of the turn that it was for, and its text
    was_faulty: bool = False


class Season:
    """`diary` tells all that has happened, for when a rule is broken."""

    def __init__(self, test, seed):
        self.random = random.Random(seed)
        self.seed = seed
        self.home = Home(test, secret=seed)
        self.folder = temporary_folder(test)
        self.provider = Provider(test, self.home)
        self.now = self.home.now
        self.clock_error = datetime.timedelta()
        self.disk_room = None
        self.faults = {}  # by name: the runs that it has left, and what ends it
        self.diary = []
        self.people = {name: Person(self.home.player(name)) for name in NAMES}
        self.told = []  # the moderator's mail
        self.letters = []  # (to whom, words)
        self.copies = collections.Counter()  # of each Message-ID
        self.backup = None
        self.restored = False
        self._by_address = {person.player.address: person for person in self.people.values()}
        self._noted = 0

        schedule = self.random.choice(list(PERIODS))
        self.period = PERIODS[schedule]
        self.home.start_game(GAME, *NAMES, seed=f"season {seed}",
                             flags=["--turns", "5", "--schedule", schedule])
        self._note_arrivals()

    def note(self, words):
        self.diary.append(f"{self.now:%Y-%m-%d %H:%M} {words}")

    def wait(self, duration):
        self.now += duration
        self.home.now = self.now + self.clock_error

    def pbem(self, *arguments, room=None):
        result = self.home.pbem(*arguments, status=None, room=room)
        self.note(f"pbem {arguments[0]}: {result.status} {result.stderr.strip()[:150]}")
        self._note_arrivals()
        return result

    def status(self):
        return self.home.json("status", GAME)

    def records(self):
        return self.home.json("export", GAME)["records"]

    def open_commitment(self):
        with self.home.database() as database:
            [turn, attempt] = database.execute("SELECT turn, attempt FROM game").fetchone()
        return verifier.sha256(verifier.turn_seed(f"season {self.seed}", turn, attempt))

    def queued(self):
        return [mail for mail in self.status()["unsent"] if mail["state"] == "queued"]

    def move(self, person, address):
        person.player = self.home.player(person.player.name, address)
        person.can_answer = set()
        self._by_address[address] = person

    def _note_arrivals(self):
        for address, mail in self.provider.arrived[self._noted:]:
            self.copies[mail["Message-ID"]] += 1
            self.note(f"  to {address}: {mail.subject}")
            if address == self.home.moderator.address:
                self.told.append(mail)
            else:
                self._hand_over(self._by_address[address], address, mail)
        self._noted = len(self.provider.arrived)

    def _hand_over(self, person, address, mail):
        person.arrivals.append(mail)
        if mail.kind in ("report", "welcome"):
            commitment = re.findall(r"\b[0-9a-f]{64}\b", mail.text)[-1]
            person.asked.setdefault(commitment, self.now)
            if address == person.player.address:
                person.can_answer.add(commitment)
