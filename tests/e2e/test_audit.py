"""verify and export, on games that are played by mail, held against a second verifier."""

import json
import re
import subprocess
import unittest
from pathlib import Path

import verifier
from support import Home, pbem, temporary_folder
from support.evidence import save_evidence
from support.games import all_rules

FAIRNESS = Path("docs/fairness.md")


def last_report(player):
    return [mail for mail in player.all_mail() if mail.kind in ("welcome", "report")][-1]


def play_ug(test, seed="audit", resolved=4):
    """Set-up and three turns make the whole game. One name shows that hashes are of UTF-8."""
    home = Home(test)
    players = [home.player("Bär", "bear@example.test"), home.player("Wolf"), home.player("Elk")]
    home.pbem("new", "caves", "--rules", "ug", "--seed", seed, "--turns", 3, "--option", "start=5")
    for player in players:
        home.pbem("add", "caves", player.name, player.address)
    home.pbem("start", "caves")
    for turn in range(resolved):
        players[0].reply("RAID Wolf" if turn else "SKILLS 0 1 2", to=last_report(players[0]))
        home.resolve("caves")
    return home, players


def tamper(home, statement):
    with home.database() as database:
        database.execute(statement)


def save(test, **contents):
    """Writes each text or bytes to a file of that name, and gives the paths."""
    folder = temporary_folder(test)
    for name, content in contents.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [folder / name for name in contents]


def save_mails(test, mails):
    return save_evidence(test, *(mail.raw for mail in mails))


def verify_json(*paths):
    return json.loads(pbem("verify", "--json", *paths).stdout)


def second_opinion(home, player, game="caves"):
    """What the second verifier makes of the export, with the player's mails."""
    records, promises = [], []
    for mail in player.all_mail():
        attached, promised = verifier.read_mail(mail.raw)
        records += attached
        promises += promised
    export = home.json("export", game)
    verifier.check_export(export, promises)
    return verifier.check_chain(records, promises), export, promises


class Specification(unittest.TestCase):
    def test_the_example_in_the_docs_is_a_die_of_a_real_game(self):
        script, shown = re.search(r"```sh\n(.*?)```\n\n```text\n(.*?)```",
                                  FAIRNESS.read_text(encoding="utf-8"), re.DOTALL).groups()
        printed = subprocess.run(["sh", "-ec", script], check=True, capture_output=True, text=True)
        self.assertEqual(printed.stdout, shown)

        home, _ = play_ug(self, seed="example", resolved=2)
        replay = home.json("replay", "caves", 1)
        [value] = [roll["value"] for roll in replay["rolls"] if roll["label"] == "hunt/seat2"]
        self.assertEqual(shown.split(), [replay["seed"], replay["commitment"], str(value)])

    def test_the_docs_name_every_field_of_a_record_and_an_export(self):
        export = play_ug(self)[0].json("export", "caves")
        text = FAIRNESS.read_text(encoding="utf-8")
        for field in {*export, *export["records"][0], *export["records"][-1]}:
            self.assertIn(f"`{field}`", text)

    def test_a_second_verifier_agrees_on_the_dice_and_the_chain(self):
        home, players = play_ug(self)
        mailed, export, promises = second_opinion(home, players[1])
        self.assertEqual(mailed, export["records"])
        self.assertEqual({turn for turn, _, _ in promises}, {0, 1, 2, 3})
        for record in mailed[1:]:
            self.assertEqual(record["orders"][0], ["RAID Wolf"])
            rolls = home.json("replay", "caves", record["turn"])["rolls"]
            self.assertGreater(len(rolls), 9)
            verifier.check_dice(record, rolls)

    def test_both_verifiers_refuse_a_turn_with_other_dice(self):
        home, _ = play_ug(self, resolved=1)
        tamper(home, "UPDATE game SET seed = 'luckier'")
        home.resolve("caves")
        export = home.json("export", "caves")
        with self.assertRaisesRegex(verifier.Unfair, "turn 1: promise"):
            verifier.check_export(export)
        result = pbem("verify", "-", stdin=json.dumps(export), status=1)
        self.assertIn("turn 1: commitment is ", result.stderr)

    def test_the_same_seed_and_orders_give_the_same_bytes_in_two_homes(self):
        first, second = play_ug(self), play_ug(self)
        self.assertEqual(*[home.pbem("export", "caves").stdout for home, _ in (first, second)])
        attached = [
            {name: content for mail in player.all_mail()
             for name, content in mail.attachments.items() if name.endswith(".json")}
            for player in (first[1][0], second[1][1])
        ]
        self.assertEqual(sorted(attached[0]), [f"turn-{turn}.json" for turn in range(4)])
        self.assertEqual(*attached)


