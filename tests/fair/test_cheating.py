"""Each way in which a moderator might cheat, as docs/fairness.md lists them. The moderator edits
the database or keeps copies of it, so the real program signs the false papers."""

import shutil
import unittest

import verifier
from support import Home, pbem, temporary_folder
from support.beacon import ROUNDS, FairHome, as_delivered, time_of
from support.evidence import attached, findings, latest, resign, save_evidence


class Table(unittest.TestCase):
    """Ug after its set-up, with a bot in the last seat."""

    home_kind, flags = FairHome, ["--fair"]

    def setUp(self):
        self.home = self.home_kind(self)
        self.bear, self.wolf = self.home.player("Bear"), self.home.player("Wolf")
        self.home.pbem("new", "caves", "--rules", "ug", "--seed", "cheat", "--schedule", "manual",
                       *self.flags)
        for player in self.bear, self.wolf:
            self.home.pbem("add", "caves", player.name, player.address)
        self.home.pbem("add", "caves", "Elk", "--bot", "sensible")
        self.home.pbem("start", "caves")
        self.home.resolve("caves")

    def order(self, player, text):
        player.reply(text)
        self.home.pbem("run")

    def edit(self, statement, *values):
        with self.home.database() as database:
            database.execute(statement, values)

    def edit_seat(self, name, changes):
        self.edit(f"UPDATE seat SET {changes} WHERE name = '{name}'")

    def checkpoint(self):
        """Returns a function that winds the home back, and takes back the mail sent since."""
        saved = temporary_folder(self) / "home"
        shutil.copytree(self.home.path, saved)
        now = self.home.now

        def wind_back():
            shutil.rmtree(self.home.path)
            shutil.copytree(saved, self.home.path)
            self.home.now = now
        return wind_back

    def assert_caught(self, words, *evidence):
        self.assertIn(words, findings(self, *evidence, status=1)["error"])


class FairTable(Table):
    def record(self):
        return attached(latest(self.bear, "report"), "turn")

    def assert_second_verifier_objects(self, words, mails):
        records = self.home.json("export", "caves")["records"]
        with self.assertRaisesRegex(verifier.Unfair, words):
            verifier.check_fair(records, [as_delivered(mail) for mail in mails], ROUNDS)


class Dice(FairTable):
    def test_foreseeing_or_picking_the_seed_tells_nothing_of_the_dice(self):
        wind_back = self.checkpoint()
        turns = []
        for skip in False, True:
            wind_back()
            self.home.now = time_of(1000) if skip else self.home.now
            self.home.resolve("caves")
            turns.append(self.home.json("replay", "caves", 1))
        self.assertEqual(*[turn["seed"] for turn in turns])
        self.assertNotEqual(*[turn["rolls"] for turn in turns])
        rolls = turns[0]["rolls"]
        foreseen = [verifier.die(turns[0]["seed"], roll["label"], roll["sides"]) for roll in rolls]
        self.assertNotEqual(foreseen, [roll["value"] for roll in rolls])

    def test_a_seed_that_is_picked_after_the_round_is_caught(self):
        self.home.lock("caves")
        self.edit("UPDATE game SET seed = 'luckier'")
        self.home.roll()
        self.assert_caught("turn 1 in 1.json: commitment is ", self.record())

    def test_a_round_that_is_made_up_or_not_the_locked_one_is_caught(self):
        for beacon, words in [({"round": 42, "signature": ROUNDS[1000]}, "not the beacon's"),
                              ({"round": 42, "signature": ROUNDS[42].upper()}, "not the beacon's"),
                              ({"round": 1000, "signature": ROUNDS[1000]}, "beacon.round is 1000")]:
            record = resign(self.home, "record", {**self.record(), "beacon": beacon})
            self.assert_caught(words, record)

    def test_locking_twice_is_caught(self):
        wind_back = self.checkpoint()
        self.home.lock("caves")
        first = latest(self.bear, "lock")
        wind_back()
        self.home.now = time_of(1000)
        self.home.resolve("caves")
        self.assert_caught("turn 1 was locked twice", first, latest(self.wolf, "lock"))
        self.assert_caught("lock.round is 657413, not 1000", first, latest(self.bear, "report"))
        self.assert_second_verifier_objects("locked twice", [first])

    def test_locking_late_with_the_clock_set_back_is_not_witnessed(self):
        self.home.resolve("caves")
        notice = as_delivered(latest(self.bear, "lock"), delay=3600)
        found = findings(self, notice, latest(self.bear, "report"))
        self.assertFalse(found["records"][0]["witnessed"])
        self.assertIn("may have known the dice", found["warnings"][0])

    def test_a_feigned_outage_brings_no_other_dice(self):
        self.home.lock("caves")
        wind_back = self.checkpoint()
        self.home.roll()
        due = self.record()
        wind_back()
        self.home.relay.answer = lambda _: (503, "")
        self.home.now = time_of(657413)
        self.home.pbem("resolve", "caves", 1, status=75)
        self.home.relay.answer = None
        self.home.pbem("run")
        self.assertEqual(self.record(), due)


