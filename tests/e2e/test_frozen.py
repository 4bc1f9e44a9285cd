"""Whole games that were played by each released version of the rules still pass, and its bots
still play as they did. A failure here is mended in the rules, never in tests/frozen/."""

import json
import lzma
import runpy
import unittest
from pathlib import Path

from support import pbem, temporary_folder
from support.games import all_rules

FROZEN = Path(__file__).resolve().parents[1] / "frozen"
simulate_flags = runpy.run_path(FROZEN / "freeze.py")["simulate_flags"]


def frozen_games():
    for path in sorted(FROZEN.glob("*.jsonl.xz")):
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            for number, line in enumerate(lines, 1):
                yield f"{path.name}, line {number}", json.loads(line)


def version_of(game):
    return game["export"]["records"][0]["rules_version"]


class Frozen(unittest.TestCase):
    def test_every_version_but_the_newest_has_frozen_games(self):
        for rules in all_rules():
            newest = json.loads(pbem("simulate", "--rules", rules, "--games", 1, "--seed", 1,
                                     "--json").stdout)["rules_version"]
            for version in range(1, newest):
                with lzma.open(FROZEN / f"{rules}-{version}.jsonl.xz") as lines:
                    self.assertEqual(version_of(json.loads(lines.readline())), version)

    def check_simulation(self, game, folder):
        then = game["simulation"]
        now = json.loads(pbem("simulate", "--rules-version", version_of(game), "--jobs", 1,
                              *simulate_flags(game, folder)).stdout)
        # Later releases may count more things.
        for key in ("turns", "rolls", "mean_score"):
            self.assertEqual(now[key], then[key], key)
        for new, old in zip([now["tally"], *now["seats"]], [then["tally"], *then["seats"]]):
            self.assertEqual({key: new.get(key) for key in old}, old)

    def test_every_frozen_game_passes_and_its_bots_play_the_same(self):
        folder = temporary_folder(self)
        export = folder / "export.json"
        for place, game in frozen_games():
            with self.subTest(place):
                export.write_text(json.dumps(game["export"]))
                pbem("verify", export)
                if "simulation" in game:
                    self.check_simulation(game, folder)
