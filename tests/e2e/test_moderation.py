"""The moderator's commands: each is logged, announced, and shows in the audit."""

import shutil
import unittest

from support import Home, temporary_folder


class Moderation(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf, self.elk, self.owl = self.home.start_game(
            "caves", "Bear", "Wolf", "Elk", "Owl", flags=["--option", "start=5", "--turns", "3"])
        self.home.resolve("caves")
        self.report = self.bear.new_mail()[-1]
        self.wolf.new_mail()

    def expect_trace(self, action, words):
        self.assertIn(words, " ".join(mail.words for mail in self.wolf.new_mail()))
        self.assertIn(action, [entry["action"] for entry in self.home.json("log")["log"]])
        if self.home.json("status", "caves")["state"] == "running":
            self.home.resolve("caves")
        self.assertIn(words, " ".join(self.home.pbem("verify", "caves").stdout.split()))

    def test_pause_stops_the_clock_and_resume_leaves_time(self):
        self.home.pbem("pause", "caves")
        self.bear.reply("RAID Wolf")
        self.home.wait(days=12)
        self.home.pbem("run")
        self.home.pbem("resume", "caves")
        status = self.home.json("status", "caves")
        self.assertEqual((status["turn"], status["deadline"]), (1, "2027-01-24T18:00:00Z"))
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])
        self.expect_trace("pause", "paused the game")

    def test_moving_a_deadline(self):
        self.home.pbem("deadline", "caves", "2026-01-01 10:00", status=65)
        self.home.pbem("deadline", "caves", "2027-01-12 09:30")
        self.home.pbem("deadline", "caves", "+1d")
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-01-13T09:30:00Z")
        self.expect_trace("deadline", "moved the deadline")

    def test_ending_reveals_the_seed_but_no_open_order(self):
        self.bear.reply("RAID Wolf")
        self.home.pbem("run")
        self.home.pbem("end", "caves")
        self.assertIn("Game seed: test", self.bear.new_mail()[-1].words)
        self.assertNotIn("RAID", self.home.pbem("export", "caves").stdout)
        self.home.pbem("reopen", "caves", status=65)
        self.expect_trace("end", "ended the game")

    def test_a_new_address_keeps_the_orders_and_ends_the_old_keys(self):
        self.bear.reply("RAID Wolf")
        self.home.pbem("run")
        moved = self.home.player("Bear", "moved@example.test")
        self.home.pbem("readdress", "caves", "Bear", moved.address)
        self.bear.reply("RAID Elk", to=self.report)
        moved.reply("RAID Elk", to=self.report)
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])
        moved.reply("RAID Owl", to=moved.all_mail()[0])
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Owl"])
        self.expect_trace("readdress", "Bear has a new address")
        self.assertNotIn("@", self.home.pbem("export", "caves").stdout)

    def test_a_replacement_does_not_see_open_orders(self):
        self.bear.reply("GIVE Owl 3/4")
        self.home.pbem("run")
        self.home.pbem("replace", "caves", "Bear", "fox@example.test")
        self.assertNotIn("GIVE Owl 3/4", self.home.player("Fox").next_mail().text)
        self.expect_trace("replace", "Bear has a new player")

    def test_a_seat_without_a_player_needs_a_real_address_and_gets_a_new_player(self):
        self.home.pbem("remove", "caves", "Elk")
        for command in "replace", "readdress":
            self.assertIn("not a mail address",
                          self.home.pbem(command, "caves", "Elk", "", status=65).stderr)
        self.home.pbem("readdress", "caves", "Elk", "fox@example.test")
        self.expect_trace("replace", "Elk has a new player.")

    def test_entered_orders_are_all_or_nothing(self):
        path = self.home.path / "orders.txt"
        path.write_text("RAID Wolf\nGIVE Nobody 1\n")
        refused = self.home.pbem("orders", "caves", "Bear", "--set", path, status=65)
        self.assertIn("orders.txt:2", refused.stderr)
        self.assertEqual(self.home.orders("caves", self.bear), [])
        for encoding in "utf-8-sig", "utf-16":
            path.write_text("clear\r\n  raid   OWL \r\n", encoding=encoding)
            self.home.pbem("orders", "caves", "bear", "--set", path)
            self.assertEqual(self.home.orders("caves", self.bear), ["RAID Owl"])
        self.assertNotIn("RAID", self.wolf.all_mail()[-1].text)
        self.assertIn("| RAID Owl", self.bear.all_mail()[-1].text)
        self.expect_trace("orders", "entered orders for Bear")

    def test_entered_orders_come_after_those_waiting_in_the_inbox(self):
        self.bear.reply("RAID Wolf\nAWAY 1")
        self.home.pbem("orders", "caves", "Bear", "--set", "-", stdin="TELL Elk\nRAID Owl\nEND",
                       status=65)
        self.home.pbem("orders", "caves", "Bear", "--set", "-", stdin="CANCEL RAID")
        self.home.resolve("caves")
        record = self.home.json("export", "caves")["records"][1]
        self.assertEqual((record["orders"][0], record["by_bot"][0]), ([], False))

    def test_announcing_and_resending(self):
        self.home.pbem("announce", "caves", "No turn at midwinter.")
        self.assertIn("| No turn at midwinter.", self.bear.next_mail().text)
        forced = "- The moderator had this turn resolved without waiting.\n\n"
        self.assertIn(forced, self.report.text)
        self.assertEqual(self.home.pbem("report", "caves", "Bear").stdout,
                         self.report.text.replace(forced, ""))
        self.home.resolve("caves")
        self.bear.new_mail()
        self.home.pbem("report", "caves", "Bear", "--turn", 0, "--resend")
        self.assertEqual(self.bear.next_mail().attachments["turn-0.json"],
                         self.report.attachments["turn-0.json"])

    def dice(self):
        return {roll["label"]: roll["value"]
                for roll in self.home.json("replay", "caves", 1)["rolls"]}

    def test_a_corrected_raid_leaves_every_unrelated_die_the_same(self):
        self.bear.reply("RAID Wolf")
        self.elk.reply("RAID Owl")
        self.home.resolve("caves")
        before = self.dice()
        self.bear.reply("RAID Owl")
        self.home.pbem("run")
        stale = self.bear.all_mail()[-1]
        self.home.wait(days=5)

        self.home.pbem("correct", "caves", "Bear", "-", stdin="CANCEL RAID")
        after = self.dice()
        self.assertTrue(any(label.startswith("raid/seat1") for label in before))
        self.assertEqual(after, {label: value for label, value in before.items()
                                 if not label.startswith("raid/seat1")})
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-01-17T18:00:00Z")
        self.bear.reply("RAID Elk", to=stale)
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), [])
        self.assertEqual(len(self.home.json("export", "caves")["superseded"]), 1)
        self.expect_trace("correct", "corrected Bear's orders")

    def test_a_reopened_turn_has_fresh_dice_that_were_promised(self):
        self.bear.reply("RAID Wolf")
        self.home.resolve("caves")
        first = self.home.json("replay", "caves", 1)
        self.home.pbem("reopen", "caves")
        self.home.pbem("reopen", "caves", status=65)
        self.home.pbem("verify", "caves")
        self.assertEqual(self.home.turn("caves"), 1)
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])
        notice = self.bear.new_mail()[-1]
        self.bear.reply("RAID Elk")
        self.expect_trace("reopen", "reopened turn 1")
        second = self.home.json("replay", "caves", 1)
        self.assertNotEqual(first["seed"], second["seed"])
        self.assertIn(f"turn 1, attempt 2: {second['commitment']}", notice.words)

    def test_orders_that_stand_in_a_reopened_turn_are_no_miss(self):
        self.bear.reply("RAID Wolf")
        self.home.resolve("caves")
        self.home.pbem("reopen", "caves")
        self.home.resolve("caves")
        self.assertNotIn("You missed", self.bear.all_mail()[-1].text)
        self.assertIn("You missed", self.wolf.all_mail()[-1].text)

    def test_the_first_turn_can_be_reopened_and_the_last_corrected(self):
        self.home.pbem("reopen", "caves")
        for _ in range(4):
            self.home.resolve("caves")
        self.home.pbem("reopen", "caves", status=65)
        self.home.pbem("correct", "caves", "Bear", "-", stdin="RAID Wolf")
        self.assertEqual(self.home.json("status", "caves")["state"], "finished")
        self.home.pbem("verify", "caves")

    def test_a_restored_backup_plays_on_to_the_same_ending(self):
        def play_on(home):
            bear = home.player("Bear")
            bear.reply("RAID Elk", to=report)
            for _ in range(2):
                home.resolve("caves")
            return home.json("export", "caves")

        self.bear.reply("RAID Wolf")
        self.home.resolve("caves")
        report = [mail for mail in self.bear.all_mail() if mail.kind == "report"][-1]
        elsewhere = Home(self, secret=None)
        backup = temporary_folder(self) / "backup.db"
        self.home.pbem("backup", backup)
        elsewhere.put_database(backup)
        shutil.copytree(self.home.path / "inbox", elsewhere.path / "inbox", dirs_exist_ok=True)
        elsewhere.pbem("run")
        self.assertEqual(elsewhere.sent_mail(), [])
        self.assertEqual(play_on(elsewhere), play_on(self.home))
        self.assertEqual(elsewhere.json("status", "caves")["state"], "finished")
        self.home.pbem("backup", self.home.path / "pbem.db", status=64)


class Correcting(unittest.TestCase):
    def test_a_correction_that_would_let_a_finished_game_go_on_is_refused(self):
        home = Home(self)
        home.start_game("caves", "Bear", "Wolf", seed="0", flags=["--option", "sudden_death=yes"])
        home.resolve("caves")
        home.pbem("orders", "caves", "Bear", "--set", "-", stdin="RAID Wolf")
        home.resolve("caves")
        before = home.json("export", "caves")
        self.assertIn("game_seed", before["records"][-1])
        result = home.pbem("correct", "caves", "Bear", "-", stdin="CLEAR", status=65)
        self.assertIn("its seed is out", result.stderr)
        self.assertEqual(home.json("export", "caves"), before)
