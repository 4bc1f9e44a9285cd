"""An old backup is noticed, and no turn is played twice unless the moderator says so."""

import unittest

from support import Home, temporary_folder
from support.beacon import FairHome
from support.evidence import save_evidence


class OldBackup(unittest.TestCase):
    """The backup is from turn 1. That turn has been played, and Elk's order for it came late."""

    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf, self.elk = self.home.start_game("caves", "Bear", "Wolf", "Elk")
        self.home.resolve("caves")
        self.folder = temporary_folder(self)
        self.backup = self.folder / "backup.db"
        self.home.pbem("backup", self.backup)
        asking = self.elk.all_mail()[-1]
        self.bear.reply("RAID Wolf")
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")
        self.elk.reply("RAID Bear", to=asking)
        self.home.pbem("run")

    def copy_back(self):
        self.history = self.home.json("export", "caves")
        self.sent = len(self.home.sent_mail())
        self.home.put_database(self.backup)

    def sent_since(self):
        return [mail.kind for mail in self.home.sent_mail()[self.sent:]]

    def saved_reports(self):
        reports = [mail.raw for mail in self.wolf.all_mail() if mail.kind == "report"]
        return save_evidence(self, *reports)

    def assert_held(self):
        for _ in range(2):
            self.assertIn("pbem restore", self.home.pbem("run", status=65).stderr)
        self.assertEqual(self.sent_since(), ["moderator"])
        self.assertEqual(self.home.orders("caves", self.elk), [])
        self.assertTrue(self.home.json("status", "caves")["held"])
        self.assertIn("old backup", self.home.pbem("doctor", status=65).stdout)
        self.home.pbem("reopen", "caves", status=65)

    def test_a_reply_in_the_mailbox_gives_it_away(self):
        self.wolf.reply("RAID Elk")
        self.copy_back()
        (self.home.path / "pbem.reached").unlink()
        self.assert_held()

    def test_the_home_gives_it_away_though_nobody_has_replied(self):
        self.copy_back()
        self.assert_held()

    def test_a_moderator_who_mails_resolve_is_told_of_the_hold_at_once(self):
        self.copy_back()
        self.home.pbem("run", status=65)
        self.home.moderator.new_mail()
        self.home.moderator.write("RESOLVE caves")
        self.home.pbem("run", status=65)
        answer = self.home.moderator.next_mail()
        self.assertEqual(answer.kind, "receipt")
        self.assertIn("pbem restore", answer.words)

    def test_a_held_game_catches_up_and_its_players_replies_count(self):
        self.wolf.reply("RAID Elk")
        self.copy_back()
        self.home.pbem("run", status=65)
        self.elk.new_mail()
        self.home.pbem("restore", *self.saved_reports())
        self.assertEqual(self.home.json("export", "caves"), self.history)
        self.assertEqual(self.home.orders("caves", self.wolf), ["RAID Elk"])
        self.assertEqual(self.home.orders("caves", self.elk), [])
        self.assertIn("Every turn stands", self.elk.next_mail().words)
        self.home.resolve("caves")
        self.home.pbem("verify", "caves")

    def test_one_command_restores_through_corrections_and_reopenings(self):
        self.home.pbem("correct", "caves", "Bear", "-", stdin="RAID Elk")
        self.home.resolve("caves")
        self.home.pbem("reopen", "caves")
        self.home.resolve("caves")
        self.wolf.reply("RAID Bear")
        history = self.home.json("export", "caves")
        self.assertIn("4 records", self.home.pbem("restore", self.backup).stdout)
        self.assertEqual(self.home.json("export", "caves"), history)
        self.assertEqual(self.home.orders("caves", self.wolf), ["RAID Bear"])
        self.assertTrue((self.home.path / "pbem.db.replaced-1").exists())

    def test_a_game_stays_held_until_it_has_every_report(self):
        self.home.resolve("caves")
        *_, first, second = self.saved_reports()
        self.home.pbem("restore", self.backup, second, status=65)
        self.assertEqual(self.home.turn("caves"), 1)
        self.home.pbem("restore", first, status=65)
        self.home.pbem("restore", second)
        self.assertEqual(self.home.turn("caves"), 3)

    def test_an_altered_record_changes_nothing(self):
        record = self.wolf.all_mail()[-1].attachments["turn-1.json"]
        forged = self.folder / "turn-1.json"
        forged.write_bytes(record.replace(b'"RAID Wolf"', b'"RAID Elk"'))
        self.copy_back()
        self.home.pbem("restore", forged, status=1)
        self.assertEqual(self.home.turn("caves"), 1)

    def test_a_damaged_backup_replaces_nothing(self):
        self.backup.write_bytes(self.backup.read_bytes()[:20_000])
        self.assertIn("not restored", self.home.pbem("restore", self.backup, status=65).stderr)
        self.assertEqual(self.home.turn("caves"), 2)

    def test_going_on_without_the_reports_tells_the_players_and_gives_them_time(self):
        self.copy_back()
        self.wolf.new_mail()
        self.home.pbem("restore", "--go-on", "caves")
        self.home.pbem("run")
        self.assertEqual(self.home.turn("caves"), 1)
        self.assertIn("gone back to turn 1", self.wolf.next_mail().words)

    def test_resolve_overrides_the_hold_and_says_so(self):
        self.copy_back()
        self.assertIn("dice that are known", self.home.pbem("resolve", "caves", 1).stderr)
        self.assertEqual(self.home.json("export", "caves")["records"][1]["orders"][0],
                         ["RAID Wolf"])
        self.assertIn("gone back to turn 1", self.wolf.all_mail()[-2].words)


class OtherGames(unittest.TestCase):
    def test_a_fair_game_catches_up_from_a_backup_of_a_locked_turn(self):
        home = FairHome(self)
        home.start_game("caves", "Bear", "Wolf")
        home.lock("caves")
        backup = temporary_folder(self) / "backup.db"
        home.pbem("backup", backup)
        home.roll()
        home.resolve("caves")
        history = home.json("export", "caves")
        home.pbem("restore", backup)
        self.assertEqual(home.json("export", "caves"), history)
        home.resolve("caves")
        home.pbem("verify", "caves")

    def test_a_game_catches_up_from_before_its_start_to_its_end(self):
        home = Home(self)
        home.pbem("new", "river", "--rules", "ubonga", "--seed", "test", "--turns", "2")
        home.pbem("add", "river", "Bear", "bear@example.test")
        backup = temporary_folder(self) / "backup.db"
        home.pbem("backup", backup)
        home.pbem("start", "river")
        home.resolve("river")
        home.resolve("river")
        history = home.json("export", "river")
        home.pbem("restore", backup)
        self.assertEqual(home.json("export", "river"), history)
        self.assertEqual(home.json("status", "river")["state"], "finished")
