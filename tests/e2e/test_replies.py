"""Letters that arrive whole, and orders that stand where none is read."""

import unittest

from support import Home
from support.games import all_rules


class Table(unittest.TestCase):
    names = ["Bear", "Wolf", "Elk", "Wolf Cub"]

    def setUp(self):
        self.home = Home(self)
        self.home.pbem("new", "caves", "--rules", "ug", "--seed", "replies")
        self.players = {}
        for number, name in enumerate(self.names):
            self.players[name] = self.home.player(name, f"player{number}@example.test")
            self.home.pbem("add", "caves", name, self.players[name].address)
        self.home.pbem("start", "caves")
        self.home.resolve("caves")
        self.bear = self.players["Bear"]
        self.report = self.bear.all_mail()[-1]
        self.letters()

    def send(self, text, **headers):
        """Replies to the report, and returns the receipt's words."""
        draft = self.bear.draft_reply(text, self.report)
        for name, value in headers.items():
            del draft[name.replace("_", "-")]
            draft[name.replace("_", "-")] = value
        return self.send_draft(draft)

    def send_draft(self, draft):
        self.bear.send(draft)
        self.home.pbem("run")
        return self.bear.new_mail()[-1].words

    def letters(self):
        """The lines of the letters that have come to each of the others."""
        found = {name: [line[2:] for mail in player.new_mail() if mail.kind == "letter"
                        for line in mail.text.split("To answer")[0].splitlines()
                        if line.startswith("| ") and "TELL" not in line]
                 for name, player in self.players.items() if player is not self.bear}
        return {name: lines for name, lines in found.items() if lines}

    def orders(self):
        return self.home.orders("caves", self.bear)

    def is_ready(self):
        return self.home.json("status", "caves")["players"][0]["status"] == "ready"


class Letters(Table):
    def test_a_letter_is_whole_however_its_client_spaces_it(self):
        typed = ["TELL Elk Shall we both visit Wolf?", "I can go first.", "Give me a day.", "",
                 "BIRTHS melee"]
        for enter, headers in [("\n", {}), ("\n\n", {}), ("\n\n", {"User_Agent": "Thunderbird"})]:
            with self.subTest(enter=enter, headers=headers):
                self.send(enter.join(["CLEAR", *typed]), **headers)
                self.assertEqual(self.letters(),
                                 {"Elk": ["Shall we both visit Wolf?", *typed[1:3]]})
                self.assertEqual(self.orders(), ["BIRTHS melee"])

    def test_its_second_line_is_not_obeyed(self):
        receipt = self.send("TELL Elk I have a plan.\n\nRaid Wolf.", User_Agent="Thunderbird")
        self.assertEqual(self.letters(), {"Elk": ["I have a plan.", "Raid Wolf."]})
        self.assertEqual(self.orders(), [])
        self.assertIn('"Raid Wolf." went as part of it', receipt)

    def test_no_order_below_a_gap_goes_to_a_rival(self):
        for order in "RAID Elk", "raid elk", "riad elk", "give elk 9/7", "GIVE Elk all that I can":
            with self.subTest(order=order):
                self.send(f"TELL Elk Peace.\n\n{order}")
                self.assertEqual(self.letters(), {"Elk": ["Peace."]})
        self.assertEqual(self.orders(), ["RAID Elk"])

    def test_the_names_say_who_gets_it(self):
        for typed, letters in [
                ("TELL Wolf, Elk shall we talk?", dict.fromkeys(["Wolf", "Elk"], "shall we talk?")),
                ("TELL elk and wolf: it is time", dict.fromkeys(["Wolf", "Elk"], "it is time")),
                ("TELL Elk, Wolf Cub: hello", dict.fromkeys(["Wolf Cub", "Elk"], "hello")),
                ("TELL Elk: Wolf is coming", {"Elk": "Wolf is coming"}),
                ("TELL Elk, Wolf's men are few", {"Elk": "Wolf's men are few"}),
                ("TELL Wolf, cub reporters lie", {"Wolf": "cub reporters lie"}),
                ("TELL Wolf Cub: hello", {"Wolf Cub": "hello"}),
                ("TELL Wolf Cub\nhello\nEND", {"Wolf Cub": "hello"}),
                ("TELL Wolf one\nTELL Elk two", {"Wolf": "one", "Elk": "two"})]:
            with self.subTest(typed=typed):
                self.send(typed)
                self.assertEqual(self.letters(), {name: [text] for name, text in letters.items()})

    def test_with_two_readings_nobody_gets_it(self):
        for typed, why in [("TELL Wolf cub reporters lie", "could be for Wolf or for Wolf Cub"),
                           ("TELL Elk, Wolf is coming", "to Wolf as well, or about them"),
                           ("TELL Elk, Wolf wants your food", "to Wolf as well, or about them")]:
            with self.subTest(typed=typed):
                self.assertIn(why, self.send(typed))
                self.assertEqual(self.letters(), {})


