"""No report is lost and no turn is played unseen, whatever the provider and the clock do."""

import datetime
import math
import subprocess
import threading
import time
import unittest

from support import HANG_UP, Home
from support.provider import Provider

ACCOUNT_REFUSALS = [
    ("DOT", "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; RefuseQuota"),
    ("DOT", "550 5.2.251 Sender throttled"),
    ("RCPT", "551 5.7.1 Not authorised to send from this header address"),
    ("DATA", "554 Tageskontingent erreicht"),
    ("RCPT", "554 5.7.1 Relay access denied"),
    ("RCPT", "550 5.1.1 Nobody at all is known here"),
]


class BadDay(unittest.TestCase):
    """Bear has written, and the next run plays turn 0 and has three reports to send."""

    flags = ()

    def setUp(self):
        self.home = Home(self)
        self.players = self.home.start_game("caves", "Bear", "Wolf", "Elk", flags=self.flags)
        self.bear, self.wolf, self.elk = self.players
        self.bear.reply("PASS")
        self.home.pbem("run")
        self.home.wait_for_deadline("caves")
        self.provider = Provider(self, self.home)

    def run_after(self, status=0, **duration):
        self.home.wait(**duration)
        return self.home.pbem("run", status=status)

    def reported(self):
        return sorted(to.split("@")[0] for to, mail in self.provider.arrived
                      if mail.kind == "report")

    def time_left(self):
        deadline = self.home.json("status", "caves")["deadline"]
        return datetime.datetime.fromisoformat(deadline.replace("Z", "+00:00")) - self.home.now

    def assert_fair_time_at(self, turn):
        self.assertEqual(self.home.turn("caves"), turn)
        self.assertTrue(3.5 <= self.time_left() / datetime.timedelta(days=1) <= 10.5)


class Account(BadDay):
    def test_the_same_refusal_for_everyone_loses_nothing_and_holds_the_turn(self):
        self.provider.quota = 0
        for self.provider.refusal in ACCOUNT_REFUSALS:
            reply = self.provider.refusal[1]
            self.assertIn(reply, self.run_after(75, days=8).stderr)
            status = self.home.json("status", "caves")
            self.assertEqual(status["turn"], 1)
            self.assertIn(reply, str(status["troubles"]))
        self.assertIn(reply, self.home.pbem("doctor", status=75).stdout)
        self.provider.quota = math.inf
        self.run_after(days=4)
        self.assertEqual(self.reported(), ["bear", "elk", "wolf"])
        self.assert_fair_time_at(1)
        self.assertEqual(self.home.json("status")["troubles"], [])

    def test_a_quota_that_runs_out_at_the_last_report_is_not_that_players_fault(self):
        self.provider.quota, self.provider.refusal = 2, ("DOT", "550 5.2.251 Throttled")
        self.run_after(75)
        self.provider.quota = math.inf
        self.run_after(hours=1)
        self.assertEqual(self.reported(), ["bear", "elk", "wolf"])

    def test_the_last_recipient_alone_is_given_up_on_once_the_moderator_has_heard(self):
        self.provider.on("RCPT TO:<elk@", "554 5.7.1 No elk mail")
        self.run_after()
        self.assertIn("No elk mail", self.home.moderator.next_mail().words)
        self.assertIn("given up on", self.home.pbem("status").stdout)
        self.bear.reply("PASS")
        self.run_after(weeks=1)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_a_dead_address_holds_the_turn_until_the_moderator_has_heard(self):
        self.provider.on("RCPT TO:<elk@", "550 5.1.1 No such elk")
        self.provider.on("RCPT TO:<moderator@", "451 4.2.2 Full")
        self.run_after(75)
        self.bear.reply("PASS")
        self.run_after(75, weeks=1)
        self.assertEqual(self.home.turn("caves"), 1)
        self.provider.mend()
        self.run_after(hours=1)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_one_of_two_moderators_is_enough_to_have_heard(self):
        self.home.configure("host", moderator="moderator@example.test, deputy@example.test")
        self.provider.on("RCPT TO:<elk@", "550 5.1.1 No such elk")
        self.provider.on("RCPT TO:<deputy@", "451 4.2.2 Full")
        self.run_after(None)
        self.bear.reply("PASS")
        self.run_after(None, weeks=1)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_mail_that_is_taken_and_then_not_sent_goes_again(self):
        for self.provider.note in self.provider.note, "Ihre Nachricht wurde nicht gesendet.":
            self.provider.quota = 1
            self.provider.arrived.clear()
            self.home.resolve("caves")
            self.assertIn("was not sent", self.run_after(75, minutes=5).stderr)
            self.provider.quota = math.inf
            self.run_after(hours=1)
            self.assertEqual(self.reported(), ["bear", "elk", "wolf"])
        self.assertEqual(self.home.moderator.all_mail(), [])

    def test_reports_go_first_and_the_mail_after_them_can_be_answered(self):
        self.bear.reply("TELL ALL Good luck.")
        self.provider.quota, self.provider.refusal = 3, ("DOT", "554 Enough")
        self.run_after(75)
        self.assertEqual(self.provider.kinds(), ["report"] * 3)
        self.provider.quota = math.inf
        self.run_after(hours=1)
        letter = self.wolf.all_mail()[-1]
        self.assertIn("Good luck", letter.text)
        self.wolf.write("RAID Bear", subject=f"Re: {letter.subject}")
        self.run_after()
        self.assertEqual(self.home.orders("caves", self.wolf), ["RAID Bear"])

    def test_three_weeks_off_after_a_failure_leave_fair_time(self):
        self.provider.on("CONNECT", HANG_UP)
        self.run_after(75)
        self.provider.mend()
        self.run_after(weeks=3)
        self.run_after(minutes=5)
        self.assert_fair_time_at(1)
        self.assertIn("7 February", self.wolf.all_mail()[-1].words)

    def test_ready_from_the_others_does_not_pass_over_an_absent_players_report(self):
        self.elk.reply("AWAY 3")
        self.provider.on("RCPT TO:<elk@", "450 4.2.0 Later")
        self.run_after(75)
        self.bear.reply("READY")
        self.wolf.reply("READY")
        self.run_after(75)
        self.assertEqual(self.home.turn("caves"), 1)
        said = self.home.pbem("resolve", "caves", 1, status=75).stderr
        self.assertIn("had not gone out to Elk", said)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_ready_from_someone_who_has_only_had_a_letter_does_not_count(self):
        self.provider.on("DOT wolf@", "451 4.3.0 Not this one", times=3)
        self.run_after(75)
        self.run_after(75, minutes=5)
        self.run_after(75, minutes=10)
        self.bear.reply("READY\nTELL Wolf Hurry up.")
        self.elk.reply("READY")
        self.run_after(75, minutes=5)
        self.wolf.reply("READY")
        self.run_after(hours=1)
        self.assertEqual(self.home.turn("caves"), 1)
        self.wolf.reply("READY")
        self.run_after(minutes=5)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_a_new_player_gets_fair_time(self):
        self.run_after()
        self.home.wait(days=6)
        self.home.pbem("replace", "caves", "Elk", "fox@example.test")
        self.assert_fair_time_at(1)


