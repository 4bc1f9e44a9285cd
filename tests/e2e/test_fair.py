"""Fair games as an honest host plays them, against a relay on loopback."""

import datetime
import json
import re
import unittest
from pathlib import Path

import verifier
from support import Home, pbem, temporary_folder
from support.beacon import CHAIN, ROUNDS, FairHome, as_delivered, time_of
from support.evidence import attached, findings, latest, save_evidence
from support.games import all_rules

FAIRNESS = Path(__file__).resolve().parents[2] / "docs" / "fairness.md"


class FairGame(unittest.TestCase):
    """Ug after its set-up, with turn 1 open."""

    def setUp(self):
        self.home = FairHome(self)
        self.players = self.home.start_game("caves", "Bear", "Wolf", "Elk", flags=["--turns", 3])
        self.bear, self.wolf, self.elk = self.players
        self.home.resolve("caves")

    def export(self):
        return self.home.json("export", "caves")

    def check_everything(self):
        """Both verifiers pass every player's mail with the export. Returns the warnings."""
        export = self.export()
        self.home.pbem("verify", "caves")
        verifier.check_export(export)
        verifier.check_fair(export["records"] + export["superseded"],
                            [as_delivered(mail) for mail in self.bear.all_mail()], ROUNDS)
        self.assertEqual(findings(self, self.wolf)["warnings"],
                         findings(self, export, *self.players)["warnings"])
        return findings(self, self.bear)["warnings"]


class LockThenRoll(FairGame):
    def test_a_due_turn_is_locked_and_then_resolved_when_its_round_is_out(self):
        self.bear.reply("RAID Wolf")
        self.assertEqual(self.home.lock("caves"), 1000)
        notice = latest(self.wolf, "lock")
        self.assertIn("round 1000 of the public drand beacon", notice.words)
        self.assertEqual([(seat["orders"], seat["receipt"])
                          for seat in attached(notice, "lock")["seats"]],
                         [(["RAID Wolf"], 1), ([], 0), ([], 0)])
        self.assertEqual(self.home.json("status", "caves")["lock_round"], 1000)

        self.home.now = time_of(1000) - datetime.timedelta(seconds=1)
        self.assertIn("locked", self.home.pbem("resolve", "caves", 1).stdout)
        self.assertEqual((self.home.turn("caves"), self.home.relay.asked), (1, [42]))
        self.home.wait(seconds=1)
        self.home.pbem("run")
        self.assertEqual(self.home.json("replay", "caves", 1)["beacon"],
                         {"round": 1000, "signature": ROUNDS[1000]})
        self.assertEqual(len([mail for mail in self.wolf.all_mail() if mail.kind == "lock"]), 2)
        self.assertEqual(self.check_everything(), [])

    def test_ready_and_a_deadline_lock_as_resolve_does(self):
        for player in self.players:
            player.reply("READY")
        self.home.now = time_of(1000) - datetime.timedelta(seconds=902)
        self.home.pbem("run")
        self.assertEqual(attached(latest(self.elk, "lock"), "lock")["round"], 1000)
        self.home.wait(seconds=2)
        self.home.roll()

        self.bear.reply("PASS")
        self.home.pbem("deadline", "caves", "2023-09-01 12:00")
        self.home.now = time_of(657413) - datetime.timedelta(seconds=900)
        self.home.pbem("run")
        self.assertEqual(attached(latest(self.elk, "lock"), "lock")["round"], 657413)

    def test_orders_after_the_lock_are_too_late_but_letters_go(self):
        self.bear.reply("RAID Wolf")
        self.home.lock("caves")
        self.bear.reply("RAID Elk\nWAIT\nTELL Elk Good luck.")
        self.home.pbem("run")
        answer = self.bear.next_mail()
        self.assertEqual(answer.words.count("too late for turn 1"), 2)
        self.assertEqual(answer.attachments, {})
        self.assertIn("Good luck.", latest(self.elk, "letter").words)
        for command in [("orders", "caves", "Bear", "--set", "-"), ("reopen", "caves"),
                        ("deadline", "caves", "2023-09-01 12:00"), ("pause", "caves")]:
            self.assertIn("locked", self.home.pbem(*command, stdin="RAID Elk", status=65).stderr)
        self.home.roll()
        self.assertEqual(self.export()["records"][1]["orders"][0], ["RAID Wolf"])
        self.assertEqual(self.check_everything(), [])

    def test_a_relay_that_is_down_or_lies_only_delays_the_turn(self):
        self.home.lock("caves")
        self.home.now = time_of(1000)
        lies = {
            "no answer": (None, ""),
            "status 404": (404, ""),
            "other than a round": (200, "<html>" * 9999),
            "not the beacon's": (200, json.dumps({"round": 1000, "signature": ROUNDS[42]})),
        }
        for fault, answer in lies.items():
            self.home.relay.answer = lambda _: answer
            self.assertIn(fault, self.home.pbem("run", status=75).stderr)
        self.assertEqual(self.bear.all_mail()[-1].kind, "lock")
        for _ in range(2):
            self.home.wait(hours=1)
            self.home.pbem("run", status=75)
        for person in self.elk, self.home.moderator:
            delays = [mail for mail in person.all_mail() if "is delayed" in mail.subject]
            self.assertEqual(len(delays), 1)

        self.home.relay.answer = None
        self.home.pbem("run")
        self.assertEqual(self.home.json("replay", "caves", 1)["beacon"]["round"], 1000)
        self.assertEqual(set(self.home.relay.asked), {42, 1000})

    def test_absence_and_changes_of_seat_raise_no_false_alarm(self):
        self.wolf.reply("BIRTHS melee\nLOSSES missile")
        self.elk.reply("BIRTHS missile")
        self.home.resolve("caves")
        self.wolf.reply("CANCEL BIRTHS\nAWAY 1")
        self.elk.reply("RAID Bear")
        self.home.pbem("remove", "caves", "Elk")
        self.home.pbem("orders", "caves", "Bear", "--set", "-", stdin="RAID Wolf")
        self.home.pbem("orders", "caves", "Elk", "--set", "-", stdin="RAID Wolf", status=65)
        self.home.resolve("caves")
        self.assertEqual(self.export()["records"][2]["by_bot"], [False, True, True])
        self.assertEqual(findings(self, self.bear, self.wolf)["warnings"], [])
        self.home.pbem("replace", "caves", "Elk", "new@example.test")
        self.home.resolve("caves")
        self.assertEqual(self.export()["records"][3]["orders"][1], ["LOSSES missile"])
        self.assertEqual(findings(self, self.bear)["warnings"],
                         ["turn 3: a person took over Elk from a bot."])

    def test_a_turn_is_witnessed_only_by_a_notice_that_came_before_its_round(self):
        notice, report = latest(self.bear, "lock"), latest(self.bear, "report")
        forged = as_delivered(notice).split(b"\n", 2)
        below = b"\n".join([*as_delivered(notice, 900).split(b"\n")[:2], *forged])
        for evidence, reason in [(as_delivered(notice, 899), None), (below, "arrived after"),
                                 (notice.raw, "Received header"), (report, "not among")]:
            found = findings(self, evidence, report)
            self.assertEqual(found["records"][0]["witnessed"], reason is None)
            self.assertEqual([reason in warning for warning in found["warnings"]] if reason
                             else found["warnings"], [True] if reason else [])
        self.assertIn("round 42, witnessed", pbem("verify", *save_evidence(self, self.bear)).stdout)


