"""Each released format of the database must open whole, verify and play on, for ever.

In tests/golden, home-N.db.gz has a game of each rule set in mid-turn, and home-N.subjects the
Subjects of its held notes. Those that are there are never made again. For a new format:

    python3 tests/e2e/test_old_homes.py N
"""

import contextlib
import gzip
import sqlite3
import sys
import unittest

from support import GOLDEN, Home

ORDERS = {"ug": "BIRTHS melee", "ubonga": "SENTRY 2", "ancients": "CHARGE ALL", "spug": "HIVE ON"}


def keep_database(home, name):
    """Adds a backup of the home's to GOLDEN, without its free pages. It never replaces one."""
    copy = home.path / "copy.db"
    home.pbem("backup", copy)
    with contextlib.closing(sqlite3.connect(copy)) as database:
        database.execute("VACUUM")
    with open(GOLDEN / name, "xb") as file:
        file.write(gzip.compress(copy.read_bytes(), mtime=0))


def make_fixture(number):
    """Turn 2 has been corrected. Turn 3 has Bear's order, and Wolf's READY waits for CONFIRM."""
    test = unittest.TestCase()
    home = Home(test)
    home.wait(days=-1)  # the text of sent mail is kept for a day, and is large
    for rules, order in ORDERS.items():
        bear, wolf = home.start_game(rules, "Bear", "Wolf", rules=rules, flags=["--turns", "4"])
        while home.turn(rules) < 3:
            home.resolve(rules)
        home.pbem("correct", rules, "Bear", "-", stdin="PASS")
        bear.reply(order)
        home.pbem("run")
        wolf.write("READY", subject=rules)
        home.pbem("run")
    home.wait(days=1)
    home.pbem("run")
    home.configure("outbox", per_day=1)
    home.pbem("announce", "ug", "One of these is still in the queue.")
    keep_database(home, f"home-{number}.db.gz")
    notes = [mail for mail in wolf.all_mail() if mail.kind == "held"]
    (GOLDEN / f"home-{number}.subjects").write_text("".join(f"{n.subject}\n" for n in notes))
    test.doCleanups()


class Homes(unittest.TestCase):
    def check(self, fixture):
        home = Home(self)
        home.put_database(fixture)
        games = [game["name"] for game in home.json("status")["games"]]
        self.assertGreaterEqual(len(games), 4)
        self.assertEqual(len(home.json("mail")["mail"]), 2 * len(games))
        wolf = home.player("Wolf")
        for subject in fixture.with_suffix("").with_suffix(".subjects").read_text().splitlines():
            wolf.write("CONFIRM", subject=f"Re: {subject}")
        home.pbem("run")
        self.assertIn("still in the queue", wolf.all_mail()[0].text)

        for game in games:
            with self.subTest(game):
                self.assertEqual(home.json("status", game)["players"][1]["status"], "ready")
                self.assertEqual(len(home.json("export", game)["superseded"]), 1)
                home.pbem("verify", game)
                for turn in 3, 4:
                    home.pbem("resolve", game, turn)
                records = home.json("export", game)["records"]
                third = next(record for record in records if record["turn"] == 3)
                self.assertEqual(third["orders"][0], [ORDERS[game]])
                self.assertEqual(home.json("status", game)["state"], "finished")
                home.pbem("verify", game)

    def test_every_released_database_plays_on(self):
        fixtures = sorted(GOLDEN.glob("home-*.db.gz"))
        self.assertTrue(fixtures)
        for fixture in fixtures:
            self.check(fixture)


if __name__ == "__main__":
    make_fixture(int(sys.argv[1]))