class Verify(unittest.TestCase):
    def test_a_game_and_its_export_pass_from_the_start_to_the_end(self):
        home = Home(self)
        home.pbem("new", "caves", "--rules", "ug", "--turns", 1)
        tamper(home, f"UPDATE game SET seed = '{'5eed' * 16}'")  # fixed, though not by --seed
        steps = [("add", "caves", name, f"{name}@example.test") for name in ("Bear", "Wolf")]
        for step in steps + [("start", "caves"), ("resolve", "caves", 0), ("resolve", "caves", 1)]:
            home.pbem(*step)
            export = home.pbem("export", "caves").stdout
            self.assertEqual(home.pbem("verify", "caves").stdout,
                             pbem("verify", "-", stdin=export).stdout)
            self.assertNotIn("example.test", export)
        self.assertIn("Turns 0 to 1 are verified", home.pbem("verify", "caves").stdout)
        self.assertTrue(home.json("verify", "caves")["finished"])

    def test_an_export_holds_no_unrevealed_seed(self):
        export = play_ug(self, seed="top secret", resolved=2)[0].pbem("export", "caves").stdout
        self.assertNotIn("top secret", export)
        self.assertNotIn(verifier.turn_seed("top secret", 2), export)

    def test_a_players_whole_mailbox_passes_and_anchors_every_turn(self):
        home, players = play_ug(self)
        mails = players[0].all_mail()
        paths = save_mails(self, mails)
        records = verify_json(*reversed(paths))["records"]
        self.assertEqual([record["turn"] for record in records], [0, 1, 2, 3])
        for record in records:
            self.assertRegex(record["promised_in"], r"\.eml$")
        pbem("verify", *paths, *save(self, export=home.pbem("export", "caves").stdout))

        kept = [path for path, mail in zip(paths, mails) if "turn-2.json" not in mail.attachments]
        self.assertIn("turn 2 is missing", pbem("verify", *kept, status=1).stderr)

    def test_every_games_mail_passes_both_verifiers_and_fits_a_narrow_screen(self):
        home = Home(self)
        for rules in all_rules():
            with self.subTest(rules):
                player = home.player("Bear", f"{rules}@example.test")
                home.pbem("new", rules, "--rules", rules, "--seed", "every", "--turns", 2)
                home.pbem("add", rules, player.name, player.address)
                home.pbem("add", rules, "Wolf", "--bot", "sensible")
                home.pbem("start", rules)
                while home.json("status", rules)["state"] == "running":
                    home.resolve(rules)
                mailed, export, _ = second_opinion(home, player, rules)
                self.assertEqual(mailed, export["records"])
                mails = player.all_mail()
                self.assertTrue(verify_json(*save_mails(self, mails))["finished"])
                lines = [line for mail in mails for line in mail.text.splitlines()]
                self.assertEqual([line for line in lines if len(line) >= 72], [])

    def test_a_mailed_record_passes_alone_until_it_is_altered(self):
        _, players = play_ug(self, resolved=2)
        attached = last_report(players[1]).attachments["turn-1.json"]
        [path] = save(self, record=attached)
        self.assertIn("Turn 1 is verified", pbem("verify", path).stdout)

        record = json.loads(attached)
        record["after"]["tribes"][1]["melee"] += 1
        record["hash"] = verifier.hash_of(record)
        result = pbem("verify", "-", "--json", stdin=json.dumps(record), status=1)
        self.assertRegex(result.stderr, r"turn 1 in standard input: after.tribes\[1\].melee is ")
        self.assertFalse(json.loads(result.stdout)["ok"])

    def test_a_value_changed_to_a_fraction_or_a_huge_number_fails_in_its_turn(self):
        export = play_ug(self, resolved=3)[0].json("export", "caves")
        record = export["records"][1]
        tribe = record["after"]["tribes"][0]
        for tribe["food"] in (tribe["food"] + 0.5, 10 ** 12):
            for evidence in (export, record):
                result = pbem("verify", "-", stdin=json.dumps(evidence), status=1)
                self.assertIn("turn 1: food is ", result.stderr)

    def test_the_welcome_exposes_a_game_that_was_played_with_another_seed(self):
        welcome = last_report(play_ug(self, resolved=0)[1][0])
        report = last_report(play_ug(self, seed="luckier", resolved=1)[1][0])
        result = pbem("verify", *save_mails(self, [welcome, report]), status=1)
        self.assertRegex(result.stderr, r"turn 0 .* the text of .*/1\.eml promises")

    def test_text_from_a_record_never_reaches_the_terminal_raw(self):
        record = play_ug(self, resolved=2)[0].json("export", "caves")["records"][1]
        odd = "\x1b[2J\x9b\u202e"
        record.update(game=odd, actions=[{"action": odd, "text": odd}])
        record["hash"] = verifier.hash_of(record)
        for status, text in (0, json.dumps(record)), (1, json.dumps({**record, odd: 1})):
            for command in ["verify"], ["verify", "--json"], ["replay"], ["replay", "--json"]:
                result = pbem(*command, "-", stdin=text, status=status)
                self.assertNotRegex(result.stdout + result.stderr, "[\x1b\x9b\u202e]")

    def test_what_is_no_record_is_bad_data(self):
        for path in save(self, empty="", cut='{"format": 1, "ga', deep="[" * 100000, text="Hello"):
            self.assertIn(str(path), pbem("verify", path, status=65).stderr)
        [wide] = save(self, wide="")
        wide.write_text('{"format": 1}', encoding="utf-16")
        self.assertIn("not UTF-8", pbem("verify", wide, status=65).stderr)
        self.assertIn("turn-9.json", pbem("verify", "turn-9.json", status=65).stderr)
        for command in "verify", "export":
            self.assertIn("nowhere", Home(self).pbem(command, "nowhere", status=65).stderr)


