"""Rematches and challenges. Their seeds are random, so no turn of them is played here."""

from support.club import ClubCase

TERMS = ("rules", "turns", "options", "schedule", "timezone", "fair", "approval")


class Finished(ClubCase):
    def setUp(self):
        super().setUp()
        self.people = self.bear, self.wolf, self.elk = self.home.start_game(
            "caves", "Bear", "Wolf", "Elk",
            flags=("--turns", 3, "--option", "start=5", "--schedule", "wed 20:00", "--timezone",
                   "Europe/Paris", "--approval"))
        self.home.pbem("end", "caves")
        self.last = {person: person.new_mail()[-1] for person in self.people}

    def games(self):
        return [game["name"] for game in self.home.json("status")["games"]]

    def assert_same_terms(self, game):
        old, new = self.status("caves"), self.status(game)
        self.assertEqual([new[term] for term in TERMS], [old[term] for term in TERMS])


class Rematch(Finished):
    def test_the_last_report_offers_it_and_one_reply_each_starts_it(self):
        self.assertIn("| REMATCH", self.last[self.bear].text)
        self.reply(self.bear, "Rematch!")
        self.assert_same_terms("caves-2")
        self.write(self.home.player("Stranger"), "JOIN caves-2 Stranger")
        self.assertIn("by invitation", self.home.sent_mail()[-1].words)

        invitation = self.one(self.wolf, "invitation")
        self.assertIn("Bear invites you to a rematch of caves", invitation.words)
        self.reply(self.wolf, "yes please", to=invitation)
        self.assertEqual(self.status("caves-2")["state"], "open")
        self.reply(self.elk, "REMATCH", to=self.last[self.elk])
        self.assertEqual(self.status("caves-2")["state"], "running")
        self.assertEqual(self.seats("caves-2"), self.seats("caves"))
        self.assertEqual(self.games(), ["caves", "caves-2"])
        self.assert_no_other_address(*self.people)
        with self.home.database() as database:
            self.assertEqual(database.execute("SELECT count(DISTINCT seed) FROM game").fetchone(),
                             (2,))

    def test_after_a_week_it_starts_with_those_who_came(self):
        self.reply(self.bear, "REMATCH")
        self.reply(self.wolf, "CONFIRM")
        self.home.wait(days=6, hours=23)
        self.home.pbem("run")
        self.assertEqual(self.status("caves-2")["state"], "open")
        self.home.wait(hours=1)
        self.home.pbem("run")
        self.assertEqual(self.status("caves-2")["state"], "running")
        self.assertEqual(list(self.seats("caves-2")), ["Bear", "Wolf"])
        self.write(self.elk, "REMATCH")
        self.assertIn("has already started", self.one(self.elk, "receipt").words)

    def test_it_is_called_off_if_nobody_came_and_can_be_asked_for_again(self):
        self.reply(self.bear, "REMATCH")
        self.home.wait(days=7)
        self.home.pbem("run")
        self.assertIn("Too few joined", self.one(self.bear, "notice").words)
        self.reply(self.wolf, "REMATCH", to=self.last[self.wolf])
        self.assertEqual(list(self.seats("caves-3")), ["Wolf"])

    def test_it_needs_a_key_a_finished_game_and_the_moderators_leave(self):
        self.write(self.bear, "REMATCH")
        self.one(self.bear, "held")
        self.home.configure("host", member_games="no")
        self.reply(self.bear, "REMATCH", to=self.last[self.bear])
        self.assertIn("only the moderator", self.one(self.bear, "receipt").words)
        ann, _ = self.home.start_game("hills", "Ann", "Bob")
        self.home.configure("host", member_games="rematch")
        self.reply(ann, "REMATCH")
        self.assertIn("is not over", self.one(ann, "receipt").words)
        self.assertEqual(self.games(), ["caves", "hills"])
        self.home.configure("host", member_games="no")
        self.home.pbem("end", "hills")
        self.assertNotIn("REMATCH", ann.next_mail().text)

    def test_the_moderators_rematch_invites_everyone(self):
        self.home.pbem("rematch", "caves", "CAVES", status=65)
        self.home.pbem("rematch", "caves", "no good", status=65)
        self.confirmed(self.home.moderator, "REMATCH caves again")
        self.assert_same_terms("again")
        self.assertCountEqual(self.status("again")["invited"], self.seats("caves").values())
        self.reply(self.bear, "CONFIRM", to=self.one(self.bear, "invitation"))
        self.confirmed(self.wolf, "JOIN again Lupus")
        self.home.pbem("start", "again")
        self.assertEqual(list(self.seats("again")), ["Bear", "Lupus"])

    def test_whoever_has_unsubscribed_is_not_invited(self):
        self.reply(self.elk, "UNSUBSCRIBE")
        self.reply(self.elk, "CONFIRM")
        self.elk.new_mail()
        self.reply(self.bear, "REMATCH")
        self.reply(self.wolf, "CONFIRM")
        self.assertEqual(self.status("caves-2")["state"], "running")
        self.assertEqual(self.elk.new_mail(), [])

    def test_against_a_bot_it_starts_at_once(self):
        [ann] = self.home.start_game("field", "Ann", rules="spug")
        self.home.pbem("end", "field")
        self.reply(ann, "REMATCH")
        self.assertEqual(self.status("field-2")["state"], "running")
        self.assertEqual(self.seats("field-2"), self.seats("field"))


class Challenge(Finished):
    def test_members_start_a_game_among_themselves(self):
        self.home.configure("host", member_games="yes")
        self.confirmed(self.bear, "Challenge wolf and Elk to Ug turns 4 schedule daily 07:00")
        for person in self.wolf, self.elk:
            self.reply(person, "CONFIRM", to=self.one(person, "invitation"))
        game = self.status("ug-1")
        self.assertEqual([game["state"], game["turns"], game["schedule"]],
                         ["running", 4, "daily 07:00"])
        self.assertEqual(self.seats("ug-1"), self.seats("caves"))
        self.assert_no_other_address(*self.people)

    def test_refusals_name_their_cause(self):
        self.write(self.bear, "CHALLENGE Wolf TO ug")
        self.assertIn("the moderator makes new games", self.one(self.bear, "receipt").words)
        self.home.configure("host", member_games="yes")
        stranger = self.home.player("Stranger")
        self.write(self.wolf, "UNSUBSCRIBE")
        for person, text, cause in (
                (self.bear, "CHALLENGE Wolf TO ug", "Wolf takes no invitations"),
                (stranger, "CHALLENGE Wolf TO ug", "for members"),
                (self.bear, "CHALLENGE Wolf TO chess", "the form is"),
                (self.bear, "CHALLENGE Lynx TO ug", 'no member is called "Lynx"'),
                (self.bear, "CHALLENGE Bear TO ug", "name another member"),
                (self.wolf, "CHALLENGE Bear, Elk TO spug", "room for only 2"),
                (self.wolf, "CHALLENGE Bear TO ug seed mine", "only the moderator can set seed")):
            with self.subTest(text):
                self.write(person, text)
                self.assertIn(cause, self.one(person, "receipt").words)
        self.write(self.elk, "Challenge accepted, see you on Sunday")
        self.assertEqual(self.elk.new_mail(), [])
        self.assertEqual(self.games(), ["caves"])

    def test_one_member_can_make_only_three_games_a_day(self):
        self.home.configure("host", member_games="yes")
        self.confirmed(self.bear, "CHALLENGE Wolf TO ug\n" * 5)
        self.assertEqual(self.games(), ["caves", "ug-1", "ug-2", "ug-3"])
        self.assertEqual(len(self.wolf.new_mail()), 3)
