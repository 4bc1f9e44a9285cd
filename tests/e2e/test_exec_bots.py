"""`simulate --bot exec:PATH`: a user's program plays a seat."""

import json
import os
import re
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from support import PBEM, pbem, temporary_folder
from support.games import all_rules


class ExecBots(unittest.TestCase):
    def setUp(self):
        self.folder = temporary_folder(self)

    def program(self, text, first_line="#!/bin/sh"):
        path = self.folder / "bot"
        path.write_text(f"{first_line}\n{text}\n")
        path.chmod(0o700)
        return f"exec:{path}"

    def answering(self, answer):
        return self.program(f"while read -r line; do printf '%s\\n' '{answer}'; done")

    def simulate(self, bots, *flags, rules="ug", status=0):
        return pbem("simulate", "--rules", rules, "--bot", bots, "--games", 3, "--turns", 3,
                    "--seed", "exec", "--json", *flags, status=status)

    def totals(self, bots, *flags, rules="ug"):
        totals = json.loads(self.simulate(bots, *flags, rules=rules).stdout)
        for seat in totals["seats"]:
            del seat["bot"]
        return totals

    def test_the_guides_example_raids_and_is_never_refused(self):
        guide = Path("docs/bots.md").read_text()
        program, commands = re.findall(r"(?ms)^```\w+\n(.*?)^```", guide)
        (self.folder / "raider.py").write_text(program)
        (self.folder / "pbem").symlink_to(PBEM)
        done = subprocess.run(["sh", "-ec", commands], cwd=self.folder, text=True,
                              env={**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"},
                              capture_output=True, check=True)
        self.assertRegex(done.stdout, r"1  exec:raider.py +\d")
        self.assertEqual(done.stderr, "")
        raider = f"exec:{self.folder}/raider.py,idle"
        self.assertEqual(self.totals(raider, "--jobs", 1), self.totals(raider, "--jobs", 3))
        self.assertNotEqual(self.totals(raider)["rolls"], self.totals("idle,idle")["rolls"])

    def test_no_orders_is_idle_in_every_game(self):
        for rules in all_rules():
            with self.subTest(rules):
                self.assertEqual(self.totals(self.answering("[]") + ",sensible", rules=rules),
                                 self.totals("idle,sensible", rules=rules))

    def test_one_process_for_each_job_is_asked_for_each_turn_of_its_seats(self):
        log = self.folder / "log"
        bot = self.program(f"echo start >>{log}; while read -r line; do "
                           f"printf '%s\\n' \"$line\" >>{log}; echo []; done; echo end >>{log}")
        self.simulate(f"{bot},idle,{bot}", "--jobs", 1, "--option", "start=5")
        start, *lines, end = log.read_text().splitlines()
        self.assertEqual((start, end), ("start", "end"))
        asked = [json.loads(line) for line in lines]
        self.assertEqual([(ask["game"], ask["turn"], ask["seat"]) for ask in asked],
                         [(game, turn, seat) for game in (1, 2, 3) for turn in range(4)
                          for seat in (0, 2)])
        self.assertEqual(asked[0]["players"], ["Bear", "Wolf", "Elk"])
        self.assertEqual(asked[0]["options"]["start"], 5)
        self.assertEqual(len(asked[0]["state"]["tribes"]), 3)
        self.assertEqual([set(entry) for entry in asked[0]["standings"]], [{"score", "rank"}] * 3)

    def test_refused_lines_are_left_out_and_counted(self):
        good = self.totals("idle," + self.answering('["RAID Bear"]'))
        bots = "idle," + self.answering('["RAID Zzyzx", "", "hello", "RAID Bear"]\r')
        mixed = self.totals(bots)
        # Nobody raids at set-up.
        self.assertEqual([seat["refused"] for seat in good["seats"]], [0, 3])
        self.assertEqual([seat["refused"] for seat in mixed["seats"]], [0, 3 + 2 * 12])
        self.assertEqual(mixed["tally"], good["tally"])
        self.assertIn('"RAID Zzyzx" was refused', self.simulate(bots).stderr)

    def test_nonsense_is_quoted(self):
        for answer in ("RAID Bear", "", "{}", "[1]", '["RAID Bear"', "null", "[] []"):
            with self.subTest(answer):
                error = self.simulate(self.answering(answer), status=65).stderr
                self.assertRegex(error, r"bot, as Bear in turn 0 of game \d")
                self.assertIn(f'answered "{answer}", which is not a JSON array', error)

    def test_a_program_that_stops_or_floods(self):
        for text, cause in (("exit 3", "exited with status 3"),
                            ("read -r line; echo []", "exited with status 0"),
                            ("kill -9 $$", "killed by signal 9"),
                            ("read -r line; printf '[]\\n[]\\n'; cat", "more than one line"),
                            ("cat /dev/zero", "longer than")):
            with self.subTest(text):
                self.assertIn(cause, self.simulate(self.program(text), status=65).stderr)

    def test_a_program_that_hangs_is_killed_with_its_children(self):
        # A child that lived on would hold standard error open, and this would never return.
        for text in ("sleep 600; true", "printf []; sleep 600; true", "exec >&-; sleep 600; true"):
            with self.subTest(text):
                done = self.simulate(self.program(text), "--bot-timeout", 1, status=65)
                self.assertIn("no answer in 1 s", done.stderr)

    def test_an_interruption_kills_it_too(self):
        bot = self.program("read -r line; echo asked >&2; sleep 600; true")
        with subprocess.Popen([PBEM, "simulate", "--rules", "ug", "--seed", "1", "--jobs", "1",
                               "--bot-timeout", "600", "--bot", bot],
                              stderr=subprocess.PIPE) as process:
            self.assertEqual(process.stderr.readline(), b"asked\n")
            process.terminate()
            process.communicate(timeout=120)
        self.assertEqual(process.returncode, -signal.SIGTERM)

    def test_a_program_that_cannot_start(self):
        def error(bot):
            return self.simulate(bot, status=64).stderr

        self.assertIn("No such file", error(f"exec:{self.folder}/missing"))
        self.assertIn("#!", error(self.program("", first_line="import json")))
        self.assertIn("no CR", error(self.program("", first_line=f"#!{sys.executable}\r")))
        (self.folder / "bot").chmod(0o600)
        self.assertIn("chmod +x", error(f"exec:{self.folder}/bot"))
