"""--rules-version: a game is begun by an earlier version of its rules, and keeps it."""

import json
import unittest

from support import Home, pbem


class RulesVersion(unittest.TestCase):
    def test_a_game_by_mail_keeps_its_version_and_its_options(self):
        home = Home(self)
        for game, flags, version in ("old", ["--rules-version", 1], 1), ("new", [], 2):
            home.pbem("new", game, "--rules", "spug", "--seed", "1", *flags)
            home.pbem("add", game, "Bear", "bear@example.org")
            home.pbem("start", game)
            home.pbem("resolve", game, 1)
            home.pbem("verify", game)
            record, = home.json("export", game)["records"]
            self.assertEqual(record["rules_version"], version)
            self.assertEqual("always_act" in record["options"], version == 2)

    def test_what_a_version_lacks_is_refused(self):
        def error(*flags):
            return pbem("simulate", "--rules", "spug", "--rules-version", *flags, status=64).stderr

        self.assertIn("--rules-version takes a number from 1 to", error(99))
        self.assertIn("--rules-version takes a number from 1 to", error(0))
        self.assertIn("came in version 2", error(1, "--option", "always_act=no"))

    def test_a_saved_practice_game_resumes_by_its_own_version(self):
        home = Home(self)
        play = ["play", "--rules", "spug", "--seed", "1", "--option", "activations=2"]
        home.pbem(*play, "--rules-version", 1, stdin="READY\n")
        home.pbem(*play, stdin="READY\n")
        saved = json.loads((home.path / "play" / "spug.json").read_text())
        self.assertEqual((saved["version"], len(saved["history"])), (1, 2))
        refused = home.pbem(*play, "--rules-version", 2, stdin="", status=64)
        self.assertIn("another --rules-version", refused.stderr)
