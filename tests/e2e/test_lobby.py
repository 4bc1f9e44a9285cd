"""Joining, watching, talking, looking things up, resigning and moderating, all by mail."""

import json
import unittest

from support import Home


class ByMail(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)

    def ask(self, person, text, **options):
        person.new_mail()
        person.write(text, **options)
        self.home.pbem("run")
        return person.next_mail()

    def confirm(self, person, text):
        note = self.ask(person, text)
        self.assertEqual(note.kind, "held", note.text)
        person.reply("CONFIRM", to=note)
        self.home.pbem("run")

    def names(self, game):
        return [player["name"] for player in self.home.json("status", game)["players"]]


class Joining(ByMail):
    def test_help_games_and_rules_in_the_body_or_the_subject(self):
        self.home.pbem("new", "caves", "--rules", "ug")
        newcomer = self.home.player("Newcomer")
        self.assertIn("| JOIN <game> <name>", self.ask(newcomer, "", subject="Help").text)
        self.assertIn("| JOIN caves <name>", self.ask(newcomer, "games").text)
        self.assertIn("J. M. Hope", self.ask(newcomer, "", subject="RULES caves").words)

    def test_a_game_starts_itself_when_full(self):
        self.home.pbem("new", "caves", "--rules", "ug", "--players", 3, "--seed", "test")
        self.home.pbem("add", "caves", "Rock", "--bot", "sensible")
        bear, wolf = self.home.player("Bear"), self.home.player("Wolf")
        self.ask(wolf, "JOIN caves Never Confirmed")
        self.confirm(bear, "join caves Большой Медведь")
        self.assertEqual(self.home.json("status", "caves")["state"], "open")
        self.confirm(wolf, "JOIN caves 狼")
        self.assertEqual(self.names("caves"), ["Rock", "Большой Медведь", "狼"])
        self.home.resolve("caves")
        wolf.reply("raid БОЛЬШОЙ медведь")
        self.home.pbem("run")
        self.assertEqual(self.home.json("orders", "caves", "狼")["orders"],
                         ["RAID Большой Медведь"])
        self.assertIn("no free seat", self.ask(self.home.player("Late"), "JOIN caves Late").words)

    def test_a_joiners_newest_mail_can_be_replied_to_a_week_later(self):
        self.home.pbem("new", "caves", "--rules", "ug", "--players", 2, "--seed", "test")
        self.home.pbem("add", "caves", "Wolf", "wolf@example.test")
        bear = self.home.player("Bear")
        self.ask(bear, "Join me in wishing it luck!", subject="JOIN caves Bear")
        self.home.wait(days=8)
        for text in "CONFIRM", "SKILLS 3 0 0":
            bear.reply(text)
            self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", bear), ["SKILLS 3 0 0"])

    def test_a_letter_goes_to_the_name_typed(self):
        self.home.pbem("new", "caves", "--rules", "ug", "--seed", "test")
        players = [self.home.player(name) for name in ("Wolf", "Island", "Theo", "Bear")]
        for name, player in zip(["Wolf", "Wolf Island", "Theo", "Bear"], players):
            self.home.pbem("add", "caves", name, player.address)
        self.home.pbem("start", "caves")
        players[3].reply("TELL Wolf I am coming\n\nTell the moderator I am late")
        self.home.pbem("run")
        self.assertEqual([len(player.all_mail()) for player in players[:3]], [2, 1, 1])

    def test_a_confusable_name_is_refused(self):
        self.home.pbem("new", "caves", "--rules", "ug")
        self.home.pbem("add", "caves", "Bear", "bear@example.test")
        answer = self.ask(self.home.player("Wolf"), "JOIN caves Ве\u0430r")
        self.assertIn("could be taken for Bear", answer.words)

    def test_a_game_by_invitation(self):
        self.home.pbem("new", "caves", "--rules", "ug", "--invite-only")
        bear = self.home.player("Bear")
        self.assertIn("by invitation", self.ask(bear, "JOIN caves Bear").words)
        self.home.pbem("invite", "caves", bear.address)
        self.assertEqual(bear.next_mail().kind, "invitation")
        self.confirm(bear, "JOIN caves Bear")
        self.assertEqual(self.names("caves"), ["Bear"])

    def test_one_address_plays_in_several_games(self):
        bear, _ = self.home.start_game("north", "Bear", "Wolf")
        self.home.start_game("south", "Bear", "Elk")
        north, south = bear.new_mail()
        bear.reply("SKILLS 3 0 0", to=north)
        bear.reply("SKILLS 0 3 0", to=south)
        self.home.pbem("run")
        self.assertEqual(self.home.orders("north", bear), ["SKILLS 3 0 0"])
        self.assertEqual(self.home.orders("south", bear), ["SKILLS 0 3 0"])
        self.assertIn("SKILLS 0 3 0", self.ask(bear, "ORDERS south").text)
        self.home.pbem("end", "north")
        self.assertIn("north.json", self.ask(bear, "EXPORT north").attachments)
        self.assertEqual(self.home.json("mail", "--game", "north")["mail"][-1]["subject"], "Hello")


