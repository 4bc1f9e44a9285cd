"""`pbem play`: a game at the terminal, which can be left and resumed."""

import json
import os
import re
import unittest

from support import pbem, temporary_folder
from support.games import all_rules


class Play(unittest.TestCase):
    def setUp(self):
        self.folder = temporary_folder(self)
        self.save = self.folder / "home" / "play" / "ug.json"

    def play(self, typed, *flags, rules="ug", status=0):
        """A new game has a fixed seed, unless the flags give another."""
        is_new = not (self.folder / "home" / "play" / f"{rules}.json").exists()
        seed = ["--seed", "test"] if is_new else []
        return pbem("-C", self.folder / "home", "play", "--rules", rules, *seed, *flags,
                    stdin=typed, status=status)

    def test_each_line_gets_a_verdict(self):
        shown = self.play("ready\nraid wol\nraid Badger\nriad Wolf\n| RAID Elk\norders\n").stdout
        self.assertIn("Understood: RAID Wolf", shown)
        self.assertRegex(shown, r"Refused: .*Badger")
        self.assertRegex(shown, r"not an order: did you mean.*RAID")
        self.assertIn("only an example", shown)
        self.assertIn("Your orders in force:\n\n| RAID Wolf\n", shown)

    def test_a_resumed_game_goes_on_as_if_never_left(self):
        before, after = "BIRTHS melee\nREADY\nAUTO 2\nRAID Elk\n", "READY\nAUTO ALL\n"
        whole = self.play(before + after, "--seed", "same").stdout
        self.assertFalse(self.save.exists(), "a finished game is not kept")

        self.play(before + "QUIT\nREADY\n", "--seed", "same")
        resumed = self.play(after).stdout
        self.assertIn("Welcome back", resumed)
        self.assertRegex(resumed, r"\| BIRTHS melee +# standing\n(\|.*\n)*\| RAID Elk")
        prompt = "Turn 3 of 12> READY"
        self.assertEqual(resumed[resumed.index(prompt):], whole[whole.index(prompt):])
        self.assertIn("The game is over", resumed)

    def test_a_saved_game_is_never_replaced_unasked(self):
        self.play("AUTO 2\n", "--seed", "one")
        saved = self.save.read_bytes()
        self.assertIn("--new", self.play("", "--seed", "two", status=64).stderr)
        self.assertEqual(self.save.read_bytes(), saved)
        self.assertIn("Turn 2 of 12>", self.play("", "--seed", "one").stdout)
        self.assertIn("Set-up>", self.play("", "--seed", "two", "--new").stdout)

    def test_flags_are_read_against_the_saved_game(self):
        self.play("AUTO 2\n", "--players", 6, "--seat", 5, "--option", "start=3", "--option",
                  "sudden_death=yes")
        for flags in ["--seat", 5], ["--option", "start=3"]:
            self.assertIn("Turn 2 of 12>", self.play("", *flags).stdout)
        for flags in ["--seat", 6], ["--option", "start=2"]:
            self.assertIn(f"another {flags[0]}", self.play("", *flags, status=64).stderr)

    def test_a_damaged_file_is_refused_and_kept(self):
        self.play("AUTO 2\n")
        good = json.loads(self.save.read_text())
        changes = [{"seat": 9}, {"names": []}, {"rules": "chess"}, {"option": None}, {"bot": 3},
                   {"history": [[]]}, {"orders": ["RAID Badger"]}]
        for text in ["", "[]", *(json.dumps({**good, **change}) for change in changes)]:
            with self.subTest(text=text):
                self.save.write_text(text)
                self.assertIn("cannot resume", self.play("READY\n", status=65).stderr)
                self.assertEqual(self.save.read_text(), text)

    def test_only_an_ordinary_file_is_saved_over(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        self.assertIn("ordinary file", self.play("", "--new", "--save", pipe, status=64).stderr)
        self.assertTrue(pipe.is_fifo())

    def test_auto_keeps_the_orders_already_given(self):
        shown = self.play("SKILLS 3 0 0\nAUTO\nAUTO many\n", "--name", "wolf").stdout
        self.assertIn("these orders:\n\n| SKILLS 3 0 0\n", shown)
        self.assertIn("AUTO takes a number", shown)

    def test_every_game_can_be_learnt_and_finished(self):
        for rules in all_rules():
            with self.subTest(rules=rules):
                site = self.folder / rules
                shown = self.play("HELP\nRULES\nHINT\nAUTO\nDICE\nODDS\nREPORT\nAUTO ALL\n",
                                  "--turns", 2, "--html", site, rules=rules).stdout
                self.assertIn("The game is over", shown)
                self.assertNotIn("not an order", shown)
                self.assertLess(max(map(len, shown.splitlines())), 72)
                pictures = re.findall(r'src="(.*?)"', (site / "latest.html").read_text())
                self.assertTrue(pictures)
                for name in pictures:
                    self.assertTrue((site / name).read_bytes().startswith(b"\x89PNG"))
