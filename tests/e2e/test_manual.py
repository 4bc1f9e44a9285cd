"""The manual pages and the bash completion say what the program says."""

import re
import subprocess
import unittest
from pathlib import Path

from support import PBEM, pbem


def help_text(*command):
    return pbem(*command, "--help").stdout


def commands():
    return re.findall(r"(?m)^  ([a-z]+)  ", help_text())


def flags(*command):
    listing = help_text(*command).split("\nFlags:\n")[1].split("\n\n")[0]
    return set(re.findall(r"(?m)^  (-[\w-]+)", listing))


def flags_in(source):
    return {f"-{name}" for name in re.findall(r"\bFl (-?\w[\w-]*)", source)}


class Manual(unittest.TestCase):
    def setUp(self):
        self.page = Path("man/pbem.1").read_text()
        section = self.page.split("\n.Sh COMMANDS\n")[1].split("\n.Sh ")[0]
        entries = re.split(r"(?m)^\.It Ic (\w+)", section)[1:]
        self.entries = dict(zip(entries[::2], entries[1::2]))

    def test_it_describes_every_command_and_no_other(self):
        self.assertCountEqual(self.entries, commands())

    def test_it_describes_the_common_flags(self):
        self.assertEqual(flags_in(self.page.split("\n.Sh COMMANDS\n")[0]), flags())

    def test_each_command_has_its_own_flags_and_no_other(self):
        common = flags()
        for command, entry in self.entries.items():
            with self.subTest(command):
                self.assertEqual(flags_in(entry) - common, flags(command) - common)

    def test_every_setting_is_described_and_no_other(self):
        table = Path("pbem/system/settings.c").read_text()
        page = Path("man/pbem.ini.5").read_text()
        self.assertEqual(set(re.findall(r"(?m)^\.It Ic (\w+)", page)),
                         set(re.findall(r'\{"(?:host|inbox|outbox|beacon)", "(\w+)"', table)))

    def test_help_lists_the_bots_that_a_game_has(self):
        listed = re.search(r"(?m)^  ug: .*\n    bots: (.*)", help_text("simulate"))[1]
        refusal = pbem("simulate", "--rules", "ug", "--bot", "nobody", status=64).stderr
        offered = refusal.split("choose ")[1].strip()
        self.assertEqual(listed, offered.replace(" or ", ", "))


class Completion(unittest.TestCase):
    def offered(self, *words):
        script = """. packaging/completion.bash
                    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                    _pbem "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                    echo "${COMPREPLY[@]}" """
        return subprocess.run(["bash", "-c", script, "bash", PBEM, *words], text=True,
                              capture_output=True, check=True).stdout.split()

    def test_commands(self):
        self.assertEqual(self.offered(""), commands())
        self.assertEqual(self.offered("-C", "new", "sim"), ["simulate"])

    def test_flags(self):
        self.assertEqual(self.offered("--v"), ["--version"])
        self.assertEqual(set(self.offered("simulate", "-")), flags("simulate"))

    def test_rules_and_their_options(self):
        self.assertIn("ug", self.offered("simulate", "--rules", "u"))
        self.assertEqual(self.offered("simulate", "--rules", "ug", "--option", "comb"), ["combat="])

    def test_folders_after_the_home_flag(self):
        self.assertEqual(self.offered("-C", "packag"), ["packaging"])

    def test_nothing_for_an_unknown_command(self):
        self.assertEqual(self.offered("dance", "--"), [])
