"""The command line: help, the demo, and mistakes that must change nothing."""

import json
import os
import re
import stat
import subprocess
import unittest
from pathlib import Path

from support import PBEM, Home, pbem, temporary_folder


class Commands(unittest.TestCase):
    def test_every_command_has_help(self):
        commands = re.findall(r"^  ([a-z]+) ", pbem("--help").stdout, re.MULTILINE)
        self.assertIn("run", commands)
        for command in commands:
            self.assertIn(f"usage: pbem {command} ", pbem(command, "--help").stdout)
        self.assertRegex(pbem("--version").stdout, r"^pbem \d+\.\d+\.\d+\n$")

    def test_the_demo_plays_a_game_by_mail(self):
        result = Home(self).json("demo", "--seed", "test", env={"TMPDIR": temporary_folder(self)})
        home = Path(result["home"])
        self.assertEqual(len(list(home.glob("inbox/new/*"))), 4 * 7)
        self.assertEqual(len(list(home.glob("outbox/new/*"))), result["sent"])
        pbem("-C", home, "verify", "demo")
        last = json.loads(pbem("-C", home, "export", "demo").stdout)["records"][-1]
        self.assertEqual((last["game_seed"], last["seed_by_hand"]), ("test", True))

    def test_the_home_is_private_and_defaults_to_the_data_folder(self):
        data = temporary_folder(self)
        pbem("init", env={"PBEM_HOME": "", "XDG_DATA_HOME": data})
        paths = [data / "pbem", *data.glob("pbem/*")]
        self.assertIn(data / "pbem" / "pbem.db", paths)
        for path in paths:
            self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0, path)

    def test_init_leaves_settings_alone(self):
        home = Home(self)
        settings = (home.path / "pbem.ini").read_text()
        home.pbem("init")
        self.assertEqual((home.path / "pbem.ini").read_text(), settings)

    def test_each_home_and_each_game_has_a_secret_of_its_own(self):
        secrets = []
        for home in Home(self, secret=None), Home(self, secret=None):
            home.pbem("new", "caves", "--rules", "ug")
            with home.database() as database:
                secrets += database.execute("SELECT seed, value FROM game, fact"
                                            " WHERE fact.name = 'secret'").fetchone()
        self.assertEqual([len(secret) for secret in set(secrets)], [64] * 4)

    def test_a_short_seed_is_warned_of(self):
        home = Home(self)
        self.assertIn("guess", home.pbem("new", "a", "--rules", "ug", "--seed", "x").stderr)
        self.assertEqual(home.pbem("new", "b", "--rules", "ug").stderr, "")

    def test_mistakes_name_their_mend_and_change_nothing(self):
        home = Home(self)
        home.pbem("new", "caves", "--rules", "ug")
        home.pbem("add", "caves", "Bear", "bear@example.test")
        before = home.json("status"), home.json("log")
        new = "new", "x", "--rules", "ug"
        for arguments, status, words in [
            (["stauts"], 64, "did you mean status?"),
            (["new", "x"], 64, "--rules is needed; choose ug"),
            (["new", "x", "--rules", "chess"], 64, "choose ug"),
            ([*new, "--trns", "3"], 64, "did you mean --turns?"),
            ([*new, "--turns", "0"], 64, "from 1 to"),
            ([*new, "--turns"], 64, "needs its N"),
            ([*new, "--option", "strat=5"], 64, "it has start"),
            ([*new, "--option", "start=lots"], 64, "a number from 1"),
            ([*new, "--schedule", "sun 25:00"], 64, "--schedule"),
            ([*new, "--timezone", "Mars/Olympus"], 64, "--timezone"),
            (["new", "../x", "--rules", "ug"], 65, "can't name a game"),
            (["new", "CAVES", "--rules", "ug"], 65, "already a game"),
            (["add", "cavse", "Wolf", "wolf@example.test"], 65, "did you mean caves?"),
            (["add", "caves", "Wolf"], 64, "ADDRESS or --bot"),
            (["add", "caves", "Wolf", "a@example.test\r\nBcc: b@example.test"], 65, "not a mail"),
            (["add", "caves", "Wolf", "BEAR@example.test"], 65, "already plays"),
            (["add", "caves", "bear", "wolf@example.test"], 65, "taken for Bear"),
            (["start", "caves"], 65, "at least 2 players"),
            (["orders", "caves", "Wolf"], 65, "it has Bear"),
            (["pause", "caves"], 65, "has not started"),
            (["resolve", "caves", "next"], 64, "TURN"),
        ]:
            with self.subTest(arguments):
                result = home.pbem(*arguments, status=status)
                self.assertIn(words, result.stderr)
                self.assertEqual(result.stderr.count("\n"), 1)
        self.assertEqual((home.json("status"), home.json("log")), before)

    def test_output_that_cannot_be_written_is_an_error_unless_its_reader_has_left(self):
        home = Home(self)
        home.start_game("river", "Bear", "Wolf", rules="ubonga")
        home.resolve("river")
        home.resolve("river")
        reader, writer = os.pipe()
        os.close(reader)
        with open("/dev/full", "wb") as full, open(writer, "wb") as unread:
            for command in ["export", "river"], ["status"], ["report", "river", "--resend"]:
                for output, status in (full, 75), (unread, 0):
                    done = subprocess.run([PBEM, *command], stdout=output, stderr=subprocess.PIPE,
                                          env={**os.environ, **home.environment()})
                    self.assertEqual((done.returncode, b"cannot write" in done.stderr),
                                     (status, status != 0), command)

    def test_saving_no_mail_in_particular_lists_them_and_warns(self):
        home = Home(self)
        done = home.pbem("mail", "--save", home.path / "first.eml")
        self.assertEqual(done.stdout, home.pbem("mail").stdout)
        self.assertIn("needs the ID", done.stderr)

    def test_a_game_that_was_called_off_is_said_to_be_finished(self):
        home = Home(self)
        home.pbem("new", "caves", "--rules", "ug", "--seed", "test")
        home.pbem("add", "caves", "Bear", "bear@example.test")
        home.pbem("end", "caves")
        for command in ["start", "caves"], ["add", "caves", "Wolf", "wolf@example.test"]:
            self.assertIn("caves is finished", home.pbem(*command, status=65).stderr)
        home.pbem("readdress", "caves", "Bear", "bear@example.net")
        self.assertEqual(home.json("members")["members"][0]["address"], "bear@example.net")

    def test_a_database_from_a_newer_version_is_refused_untouched(self):
        home = Home(self)
        path = home.path / "pbem.db"
        with home.database() as database:
            database.execute("PRAGMA user_version = 999")
        before = path.read_bytes()
        for command in "run", "status", "init":
            self.assertIn("newer pbem", home.pbem(command, status=65).stderr)
        self.assertEqual(path.read_bytes(), before)
