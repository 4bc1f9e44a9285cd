"""One member across games: their address, time zone and absence."""

import unittest

from support import GOLDEN, Home


class Club(unittest.TestCase):
    """Bear and Wolf play two games. It is Monday 4 January 2027, and turns end on Sundays."""

    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.start_game("hills", "Bear", "Wolf")
        self.bear.new_mail()

    def members(self):
        return {member["address"]: member for member in self.home.json("members")["members"]}

    def say(self, player, text, to=None):
        player.reply(text, to)
        self.home.pbem("run")
        return player.new_mail()[-1]

    def write(self, player, text):
        player.new_mail()
        player.write(text)
        self.home.pbem("run")
        return player.next_mail()

    def bears(self, field):
        return [self.home.json("status", game)["players"][0][field] for game in ("caves", "hills")]


class Members(Club):
    def test_a_person_is_listed_once_with_all_their_games(self):
        self.home.pbem("new", "river", "--rules", "ug", "--seed", "test")
        self.home.pbem("add", "river", "Grizzly", "Bear+river@example.test")
        self.assertEqual({address: member["games"] for address, member in self.members().items()},
                         {self.bear.address: ["caves", "hills", "river"],
                          self.wolf.address: ["caves", "hills"]})

    def test_two_seats_of_one_game_are_two_members_though_they_share_a_mailbox(self):
        self.home.pbem("new", "river", "--rules", "ug", "--seed", "test")
        for name in "ann", "bob":
            self.home.pbem("add", "river", name, f"family+{name}@example.test")
        self.home.pbem("forget", "family+ann@example.test")
        self.assertEqual(self.members()["family+bob@example.test"]["games"], ["river"])
        self.assertNotIn("family+ann@example.test", self.members())

    def test_the_released_database_gets_its_members(self):
        self.home.put_database(GOLDEN / "home-1.db.gz")
        with self.home.database() as database:
            database.execute("UPDATE seat SET zone = 'Asia/Tokyo' WHERE id = 1")
        members = self.members()
        self.assertEqual(list(members), [self.bear.address, self.wolf.address])
        for member in members.values():
            self.assertCountEqual(member["games"], ["ug", "ubonga", "ancients", "spug"])
        self.assertEqual([member["timezone"] for member in members.values()], ["Asia/Tokyo", None])

    def test_a_zone_takes_one_confirmation_and_holds_in_later_games_too(self):
        self.assertEqual(self.write(self.bear, "TIMEZONE Asia/Tokyo").kind, "held")
        self.say(self.bear, "CONFIRM")
        self.home.start_game("river", "Bear", "Wolf")
        self.home.resolve("caves")
        self.home.resolve("hills")
        self.assertEqual(["JST" in mail.words for mail in self.bear.new_mail()], [True] * 3)
        self.assertNotIn("JST", self.wolf.new_mail()[-1].words)

    def test_readdress_and_replace_touch_one_game(self):
        self.home.pbem("readdress", "caves", "Bear", "den@example.test")
        self.home.pbem("replace", "hills", "Wolf", "elk@example.test")
        self.assertEqual({address: member["games"] for address, member in self.members().items()},
                         {self.bear.address: ["hills"], "den@example.test": ["caves"],
                          self.wolf.address: ["caves"], "elk@example.test": ["hills"]})

    def test_a_member_with_one_game_follows_its_seat(self):
        self.say(self.bear, "AWAY UNTIL 1 March")
        self.home.pbem("remove", "hills", "Bear")
        self.home.pbem("readdress", "caves", "Bear", "den@example.test")
        self.assertNotIn(self.bear.address, self.members())
        self.assertEqual(len(self.members()["den@example.test"]["away"]), 1)

    def test_everyday_words_are_no_requests(self):
        receipt = self.say(self.bear, "PASS\nforget it\nback\naddress as before\nback soon")
        self.assertNotIn("Not taken", receipt.words)
        self.assertNotIn("welcome back", receipt.words)

    def test_a_stranger_gets_no_answer(self):
        spam = self.home.player("Spam")
        spam.write("UNSUBSCRIBE\nFORGET ME\nAWAY UNTIL 1 May\nADDRESS a@example.test",
                   "Unsubscribe")
        self.home.pbem("run")
        self.assertEqual(spam.new_mail(), [])


