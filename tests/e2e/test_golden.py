"""What released versions wrote still passes: in any locale and time zone, and by another verifier.

tests/golden/RULES-VERSION*.json are exports, papers/ has receipts and locks for some of them, and
practice/ has games that `pbem play` saved."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

import verifier
from support import pbem, temporary_folder

GOLDEN = Path(__file__).resolve().parents[1] / "golden"
EXPORTS = sorted(GOLDEN.glob("*.json"))


class Golden(unittest.TestCase):
    def test_each_released_version_has_an_export_and_a_fair_one_of_some_game(self):
        released = {path.name.split(".")[0] for path in GOLDEN.parent.glob("frozen/*.jsonl.xz")}
        firsts = [json.loads(path.read_bytes())["records"][0] for path in EXPORTS]
        self.assertTrue(released)
        self.assertLessEqual(released, {"{rules}-{rules_version}".format(**first)
                                        for first in firsts if first["format"] == 1})
        self.assertLessEqual({int(name.split("-")[1]) for name in released},
                             {first["rules_version"] for first in firsts if first["format"] == 2})

    def test_receipts_and_locks_are_still_held_to_their_games(self):
        for name in "ug-2", "ug-2-fair":
            papers = (GOLDEN / "papers" / name).iterdir()
            found = json.loads(pbem("verify", "--json", GOLDEN / f"{name}.json", *papers).stdout)
            self.assertIn("Sets of orders checked against their last receipt: 1.", found["notes"])

    def test_practice_games_still_resume(self):
        for name in "ug-1.json", "ug-2.json":
            saved = shutil.copy(GOLDEN / "practice" / name, temporary_folder(self))
            shown = pbem("play", "--rules", "ug", "--save", saved, stdin="AUTO ALL\n").stdout
            self.assertRegex(shown, r"(?s)\| BIRTHS melee.*Turn 3 of 12> AUTO.*The game is over")

    def test_golden_games_agree_everywhere(self):
        # Turkish has a decimal comma, and an I whose lower case is not i.
        locales = temporary_folder(self)
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", locales / "tr_TR"],
                       check=True)
        places = [
            {"LC_ALL": "C", "TZ": "UTC"},
            {"LC_ALL": "C.UTF-8", "TZ": "Pacific/Chatham"},
            # With LOCPATH set glibc's newlocale leaks, and libraries call it as they load.
            {"LC_ALL": "tr_TR", "LOCPATH": str(locales), "TZ": "America/St_Johns",
             "ASAN_OPTIONS": "detect_leaks=0"},
        ]
        turkish = {**os.environ, **places[2]}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=turkish), b",\n")
        self.assertTrue(EXPORTS)
        for path in EXPORTS:
            rules = path.name.split("-")[0]
            for command in (["verify", path], ["replay", path], ["replay", path, "--json"],
                            ["simulate", "--rules", rules, "--games", 2, "--seed", "I", "--json"]):
                with self.subTest(command=command):
                    self.assertEqual(len({pbem(*command, env=env).stdout for env in places}), 1)

    def test_the_second_verifier_agrees_on_every_golden_export(self):
        for path in EXPORTS:
            export = json.loads(path.read_bytes())
            verifier.check_export(export)
            for record in export["records"]:
                replay = json.loads(pbem("replay", path, record["turn"], "--json").stdout)
                verifier.check_dice(record, replay["rolls"])


if __name__ == "__main__":
    unittest.main()
