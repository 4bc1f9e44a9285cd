"""Holidays, and schedules that are not weekly."""

import unittest

from support import Home


class CalendarCase(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)  # on Monday 4 January 2027

    def start(self, game, schedule, *flags):
        return self.home.start_game(game, "Bear", "Wolf", flags=["--schedule", schedule, *flags])

    def deadline(self, game):
        return self.home.json("status", game)["deadline"]

    def next_deadlines(self, game, count):
        deadlines = []
        for _ in range(count):
            deadlines.append(self.deadline(game))
            self.home.wait_for_deadline(game)
            self.home.resolve(game)
        return deadlines


class Periods(CalendarCase):
    def test_a_fortnight_keeps_its_beat_when_a_turn_is_early(self):
        self.start("caves", "fortnightly sun 18:00")
        self.assertEqual(self.deadline("caves"), "2027-01-17T18:00:00Z")
        self.home.wait(days=9)
        self.home.resolve("caves")
        self.assertEqual(self.next_deadlines("caves", 2),
                         ["2027-01-31T18:00:00Z", "2027-02-14T18:00:00Z"])

    def test_every_few_days_keeps_its_hour_into_summer_time(self):
        self.start("caves", "every 10 days 07:00 from 2027-03-20", "--timezone", "Europe/London")
        self.assertEqual(self.next_deadlines("caves", 2),
                         ["2027-03-20T07:00:00Z", "2027-03-30T06:00:00Z"])

    def test_spellings(self):
        for number, (typed, standard) in enumerate([
                ("Every other Sunday at 18:00", "fortnightly sun 18:00"),
                ("every 2 weeks on sun 18:00", "fortnightly sun 18:00"),
                ("every 3 weeks fri 9:00", "every 3 weeks fri 09:00"),
                ("every other day 07:00", "every 2 days 07:00"),
                ("every 1 day 07:00", "daily 07:00"), ("every sunday 18:00", "sun 18:00")]):
            made = self.home.json("new", f"g{number}", "--rules", "ug", "--schedule", typed)
            self.assertEqual(made["schedule"], standard)

    def test_mistakes(self):
        for typed, why in [("every 0 days 07:00", "needs a period"),
                           ("every 400 days 07:00", "needs a period"),
                           ("every 3 days", "needs a time"),
                           ("fortnightly mon,thu 20:00", "only one day of the week"),
                           ("fortnightly sun 18:00 from 2027-01-11", "another day of the week"),
                           ("every 3 days 07:00 from soon", "needs a date")]:
            result = self.home.pbem("new", "g", "--rules", "ug", "--schedule", typed, status=64)
            self.assertIn(why, result.stderr)


class Holidays(CalendarCase):
    def test_open_deadlines_move_and_only_their_players_hear(self):
        bear, _ = self.start("caves", "sun 18:00")
        elk, _ = self.home.start_game("hills", "Elk", "Fox", flags=["--schedule", "fri 18:00"])
        bear.new_mail(), elk.new_mail()
        self.home.pbem("holiday", "2027-01-10", "2027-01-17")
        self.assertEqual(self.deadline("caves"), "2027-01-24T18:00:00Z")
        self.assertIn("Sunday 24 January 2027, 18:00 UTC", bear.next_mail().words)
        self.assertEqual(elk.new_mail(), [])
        self.assertEqual(self.next_deadlines("hills", 2),
                         ["2027-01-08T18:00:00Z", "2027-01-22T18:00:00Z"])
        self.home.pbem("verify", "hills")

    def test_dates_are_those_of_each_game_s_zone(self):
        self.start("east", "daily 07:00", "--timezone", "Pacific/Auckland")
        self.start("west", "daily 20:00", "--timezone", "America/Los_Angeles")
        self.home.pbem("holiday", "2027-01-04", "2027-01-06")
        self.home.pbem("holiday", "2027-01-07", "2027-01-07")
        self.assertEqual(self.deadline("east"), "2027-01-07T18:00:00Z")
        self.assertEqual(self.deadline("west"), "2027-01-09T04:00:00Z")

    def test_no_way_of_setting_a_deadline_puts_one_in_a_holiday(self):
        self.home.pbem("holiday", "2027-01-11", "2027-01-20")
        self.start("caves", "sun 18:00")
        self.start("hills", "manual")
        refusal = self.home.pbem("deadline", "caves", "2027-01-12 10:00", status=65)
        self.assertIn("in the holiday of 2027-01-11 to 2027-01-20", refusal.stderr)
        self.home.pbem("deadline", "hills", "+8d")
        self.assertEqual(self.deadline("hills"), "2027-01-21T12:00:00Z")
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")  # nobody has written, so the turn gets its extra period
        self.assertEqual(self.deadline("caves"), "2027-01-24T18:00:00Z")

    def test_listing_and_cancelling(self):
        self.home.pbem("holiday", "2027-01-09", "2027-01-11")
        self.assertEqual([(each["from"], each["to"]) for each in self.home.json("holiday")[
            "holidays"]], [("2027-01-09", "2027-01-11")])
        self.assertIn("2027-01-09 to 2027-01-11", self.home.pbem("status").stdout)
        self.home.pbem("holiday", "2027-01-09", "2027-01-10", "--cancel", status=65)
        self.home.pbem("holiday", "2027-01-09", "2027-01-11", "--cancel")
        self.start("caves", "sun 18:00")
        self.assertEqual(self.deadline("caves"), "2027-01-10T18:00:00Z")

    def test_mistakes(self):
        for dates, status, why in [(["2027-02-01"], 64, "first and last dates"),
                                   (["2027-02-30", "2027-03-01"], 64, "is not a date"),
                                   (["2027-02-02", "2027-02-01"], 65, "ends before it begins"),
                                   (["2026-02-01", "2026-02-02"], 65, "is past"),
                                   (["2027-02-01", "2028-03-01"], 65, "more than a year")]:
            self.assertIn(why, self.home.pbem("holiday", *dates, status=status).stderr)
