"""A whole club, as each release has stored it, must open with nothing lost and play on.

In tests/golden, club-N.db.gz is the database, and club-N.facts has what the program then said of
it, with the Subjects of the mails that wait for a reply. Neither is ever made again. For a new
format:

    python3 tests/e2e/test_old_clubs.py N
"""

import datetime
import json
import sys

from support import Home
from support.beacon import ROUNDS, FairHome
from support.club import ClubCase
from test_old_homes import GOLDEN, keep_database

CAMPAIGNS = {"valley": ("ug", "BIRTHS melee"), "river": ("ubonga", "SENTRY 2")}
LISTINGS = ("members", "table", "holiday")


class Maker(ClubCase):
    """No test: it plays the club up to the moment that is kept. Only `dice` is a fair game."""

    def setUp(self):
        self.home = FairHome(self)
        self.home.wait(days=-1)  # the text of sent mail is kept for a day, and is large
        self.subjects = {}
        self.bear, self.wolf, self.elk, self.owl, self.hare = map(
            self.home.player, ("Bear", "Wolf", "Elk", "Owl", "Hare"))

    def keep(self, name, person, kind):
        self.subjects[name] = self.one(person, kind).subject

    def finish_a_game(self):
        """The table has a result, and Wolf is invited to its rematch."""
        Home.start_game(self.home, "caves", "Bear", "Wolf", flags=["--turns", 2])
        for _ in range(3):
            Home.resolve(self.home, "caves")
        self.reply(self.bear, "REMATCH")
        self.subjects["rematch"] = self.wolf.new_mail()[-1].subject

    def start_campaigns(self):
        """Each is at turn 3 with Bear's order, and Wolf is asked to give it more time."""
        for game, (rules, order) in CAMPAIGNS.items():
            flags = ["--turns", 5, "--option", "campaign=yes", "--approval",
                     "--schedule", "every 5 weeks sun 18:00", "--timezone", "Europe/Paris"]
            Home.start_game(self.home, game, "Bear", "Wolf", "Elk", rules=rules, flags=flags)
            while self.home.turn(game) < 3:
                self.wolf.reply("PASS")
                Home.resolve(self.home, game)
            self.home.pbem("remove", game, "Elk")
            self.wolf.new_mail()
            self.reply(self.bear, f"{order}\nEXTEND 2d")
            self.keep(game, self.wolf, "consent")

    def fill_the_club(self):
        home = self.home
        self.confirmed(self.owl, "WATCH valley\nSTANDBY")
        self.confirmed(self.hare, "JOIN valley Hare")
        self.confirmed(self.wolf, "TIMEZONE Asia/Tokyo\nAWAY FROM 1 March UNTIL 9 March")
        self.confirmed(self.elk, "ADDRESS moose@example.test")
        self.keep("move", home.player("Elk", "moose@example.test"), "moving")
        self.write(self.owl, "TELL MODERATOR When does the next game start?")
        self.keep("question", home.moderator, "question")
        home.pbem("holiday", "2023-12-23", "2024-01-02")

    def lock_a_fair_turn(self):
        self.home.wait(days=1)
        self.home.start_game("dice", "Bear", "Wolf", flags=["--turns", 2])
        self.home.resolve("dice")
        self.reply(self.bear, "RAID Wolf")
        self.home.lock("dice")

    def save(self, number):
        home = self.home
        home.configure("outbox", per_day=1)
        home.pbem("announce", "valley", "This is still in the queue.")
        keep_database(home, f"club-{number}.db.gz")
        facts = {"now": home.now.isoformat(), "subjects": self.subjects,
                 **{command: home.json(command) for command in LISTINGS}}
        (GOLDEN / f"club-{number}.facts").write_text(json.dumps(facts, indent=1) + "\n")


def make_fixture(number):
    maker = Maker()
    maker.setUp()
    maker.finish_a_game()
    maker.start_campaigns()
    maker.fill_the_club()
    maker.lock_a_fair_turn()
    maker.save(number)
    maker.doCleanups()


def cut_to(found, old):
    """What is found, without the fields that have been added since."""
    if isinstance(found, dict) and isinstance(old, dict):
        return {key: cut_to(value, old[key]) for key, value in found.items() if key in old}
    if isinstance(found, list) and isinstance(old, list) and len(found) == len(old):
        return [cut_to(*pair) for pair in zip(found, old)]
    return found


class Format2(ClubCase):
    """A later format gets a subclass, with its own number."""

    number = 2

    def setUp(self):
        self.home = FairHome(self)
        self.home.put_database(GOLDEN / f"club-{self.number}.db.gz")
        self.facts = json.loads((GOLDEN / f"club-{self.number}.facts").read_text())
        self.home.now = datetime.datetime.fromisoformat(self.facts["now"])

    def answer(self, person, mail, text="CONFIRM"):
        person.write(text, subject=f"Re: {self.facts['subjects'][mail]}")
        self.home.pbem("run")

    def orders_in(self, game, turn):
        records = self.home.json("export", game)["records"]
        return next(record for record in records if record["turn"] == turn)["orders"][0]

    def test_it_opens_whole_and_its_queue_is_sent(self):
        for command in LISTINGS:
            self.assertEqual(cut_to(self.home.json(command), self.facts[command]),
                             self.facts[command])
        for game in "caves", "dice", *CAMPAIGNS:
            self.home.pbem("verify", game)
        valley = self.status("valley")
        self.assertEqual((valley["standby"], valley["applicants"]),
                         (["owl@example.test"], ["hare@example.test"]))
        self.home.pbem("run")
        self.assertIn("still in the queue", self.home.player("Wolf").next_mail().words)

    def test_what_waited_for_a_reply_is_done(self):
        home = self.home
        moose, owl = home.player("Elk", "moose@example.test"), home.player("Owl")
        self.answer(home.player("Wolf"), "rematch")
        self.assertEqual(self.status("caves-2")["state"], "running")
        self.answer(moose, "move")
        self.assertIn(moose.address, [each["address"] for each in home.json("members")["members"]])
        self.answer(home.moderator, "question", "Next spring.")
        self.assertIn("Next spring.", self.one(owl, "answer").words)
        home.pbem("approve", "valley", "hare@example.test")
        self.assertEqual(self.seats("valley")["Elk"], "hare@example.test")

    def test_the_campaigns_play_to_their_ends(self):
        for game, (_, order) in CAMPAIGNS.items():
            with self.subTest(game):
                self.assertEqual(self.status(game)["deadline"], "2023-09-24T16:00:00Z")
                self.answer(self.home.player("Wolf"), game)
                self.assertEqual(self.status(game)["deadline"], "2023-09-26T16:00:00Z")
                for turn in 3, 4, 5:
                    self.home.pbem("resolve", game, turn)
                self.assertEqual(self.orders_in(game, 3), [order])
                self.assertEqual(self.status(game)["state"], "finished")
                self.home.pbem("verify", game)
        self.assertEqual(self.home.player("Owl").all_mail()[-1].kind, "report")

    def test_the_locked_turn_is_rolled_and_the_fair_game_goes_on(self):
        self.home.roll()
        self.assertEqual(self.home.json("replay", "dice", 1)["beacon"]["signature"], ROUNDS[1000])
        self.assertEqual(self.orders_in("dice", 1), ["RAID Wolf"])
        self.home.resolve("dice")
        self.assertEqual(self.status("dice")["state"], "finished")
        self.home.pbem("verify", "dice")


if __name__ == "__main__":
    make_fixture(int(sys.argv[1]))
