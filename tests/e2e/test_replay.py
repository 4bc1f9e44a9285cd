"""replay and simulate, as a person or a script would use them."""

import json
import os
import pty
import subprocess
import unittest

from support import PBEM, Home, pbem, temporary_folder


def dice_of(replay):
    return {roll["label"]: roll["value"] for roll in replay["rolls"]}


class Replay(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.players = self.home.start_game("caves", "Bear", "Wolf", "Elk",
                                            flags=("--option", "start=5"))
        self.home.resolve("caves")
        self.players[0].reply("RAID Wolf")
        self.home.resolve("caves")

    def replay(self, *flags):
        return self.home.json("replay", "caves", 1, *flags)

    def test_every_die_is_told_with_its_meaning(self):
        told = " ".join(self.home.pbem("replay", "caves", 1).stdout.split())
        replay = self.replay()
        self.assertIn("Bear RAID Wolf", told)
        self.assertIn(replay["seed"], told)
        self.assertGreater(len(replay["events"]), 3)
        for roll in replay["rolls"]:
            meaning = f": {roll['note']}" if roll["note"] else ""
            self.assertIn(f"d{roll['sides']} = {roll['value']} {roll['label']}{meaning}", told)

    def test_it_can_be_narrowed_to_one_player(self):
        elk, wolf = (dice_of(self.replay("--player", name)) for name in ("elk", "Wolf"))
        raid = {label for label in dice_of(self.replay()) if label.startswith("raid/seat1/post")}
        self.assertEqual(len(raid), 2)
        self.assertLessEqual(raid, set(wolf))
        self.assertFalse(raid & set(elk))
        self.assertIn("hunt/seat3", elk)
        self.assertNotIn("hunt/seat2", elk)
        result = self.home.pbem("replay", "caves", 1, "--player", "Yak", status=64)
        self.assertIn("Bear, Wolf or Elk", result.stderr)

    def test_a_player_is_named_as_in_orders(self):
        self.home.pbem("new", "river", "--rules", "ug", "--seed", "test")
        self.home.pbem("add", "river", "Zoë", "zoe@example.test")
        self.home.pbem("add", "river", "Tin", "--bot", "idle")
        self.home.pbem("start", "river")
        self.home.resolve("river")
        tried = self.home.json("replay", "river", 0, "--player", "zoe", "--try",
                               "Zoe: SKILLS 0 1 2")
        self.assertEqual(tried["orders"], [["SKILLS 0 1 2"], []])

    def test_other_orders_meet_the_same_luck_and_change_nothing(self):
        before = self.home.pbem("export", "caves").stdout, len(self.home.sent_mail())
        flags = "--try", "Bear: CANCEL RAID", "--try", "Elk: raid wolf"
        real, tried = self.replay(), self.replay(*flags)
        self.assertEqual(tried["orders"], [[], [], ["RAID Wolf"]])
        unrelated = {label for label in dice_of(real) if not label.startswith("raid/")}
        self.assertGreater(len(unrelated), 9)
        for label in unrelated:
            self.assertEqual(dice_of(tried)[label], dice_of(real)[label])
        self.assertIn("not what happened", self.home.pbem("replay", "caves", 1, *flags).stdout)
        self.assertEqual((self.home.pbem("export", "caves").stdout, len(self.home.sent_mail())),
                         before)

    def test_a_tried_order_must_be_good_and_have_an_owner(self):
        for line, reason in ("Bear: RAID Yak", "Yak"), ("RAID Elk", "whose"), ("Elk: hi", "hi"):
            result = self.home.pbem("replay", "caves", 1, "--try", line, status=64)
            self.assertIn(reason, result.stderr)
        tried = self.replay("--player", "Bear", "--try", "RAID Elk")
        self.assertEqual(tried["orders"][0], ["RAID Elk"])

    def test_the_open_turn_is_never_shown(self):
        for flags in [], ["--json"], ["--try", "Bear: RAID Elk"]:
            self.assertEqual(self.home.pbem("replay", "caves", 2, *flags, status=65).stdout, "")

    def test_files_need_no_home(self):
        folder = temporary_folder(self)
        report = self.players[2].all_mail()[-1]
        (folder / "report.eml").write_bytes(report.raw)
        (folder / "turn-1.json").write_bytes(report.attachments["turn-1.json"])
        (folder / "export").write_text(self.home.pbem("export", "caves").stdout, encoding="utf-8")
        told = self.home.pbem("replay", "caves", 1).stdout
        for arguments in ["report.eml"], ["turn-1.json"], ["export"], ["export", 1]:
            self.assertEqual(pbem("replay", *arguments, cwd=folder).stdout, told)
        self.assertIn("turn 0", pbem("replay", "export", 0, cwd=folder).stdout)
        self.assertIn("turn 2", pbem("replay", "export", 2, cwd=folder, status=65).stderr)

    def test_a_forged_record_is_not_told(self):
        record = json.loads(self.players[2].all_mail()[-1].attachments["turn-1.json"])
        record["orders"][0] = []
        self.assertEqual(pbem("replay", "-", stdin=json.dumps(record), status=1).stdout, "")


class Simulate(unittest.TestCase):
    UG = "simulate", "--rules", "ug", "--games", "50", "--seed", "many"

    def test_the_totals_are_the_same_for_any_number_of_jobs(self):
        printed = {pbem(*self.UG, "--json", "--jobs", jobs).stdout for jobs in (1, 2, 7)}
        [totals] = map(json.loads, printed)
        self.assertEqual((totals["games"], totals["turns"]), (50, 600))
        events = [count for name, count in totals["tally"].items() if name.startswith("event/")]
        self.assertEqual(sum(events), 600)
        means = [seat["mean_score"] for seat in totals["seats"]]
        self.assertAlmostEqual(totals["mean_score"], sum(means) / 4, places=3)

    def test_each_seat_may_have_its_own_bot(self):
        result = pbem(*self.UG, "--bot", "idle,random,sensible")
        self.assertRegex(result.stdout, r"1  idle .*\n +2  random .*\n +3  sensible .*\n all ")
        self.assertLess(result.stdout.index("event/9"), result.stdout.index("event/10"))
        self.assertEqual(result.stderr, "")

    def test_a_bad_flag_is_named(self):
        for flags, mend in ((["--bot", "clever"], "sensible"), (["--games", "0"], "--games"),
                            (["--bot", "idle,idle", "--players", "3"], "2 bots for 3 seats"),
                            (["--players", "99"], "--players"), (["--option", "x=1"], "start")):
            self.assertIn(mend, pbem(*self.UG, *flags, status=64).stderr)

    def test_progress_shows_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([PBEM, *self.UG, "--games", "5", "--jobs", "1"], check=True,
                       stdout=subprocess.DEVNULL, stderr=terminal)
        self.assertIn(b"1 of 5 games", os.read(screen, 4096))