class Strays(Table):
    def send_with_quote(self, typed, subtype, old="", new=""):
        draft = self.bear.draft_reply("", self.report)
        if subtype == "html":
            self.assertIn(old, self.report.html)
            body = f"<div>{typed}</div><blockquote>{self.report.html.replace(old, new)}"
        else:
            self.assertIn(old, draft.get_content())
            body = typed + draft.get_content().replace(old, new)
        draft.set_content(body, subtype=subtype)
        return self.send_draft(draft)

    def test_an_order_copied_with_our_mark_is_named_and_holds_ready_back(self):
        for line in "» RAID Elk", "| RAID Elk  # now", "» RAID Elk  or not to", "| RAID | Elk |":
            with self.subTest(line=line):
                self.assertIn("RAID Elk it stood behind the mark", self.send(f"{line}\nREADY"))
                self.assertEqual((self.orders(), self.is_ready()), ([], False))

    def test_an_order_changed_inside_the_quote_is_named(self):
        for subtype in "plain", "html":
            with self.subTest(subtype=subtype):
                receipt = self.send_with_quote("READY", subtype, "BIRTHS mixed", "BIRTHS melee")
                self.assertIn("BIRTHS melee it was changed inside the quote", receipt)
                self.assertEqual((self.orders(), self.is_ready()), ([], False))
        receipt = self.send_with_quote("READY", "plain", "BIRTHS mixed", "BIRTHS swords")
        self.assertIn("BIRTHS swords it was changed inside the quote", receipt)

    def test_an_order_run_into_a_comment_is_named(self):
        for tail in "why not   births melee", "why not BIRTHS melee WAIT", "why not births melee":
            with self.subTest(tail=tail):
                receipt = self.send(f"PASS # {tail}").lower()
                self.assertIn("births melee it stood after a #", receipt)
        self.send("PASS # so be it   BIRTHS melee\nREADY")
        self.assertEqual((self.orders(), self.is_ready()), ([], False))

    def test_a_job_title_holds_nothing_back(self):
        for signature in "-- \nB. Bear\nShift Supervisor", "Regards,\nBen Bear\nWatch Commander":
            with self.subTest(signature=signature):
                self.assertNotIn("Not taken", self.send(f"WAIT\nREADY\n\n{signature}"))
                self.assertTrue(self.is_ready())

    def test_a_mail_that_was_overtaken_says_what_it_replaced(self):
        self.send("RAID Elk", Date="Mon, 4 Jan 2027 12:20:00 +0000")
        self.assertNotIn("older", self.send("RAID Wolf", Date="Mon, 4 Jan 2027 07:30:00 -0500"))
        receipt = self.send("RAID Elk", Date="Mon, 4 Jan 2027 12:25:00 +0000")
        self.assertRegex(receipt, "older than one that came before it.* replaced: +RAID Wolf")
        self.assertEqual(self.orders(), ["RAID Elk"])

    def test_an_address_in_another_script_is_named_and_can_be_trusted(self):
        def send(order):
            raw = bytes(self.bear.draft_reply(order, self.report))
            return self.send_draft(raw.replace(b"<player0@", "<bär@".encode(), 1))

        self.assertIn("from another address: bär@example.test", send("RAID Elk"))
        self.bear.reply("CONFIRM ALWAYS")
        send("RAID Wolf")
        self.assertEqual(self.orders(), ["RAID Wolf"])

    def test_a_domain_in_another_script_is_the_same_as_its_ascii_form(self):
        self.home.pbem("readdress", "caves", "Bear", "bear@bücher.example")
        self.bear = self.home.player("Bear", "bear@xn--bcher-kva.example")
        raw = bytes(self.bear.draft_reply("RAID Elk"))
        self.send_draft(raw.replace(b"@xn--bcher-kva", "@bücher".encode(), 1))
        self.assertEqual(self.orders(), ["RAID Elk"])


class Untouched(unittest.TestCase):
    def test_our_own_lines_in_a_quote_are_never_named(self):
        for rules in all_rules():
            home = Home(self)
            bear, _ = home.start_game("caves", "Bear", "Wolf", rules=rules)
            home.resolve("caves")
            for mail in bear.all_mail()[-1], None:
                mail = mail or bear.all_mail()[-1]
                for subtype in "plain", "html":
                    with self.subTest(rules=rules, kind=mail.kind, subtype=subtype):
                        draft = bear.draft_reply("PASS", mail)
                        if subtype == "html":
                            draft.set_content(f"PASS<blockquote>{mail.html}", subtype="html")
                        bear.send(draft)
                        home.pbem("run")
                        self.assertNotIn("Not taken", bear.all_mail()[-1].words)


class Salutations(Table):
    def test_a_letter_may_open_politely(self):
        for opening in ["Please tell Elk", "P.S. tell Elk,", "Message to Elk:"]:
            with self.subTest(opening):
                self.send(f"{opening} here is the plan\nraid Wolf")
                self.assertEqual(self.letters(), {"Elk": ["here is the plan", "raid Wolf"]})
                self.assertEqual(self.orders(), [])

    def test_everyone_is_all(self):
        self.send("tell everyone we come in peace")
        self.assertEqual(list(self.letters()), ["Wolf", "Elk", "Wolf Cub"])

    def test_two_in_a_row_go_each_to_its_own_reader(self):
        self.send("tell Elk let us raid Wolf\nplease tell Wolf: let us raid Elk")
        self.assertEqual(self.letters(), {"Elk": ["let us raid Wolf"], "Wolf": ["let us raid Elk"]})

    def test_prose_opens_none(self):
        self.send("Please tell me how raids work\nMessage for you all, I am late\nRAID Elk")
        self.assertEqual((self.letters(), self.orders()), ({}, ["RAID Elk"]))
