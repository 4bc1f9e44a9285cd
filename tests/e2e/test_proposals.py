"""Players ask each other for more time, or for an end."""

from support.beacon import Relay
from support.club import ClubCase

DUE = "2027-01-10T18:00:00Z"


class Proposals(ClubCase):
    def setUp(self):
        super().setUp()
        self.bear, self.wolf, self.elk = self.home.start_game("caves", "Bear", "Wolf", "Elk")

    def deadline(self):
        return self.status("caves")["deadline"]

    def test_more_time_is_given_once_all_the_others_agree(self):
        self.reply(self.bear, "Please extend the deadline by two days")
        self.assertIn("only if Wolf and Elk agree", self.one(self.bear, "receipt").words)
        question = self.one(self.wolf, "consent")
        self.assertIn("Bear asks for more time: to move the deadline 2 days later", question.words)
        self.reply(self.wolf, "Of course", to=question)
        self.assertEqual(self.deadline(), DUE)
        self.reply(self.elk, "CONFIRM")
        self.assertEqual(self.deadline(), "2027-01-12T18:00:00Z")
        self.assertIn("12 January", self.one(self.bear, "notice").words)
        self.home.wait(days=7, hours=12)
        self.home.pbem("run")
        for person in self.bear, self.wolf, self.elk:
            self.one(person, "reminder")

    def test_without_them_the_turn_is_played_and_the_request_lapses(self):
        self.reply(self.bear, "EXTEND 2d")
        question = self.one(self.elk, "consent")
        self.reply(self.wolf, "CONFIRM\nPASS")
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")
        self.reply(self.elk, "CONFIRM", to=question)
        self.assertEqual((self.home.turn("caves"), self.deadline()), (1, "2027-01-17T18:00:00Z"))

    def test_a_player_who_is_away_is_not_waited_for(self):
        self.reply(self.elk, "AWAY 2")
        self.reply(self.bear, "EXTEND 12h")
        self.reply(self.wolf, "EXTEND 12 hours")
        self.assertEqual(self.deadline(), "2027-01-11T06:00:00Z")

    def test_the_players_agree_to_end_and_the_game_verifies(self):
        self.reply(self.bear, "PROPOSE END")
        ending = self.one(self.wolf, "consent")
        self.reply(self.elk, "EXTEND 1d")  # which is open beside it
        self.reply(self.wolf, "CONFIRM", to=ending)
        self.assertEqual(self.status("caves")["state"], "running")
        self.reply(self.elk, "propose end")
        self.assertEqual(self.status("caves")["state"], "finished")
        self.assertIn("The players ended the game", self.one(self.bear, "report").words)
        self.home.pbem("verify", "caves")

    def test_they_can_end_a_fair_game_too(self):
        self.home.configure("beacon", url=Relay(self).url)
        ann, bob = self.home.start_game("hills", "Ann", "Bob", flags=["--fair"])
        self.reply(ann, "PROPOSE END")
        self.reply(bob, "CONFIRM")
        self.assertEqual(self.status("hills")["state"], "finished")
        self.assertIn("Ann and Bob agreed", self.home.pbem("verify", "hills").stdout)

    def test_a_newcomer_is_not_bound_by_the_last_players_word(self):
        self.reply(self.bear, "PROPOSE END")
        question = self.one(self.elk, "consent")
        self.reply(self.wolf, "CONFIRM")
        self.home.pbem("replace", "caves", "Wolf", "ann@example.test")
        self.reply(self.elk, "CONFIRM", to=question)
        self.assertIn("has lapsed", self.one(self.elk, "receipt").words)
        self.assertEqual(self.status("caves")["state"], "running")

    def test_someone_who_plays_alone_confirms_an_end(self):
        [ann] = self.home.start_game("field", "Ann", rules="spug")
        self.reply(ann, "PROPOSE END")
        self.assertEqual(self.status("field")["state"], "running")
        self.reply(ann, "CONFIRM")
        self.assertEqual(self.status("field")["state"], "finished")

    def test_nobody_can_flood_the_others_or_ask_without_a_key(self):
        self.wolf.new_mail()
        self.write(self.elk, "EXTEND 2d")
        self.one(self.elk, "held")
        self.reply(self.bear, "EXTEND 3 weeks\n" + "".join(f"EXTEND {n}d\n" for n in range(1, 7)))
        receipt = self.one(self.bear, "receipt")
        self.assertIn("from an hour to 2 weeks", receipt.words)
        self.assertIn("only 3 times in a day", receipt.words)
        self.assertEqual(len(self.wolf.new_mail()), 3)
