"""Where the club's features meet each other, fair games and the rules for bad days."""

import os
import shutil
import subprocess

from support import PBEM, temporary_folder
from support.beacon import FairHome
from support.club import ClubCase
from support.evidence import save_evidence


class Moving(ClubCase):
    def move(self, player, address):
        self.confirmed(player, f"ADDRESS {address}")
        moved = self.home.player(player.name, address)
        self.reply(moved, "CONFIRM")
        return moved

    def test_a_move_puts_no_deadline_back(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        self.home.start_game("hills", "Bear", "Wolf")
        deadline = self.status("caves")["deadline"]
        self.home.wait(days=6)
        self.move(bear, "den@example.test")
        for game in "caves", "hills":
            self.assertEqual(self.seats(game)["Bear"], "den@example.test")
            self.assertEqual(self.status(game)["deadline"], deadline)

    def test_a_proposal_follows_its_player(self):
        self.home = FairHome(self)
        bear, wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.pbem("end", "caves")
        old_note = self.one(bear, "consent")
        self.reply(wolf, "CONFIRM", to=self.one(wolf, "consent"))
        moved = self.move(bear, "den@example.test")
        note = self.one(moved, "consent")
        self.reply(bear, "CONFIRM", to=old_note)
        self.assertEqual(self.status("caves")["state"], "running")
        self.reply(moved, "CONFIRM", to=note)
        self.assertEqual(self.status("caves")["state"], "finished")


class Calendar(ClubCase):
    def test_a_rematch_is_not_called_off_in_a_holiday(self):
        bear, wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.pbem("end", "caves")
        self.reply(bear, "REMATCH")
        invitation = self.one(wolf, "invitation")
        self.home.pbem("holiday", "2027-01-05", "2027-01-20")
        for _ in range(2):
            self.home.wait(days=9)
            self.home.pbem("run")
            self.assertEqual(self.status("caves-2")["state"], "open")
        self.reply(wolf, "CONFIRM", to=invitation)
        self.assertEqual(self.status("caves-2")["state"], "running")


class Vacancies(ClubCase):
    def join_late(self, text):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        self.reply(bear, "PASS")
        self.home.pbem("remove", "caves", "Wolf")
        self.home.wait(days=6, hours=5)
        stoat = self.home.player("Stoat")
        self.write(stoat, "JOIN caves")
        self.reply(stoat, text)
        status = self.status("caves")
        self.assertEqual(status["deadline"], "2027-01-17T18:00:00Z")
        return status["players"][1]["status"]

    def test_a_late_joiner_gets_fair_time_and_is_awaited(self):
        self.assertEqual(self.join_late("CONFIRM"), "awaited")

    def test_the_leavers_report_does_not_count_as_theirs(self):
        self.assertEqual(self.join_late("CONFIRM\nPASS"), "written")


class Locks(ClubCase):
    """Wolf's absence is in a backup. Then Bear orders, and turn 0 is locked."""

    def setUp(self):
        self.home = FairHome(self)
        self.bear, wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.reply(wolf, "AWAY 2")
        self.backup = temporary_folder(self) / "backup.db"
        self.home.pbem("backup", self.backup)
        self.reply(self.bear, "SKILLS 0 1 2")
        self.round = self.home.lock("caves")

    def assert_played_once(self):
        [record] = self.home.json("export", "caves")["records"]
        self.assertEqual(record["beacon"]["round"], self.round)
        self.assertEqual(record["orders"][0], ["SKILLS 0 1 2"])
        self.assertEqual(self.status("caves")["players"][1]["status"], "away")
        self.home.pbem("verify", *save_evidence(self, self.bear))

    def test_a_backup_from_before_the_lock_is_held_until_it_has_that_lock(self):
        self.home.put_database(self.backup)
        self.assertIn("old backup", self.home.pbem("run", status=65).stderr)
        self.assertIn("which is locked", self.home.pbem("restore").stdout)
        self.home.roll()
        self.assert_played_once()

    def test_a_locked_backup_counts_an_absence_once(self):
        locked = self.backup.with_name("locked.db")
        self.home.pbem("backup", locked)
        self.home.roll()
        self.home.pbem("restore", locked)
        self.assert_played_once()

    def test_a_backup_that_has_the_lock_is_not_held(self):
        locked = self.backup.with_name("locked.db")
        self.home.pbem("backup", locked)
        self.home.pbem("new", "slip", "--rules", "ug", "--seed", "test")
        self.home.pbem("delete", "slip")
        self.home.pbem("run")
        self.home.put_database(locked)
        self.home.roll()
        self.assert_played_once()


class Deleting(ClubCase):
    def test_a_game_made_again_is_not_taken_for_an_old_backup_but_a_backup_is(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        self.home.resolve("caves")
        self.home.pbem("end", "caves")
        self.confirmed(self.home.moderator,
                       "DELETE caves\nNEW caves rules ug seed test\n"
                       "ADD caves Bear bear@example.test\nADD caves Wolf wolf@example.test\n"
                       "START caves")
        self.assertEqual(self.home.turn("caves"), 0)
        backup = temporary_folder(self) / "backup.db"
        self.home.pbem("backup", backup)
        self.home.resolve("caves")
        self.home.put_database(backup)
        self.assertIn("old backup", self.home.pbem("run", status=65).stderr)


class Names(ClubCase):
    def names(self):
        return {line["name"] for line in self.home.json("table")["table"]}

    def test_a_replacement_has_a_name_of_their_own_in_the_table(self):
        self.home.start_game("caves", "Bear", "Wolf", "Elk")
        self.home.pbem("replace", "caves", "Wolf", "otter@example.test")
        self.home.pbem("remove", "caves", "Elk")
        self.confirmed(self.home.player("Stoat"), "JOIN caves Stoat")
        self.home.pbem("end", "caves")
        self.assertEqual(self.names(), {"Bear", "Wolf II", "Stoat"})
        for name, known_as in ("Wolf", "Wolf II"), ("Otter", "Otter"), ("Lutra", "Otter"):
            self.home.pbem("new", name, "--rules", "ug", "--seed", "test")
            self.home.pbem("add", name, name, "otter@example.test")
            self.assertEqual(self.names(), {"Bear", known_as, "Stoat"})


class PlayingModerator(ClubCase):
    def test_a_command_in_a_fresh_mail_gets_one_answer(self):
        self.home.start_game("caves", "Bear", "Moderator")
        for word, kind in ("PAUSE", "held"), ("RESUME", "receipt"), ("RESOLVE", "held"):
            self.write(self.home.moderator, f"{word} caves")
            self.assertEqual(self.home.moderator.next_mail().kind, kind)


class Wishes(ClubCase):
    def test_a_wish_is_told_its_order_and_does_nothing(self):
        bear, wolf = self.home.start_game("caves", "Bear", "Wolf")
        wolf.new_mail()
        for line, advice in (
                ("Let's end the game", "PROPOSE END"),
                ("I think we should stop this game here, nobody can catch Wolf.", "PROPOSE END"),
                ("Shall we call it a draw?", "PROPOSE END"),
                ("Stop sending me these emails", "UNSUBSCRIBE"),
                ("I have a new address: den@example.test", "ADDRESS <address>"),
                ("I'll end the game with a big raid", None),
                ("Let's end the game in style", None),
                ("Don't end the game", None)):
            with self.subTest(line):
                self.reply(bear, line)
                words = self.one(bear, "receipt").words
                self.assertIn(f", send {advice}" if advice else "Passed over", words)
        self.assertEqual(wolf.new_mail(), [])


class UnreadableMail(ClubCase):
    def run_unprivileged(self):
        """No file is closed to root, so root lends the home to another user."""
        program = shutil.copy(PBEM, self.home.path.parent / "pbem")
        user = os.geteuid() or 65534
        for path in self.home.path.parent, *self.home.path.parent.rglob("*"):
            os.chown(path, user, -1)
        return subprocess.run([program, "run"], env={**os.environ, **self.home.environment()},
                              user=user, capture_output=True, encoding="utf-8")

    def test_it_holds_the_turn_until_it_can_be_read(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        bear.reply("SKILLS 0 1 2")
        [mail] = (self.home.path / "inbox" / "new").iterdir()
        mail.chmod(0)
        self.home.wait_for_deadline("caves")
        self.home.wait(days=8)
        for _ in range(2):
            done = self.run_unprivileged()
            self.assertEqual(done.returncode, 75, done.stderr)
            self.assertIn(mail.name, done.stderr)
            self.assertEqual(self.home.turn("caves"), 0)
        mail.chmod(0o600)
        self.assertEqual(self.run_unprivileged().returncode, 0)
        [record] = self.home.json("export", "caves")["records"]
        self.assertEqual(record["orders"][0], ["SKILLS 0 1 2"])