class Consent(FairGame):
    def agree(self, *players):
        for player in players:
            player.reply("CONFIRM", to=latest(player, "consent"))
        self.home.pbem("run")

    def test_reopen_waits_for_every_player_and_then_takes_a_new_round(self):
        self.bear.reply("RAID Wolf")
        self.home.resolve("caves")
        self.assertIn("Bear, Wolf and Elk", self.home.pbem("reopen", "caves").stdout)
        self.agree(self.bear, self.bear, self.elk)
        self.assertIn("waits for Wolf", latest(self.elk, "receipt").words)
        self.assertEqual(self.home.turn("caves"), 2)
        self.agree(self.wolf)
        self.assertEqual(self.home.turn("caves"), 1)
        self.home.resolve("caves")
        record = self.export()["records"][1]
        self.assertEqual((record["beacon"]["round"], record["orders"][0]), (657413, ["RAID Wolf"]))
        [warning] = self.check_everything()
        self.assertIn("`reopen`, and says that Bear, Wolf and Elk agreed", warning)
        warnings = findings(self, self.export(), latest(self.bear, "report"))["warnings"]
        self.assertEqual([text.split(" is not witnessed")[0] for text in warnings
                          if "witnessed" in text], ["turn 0", "turn 1", "turn 1 (attempt 2)"])

    def test_a_correction_is_shown_first_and_keeps_its_lock(self):
        self.home.configure("host", moderator=self.elk.address)
        self.bear.reply("RAID Wolf")
        self.home.resolve("caves")
        self.bear.reply("GIVE Wolf 1/4")
        self.home.pbem("correct", "caves", "Bear", "-", stdin="RAID Zebra", status=65)
        self.home.pbem("correct", "caves", "Bear", "-", stdin="RAID Elk")
        self.assertIn("RAID Elk", latest(self.wolf, "consent").text)
        self.assertEqual(self.export()["superseded"], [])
        self.agree(self.bear, self.wolf)
        self.home.resolve("caves")
        export = self.export()
        self.assertEqual(export["records"][1]["orders"][0], ["RAID Elk"])
        self.assertEqual(export["records"][1]["lock"], export["superseded"][0]["lock"])
        self.assertIn("Bear and Wolf agreed", self.check_everything()[0])

    def test_a_proposal_lapses_with_the_lock_or_with_a_later_proposal(self):
        self.home.pbem("reopen", "caves")
        old = latest(self.bear, "consent")
        self.home.pbem("end", "caves")
        self.bear.reply("CONFIRM", to=old)
        self.agree(self.wolf, self.elk)
        self.assertIn("has lapsed", latest(self.bear, "receipt").words)

        self.home.pbem("reopen", "caves")
        self.home.lock("caves")
        self.agree(*self.players)
        self.assertIn("has lapsed", latest(self.elk, "receipt").words)
        self.home.roll()
        self.assertEqual((self.home.turn("caves"), self.export()["superseded"]), (2, []))
        self.assertNotIn("held for you", latest(self.bear, "report").words)

    def test_a_moderators_mail_is_no_way_round_it(self):
        self.home.moderator.write("END caves")
        self.home.pbem("run")
        self.assertNotIn("consent", [mail.kind for mail in self.bear.all_mail()])
        self.home.moderator.reply("CONFIRM")
        self.agree()
        self.assertEqual(self.home.json("status", "caves")["state"], "running")
        self.agree(*self.players)
        self.assertEqual(self.home.json("status", "caves")["state"], "finished")

    def test_a_game_whose_beacon_is_gone_can_be_ended(self):
        self.home.lock("caves")
        self.home.pbem("end", "caves")
        self.agree(*self.players)
        self.assertEqual(self.home.json("status", "caves")["state"], "finished")
        self.assertIn("turn 1 was called off after it had been locked.", self.check_everything())