class Moderation(unittest.TestCase):
    def check_everything(self, home, player, superseded):
        """The home, the player's mails and the export all pass, for both verifiers."""
        mailed, export, _ = second_opinion(home, player)
        self.assertEqual(len(export["superseded"]), superseded)
        self.assertEqual(len(home.json("verify", "caves")["superseded"]), superseded)
        paths = save_mails(self, player.all_mail())
        pbem("verify", *paths)
        findings = verify_json(*paths, *save(self, export=json.dumps(export)))
        self.assertEqual(len(findings["superseded"]), superseded)
        for record in findings["records"]:
            self.assertRegex(record["promised_in"], r"\.eml$")
        return mailed

    def test_a_corrected_raid_leaves_every_unrelated_die_the_same(self):
        home, players = play_ug(self, resolved=2)
        before = home.json("replay", "caves", 1)
        home.pbem("correct", "caves", "Bär", "-", stdin="RAID Elk")
        after = home.json("replay", "caves", 1)
        self.assertEqual(after["orders"][0], ["RAID Elk"])
        unrelated = [
            [(roll["label"], roll["value"]) for roll in replay["rolls"]
             if not roll["label"].startswith("raid/")]
            for replay in (before, after)
        ]
        self.assertGreater(len(unrelated[0]), 9)
        self.assertEqual(*unrelated)
        self.check_everything(home, players[1], superseded=1)
        self.assertIn("correct: The moderator corrected", home.pbem("verify", "caves").stdout)

    def test_a_turn_may_be_superseded_many_times_and_the_game_then_called_off(self):
        home, players = play_ug(self, resolved=2)
        home.pbem("reopen", "caves")
        self.check_everything(home, players[1], superseded=1)
        home.resolve("caves")
        home.pbem("correct", "caves", "Wolf", "-", stdin="RAID Elk")
        home.pbem("reopen", "caves")
        home.resolve("caves")
        home.pbem("report", "caves", "--turn", 0, "--resend")
        home.pbem("end", "caves")
        mailed = self.check_everything(home, players[1], superseded=3)
        self.assertEqual([record["attempt"] for record in mailed], [1, 3, 1])
        self.assertIn("never played", home.pbem("replay", "caves", 2).stdout)

    def test_the_first_turn_may_be_reopened(self):
        home, players = play_ug(self, resolved=1)
        home.pbem("reopen", "caves")
        home.pbem("verify", "caves")
        home.resolve("caves")
        self.check_everything(home, players[1], superseded=1)

    def test_a_state_that_was_edited_in_the_home_fails(self):
        home, _ = play_ug(self, resolved=2)
        tamper(home, "UPDATE game SET state = json_set(state, '$.tribes[1].melee', 99)")
        self.assertIn("tribes[1].melee is 99", home.pbem("verify", "caves", status=1).stderr)
