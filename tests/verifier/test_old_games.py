"""The page says of every golden and frozen game, and of altered ones, what `pbem verify` says."""

import json
from pathlib import Path

from page import PageTest
from support import pbem, temporary_folder
from test_frozen import frozen_games
from verifier import hash_of

GOLDEN = sorted(Path(__file__).parents[1].glob("golden/*.json"))


def change_state(record):
    record["after"]["over"] = not record["after"]["over"]


def change_seed(record):
    record["seed"] = record["seed"][::-1]


def drop_orders(record):
    record["orders"] = [[] for _ in record["orders"]]


class OldGames(PageTest):
    def test_every_golden_game_passes_and_is_told_die_by_die(self):
        self.assertGreaterEqual(len(GOLDEN), 4)
        for path in GOLDEN:
            with self.subTest(path.name):
                found = json.loads(pbem("verify", "--json", path).stdout)
                self.check(path)
                self.assertEqual(self.texts(".verdict p, .verdict li"),
                                 [found["verdict"], *found["warnings"]])
                rolls = json.loads(pbem("replay", "--json", path).stdout)["rolls"]
                self.assertEqual(self.open_last_turn(), [
                    (roll["label"], f"{roll['value']} d{roll['sides']}") for roll in rolls])

    def test_every_frozen_game_passes(self):
        folder = temporary_folder(self)
        for number, (place, game) in enumerate(frozen_games()):
            with self.subTest(place):
                export = folder / f"{number}.json"
                export.write_text(json.dumps(game["export"]))
                self.assertEqual(self.check(export), "All is well")
                export.unlink()

    def test_an_altered_game_fails_for_the_same_reason(self):
        for path in GOLDEN:
            for alter in change_state, change_seed, drop_orders:
                with self.subTest(path.name, alteration=alter.__name__):
                    export = json.loads(path.read_bytes())
                    record = next(each for each in export["records"] if any(each["orders"]))
                    alter(record)
                    record["hash"] = hash_of(record)
                    folder = temporary_folder(self)
                    (folder / "game.json").write_text(json.dumps(export, indent=1))
                    said = pbem("verify", "--json", "game.json", cwd=folder, status=1).stdout
                    self.assertEqual(self.check(folder / "game.json"), "Something is wrong")
                    self.assertEqual(self.texts(".fault"), [json.loads(said)["error"]])