class Server(BadDay):
    def test_one_recipient_who_is_cut_off_holds_up_nobody(self):
        self.provider.on("RCPT TO:<bear@", "421 4.7.0 Not for this one")
        self.provider.on("RCPT TO:<wolf@", HANG_UP)
        self.run_after(75)
        self.assertEqual(self.reported(), ["elk"])

    def test_several_who_are_cut_off_do_not_starve_the_mail_behind_them(self):
        self.provider.on("RCPT TO:<(bear|wolf|elk)@", HANG_UP)
        self.run_after(75)
        stranger = self.home.player("Stranger")
        stranger.write("HELP")
        self.run_after(75, days=1)
        self.assertEqual(stranger.next_mail().kind, "receipt")

    def test_the_answer_to_the_dot_is_awaited_for_longer_than_others(self):
        self.home.configure("outbox", timeout=2)
        self.provider.on("DOT bear@", lambda: time.sleep(3))
        self.home.pbem("run", status=None)
        self.home.configure("outbox", timeout=None)
        self.run_after(hours=1)
        self.assertEqual(self.reported(), ["bear", "elk", "wolf"])
        self.assertEqual(self.provider.count("DOT bear@"), 1)

    def test_it_greets_with_an_address_or_the_name_that_is_set(self):
        self.run_after()
        self.home.configure("outbox", ehlo_name="pi.example.test")
        self.home.pbem("doctor")
        self.assertEqual([line for line in self.provider.heard if line.startswith("EHLO")],
                         ["EHLO [127.0.0.1]", "EHLO pi.example.test"])
        self.home.configure("outbox", ehlo_name="pi")
        self.assertIn("full name", self.home.pbem("run", status=78).stderr)