class Specification(unittest.TestCase):
    def test_the_example_in_the_docs_is_a_die_of_a_real_game(self):
        home = FairHome(self)
        home.start_game("river", "Bear", "Wolf", rules="ubonga", seed="example")
        home.resolve("river")
        seed, die = re.search(r"dice seed is\s+`(\w+)`, and the\s+six-sided `hunt/seat2` is (\d)",
                              FAIRNESS.read_text(encoding="utf-8")).groups()
        self.assertEqual(home.json("replay", "river", 1)["dice_seed"], seed)
        self.assertEqual(verifier.die(seed, "hunt/seat2", 6), int(die))
        site = temporary_folder(self) / "site"
        home.pbem("chronicle", "river", site)
        self.assertIn(ROUNDS[42], (site / "turn-1.html").read_text(encoding="utf-8"))

    def test_every_game_passes_both_verifiers_with_its_bots_played_again(self):
        page = FAIRNESS.read_text(encoding="utf-8")
        for rules in all_rules():
            with self.subTest(rules):
                home = FairHome(self)
                bear = home.player("Bear")
                home.pbem("new", rules, "--rules", rules, "--fair", "--seed", "every", "--turns", 3)
                home.pbem("add", rules, "Bear", bear.address)
                home.pbem("add", rules, "Wolf", "--bot", "random")
                home.pbem("start", rules)
                for text in "PASS", "AWAY 1", "PASS":
                    bear.reply(text)
                    home.resolve(rules)
                found = findings(self, bear)
                self.assertEqual(found["warnings"], [])

                export = home.json("export", rules)
                verifier.check_export(export)
                mails = bear.all_mail()
                self.assertEqual(
                    verifier.check_fair(export["records"], map(as_delivered, mails), ROUNDS),
                    {record["turn"] for record in found["records"] if record["witnessed"]})
                record = export["records"][1]
                self.assertEqual(record["by_bot"], [True, True])
                verifier.check_dice(record, home.json("replay", rules, record["turn"])["rolls"])
                self.assertIn(record["key"], mails[0].words)
                for field in {*record, *record["lock"], *record["lock"]["seats"][0],
                              *attached(mails[0], "receipt")}:
                    self.assertIn(f"`{field}`", page)


class Doctor(unittest.TestCase):
    def test_it_checks_that_the_relay_gives_genuine_rounds(self):
        home = FairHome(self)
        for tail in "", "/", f"/{CHAIN}/":
            home.configure("beacon", url=home.relay.url + tail)
            self.assertIn("gave round 1000", home.pbem("doctor").stdout)
        home.relay.answer = lambda _: (200, json.dumps({"signature": ROUNDS[42]}))
        self.assertIn("not the beacon's", home.pbem("doctor", status=75).stdout)

    def test_a_home_without_fair_games_has_no_relay_to_check(self):
        self.assertNotIn("beacon", Home(self).pbem("doctor").stdout)

    def test_a_url_must_be_http(self):
        home = FairHome(self)
        for url in "file:///tmp/rounds", "127.0.0.1", "http://me:secret@127.0.0.1":
            home.configure("beacon", url=url)
            self.assertRegex(home.pbem("status", status=78).stderr, "pbem.ini:.*https://")
