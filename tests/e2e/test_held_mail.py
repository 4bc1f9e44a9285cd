"""What is held for CONFIRM is what was asked, and nothing is held that could not be done."""

from support.beacon import FairHome
from support.club import ClubCase


class ShortWords(ClubCase):
    def setUp(self):
        self.home = FairHome(self)
        self.moderator = self.home.moderator
        self.home.start_game("caves", "Bear", "Wolf")

    def assert_refused(self, line, cause):
        self.write(self.moderator, line)
        self.assertIn(cause, self.one(self.moderator, "receipt").words)

    def test_a_locked_turn_is_named_at_once(self):
        self.home.lock("caves")
        self.assert_refused("PAUSE caves", "locked")
        self.assert_refused("EXTEND caves 2d", "locked")

    def test_a_game_is_not_paused_or_resumed_twice(self):
        self.assert_refused("RESUME caves", "not paused")
        self.confirmed(self.moderator, "PAUSE caves")
        self.assert_refused("PAUSE caves", "already paused")

    def test_each_word_is_tried_after_those_above_it(self):
        self.confirmed(self.moderator, "PAUSE caves\nRESUME caves")
        self.assertNotIn("Not taken", self.one(self.moderator, "receipt").words)
        self.assertEqual([entry["action"] for entry in self.home.json("log")["log"][-2:]],
                         ["pause", "resume"])


class AfterCommands(ClubCase):
    """A short word meets the game as the commands above it will leave it."""

    def open_game(self, address):
        self.home.pbem("new", "caves", "--rules", "ug", "--seed", "test")
        self.home.pbem("add", "caves", "Bear", address)
        self.home.pbem("add", "caves", "Wolf", "wolf@example.test")

    def test_a_game_can_be_started_and_paused(self):
        self.open_game("bear@example.test")
        self.confirmed(self.home.moderator, "START caves\nEXTEND caves 2d\nPAUSE caves")
        self.assertEqual([entry["action"] for entry in self.home.json("log")["log"][-3:]],
                         ["start", "deadline", "pause"])

    def test_a_moderator_can_start_and_pause_a_game_of_their_own(self):
        self.open_game(self.home.moderator.address)
        self.confirmed(self.home.moderator, "START caves\nPAUSE caves")
        self.assertTrue(self.status("caves")["paused"])

    def test_a_game_can_be_made_started_and_resolved(self):
        self.confirmed(self.home.moderator,
                       "NEW caves rules ug seed test\nADD caves Bear bear@example.test\n"
                       "ADD caves Wolf wolf@example.test\nSTART caves\nRESOLVE caves")
        self.assertEqual(self.home.turn("caves"), 1)

    def test_a_game_that_is_to_be_ended_is_not_resolved(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.write(self.home.moderator, "END caves\nRESOLVE caves")
        self.assertIn("caves is finished", self.one(self.home.moderator, "held").words)


class OtherAddresses(ClubCase):
    def setUp(self):
        super().setUp()
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.report = self.bear.next_mail()

    def test_a_confirmed_letter_does_not_show_the_address_that_it_came_from(self):
        work = self.home.player("Bear", "bruin@work.test")
        self.reply(work, f"TELL Wolf Peace? Write to {work.address}", to=self.report)
        self.reply(self.bear, "CONFIRM", to=self.one(self.bear, "held"))
        self.assertIn("Write to [withheld]", self.one(self.wolf, "letter").words)

    def test_a_moderator_who_plays_from_another_address_is_heard_in_both_roles(self):
        moderator = self.home.moderator
        self.reply(moderator, "PASS", to=self.report)
        self.reply(self.bear, "CONFIRM ALWAYS", to=self.one(self.bear, "held"))
        self.reply(moderator, "SKILLS 0 1 2\nPAUSE caves", to=self.report)
        self.assertEqual(self.home.orders("caves", self.bear), ["SKILLS 0 1 2"])
        self.reply(moderator, "CONFIRM", to=self.one(moderator, "held"))
        self.assertTrue(self.status("caves")["paused"])

    def test_a_reply_to_anothers_mail_is_answered_once(self):
        self.reply(self.wolf, "GAMES", to=self.report)
        self.one(self.wolf, "receipt")

    def test_a_request_that_failed_dmarc_keeps_the_game_that_it_names(self):
        self.home.start_game("hills", "Bear", "Wolf")
        owl = self.home.player("Owl")
        self.confirmed(owl, "WATCH caves\nWATCH hills")
        self.home.configure("inbox", authserv_id="mx.example.test")
        draft = owl.draft("UNWATCH hills")
        draft["Authentication-Results"] = "mx.example.test; dmarc=fail"
        owl.send(draft)
        self.home.pbem("run")
        self.reply(owl, "CONFIRM", to=self.one(owl, "held"))
        self.assertRegex(self.one(owl, "receipt").words, "no longer watch hills(?! or)")
