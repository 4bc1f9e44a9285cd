"""Reaching a moderator, their answer, and their digest."""

import unittest

from support import Home


class ReachingCase(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.moderator, self.deputy = self.home.moderator, self.home.player("Deputy")
        self.home.configure("host", moderator=f"{self.moderator.address}, {self.deputy.address}")
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.stranger = self.home.player("Stranger")

    def passed_on(self):
        self.home.pbem("run")
        return [mail for mail in self.moderator.new_mail() if mail.kind == "question"]


class Asking(ReachingCase):
    def test_a_message_reaches_every_moderator_and_the_answer_comes_back(self):
        self.bear.reply("SKILLS 0 1 2\nTELL MODERATOR I have a new phone.")
        [question] = self.passed_on()
        self.assertIn("Bear in caves", question.subject)
        self.assertIn("I have a new phone.", self.deputy.next_mail().words)
        self.assertNotIn("SKILLS", question.text)
        self.assertIn("passed on to the moderator", self.bear.next_mail().words)

        self.deputy.reply(f"Enjoy it.\n\nPause when you like.\nEXTEND caves 2d\n\n"
                          f"{self.deputy.address}", to=self.deputy.all_mail()[-1])
        self.home.pbem("run")
        answer = self.bear.next_mail()
        self.assertIn("Enjoy it. Pause when you like.", answer.words)
        self.assertNotIn("EXTEND", answer.text)
        self.assertNotIn(b"deputy@", answer.raw)
        [note] = [mail for mail in self.deputy.new_mail() if mail.kind == "held"]
        self.assertIn("passed on to Bear", note.words)
        self.deputy.reply("CONFIRM\n\nThat was easy.", to=note)
        self.home.pbem("run")
        self.assertEqual([mail.kind for mail in self.bear.new_mail()], ["notice"])
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-01-12T18:00:00Z")

    def test_prose_that_asks_is_passed_on_and_keeps_the_reminder(self):
        self.bear.reply("I will be in hospital, please move the deadline")
        self.wolf.reply("Thanks, that was a good read.")
        [question] = self.passed_on()
        self.assertIn("I will be in hospital", question.words)
        receipt = self.bear.next_mail().words
        self.assertIn("passed on to the moderator", receipt)
        self.assertNotIn("No orders were found", receipt)
        self.wolf.new_mail()
        self.home.wait(days=5, hours=7)
        self.home.pbem("run")
        self.assertEqual(self.bear.next_mail().kind, "reminder")
        self.assertEqual(self.wolf.new_mail(), [])

    def test_ways_of_asking(self):
        for text in ["How do I give food to another tribe?", "Tell the moderator that I am lost.",
                     "tell moderator\nOne thing.\n\nAnother.\nEND", "I don't understand the map"]:
            with self.subTest(text):
                self.bear.reply(text)
                self.assertEqual(len(self.passed_on()), 1)

    def test_orders_and_replies_to_letters_are_not_for_the_moderator(self):
        self.wolf.reply("TELL Bear Peace?")
        self.home.pbem("run")
        self.bear.reply("Shall we both go for the moderator's tribe?")
        self.wolf.reply("SKILLS 0 1 2\nIs that how it is done?")
        self.wolf.reply("SKILLS 9 9?")
        self.wolf.write("Are you coming to lunch on Friday?")
        self.assertEqual(self.passed_on(), [])

    def test_a_player_needs_no_key_but_the_moderator_is_told_of_that(self):
        self.bear.write("TELL MODERATOR I have lost all my mail.")
        [question] = self.passed_on()
        self.assertIn("anyone can forge", question.words)

    def test_only_a_moderator_s_reply_is_an_answer(self):
        self.bear.reply("TELL MODERATOR Hello.")
        [question] = self.passed_on()
        self.bear.new_mail()
        self.stranger.reply("Send me your key.", to=question)
        self.home.pbem("run")
        self.assertEqual(self.bear.new_mail(), [])

    def test_an_answer_does_not_go_to_the_seat_s_next_player(self):
        self.bear.reply("TELL MODERATOR I am ill.")
        [question] = self.passed_on()
        self.home.pbem("replace", "caves", "Bear", self.stranger.address)
        self.moderator.reply("Get well soon.", to=question)
        self.home.pbem("run")
        self.assertIn("Get well soon.", self.bear.new_mail()[-1].words)
        self.assertNotIn("Get well", self.stranger.next_mail().words)

    def test_a_responder_that_always_asks_is_soon_left_unanswered(self):
        answers = 0
        while self.bear.new_mail() and answers < 40:
            self.bear.reply("Was this answer of any use to you?")
            self.home.pbem("run")
            answers += 1
        self.assertLess(answers, 16)
        self.assertEqual(len(self.passed_on()), 5)


class Strangers(ReachingCase):
    def test_a_plain_question_is_passed_on_and_can_be_answered(self):
        self.stranger.write("Hello, is there room for my daughter in one of these?")
        [question] = self.passed_on()
        receipt = self.stranger.next_mail()
        self.assertIn("passed on to the moderator", receipt.words)
        self.assertNotIn("daughter", receipt.text)
        self.moderator.reply("There is.", to=question)
        self.home.pbem("run")
        self.assertIn("There is.", self.stranger.next_mail().words)

    def test_advertising_and_floods_are_not(self):
        self.stranger.write("Want to be rich? See https://example.test/rich")
        self.stranger.write("Please find our offer below.")
        self.assertEqual((self.passed_on(), self.stranger.new_mail()), ([], []))
        for number in range(4):
            self.stranger.write(f"Is anyone there, for the {number}th time?")
        self.assertEqual((len(self.passed_on()), len(self.stranger.new_mail())), (2, 2))
        for number in range(12):
            self.home.player(f"Caller{number}").write("Is there anybody there?")
        self.assertEqual(len(self.passed_on()), 8)


class Digest(ReachingCase):
    def confirmed(self, player, send, text):
        send(text)
        self.home.pbem("run")
        player.reply("CONFIRM")
        self.home.pbem("run")

    def test_one_a_day_tells_of_resignations_joins_stand_ins_and_endings(self):
        self.confirmed(self.wolf, self.wolf.reply, "RESIGN")
        self.assertIn("Wolf has resigned.", self.moderator.next_mail().words)
        self.home.wait(hours=1)
        self.confirmed(self.stranger, self.stranger.write, "JOIN caves")
        self.home.start_game("hills", "Elk", "Fox", flags=["--turns", "1", "--misses", "1"])
        self.home.resolve("hills")
        self.home.resolve("hills")
        self.home.wait(hours=22)
        self.home.pbem("run")
        self.assertEqual(self.moderator.new_mail(), [])
        self.assertEqual(self.home.json("status")["next_run"], "2027-01-05T12:00:00Z")

        self.home.wait(hours=1)
        self.home.pbem("run")
        digest = self.moderator.next_mail().words
        for news in ["taken Wolf's vacant seat", "Elk has missed 1 turn", "The game is over",
                     "Monday 4 January 2027, 13:00 UTC"]:
            self.assertIn(news, digest)
        self.assertEqual([mail.kind for mail in self.deputy.new_mail()], ["digest", "digest"])
        self.home.wait(days=2)
        self.home.pbem("run")
        self.assertEqual(self.moderator.new_mail(), [])
