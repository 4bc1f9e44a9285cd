"""Full disks, locks and damage: nothing is lost, and nothing is done twice."""

import subprocess

from support.scene import Scene


class Faults(Scene):
    def test_several_runs_at_once_do_the_work_once(self):
        expected = self.undisturbed()
        for run in [self.home.start("run", stderr=subprocess.PIPE) for _ in range(4)]:
            self.assertEqual((run.communicate()[1], run.returncode), (b"", 0))
        self.assertEqual(self.outcome(), expected)

    def test_mail_that_has_gone_out_takes_up_no_room_after_a_day(self):
        self.home.pbem("run")
        self.home.wait(days=1)
        self.home.pbem("run")
        self.assertTrue(self.outcome()[1])
        with self.home.database() as database:
            self.assertEqual(database.execute("SELECT * FROM outgoing_body").fetchall(), [])

    def test_a_locked_database_is_try_later(self):
        expected = self.undisturbed()
        with self.home.database() as database:
            database.execute("BEGIN EXCLUSIVE")
            self.assertRegex(self.home.pbem("run", status=75).stderr, r"^pbem: .*locked.*\n$")
        self.home.pbem("run")
        self.assertEqual(self.outcome(), expected)

    def test_a_disk_without_locks_is_not_taken_for_another_run(self):
        no_locks = ["-o/dev/null", "-etrace=flock", "-einject=flock:error=ENOLCK"]
        with self.home.start("run", strace=no_locks, stderr=subprocess.PIPE, text=True) as run:
            self.assertRegex(run.communicate()[1], r"cannot lock .*pbem\.lock: No locks available")
        self.assertEqual(run.returncode, 75)

    def test_a_disk_that_fills_at_any_step_is_try_later(self):
        expected = self.undisturbed()
        mails_sent_before_failing = set()
        for size in range(0, 4_000_000, 30_000):
            run = self.home.pbem("run", room=size, status=None)
            if run.status == 0:
                break
            with self.subTest(size=size):
                self.assertRegex(run.stderr, r"^pbem: .*free space.*\n$")
                self.assertEqual(run.status, 75)
                mails_sent_before_failing.add(len(list(self.home.path.glob("outbox/new/*"))))
                self.home.pbem("run")
                self.assertEqual(self.outcome(), expected)
            self.rewind()
        self.assertEqual((run.stderr, self.outcome()), ("", expected))
        self.assertTrue(any(mails_sent_before_failing), "the disk never filled mid-sending")

    def test_a_damaged_game_stops_no_other_and_keeps_its_mail(self):
        owl, _ = self.home.start_game("hills", "Owl", "Fox")
        owl.reply("SKILLS 3 0 0")
        with self.home.database() as database:
            [state] = database.execute("SELECT state FROM game WHERE name = 'caves'").fetchone()
            database.execute("UPDATE game SET state = '{}' WHERE name = 'caves'")
        for _ in range(2):
            self.assertIn("caves is damaged", self.home.pbem("run", status=65).stderr)
        self.assertEqual(self.home.orders("hills", owl), ["SKILLS 3 0 0"])
        self.assertIn("damaged", self.home.moderator.next_mail().words)
        self.assertIn("damaged", self.home.pbem("status").stdout)

        with self.home.database() as database:
            database.execute("UPDATE game SET state = ? WHERE name = 'caves'", [state])
        self.home.pbem("run")
        self.assertEqual(self.home.json("export", "caves")["records"][1]["orders"][0], ["RAID Elk"])
        self.assertEqual(self.home.json("mail")["mail"][3]["outcome"], "held")
        self.assertNotIn("damaged", self.home.pbem("status").stdout)
