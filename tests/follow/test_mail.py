"""`pbem run --follow` answers mail as it comes, whatever happens to its connection."""

import contextlib
import fcntl
import shutil
import unittest

from support import Home, ImapProxy, Rig
from support.follower import Follower, await_true


def takes(lock):
    with contextlib.suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


class Following(unittest.TestCase):
    def start(self, rig=None):
        self.home = Home(self, rig)
        self.bear, _ = self.home.start_game("caves", "Bear", "Wolf")

    def assert_answered(self, order):
        self.bear.reply(order)
        self.assertIn(order, await_true(self.bear.new_mail)[-1].text)

    def through_proxy(self):
        rig = Rig(self)
        self.start(rig)
        proxy = ImapProxy(self, rig)
        self.home.configure("inbox", url=proxy.url)
        return proxy


class Maildir(Following):
    def test_each_mail_is_answered_and_sigterm_is_a_clean_end(self):
        self.start()
        follower = Follower(self, self.home)
        self.assert_answered("SKILLS 3 0 0")
        self.assert_answered("SKILLS 0 3 0")
        self.assertEqual(follower.stop(), 0)
        self.assertNotIn("pbem:", follower.said)

    def test_it_holds_no_lock_while_it_waits(self):
        self.start()
        Follower(self, self.home)
        with open(self.home.path / "pbem.lock") as lock, self.home.database() as database:
            await_true(lambda: takes(lock))  # the first run may not quite have ended
            database.execute("BEGIN EXCLUSIVE")
        self.home.resolve("caves")
        self.assert_answered("RAID Wolf")

    def test_broken_settings_are_named_and_new_ones_are_followed(self):
        self.start()
        follower = Follower(self, self.home)
        self.home.configure("inbox", url="nonsense")
        await_true(lambda: "pbem.ini" in follower.said)
        self.bear.reply("SKILLS 3 0 0")
        shutil.move(self.home.path / "inbox", self.home.path / "elsewhere")
        self.home.configure("inbox", url="maildir:elsewhere")
        self.assertIn("SKILLS 3 0 0", await_true(self.bear.new_mail)[-1].text)

    def test_bad_settings_at_the_start_are_an_error(self):
        self.start()
        self.home.configure("inbox", url="nonsense")
        self.assertIn("pbem.ini", self.home.pbem("run", "--follow", status=78).stderr)


class Imap(Following):
    def test_mail_is_heard_of_on_one_idle_connection(self):
        proxy = self.through_proxy()
        follower = Follower(self, self.home)
        self.assert_answered("SKILLS 3 0 0")
        self.assert_answered("SKILLS 0 3 0")
        self.assertEqual(proxy.count(" IDLE$"), 1)
        self.assertEqual(follower.stop(), 0)

    def test_a_server_without_idle_is_polled(self):
        proxy = self.through_proxy()
        proxy.on(" IDLE$", "{tag} BAD Unknown command")
        Follower(self, self.home)
        self.assert_answered("SKILLS 3 0 0")

    def test_it_outlives_a_restart_of_the_server_and_a_token_that_expires(self):
        rig = Rig(self)
        self.start(rig)
        token = self.home.path / "token"
        token.write_text(rig.token(self.home.address))
        self.home.configure("inbox", password=None, token_command="cat token")
        follower = Follower(self, self.home)
        token.write_text("expired")
        rig.stop()
        rig.start()
        await_true(lambda: "login is refused" in follower.said)
        token.write_text(rig.token(self.home.address))
        self.assert_answered("SKILLS 3 0 0")
