"""Who may order: keys, held mail, CONFIRM, and the caps on answers."""

import re
import unittest

from support import Home


def key_of(mail):
    return re.search(r"\[key (\w+)\]", mail.subject)[1]


class Trust(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf, self.elk = self.home.start_game("caves", "Bear", "Wolf", "Elk")
        self.welcome = self.bear.next_mail()
        self.home.resolve("caves")
        self.report = self.bear.next_mail()
        self.other = self.home.player("Other")

    def run_and_get_orders(self):
        self.home.pbem("run")
        return self.home.orders("caves", self.bear)

    def expect_held(self, why):
        self.assertEqual(self.run_and_get_orders(), [])
        note = self.bear.next_mail()
        self.assertEqual(note.kind, "held")
        self.assertIn("| RAID Wolf", note.text)
        self.assertIn(why, note.words)
        return note

    def test_a_key_in_either_place_is_enough_in_any_case(self):
        self.bear.write("RAID Wolf", subject="AW: " + self.report.subject.upper())
        self.assertEqual(self.run_and_get_orders(), ["RAID Wolf"])
        draft = self.bear.draft_reply("RAID Elk", to=self.report)
        draft.replace_header("Subject", "my orders")
        draft.replace_header("From", "BEAR+games@Example.Test")
        self.bear.send(draft)
        self.assertEqual(self.run_and_get_orders(), ["RAID Elk"])

    def test_keys_differ_by_player_turn_and_host(self):
        twin = Home(self, secret=None)
        bear, _, _ = twin.start_game("caves", "Bear", "Wolf", "Elk")
        mails = [self.welcome, self.report, self.wolf.all_mail()[0], bear.next_mail()]
        self.assertEqual(len({key_of(mail) for mail in mails}), 4)

    def test_an_old_key_is_held_until_confirmed_once(self):
        self.bear.reply("RAID Wolf", to=self.welcome)
        note = self.expect_held("an earlier turn")
        self.bear.reply("confirm", to=note)
        self.assertEqual(self.run_and_get_orders(), ["RAID Wolf"])
        self.bear.reply("CLEAR")
        self.bear.reply("CONFIRM", to=note)
        self.assertEqual(self.run_and_get_orders(), [])
        self.assertIn("already been confirmed", self.bear.new_mail()[-1].words)

    def test_confirming_spares_slots_filled_since(self):
        self.bear.write("RAID Wolf\nGIVE Elk 1/4\nCANCEL BIRTHS")
        note = self.expect_held("anyone can forge")
        self.bear.reply("RAID Elk", to=self.report)
        self.bear.reply("CONFIRM", to=note)
        self.assertCountEqual(self.run_and_get_orders(), ["RAID Elk", "GIVE Elk 1/4"])

    def test_of_two_held_mails_the_later_wins_in_either_order(self):
        for order in (0, 1), (1, 0):
            self.bear.write("RAID Wolf")
            self.bear.write("RAID Elk")
            self.home.pbem("run")
            notes = self.bear.new_mail()[-2:]
            for index in order:
                self.bear.reply("CONFIRM", to=notes[index])
            self.assertEqual(self.run_and_get_orders(), ["RAID Elk"])

    def test_a_faulty_order_without_a_key_is_still_answered(self):
        for text, subject in [("GIVE Wlof some UNLESS RAIDED", "Hi"), ("give Wlof 1/2 now", "Hi"),
                              ("Tell me if this arrives.\nRAID Wolf", "Hi"), ("", "raid wolf")]:
            with self.subTest(text):
                self.bear.write(text, subject=subject)
                self.assertEqual(self.run_and_get_orders(), [])
                self.assertEqual(len(self.bear.new_mail()), 1)

    def test_a_token_ends_with_its_turn(self):
        self.bear.write("RAID Wolf")
        note = self.expect_held("anyone can forge")
        self.home.resolve("caves")
        self.assertIn("the turn ended first", self.bear.next_mail().words)
        self.bear.reply("CONFIRM", to=note)
        self.assertEqual(self.run_and_get_orders(), [])
        self.assertIn("turn that is over", self.bear.new_mail()[-1].words)

    def test_chat_and_strangers_get_no_answer(self):
        self.bear.write("Give me a ring about the weekend.\nTell your sister hello.")
        self.other.write("RAID Wolf")
        self.other.reply("RAID Wolf", to=self.welcome)
        self.assertEqual(self.run_and_get_orders(), [])
        self.assertEqual(self.bear.new_mail() + self.other.new_mail(), [])

    def test_another_address_is_held_and_can_be_trusted_always(self):
        self.other.reply("RAID Wolf\nORDERS", to=self.report)
        note = self.expect_held("other@example.test")
        self.other.reply("CONFIRM", to=self.report)
        self.wolf.reply("CONFIRM", to=note)
        self.assertEqual(self.run_and_get_orders(), [])
        self.bear.reply("CONFIRM ALWAYS", to=note)
        self.assertEqual(self.run_and_get_orders(), ["RAID Wolf"])
        self.other.reply("RAID Elk", to=self.report)
        self.assertEqual(self.run_and_get_orders(), ["RAID Elk"])
        self.assertEqual(self.other.all_mail(), [])

    def test_a_players_own_key_gives_no_hold_on_another_seat(self):
        draft = self.wolf.draft_reply("RAID Elk")
        draft.replace_header("From", self.bear.address)
        self.wolf.send(draft)
        self.assertEqual(self.run_and_get_orders(), [])
        self.assertEqual(self.home.orders("caves", self.wolf), [])
        self.assertEqual(self.wolf.new_mail(), [])
        self.assertEqual(self.bear.next_mail().kind, "held")

    def test_an_auto_reply_confirms_nothing(self):
        self.bear.write("RAID Wolf")
        draft = self.bear.draft_reply("CONFIRM", to=self.expect_held("anyone can forge"))
        draft["Auto-Submitted"] = "auto-replied"
        self.bear.send(draft)
        self.assertEqual(self.run_and_get_orders(), [])
        self.assertEqual(self.bear.new_mail(), [])

    def test_mail_that_failed_dmarc_is_held(self):
        self.home.configure("inbox", authserv_id="mx.example.test")
        draft = self.bear.draft_reply("RAID Wolf")
        draft["Authentication-Results"] = "mx.example.test; dmarc=fail header.from=example.test"
        self.bear.send(draft)
        self.expect_held("DMARC")

    def test_a_loop_with_a_responder_dies_out(self):
        for turn in range(30):
            self.bear.reply(f"Thank you for your mail. Your ticket is {turn}.")
            self.home.pbem("run")
            self.home.wait(minutes=5)
            if not self.bear.new_mail():
                break
        self.assertEqual(turn, 8)
        self.bear.reply("RAID Wolf")
        self.assertEqual(self.run_and_get_orders(), ["RAID Wolf"])
        self.assertEqual(self.bear.next_mail().kind, "receipt")

    def test_strangers_are_answered_within_caps(self):
        for tag in range(20):
            self.home.player("Victim", f"victim+{tag}@example.test").write("HELP")
        self.home.pbem("run")
        self.assertEqual(sum("victim" in mail["To"] for mail in self.home.sent_mail()), 5)
        for number in range(70):
            self.home.player("Robot", f"robot{number}@example.test").write("GAMES")
        self.home.pbem("run")
        self.assertEqual(sum(mail.kind == "receipt" for mail in self.home.sent_mail()), 50)
        self.home.pbem("new", "hills", "--rules", "ug")
        self.home.pbem("invite", "hills", self.other.address)
        self.other.reply("JOIN hills Other")
        self.home.pbem("run")
        self.assertEqual(self.other.next_mail().kind, "held")

    def test_forged_mail_cannot_flood_a_player_or_silence_their_receipts(self):
        for _ in range(40):
            self.bear.write("RAID Wolf\nREPORT\nREPORT")
        self.home.pbem("run")
        self.assertEqual(len(self.bear.new_mail()), 20)
        self.bear.reply("RAID Elk", to=self.report)
        self.assertEqual(self.run_and_get_orders(), ["RAID Elk"])
        self.assertEqual(self.bear.next_mail().kind, "receipt")

    def test_the_moderator_hears_of_a_bounce_once(self):
        for number in range(2):
            self.other.send((
                "From: MAILER-DAEMON@example.test\nSubject: Undelivered Mail\n"
                f"Message-ID: <bounce{number}@example.test>\nMIME-Version: 1.0\n"
                "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
                "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.test\n\n"
                "Final-Recipient: rfc822; bear@example.test\nAction: failed\nStatus: 5.1.1\n"
                "Diagnostic-Code: smtp; 550 no such user\n\n"
                "--b\nContent-Type: message/rfc822\n\n").encode() + self.report.raw + b"\n--b--\n")
            self.home.pbem("run")
            self.home.wait(days=2)
        self.assertIn("Bear in caves, has bounced", self.home.moderator.next_mail().words)
        self.assertEqual(self.bear.new_mail(), [])


class Text(unittest.TestCase):
    def test_names_and_letters_stay_text(self):
        home = Home(self)
        names = ["<i>O'Tusk</i> & co", "{{you}}; DROP %s"]
        first, second = home.player("First"), home.player("Second")
        home.pbem("new", "caves", "--rules", "ug", "--seed", "test")
        for name, player in zip(names, (first, second)):
            home.pbem("add", "caves", name, player.address)
        home.pbem("start", "caves")
        home.resolve("caves")
        first.reply(f"RAID {names[1]}\nTELL ALL <script>x</script> \x1b[2J {{{{game}}}}\n# Big")
        second.reply(f"RAID {names[0]}")
        home.pbem("run")
        self.assertEqual(home.json("orders", "caves", names[0])["orders"], [f"RAID {names[1]}"])
        letter = next(mail for mail in second.new_mail() if mail.kind == "letter")
        self.assertIn("| <script>x</script> [2J {{game}}\n| # Big", letter.text)
        self.assertIn(names[0], letter.subject)
        self.assertNotIn("<script>", letter.html)
        self.assertNotIn("<i>O", letter.html)
        self.assertNotIn("\x1b", home.pbem("mail", 1).stdout)
        home.resolve("caves")
        home.pbem("verify", "caves")
