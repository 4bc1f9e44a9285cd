"""When turns are resolved, and when they wait."""

import unittest

from support import Home


class Deadlines(unittest.TestCase):
    def start(self, *flags, names=("Bear", "Wolf")):
        self.home = Home(self)
        players = self.home.start_game("caves", *names, flags=flags)
        for player in players:
            player.new_mail()
        return players

    def run_at(self, **after_deadline):
        self.home.wait_for_deadline("caves")
        self.home.wait(**after_deadline)
        return self.run_now()

    def run_now(self):
        self.home.pbem("run")
        return self.home.turn("caves")

    def deadline(self):
        return self.home.json("status", "caves")["deadline"]

    def test_a_turn_is_resolved_at_its_deadline_and_not_before(self):
        bear, _ = self.start()
        self.assertEqual(self.deadline(), "2027-01-10T18:00:00Z")
        bear.reply("PASS")
        self.assertEqual(self.run_at(seconds=-1), 0)
        self.assertEqual(self.run_at(seconds=0), 1)
        self.assertEqual(self.deadline(), "2027-01-17T18:00:00Z")

    def test_cron_once_a_week_plays_the_whole_game(self):
        bear, wolf = self.start("--turns", "3")
        for turn in range(4):
            bear.reply("RAID Wolf" if turn else "SKILLS 0 0 3")
            self.run_at(seconds=20)
            self.assertEqual([mail.kind for mail in bear.new_mail()], ["receipt", "report"])
        self.assertEqual(self.home.json("status", "caves")["state"], "finished")
        self.assertIsNone(self.deadline())
        self.assertIn("| RAID Wolf", self.home.pbem("report", "caves", "Bear").stdout)
        self.assertIn("Game seed: test", wolf.all_mail()[-1].words)

    def test_after_a_long_outage_one_turn_is_resolved(self):
        bear, _ = self.start()
        bear.reply("PASS")
        self.assertEqual(self.run_at(days=34), 1)
        self.assertEqual(self.run_now(), 1)
        self.assertEqual(self.deadline(), "2027-02-21T18:00:00Z")

    def test_one_reminder_goes_to_those_who_have_not_written(self):
        bear, wolf = self.start("--remind", "6h")
        bear.reply("PASS")
        self.run_at(hours=-7)
        self.assertEqual(wolf.new_mail(), [])
        self.run_at(hours=-6)
        self.run_at(hours=-1)
        self.assertIn("6 hours to go", wolf.next_mail().words)
        self.assertEqual(bear.next_mail().kind, "receipt")

    def test_grace_lasts_until_everyone_has_written(self):
        bear, wolf = self.start("--grace", "12h")
        bear.reply("PASS")
        self.assertEqual(self.run_at(hours=1), 0)
        wolf.reply("PASS")
        self.assertEqual(self.run_at(hours=2), 1)
        bear.reply("PASS")
        self.assertEqual(self.run_at(hours=11), 1)
        self.assertEqual(self.run_at(hours=12), 2)

    def test_ready_from_everyone_resolves_early_and_wait_takes_it_back(self):
        bear, wolf = self.start()
        bear.reply("READY")
        bear.reply("WAIT")
        wolf.reply("READY")
        self.assertEqual(self.run_now(), 0)
        self.home.wait(days=4)
        bear.reply("READY")
        self.assertEqual(self.run_now(), 1)
        self.assertEqual(self.deadline(), "2027-01-17T18:00:00Z")
        self.assertEqual(self.run_now(), 1)

    def test_a_silent_turn_waits_one_period(self):
        bear, _ = self.start()
        self.assertEqual(self.run_at(minutes=1), 0)
        self.assertEqual(self.deadline(), "2027-01-17T18:00:00Z")
        self.assertIn("nobody has written", bear.next_mail().words)
        self.assertIn("nobody has written", self.home.moderator.next_mail().words)
        self.assertEqual(self.run_at(minutes=1), 1)

    def test_wait_keeps_the_extra_period_and_a_mistake_is_not_ready(self):
        bear, wolf = self.start()
        self.run_at(minutes=1)
        wolf.reply("READY")
        bear.reply("WAIT")
        bear.reply("SKILLS 9 9 9\nREADY")
        self.assertEqual(self.run_now(), 0)
        bear.reply("SKILLS 3 0 0\nREADY")
        self.assertEqual(self.run_now(), 1)

    def test_a_turn_waits_one_period_for_a_report_stuck_in_the_queue(self):
        bear, wolf = self.start("--schedule", "daily 07:00")
        self.home.configure("outbox", per_day=1)
        self.home.resolve("caves")
        self.assertEqual(wolf.new_mail(), [])
        bear.reply("PASS")
        self.assertEqual(self.run_at(minutes=0), 1)
        self.home.configure("outbox", per_day=None)
        self.assertEqual(self.run_now(), 1)
        self.assertIn("Wolf's last report has not gone out", self.home.moderator.next_mail().words)
        wolf.reply("PASS")
        self.assertEqual(self.run_now(), 2)

    def test_a_player_can_choose_a_time_zone(self):
        bear, wolf = self.start("--timezone", "Europe/London")
        bear.reply("TIMEZONE america/new_york")
        self.home.resolve("caves")
        self.assertIn("13:00 EST", bear.new_mail()[-1].words)
        self.assertIn("18:00 GMT", wolf.next_mail().words)

    def bots(self):
        return self.home.json("export", "caves")["records"][-1]["by_bot"]

    def test_a_bot_stands_in_after_missed_turns_until_the_player_writes(self):
        bear, _ = self.start("--misses", "2")
        for _ in range(2):
            self.home.resolve("caves")
            self.assertIn("You missed this turn", bear.next_mail().text[:200])
            self.assertEqual(self.bots(), [False, False])
        self.home.resolve("caves")
        self.assertIn("A bot played this turn", bear.next_mail().text[:200])
        bear.reply("I am back.")
        self.home.resolve("caves")
        self.assertEqual(self.bots(), [False, True])

    def test_away_lasts_its_turns_and_holds_up_nobody(self):
        bear, wolf = self.start()
        bear.reply("AWAY 2")
        played = []
        for _ in range(2):
            wolf.reply("READY")
            self.run_now()
            played.append(self.bots())
        self.assertEqual(played, [[True, False]] * 2)
        wolf.reply("READY")
        self.assertEqual(self.run_now(), 2)

    def test_a_player_comes_back_to_their_own_standing_orders(self):
        self.home = Home(self)
        [bear] = self.home.start_game("caves", "Bear", rules="ubonga")
        for text in "SENTRY 1", "AWAY 1":
            bear.reply(text)
            self.home.resolve("caves")
        self.assertEqual(self.bots(), [True])
        self.assertEqual(self.home.orders("caves", bear), ["SENTRY 1"])

    def test_the_moderator_hears_once_that_a_manual_game_has_nobody_to_wait_for(self):
        for player in self.start("--schedule", "manual"):
            player.reply("AWAY 2")
        self.assertEqual([self.run_now(), self.run_now()], [0, 0])
        self.assertIn("only bots are playing", self.home.moderator.next_mail().words)

    def test_a_manual_game_waits_for_the_moderator(self):
        self.start("--schedule", "manual")
        self.assertIsNone(self.deadline())
        self.home.wait(days=400)
        self.assertEqual(self.run_now(), 0)
        for _ in range(2):
            self.home.pbem("resolve", "caves", 0)
        self.assertEqual(self.home.turn("caves"), 1)