class Moving(Club):
    def setUp(self):
        super().setUp()
        self.den = self.home.player("Bear", "den@example.test")

    def ask(self, address):
        self.say(self.bear, f"ADDRESS {address}")
        return self.say(self.bear, "CONFIRM")

    def test_both_sides_confirm_once_for_all_games(self):
        self.say(self.bear, "SKILLS 0 1 2")
        self.assertEqual(self.write(self.bear, "My new address is Den@example.test.").kind, "held")
        self.assertEqual(self.den.new_mail(), [])
        self.say(self.bear, "CONFIRM")
        self.assertNotIn(self.bear.address.encode(), self.den.next_mail().raw)
        self.assertEqual(self.bears("address"), [self.bear.address] * 2)

        self.say(self.den, "Yes")
        self.assertEqual(self.bears("address"), [self.den.address] * 2)
        self.assertEqual(list(self.members()), [self.den.address, self.wolf.address])
        self.assertEqual(self.bear.next_mail().kind, "moved")
        self.assertEqual(self.home.orders("hills", self.bear), ["SKILLS 0 1 2"])
        self.assertFalse([mail for mail in self.wolf.all_mail() if b"den@" in mail.raw])

        self.bear.reply("READY", to=self.bear.all_mail()[0])
        self.den.reply("READY", to=[m for m in self.den.all_mail() if "hills" in m.subject][-1])
        self.home.pbem("run")
        self.assertEqual(self.bears("status"), ["awaited", "ready"])

    def test_the_old_address_cannot_confirm_for_the_new(self):
        self.ask(self.den.address)
        self.say(self.bear, "CONFIRM", to=self.den.next_mail())
        self.assertEqual(self.bears("address"), [self.bear.address] * 2)

    def test_a_second_request_ends_the_first(self):
        self.ask(self.den.address)
        self.ask("lair@example.test")
        self.assertIn("nothing is waiting", self.say(self.den, "CONFIRM").words)
        self.assertEqual(self.bears("address"), [self.bear.address] * 2)

    def test_nobody_learns_or_takes_another_members_address(self):
        self.assertIn("a note has gone there", self.ask(self.wolf.address).words)
        self.assertIn("already another member's", self.say(self.wolf, "CONFIRM").words)
        self.assertEqual(self.bears("address"), [self.bear.address] * 2)

    def test_an_address_cannot_be_flooded(self):
        for _ in range(4):
            receipt = self.ask(self.den.address)
        self.assertIn("too often", receipt.words)
        self.assertEqual(len(self.den.all_mail()), 3)


class Absence(Club):
    def play_week(self):
        """Whether a bot played for Bear, in each game."""
        for game in "caves", "hills":
            self.home.pbem("orders", game, "Wolf", "--set", "-", stdin="PASS")
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")
        return [self.home.json("export", game)["records"][-1]["by_bot"][0]
                for game in ("caves", "hills")]

    def test_it_holds_in_all_games_to_the_end_of_its_last_day(self):
        receipt = self.say(self.bear, "I'm away until 17 Jan, thanks")
        self.assertIn("Sunday 17 January 2027, 23:59 UTC", receipt.words)
        self.assertEqual([self.play_week(), self.play_week()], [[True, True]] * 2)
        self.assertEqual(self.bears("misses"), [0, 0])
        self.assertEqual(self.bears("status"), ["awaited"] * 2)

    def test_booked_ahead_with_one_confirmation(self):
        self.assertEqual(self.write(self.bear, "away 12-20 January").kind, "held")
        self.say(self.bear, "CONFIRM")
        self.assertEqual([self.play_week() for _ in range(3)],
                         [[False, False], [True, True], [False, False]])

    def test_a_turn_that_waits_only_for_them_is_played_as_they_leave(self):
        self.say(self.bear, "AWAY FROM Wednesday FOR two weeks")
        self.say(self.wolf, "READY", to=self.wolf.all_mail()[0])
        self.assertEqual(self.home.turn("caves"), 0)
        self.home.wait(days=2)
        self.home.pbem("run")
        self.assertEqual(self.home.turn("caves"), 1)

    def test_a_turn_waits_for_one_who_is_back_before_its_deadline(self):
        self.say(self.bear, "AWAY UNTIL Friday")
        self.say(self.wolf, "READY", to=self.wolf.all_mail()[0])
        self.assertEqual(self.home.turn("caves"), 0)

    def test_a_letter_or_a_look_up_ends_no_absence(self):
        for away in "AWAY 2", "AWAY UNTIL 1 March":
            with self.subTest(away):
                self.say(self.bear, away)
                for text in "TELL Wolf Greetings from the coast.", "STATUS", "Lovely here.":
                    self.assertIn("Your absence goes on", self.say(self.bear, text).words)
                self.assertEqual(self.bears("status")[1], "away")
                self.say(self.bear, "I'm back!")
                self.assertNotIn("away", self.bears("status"))

    def test_orders_end_a_count_of_turns_but_only_interrupt_a_booking(self):
        self.say(self.bear, "AWAY 2")
        self.assertIn("ended your absence", self.say(self.bear, "SKILLS 0 1 2").words)
        self.say(self.bear, "AWAY UNTIL 1 March")
        self.assertIn("play this turn yourself", self.say(self.bear, "SKILLS 1 1 1").words)
        self.assertEqual([self.play_week(), self.play_week()], [[True, False], [True, True]])

    def test_back_keeps_later_bookings_and_cancel_does_not(self):
        self.say(self.bear, "AWAY UNTIL 20 January\nAWAY FROM 1 March UNTIL 9 March")
        self.say(self.bear, "BACK")
        self.assertEqual(self.members()[self.bear.address]["away"],
                         [{"from": "2027-03-01T00:00:00Z", "until": "2027-03-10T00:00:00Z"}])
        self.say(self.bear, "CANCEL AWAY")
        self.assertEqual(self.members()[self.bear.address]["away"], [])

    def test_a_bad_date_is_refused_and_holds_ready_back(self):
        receipt = self.say(self.bear, "AWAY UNTIL 3/5\nREADY")
        self.assertIn("two ways", receipt.words)
        self.assertEqual(self.bears("status"), ["awaited", "written"])
