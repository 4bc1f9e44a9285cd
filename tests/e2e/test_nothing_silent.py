"""Every line that may have been meant is answered, and a doubtful one holds READY back."""

import unittest

from support import Home


class InAGame(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")

    def answer(self, person, text, to=None):
        person.new_mail()
        person.reply(text, to=to)
        self.home.pbem("run")
        return person.next_mail()

    def test_a_raid_taken_back_is_not_made(self):
        self.answer(self.bear, "RAID Wolf")
        receipt = self.answer(self.bear, "no raid\nI'm ready, thanks")
        self.assertIn("CANCEL RAID Wolf", receipt.words)
        self.assertIn("You are ready", receipt.words)
        self.assertEqual(self.home.orders("caves", self.bear), [])

    def test_an_order_and_ready_may_share_a_line(self):
        receipt = self.answer(self.bear, "Attack Wolf, and I'm ready.")
        self.assertIn("You are ready", receipt.words)
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])

    def test_a_doubtful_line_holds_ready_back(self):
        for line, advice in [("I will not raid Wolf", "CANCEL RAID Wolf"),
                             ("Shall we raid Wolf?", "send RAID Wolf"),
                             ("attack Badger", "the form is RAID <tribe>"),
                             ("FORTIFY the cave", "HELP lists"),
                             ("AWAY until the thaw", "UNTIL 17 May"),
                             ("wiat", "did you mean WAIT")]:
            with self.subTest(line):
                receipt = self.answer(self.bear, f"READY\n{line}")
                self.assertIn(advice, receipt.words.partition("Not taken")[2])
                self.assertNotIn("You are ready", receipt.words)

    def test_it_takes_back_an_earlier_ready_too(self):
        self.answer(self.bear, "RAID Wolf\nREADY")
        self.assertIn("no longer count as ready", self.answer(self.bear, "don't raid").words)
        self.answer(self.wolf, "READY")
        self.assertEqual(self.home.turn("caves"), 1)

    def test_so_do_orders_in_a_file_that_cannot_be_read(self):
        for text, status in ("Orders attached.\nREADY", "written"), ("PASS\nREADY", "ready"):
            draft = self.bear.draft_reply(text)
            draft.add_attachment(b"%PDF", "application", "pdf", filename="orders.pdf")
            self.bear.send(draft)
            self.home.pbem("run")
            self.assertEqual(self.home.json("status", "caves")["players"][0]["status"], status)

    def test_chat_and_a_signature_do_not(self):
        receipt = self.answer(self.bear, "Hi all,\nWhat a week! Wolf raided me last time.\n"
                                         "On Tuesday I am at my mother's.\nready\n"
                                         "Can't wait!\n\n"
                                         "Cheers,\nBear\nACME LTD\n020 7946 0000")
        self.assertIn("You are ready", receipt.words)

    def test_a_loose_order_is_not_lost_with_a_signature_or_a_notice(self):
        notice = "You don't often get email from bear@example.test. Learn why this is important"
        for text in ["READY\n-- \nplease attack Wolf", f"{notice} attack Wolf\n\nREADY",
                     "READY\nSent from my iPhone attack Wolf"]:
            with self.subTest(text):
                receipt = self.answer(self.bear, text)
                self.assertIn("attack Wolf", receipt.words.partition("Not taken")[2])
                self.assertNotIn("You are ready", receipt.words)
        for signature in ["-- \nBear\nAsk us for help", "\nSam Hill\nRAID Engineer | Acme"]:
            self.assertIn("You are ready", self.answer(self.bear, f"READY\n{signature}").words)

    def test_a_condition_on_the_next_line_stops_the_order(self):
        receipt = self.answer(self.bear, "Raid Wolf\nif he has fewer men than me.")
        self.assertIn("a condition is never obeyed", receipt.words)
        self.assertEqual(self.home.orders("caves", self.bear), [])
        self.answer(self.bear, "raid Wolf\nif anyone wants a pact let me know")
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])

    def test_so_does_a_condition_or_a_negation_on_the_line_above(self):
        for text in ["If Wolf attacks me:\nRAID Wolf\nBIRTHS melee", "If he does:\n\nraid Wolf",
                     "I will not\nraid Wolf", "They keep telling me to\nraid Wolf"]:
            with self.subTest(text):
                self.assertIn("Not taken", self.answer(self.bear, text).words)
                self.assertEqual(self.home.orders("caves", self.bear), [])
        self.answer(self.bear, "If he comes:\nraid Wolf\n\nIf it's not too late:\nBIRTHS melee")
        self.assertEqual(self.home.orders("caves", self.bear), ["BIRTHS melee"])

    def test_orders_under_a_heading_for_later_or_for_anothers_words_are_listed(self):
        for heading, reason in [("Later:", "later turn"), ("Wolf wrote:", "said before")]:
            with self.subTest(heading):
                receipt = self.answer(self.bear, f"{heading}\nRAID Wolf")
                self.assertIn(reason, " ".join(receipt.words.partition("Not taken")[2].split()))
                self.assertEqual(self.home.orders("caves", self.bear), [])

    def test_a_loose_order_shows_that_a_holiday_note_is_a_persons(self):
        report = self.bear.all_mail()[-1]
        for text, answers in [("Please contact the office.", 0), ("Please attack Wolf.", 1)]:
            self.bear.new_mail()
            draft = self.bear.draft_reply("", report)
            draft.clear_content()
            draft.set_content(f"I am on holiday until May. {text}")
            self.bear.send(draft)
            self.home.pbem("run")
            self.assertEqual(len(self.bear.new_mail()), answers)

    def test_a_refused_order_is_not_passed_to_the_moderator_as_a_plea(self):
        self.home.moderator.new_mail()
        self.answer(self.bear, "Please attack Wolf with all our might")
        self.assertEqual(self.home.moderator.new_mail(), [])

    def test_a_late_order_is_told_which_turn_it_missed(self):
        set_up, first = self.bear.all_mail()
        self.home.resolve("caves")
        note = self.answer(self.bear, "RAID Wolf", to=first)
        self.assertIn("mail for turn 1, and missed that turn", note.words)
        self.assertIn("It would count for turn 2", note.words)
        receipt = self.answer(self.bear, "SKILLS 0 1 2", to=set_up)
        self.assertIn("mail for turn 0, and missed that turn", receipt.words)
        self.assertNotIn("missed", self.answer(self.bear, "STATUS", to=first).words)

    def test_yes_confirms_a_held_order(self):
        self.bear.new_mail()
        self.bear.write("RAID Wolf")
        self.home.pbem("run")
        note = self.bear.next_mail()
        receipt = self.answer(self.bear, "OK\nbut that wasn't me", to=note)
        self.assertIn("leaves that in doubt", receipt.words)
        self.answer(self.bear, "ok", to=receipt)
        self.assertEqual(self.home.orders("caves", self.bear), [])
        self.answer(self.bear, "Hello,\nYes please!\nBear", to=note)
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])

    def test_a_friends_or_a_strangers_chat_is_not_answered(self):
        for person in self.bear, self.home.player("Stranger"):
            person.new_mail()
            person.write("I might resign\nStatus of the roof\nSee you at 7, bring food")
            self.home.pbem("run")
            self.assertEqual(person.new_mail(), [])

    def test_a_player_is_told_what_only_the_moderator_can_ask(self):
        self.assertIn("only the moderator", self.answer(self.bear, "PAUSE caves").words)

    def test_the_moderators_lines_do_not_vanish(self):
        moderator = self.home.moderator
        for line, advice in [("PAUSE caves until 2027-02-01", "the form is PAUSE"),
                             ("pause caves for a fortnight or so", "PAUSE"),
                             ("ABDICATE the throne to Wolf", "no such request"),
                             ("scramble caves", "no such request"),
                             ("Should I pause caves?", "send PAUSE caves")]:
            with self.subTest(line):
                moderator.new_mail()
                moderator.write(line)
                self.home.pbem("run")
                self.assertIn(advice, moderator.next_mail().words.partition(line)[2])