class Readdressing(BadDay):
    def test_queued_mail_follows_the_player(self):
        self.provider.on("RCPT TO:<wolf@", "450 4.2.2 Full")
        self.run_after(75)
        self.bear.reply("TELL Wolf Truce?")
        self.home.pbem("announce", "caves", "No turn at midwinter.", status=None)
        self.home.pbem("readdress", "caves", "Wolf", "wolf2@example.test")
        wolf = self.home.player("Wolf", "wolf2@example.test")
        mails = {mail.kind: mail for mail in wolf.all_mail()}
        self.assertEqual(set(mails), {"report", "announcement", "letter"})
        wolf.reply("RAID Elk", to=mails["letter"])
        self.run_after()
        self.assertEqual(self.home.orders("caves", wolf), ["RAID Elk"])

    def test_a_reply_from_the_old_address_is_answered(self):
        self.run_after()
        self.home.pbem("readdress", "caves", "Wolf", "wolf2@example.test")
        self.wolf.reply("RAID Elk")
        self.run_after()
        self.assertIn("no longer played from this address", self.wolf.next_mail().words)

    def test_an_order_is_read_first_though_a_run_sits_in_smtp(self):
        self.run_after()
        sitting, freed = threading.Event(), threading.Event()
        self.provider.on("^RCPT", lambda: (sitting.set(), freed.wait(300), None)[-1], times=1)
        self.bear.reply("PASS")
        self.home.configure("outbox", timeout=300)
        with self.home.start("run"):
            self.assertTrue(sitting.wait(120))
            self.wolf.reply("RAID Elk")
            with self.home.start("readdress", "caves", "Wolf", "wolf2@example.test",
                                 stdout=subprocess.PIPE) as command:
                said = command.stdout.readline()
                freed.set()
        self.assertIn(b"is now played from", said)
        self.assertEqual(self.home.orders("caves", self.wolf), ["RAID Elk"])

    def test_nothing_is_made_stale_while_the_inbox_cannot_be_read(self):
        self.run_after()
        self.home.configure("inbox", url="maildir:missing")
        for command in [("readdress", "caves", "Wolf", "wolf2@example.test"), ("reopen", "caves"),
                        ("remove", "caves", "Wolf"), ("end", "caves")]:
            self.assertIn("nothing was changed", self.home.pbem(*command, status=78).stderr)
        self.assertIn("could not read the inbox", self.home.pbem("status").stdout)


class Clock(BadDay):
    def test_one_run_a_year_ahead_plays_nothing_and_stops_nothing(self):
        self.home.configure("outbox", per_minute=3)
        self.run_after()
        self.assertIn("clock has jumped", self.run_after(75, days=365).stderr)
        self.home.wait(days=-364)
        self.assertIn("clock", self.home.pbem("status").stdout)
        self.provider.arrived.clear()
        self.assertIn("clock has jumped", self.run_after(75).stderr)
        self.assertEqual(len(self.provider.arrived), 3)
        self.assert_fair_time_at(1)
        self.assertIn("clock jumped", self.home.pbem("doctor").stdout)
        self.run_after(minutes=5)

    def test_a_turn_opened_by_a_fast_clock_is_brought_back(self):
        self.run_after(weeks=10)
        self.run_after(75, weeks=-10)
        self.assert_fair_time_at(1)

    def test_a_turn_opened_by_a_slow_clock_is_not_played_when_it_is_right(self):
        self.home.wait(days=-40)
        self.home.pbem("resolve", "caves", 0, status=75)
        self.bear.reply("PASS")
        self.run_after(75, days=40)
        self.run_after(minutes=5)
        self.assert_fair_time_at(1)

    def test_a_slow_clock_may_come_right_in_two_steps(self):
        self.run_after(75, days=-365)
        self.run_after(75, days=325)
        self.bear.reply("PASS")
        self.run_after(75, days=40)
        self.assert_fair_time_at(0)


class Limits(unittest.TestCase):
    def test_the_limit_for_a_minute_is_the_same_by_either_clock(self):
        for clock in {}, {"PBEM_NOW": ""}:
            home = Home(self)
            home.configure("outbox", per_minute=2)
            home.pbem("new", "caves", "--rules", "ug", "--seed", "test", env=clock)
            for name in "Bear", "Wolf", "Elk":
                home.pbem("add", "caves", name, f"{name}@example.test", env=clock)
            home.pbem("start", "caves", env=clock)
            self.assertEqual(len(home.sent_mail()), 2)

    def test_status_says_when_the_limit_next_allows_a_mail(self):
        home = Home(self)
        home.configure("outbox", per_day=1)
        home.start_game("caves", "Bear", "Wolf")
        self.assertEqual(home.json("status")["next_run"], "2027-01-05T12:00:00Z")


class Disk(BadDay):
    def test_no_mail_is_repeated_however_little_room_is_left(self):
        self.provider.on("CONNECT", HANG_UP)
        self.run_after(75)
        self.provider.mend()
        reported_by_failures = []
        for size in range(32_000, 2_000_000, 8_200):
            if self.home.pbem("run", room=size, status=None).status == 0:
                break
            reported_by_failures = self.reported()
        self.assertEqual(self.reported(), ["bear", "elk", "wolf"])
        self.assertTrue(reported_by_failures, "the disk never filled mid-sending")