class Orders(FairTable):
    def test_a_dropped_order_is_proved_to_another_player(self):
        wind_back = self.checkpoint()
        self.order(self.bear, "RAID Wolf")
        receipt = latest(self.bear, "receipt")
        wind_back()
        self.home.resolve("caves")
        findings(self, self.wolf)
        self.assert_caught("Bear's receipt 1, in 1.eml, was dropped", receipt, self.wolf)
        self.assert_second_verifier_objects("a dropped receipt", [receipt])

    def test_an_altered_order_is_proved_as_soon_as_it_is_locked(self):
        self.order(self.bear, "RAID Wolf")
        self.edit_seat("Bear", """orders = '["RAID Elk"]'""")
        self.home.lock("caves")
        self.assert_caught("RAID Wolf is missing, and RAID Elk was added",
                           attached(latest(self.bear, "receipt"), "receipt"),
                           latest(self.wolf, "lock"))
        self.home.roll()
        self.assert_second_verifier_objects("turn 1: receipt", self.bear.all_mail())

    def test_an_order_altered_after_the_lock_is_caught_by_anyone(self):
        self.order(self.bear, "RAID Wolf")
        self.home.resolve("caves")
        record = self.record()
        record["orders"][0] = []
        self.assert_caught("Bear played other orders than were locked",
                           resign(self.home, "record", record))

    def test_an_invented_order_is_caught_or_warned_of(self):
        wind_back = self.checkpoint()
        self.edit_seat("Bear", """orders = '["RAID Elk"]'""")
        self.home.resolve("caves")
        self.assert_caught("no player ordered for Bear", self.wolf)
        wind_back()
        self.edit_seat("Bear", """orders = '["RAID Elk"]', receipts = 1""")
        self.home.resolve("caves")
        self.assertIn("cites Bear's receipt 1", findings(self, self.bear)["warnings"][0])

    def test_a_bot_may_not_stand_in_for_a_player_who_wrote(self):
        self.order(self.bear, "PASS")
        self.edit_seat("Bear", "away = 1")
        self.home.resolve("caves")
        self.assert_caught("a bot stood in", self.bear)

    def test_an_order_passed_off_as_a_bots_is_caught(self):
        wind_back = self.checkpoint()
        self.home.resolve("caves")
        record = self.record()
        record["orders"][2] = ["GIVE Wolf 3/4"]
        self.assert_caught("Elk played other orders than the bot sensible gives",
                           resign(self.home, "record", record))
        wind_back()
        self.edit_seat("Elk", """orders = '["GIVE Wolf 3/4"]', receipts = 1""")
        self.home.resolve("caves")
        self.assert_caught("no player ordered for Elk", self.bear)
        wind_back()
        self.edit_seat("Elk", "bot = 'idle'")
        self.home.resolve("caves")
        self.assertIn("changed to idle", findings(self, self.bear)["warnings"][0])

    def test_a_player_cannot_frame_the_moderator(self):
        self.order(self.bear, "RAID Wolf")
        self.home.resolve("caves")
        receipt = {**attached(latest(self.bear, "receipt"), "receipt"), "orders": ["RAID Elk"]}
        self.assert_caught("has been altered", receipt, self.wolf)
        receipt["hash"] = verifier.hash_of(receipt)
        self.assert_caught("not the receipt that the host sent", receipt, self.wolf)


class Stories(FairTable):
    def test_two_players_who_were_told_different_games_can_prove_it(self):
        wind_back = self.checkpoint()
        self.order(self.wolf, "RAID Bear")
        self.home.resolve("caves")
        wolfs = self.wolf.all_mail()
        wind_back()
        self.home.resolve("caves")
        findings(self, self.bear)
        findings(self, *wolfs)
        self.assert_caught("neither record supersedes the other", self.bear, *wolfs)

    def test_a_change_of_key_or_a_return_to_plain_dice_is_caught(self):
        wind_back = self.checkpoint()
        for secret in "ab" * 32, "":
            wind_back()
            self.edit("UPDATE game SET signing_secret = ?", secret)
            self.home.resolve("caves")
            self.assert_caught("is of another game: key is", self.bear.all_mail()[0], self.record())

    def test_a_turn_that_is_reopened_without_consent_says_so(self):
        self.home.pbem("reopen", "caves")
        self.edit("UPDATE game SET proposal = json_remove(proposal, '$[0].tokens'),"
                  " consented = 1, wake = 0")
        self.home.pbem("run")
        self.home.resolve("caves")
        self.assertIn("names nobody as having agreed", findings(self, self.bear)["warnings"][0])


class PlainGame(Table):
    home_kind, flags = Home, []

    def test_orders_that_differ_from_the_last_receipt_fail(self):
        self.order(self.bear, "RAID Elk")
        self.order(self.bear, "RAID Wolf")
        wind_back = self.checkpoint()
        self.home.resolve("caves")
        self.assertIn("against their last receipt: 1.",
                      pbem("verify", *save_evidence(self, self.bear)).stdout)
        self.assertEqual(attached(latest(self.bear, "report"), "turn")["format"], 1)
        for orders, words in ("[]", "RAID Wolf is missing"), ('["RAID Elk"]', "RAID Elk was added"):
            wind_back()
            self.edit_seat("Bear", f"orders = '{orders}'")
            self.home.resolve("caves")
            self.assert_caught(words, self.bear)

    def test_a_correction_is_a_warning_if_the_first_record_is_not_at_hand(self):
        self.order(self.bear, "RAID Wolf")
        receipt = latest(self.bear, "receipt")
        self.home.resolve("caves")
        self.order(self.bear, "RAID Wolf")
        self.home.pbem("correct", "caves", "Bear", "-", stdin="RAID Elk")
        [warning] = findings(self, receipt, latest(self.bear, "report"))["warnings"]
        self.assertIn("RAID Wolf is missing", warning)
        self.home.resolve("caves")
        self.assertEqual(findings(self, self.bear)["warnings"], [])
