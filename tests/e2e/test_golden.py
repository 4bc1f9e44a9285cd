"""The golden exports give the same results in any locale and time zone, and to another verifier."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import verifier
from support import pbem, temporary_folder

EXPORTS = sorted((Path(__file__).resolve().parents[1] / "golden").glob("*.json"))


class Golden(unittest.TestCase):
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
