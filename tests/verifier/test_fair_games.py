"""Fair games on the page, whose signatures @noble/curves checks."""

from page import PageTest
from support.beacon import ROUNDS, FairHome, as_delivered
from support.evidence import attached, findings, latest, resign, save_evidence
from support.games import all_rules


class FairGames(PageTest):
    def play(self, rules="ug"):
        self.home = FairHome(self)
        self.bear, _ = self.home.start_game("peaks", "Bear", "Wolf", rules=rules)
        self.bear.reply("AWAY 1")
        self.home.resolve("peaks")

    def assert_agrees(self, heading, *evidence):
        found = findings(self, *evidence, status=None)
        self.assertEqual(self.check(*save_evidence(self, *evidence)), heading)
        if found["ok"]:
            self.assertEqual(self.texts(".verdict li, .notes li"),
                             found["warnings"] + found["notes"])
        else:
            self.assertEqual(self.texts(".fault"), [found["error"]])

    def test_every_game_is_witnessed_and_its_bot_is_played_again(self):
        for rules in all_rules():
            with self.subTest(rules):
                self.play(rules)
                self.assert_agrees("All is well", self.bear)
                self.assertIn("round 42, witnessed", self.texts(".turn small")[0])

    def test_a_late_notice_is_a_warning(self):
        self.play()
        notice, report = latest(self.bear, "lock"), latest(self.bear, "report")
        self.assert_agrees("All is well", as_delivered(notice, 899), report)
        self.assert_agrees("The records hold, but look at this", as_delivered(notice, 900), report)
        self.check_looks("late")

    def test_false_signatures_fail(self):
        self.play()
        for _ in range(2):
            self.home.resolve("peaks")
        record = attached(latest(self.bear, "report"), "turn")
        self.assert_agrees("Something is wrong",
                           {**record, "signature": record["lock"]["signature"]})
        self.assert_agrees("Something is wrong",
                           {**record, "signature": record["signature"].upper()})
        for signature in ROUNDS[42], ROUNDS[657413].upper(), "c0" + "00" * 47, "none":
            record["beacon"]["signature"] = signature
            self.assert_agrees("Something is wrong", resign(self.home, "record", record))
            self.assertIn("not the beacon's", self.texts(".fault")[0])
