"""An inbox that fails: exit 75 with one line, no turn resolved blind, and no order lost."""

import os
import unittest

from support import HANG_UP, STALL, Home, ImapProxy, Rig


class InboxFaults(unittest.TestCase):
    def setUp(self):
        self.rig = Rig(self)
        self.proxy = ImapProxy(self, self.rig)
        self.home = Home(self, self.rig)
        self.home.configure("inbox", url=self.proxy.url)
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.bear.reply("START melee")
        self.wolf.reply("START missile")
        self.home.wait_for_deadline("caves")

    def assert_run_is_put_off(self, words):
        said = self.home.pbem("run", status=75).stderr
        self.assertEqual(len(said.splitlines()), 1, said)
        self.assertIn(words, said)
        self.assertEqual(self.home.turn("caves"), 0)

    def assert_each_is_put_off(self, faults, words):
        for pattern, answer in faults:
            with self.subTest(pattern=pattern, answer=answer):
                self.proxy.mend()
                self.proxy.on(pattern, answer)
                self.assert_run_is_put_off(words)

    def assert_next_run_recovers(self):
        self.proxy.mend()
        self.home.configure("inbox", timeout=None)
        self.home.pbem("run")
        self.assertEqual(self.home.turn("caves"), 1)
        for player, order in (self.bear, "START melee"), (self.wolf, "START missile"):
            mails = {mail.kind: mail for mail in player.new_mail()}
            self.assertIn(order, mails["receipt"].text)
            self.assertIn(order.encode(), mails["report"].attachments["turn-0.json"])

    def test_both_servers_are_down(self):
        self.home.configure("inbox", url=self.rig.url("imaps"))
        self.rig.stop()
        self.assert_run_is_put_off("cannot connect")
        self.home.pbem("resolve", "caves", 0, status=75)
        self.rig.start()
        self.assert_next_run_recovers()

    def test_the_server_hangs_up(self):
        steps = ["CONNECT", "CAPABILITY", "AUTHENTICATE", "EXAMINE", "SEARCH", "SIZE", "BODY"]
        self.assert_each_is_put_off([(step, HANG_UP) for step in steps], "hung up")
        self.assert_next_run_recovers()

    def test_the_server_stalls(self):
        self.home.configure("inbox", timeout=1)
        half_a_mail = "* 1 FETCH (UID 1 BODY[] {5000}\r\nSubject: Half"
        self.assert_each_is_put_off(
            [("CONNECT", STALL), ("EXAMINE", STALL), ("BODY", half_a_mail)], "stopped answering")
        self.assert_next_run_recovers()

    def test_the_server_is_busy(self):
        busy = "{tag} NO [UNAVAILABLE] Back soon"
        steps = ["AUTHENTICATE", "EXAMINE", "SEARCH", "SIZE", "BODY"]
        faults = [("CONNECT", "* BYE Back soon"), *((step, busy) for step in steps)]
        self.assert_each_is_put_off(faults, "Back soon")
        self.assert_next_run_recovers()

    def test_the_server_talks_nonsense(self):
        self.assert_each_is_put_off(
            [("EXAMINE", "Ugh"), ("SEARCH", "Z9 OK Done"), ("BODY", "* 1 FETCH (((\r\n{tag} OK")],
            "makes no sense")
        self.assert_next_run_recovers()

    def test_a_withheld_mail_holds_up_the_turn_but_not_the_other_mail(self):
        self.proxy.on(r"FETCH 1\b.*BODY", "{tag} NO That one is broken")
        self.assert_run_is_put_off("will not hand over the mail with UID 1")
        self.assertEqual(self.home.orders("caves", self.wolf), ["START missile"])
        self.assert_next_run_recovers()

    def test_a_mail_withheld_for_days_is_reported_and_holds_up_nothing(self):
        with self.home.database() as database:
            database.execute("UPDATE fact SET value = '1' WHERE name = 'founded'")
        os.utime(min(self.rig.maildir(self.home.address).glob("new/*")), (1e9, 1e9))
        self.proxy.on(r"FETCH 1\b.*BODY", "{tag} NO That one is broken")
        self.assertIn("UID 1", self.home.pbem("run").stderr)
        self.assertEqual(self.home.turn("caves"), 1)

    def test_a_failure_to_tidy_up_holds_up_nothing(self):
        self.home.configure("inbox", processed_folder="Done")
        self.proxy.on("MOVE|CREATE", "{tag} NO [NOPERM] Not allowed")
        self.assertIn("mend processed_folder", self.home.pbem("run", status=78).stderr)
        self.assertEqual(self.home.turn("caves"), 1)
        self.assert_next_run_recovers()