class InOtherGames(unittest.TestCase):
    def play(self, text, *flags, players=("Bear",), turns=0):
        """The first player's orders and receipt, and the kinds of mail that the last one gets."""
        home = Home(self)
        home.pbem("new", "game", *flags)
        people = [home.player(name) for name in players]
        for name, person in zip(players, people):
            home.pbem("add", "game", name, person.address)
        home.pbem("start", "game")
        for _ in range(turns):
            home.resolve("game")
        people[-1].new_mail()
        people[0].reply(text)
        home.pbem("run")
        kinds = [mail.kind for mail in people[-1].new_mail()]
        return home.orders("game", people[0]), people[0].all_mail()[-1].words, kinds

    def test_a_unit_may_be_told_and_the_enemy_is_not(self):
        orders, receipt, kinds = self.play("tell the Equites to charge\ntell everyone to charge",
                                           "--rules", "ancients", "--seed", "test",
                                           players=("Bear", "Wolf"))
        self.assertEqual(orders, ["CHARGE Equites"])
        self.assertIn("could be a letter or an order", receipt)
        self.assertEqual(kinds, [])

    def test_an_order_may_begin_with_one_of_the_hosts_words(self):
        orders, _, _ = self.play("join the mammoth hunt and share", "--rules", "ug", "--option",
                                 "campaign=yes", "--seed", "typed orders",
                                 players=("Bear", "Wolf", "Elk"), turns=1)
        self.assertEqual(orders, ["MAMMOTH share"])

    def test_men_are_sent_after_a_beast_that_is_there(self):
        orders, receipt, _ = self.play("send 8 men after the lion\nsend 9 men after the crocodiles",
                                       "--rules", "ubonga", "--option", "events=6",
                                       "--seed", "s43", turns=1)
        self.assertIn("MISSION 1 SEND 9", orders)
        self.assertIn("expected an open mission", receipt)


class Invited(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.home.pbem("new", "hills", "--rules", "ug", "--seed", "test")
        self.ann = self.home.player("Ann", "ann.smith@example.test")
        self.home.pbem("invite", "hills", self.ann.address)

    def seated_after(self, *replies):
        for text in replies:
            self.ann.reply(text)
            self.home.pbem("run")
        return [player["name"] for player in self.home.json("status", "hills")["players"]]

    def test_yes_please_takes_a_seat(self):
        self.assertEqual(self.seated_after("Yes please!", "yes"), ["Ann"])

    def test_it_may_name_the_player(self):
        self.assertEqual(self.seated_after("Count me in, as Big Bear", "OK"), ["Big Bear"])

    def test_no_thanks_does_not(self):
        self.assertEqual(self.seated_after("No thanks", "CONFIRM"), [])
