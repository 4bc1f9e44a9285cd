"""`pbem set` and `pbem delete`, and what `status` shows of a game."""

import unittest

from support import Home


class HomeCase(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)

    def status(self, game="caves"):
        return self.home.json("status", game)

    def shown(self):
        return " ".join(self.home.pbem("status", "caves").stdout.split())

    def make(self, *flags, players=("Bear", "Wolf")):
        self.home.pbem("new", "caves", *flags)
        for name in players:
            self.home.pbem("add", "caves", name, f"{name.lower()}@example.test")


class Set(HomeCase):
    def test_a_changed_game_is_as_if_it_had_been_made_so(self):
        flags = ["--rules", "ug", "--seed", "test", "--turns", "3", "--option", "start=5",
                 "--schedule", "wed 20:00", "--timezone", "Europe/Paris", "--grace", "2h"]
        self.make("--rules", "ubonga", "--seed", "other", "--invite-only", "--fair")
        self.home.pbem("set", "caves", *flags, "--open", "--no-fair")
        changed, self.home = self.home, Home(self)
        self.make(*flags)
        for home in (changed, self.home):
            home.pbem("start", "caves")
            home.resolve("caves")
        self.assertEqual(changed.json("status", "caves"), self.status())
        self.assertEqual(changed.json("export", "caves"), self.home.json("export", "caves"))

    def test_what_is_not_named_stays(self):
        self.make("--rules", "ug", "--seed", "test", "--turns", "3", "--option", "start=5",
                  "--invite-only", "--timezone", "Asia/Tokyo")
        before = self.status()
        self.home.pbem("set", "caves", "--option", "campaign=yes")
        after = self.status()
        self.assertEqual(after.pop("options"), {**before.pop("options"), "campaign": True})
        self.assertEqual({**after, "options_words": ""}, {**before, "options_words": ""})

    def test_seats_must_fit_and_a_full_game_starts(self):
        self.make("--rules", "ug", "--seed", "test", players=("Bear", "Wolf", "Elk"))
        refusal = self.home.pbem("set", "caves", "--rules", "ancients", status=65)
        self.assertIn("has 3 players, and would have room for 2", refusal.stderr)
        self.assertEqual(self.status()["rules"], "ug")
        self.home.pbem("set", "caves", "--players", "3")
        self.assertEqual(self.status()["state"], "running")

    def test_in_play_the_calendar_changes_and_players_are_told(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        bear.new_mail()
        self.home.pbem("set", "caves", "--invite-only")
        self.assertEqual((bear.new_mail(), self.status()["invite_only"]), ([], True))
        self.home.pbem("set", "caves", "--schedule", "fri 20:00", "--timezone", "Europe/Paris")
        self.assertEqual(self.status()["deadline"], "2027-01-08T19:00:00Z")
        self.assertIn("now fri 20:00 (Europe/Paris)", bear.next_mail().words)
        self.home.resolve("caves")
        self.assertIn("changed the game's settings", self.home.pbem("verify", "caves").stdout)

    def test_a_late_change_neither_adds_a_week_nor_springs_the_deadline(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.home.start_game("hills", "Bear", "Wolf", flags=["--schedule", "manual"])
        self.home.pbem("deadline", "hills", "2027-01-20 10:00")
        self.home.pbem("set", "hills", "--timezone", "Asia/Tokyo")
        self.assertEqual(self.status("hills")["deadline"], "2027-01-20T10:00:00Z")
        self.home.wait(days=6)
        self.home.pbem("set", "caves", "--schedule", "sun 20:00")
        self.assertEqual(self.status()["deadline"], "2027-01-10T20:00:00Z")
        self.home.pbem("set", "caves", "--schedule", "sun 13:00")
        self.assertEqual(self.status()["deadline"], "2027-01-17T13:00:00Z")

    def test_in_play_it_says_why_the_rest_is_fixed(self):
        self.home.start_game("caves", "Bear", "Wolf")
        before = self.status()
        for flags, why in [(["--turns", "3"], "could choose the winner"),
                           (["--rules", "ug"], "records are checked by them"),
                           (["--option", "start=5"], "records are checked by them"),
                           (["--seed", "x"], "dice were promised"),
                           (["--fair"], "dice were promised")]:
            result = self.home.pbem("set", "caves", "--schedule", "manual", *flags, status=65)
            self.assertIn(why, result.stderr)
        self.assertEqual(self.status(), before)
        self.assertIn("say what to change", self.home.pbem("set", "caves", status=64).stderr)


class Delete(HomeCase):
    def test_a_running_game_must_be_ended_first_and_then_leaves_nothing(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        [welcome] = bear.all_mail()
        self.assertIn("is running", self.home.pbem("delete", "caves", status=65).stderr)
        self.home.pbem("end", "caves")
        self.home.pbem("delete", "caves")
        with self.home.database() as database:
            for table in ("game", "seat", "record", "reply_key", "guest"):
                self.assertEqual(database.execute(f"SELECT * FROM {table}").fetchall(), [])
        elk, _ = self.home.start_game("caves", "Elk", "Fox")
        bear.reply("SKILLS 0 1 2", to=welcome)
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", elk), [])
        self.assertNotIn("Bear", self.home.pbem("log", "caves").stdout)

    def test_only_those_who_knew_of_it_are_told(self):
        self.make("--rules", "ug", "--seed", "test")
        elk = self.home.player("Elk")
        elk.write("JOIN caves Elk")
        self.home.pbem("run")
        elk.reply("CONFIRM")
        self.home.pbem("run")
        elk.new_mail()
        self.home.pbem("delete", "caves")
        self.assertIn("It will not start", elk.next_mail().words)
        self.assertEqual(self.home.player("Bear").all_mail(), [])


class Status(HomeCase):
    def test_options_and_invitations(self):
        self.make("--rules", "ug", "--seed", "test", "--option", "start=5")
        self.home.pbem("invite", "caves", "elk@example.test")
        self.assertEqual(self.status()["options"]["start"], 5)
        self.assertEqual(self.status()["invited"], ["elk@example.test"])
        self.assertRegex(self.shown(), "yet to join: elk@example.test.*Options:.*start=5")
        self.assertIn("sun 18:00 (UTC)", self.home.player("Elk").next_mail().words)

    def test_vacancies_grace_and_the_winner(self):
        bear, *_ = self.home.start_game("caves", "Bear", "Wolf", "Elk",
                                        flags=["--grace", "6h", "--turns", "1"])
        self.home.pbem("remove", "caves", "Elk")
        bear.reply("PASS")
        self.assertIsNone(self.status()["grace_until"])
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")
        self.assertIn("grace runs until Monday 11 January 2027, 00:00 UTC. Vacant: Elk.",
                      self.shown())
        self.home.resolve("caves")
        self.home.resolve("caves")
        firsts = [player["name"] for player in self.status()["players"] if player["rank"] == 1]
        self.assertEqual(self.status()["winners"], firsts)
        self.assertIn(f"Won by {firsts[0]}", self.shown())

    def test_mail_of_the_same_run_is_not_called_stuck(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        bear.reply("PASS")
        self.home.moderator.write("STATUS")
        self.home.pbem("run")
        self.assertNotIn("has not gone out", self.home.moderator.next_mail().words)
