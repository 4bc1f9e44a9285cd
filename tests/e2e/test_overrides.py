"""Template overrides can change the wording, but not what the audit relies on."""

import unittest

from support import Home, pbem, temporary_folder


class Overrides(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)

    def override(self, name, text):
        path = self.home.path / "templates" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def first_report(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        return bear.all_mail()[-1], self.home.json("replay", "caves", 0)["seed"]

    def verify(self, raw, status):
        saved = temporary_folder(self) / "report.eml"
        saved.write_bytes(raw)
        return pbem("verify", saved, status=status)

    def test_no_override_takes_the_audit_trail_out_of_a_mail(self):
        for name in "report.txt", "promise.txt":
            self.override(name, "Nothing to see.\n```\n")
        report, seed = self.first_report()
        self.assertIn(f"Seed of turn 0: {seed}", report.words)
        self.assertRegex(report.words, "Commitment for turn 1: [0-9a-f]{64}")
        self.verify(report.raw, 0)

    def test_an_altered_seed_fails_under_any_words(self):
        self.override("report.txt", "The dice came from {{record.seed}}\n")
        report, seed = self.first_report()
        self.verify(report.raw, 0)
        altered = seed[:-1] + ("1" if seed[-1] == "0" else "0")
        plain = report.message.get_body(["plain"])
        for shown in altered, seed[:30] + seed[31:]:
            plain.set_content(report.text.replace(seed, shown, 1))
            self.assertIn(shown, self.verify(bytes(report.message), 1).stderr)
            seed = shown

    def test_one_notice_can_be_reworded_and_the_rest_stay(self):
        self.override("notice-story.txt", "[reopened]\nTurn *{{turn}}* again!\n\nSorry.\n")
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        for command, words in [
            (["set", "caves", "--schedule", "wed 20:00", "--misses", 1],
             "settings. The schedule is now wed 20:00 (UTC). A bot stands in after 1 missed turn."),
            (["set", "caves", "--misses", 0], "settings. No bot stands in for missed turns."),
            (["correct", "caves", "Bear", "-"], "the earlier one. Any orders that you have sent"),
            (["reopen", "caves"], "Turn 0 again! Sorry."),
        ]:
            self.home.pbem(*command, stdin="PASS")
            self.assertIn(words, bear.all_mail()[-1].words)

    def test_a_notice_takes_any_markup_as_words(self):
        self.override("notice-story.txt", "[reopened]\n| Turn | {{turn}} |\n")
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        self.home.pbem("reopen", "caves")
        self.assertIn("| Turn | 0 |", bear.all_mail()[-1].words)

    def test_a_moderators_notice_can_be_reworded(self):
        self.override("notice-story.txt", "[deserted]\nAll gone from {{game}}.\n")
        self.home.start_game("caves", "Bear", "Wolf")
        for name in "Bear", "Wolf":
            self.home.pbem("remove", "caves", name)
        self.assertIn("All gone from caves.", self.home.pbem("log", "caves").stdout)

    def test_the_audit_trail_cannot_be_overridden(self):
        self.override("audit-trail.txt", "Trust me.\n")
        self.assertIn("they are fixed", self.home.pbem("doctor", status=78).stdout)
        self.assertNotIn("Trust me", self.first_report()[0].text)

    def test_doctor_names_each_misspelt_value(self):
        self.override("where.txt", "{{turn}}\n{{dedline}}\n{{#record.sead}}x{{/record.sead}}\n")
        self.override("ug/story.txt", "[raid]\n{{#quibble_is_one}}x{{/quibble_is_one}}\n")
        self.override("reminder.txt", "{{turn_s}} {{#turn_is_one}}x{{/turn_is_one}}\n")
        said = self.home.pbem("doctor").stdout
        self.assertRegex(said, r"where.txt:2: .* dedline \(did you mean deadline\?\)")
        self.assertRegex(said, r"where.txt:3: .* sead")
        self.assertRegex(said, r"story.txt:2: .* quibble")
        self.assertEqual(said.count("no built-in template"), 3)