class Playing(ByMail):
    def setUp(self):
        super().setUp()
        self.bear, self.wolf, self.elk = self.home.start_game("caves", "Bear", "Wolf", "Elk")
        self.home.resolve("caves")
        for player in self.bear, self.wolf, self.elk:
            player.new_mail()

    def test_looking_up(self):
        self.wolf.reply("RAID Elk")
        status = self.ask(self.bear, "STATUS")
        self.assertRegex(status.text, r"Wolf +written")
        self.assertNotIn("RAID", status.text)
        self.assertNotIn("wolf@", status.text)
        self.assertIn("| RAID Elk", self.ask(self.wolf, "ORDERS").text)
        self.assertIn("Wolf", self.ask(self.bear, "ODDS").text)
        export = json.loads(self.ask(self.bear, "EXPORT").attachments["caves.json"])
        self.assertEqual(export, self.home.json("export", "caves"))
        self.assertIn("has not been resolved", self.ask(self.bear, "REPORT 1").words)
        self.bear.write("REPORT 0")
        self.home.pbem("run")
        self.assertIn("turn-0.json", self.bear.new_mail()[1].attachments)

    def test_a_letter_runs_to_a_blank_line_and_holds_no_orders(self):
        self.bear.reply("TELL wolf: Shall we both\nraid Elk\n\nBIRTHS melee")
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["BIRTHS melee"])
        letter = self.wolf.next_mail()
        self.assertIn("| Shall we both\n| raid Elk\n", letter.text)
        self.assertEqual(self.elk.new_mail(), [])

    def test_a_block_runs_to_its_end_and_shows_no_address_or_key(self):
        subject = self.bear.all_mail()[-1].subject
        self.bear.reply(f"TELL ALL\nRAID Wolf\n\nbear@example.test\n{subject}\nEND\nRAID Elk")
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Elk"])
        for reader in self.wolf, self.elk:
            letter = reader.next_mail()
            self.assertIn("| RAID Wolf", letter.text)
            self.assertNotIn("bear@", letter.text + letter.html + str(letter.message.items()))
            self.assertNotIn(subject[-13:-1], letter.text + letter.html)
        self.assertNotIn("withheld", self.home.pbem("export", "caves").stdout)

    def test_a_letter_to_nobody_holds_no_orders_either(self):
        self.bear.reply("TELL Wlof I will not\nraid Wolf")
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), [])
        self.assertIn("did you mean Wolf?", self.bear.next_mail().words)

    def test_a_letter_keeps_its_words_however_it_is_typed_or_wrapped(self):
        for typed, sent in [("TELL Wolf、こんにちは", "| こんにちは\n"),
                            ("*TELL Wolf:* “#1” fan", "| “#1” fan\n"),
                            ("TELL Wolf To the bitter\nend.\nRaid Wolf", "| end.\n| Raid Wolf\n")]:
            self.bear.reply(f"{typed}\n\nBIRTHS melee")
            self.home.pbem("run")
            self.assertIn(sent, self.wolf.next_mail().text)
            self.assertEqual(self.home.orders("caves", self.bear), ["BIRTHS melee"])

    def test_a_block_without_its_end_takes_no_order_to_a_rival(self):
        self.bear.reply("TELL Wolf\nLet us have peace.\n\nRAID Wolf")
        self.home.pbem("run")
        self.assertEqual(self.wolf.new_mail(), [])
        self.assertIn("no END, so it was not sent", self.bear.next_mail().words)

    def test_a_spectator_gets_public_reports_without_a_key(self):
        owl = self.home.player("Owl")
        self.confirm(owl, "WATCH caves")
        owl.new_mail()
        self.home.resolve("caves")
        report = owl.next_mail()
        self.assertIn("turn-1.json", report.attachments)
        self.assertNotIn("[key", report.subject)
        owl.reply("UNWATCH")
        self.home.resolve("caves")
        self.assertEqual(owl.next_mail().kind, "receipt")

    def resign(self, player):
        player.reply("RESIGN")
        self.home.pbem("run")
        player.reply("CONFIRM")
        self.home.pbem("run")
        self.assertIn("You have left", player.next_mail().words)

    def test_resigning_stops_all_mail_and_opens_the_seat(self):
        report = self.bear.all_mail()[-1]
        self.bear.reply("RAID Wolf")
        self.resign(self.bear)
        self.bear.reply("RAID Elk", to=report)
        fox = self.home.player("Fox")
        self.confirm(fox, "JOIN caves Fox")
        self.assertEqual(self.home.orders("caves", self.bear), [])
        fox.reply("RAID Elk", to=next(mail for mail in fox.new_mail() if mail.kind == "report"))
        self.home.resolve("caves")
        self.assertEqual(self.home.json("export", "caves")["records"][1]["orders"][0], ["RAID Elk"])
        self.assertEqual(self.bear.new_mail(), [])

    def test_a_deserted_game_pauses_until_someone_joins(self):
        for player in self.bear, self.wolf, self.elk:
            self.resign(player)
        self.assertIn("paused itself", self.home.moderator.new_mail()[-1].words)
        self.home.wait(days=60)
        self.home.pbem("run")
        self.assertEqual(self.home.turn("caves"), 1)
        self.confirm(self.home.player("Fox"), "JOIN caves Wolf")
        status = self.home.json("status", "caves")
        self.assertEqual((status["paused"], status["turn"]), (False, 1))
        self.assertEqual(status["players"][1]["address"], "fox@example.test")

    def test_moderating_from_a_phone(self):
        moderator = self.home.moderator
        self.assertIn("Not yet heard from Bear", self.ask(moderator, "STATUS").words)
        self.bear.reply("PAUSE caves")
        self.ask(moderator, "PAUSE caves")
        self.assertFalse(self.home.json("status", "caves")["paused"])
        self.confirm(moderator, "PAUSE caves")
        self.assertTrue(self.home.json("status", "caves")["paused"])
        self.confirm(moderator, "RESUME caves\nEXTEND caves 2 days")
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-01-12T18:00:00Z")
        late = self.ask(moderator, "RESOLVE caves")
        self.confirm(moderator, "RESOLVE caves")
        moderator.reply("CONFIRM", to=late)
        self.home.pbem("run")
        self.assertEqual(self.home.turn("caves"), 2)

    def test_the_moderator_may_write_from_the_hosts_own_address(self):
        self.home.configure("host", moderator=self.home.address)
        self.confirm(self.home.player("Host", self.home.address), "PAUSE caves")
        self.assertTrue(self.home.json("status", "caves")["paused"])
