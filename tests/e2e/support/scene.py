"""A run that can be done again and again from the same start, to be disturbed each time."""

import shutil
import unittest

from .home import Home, temporary_folder


class Scene(unittest.TestCase):
    """A run's worth of work: orders, a letter, held mail, a stranger, and a turn that is due."""

    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf, elk = self.home.start_game("caves", "Bear", "Wolf", "Elk")
        self.home.resolve("caves")
        self.bear.reply("RAID Wolf\nTELL Elk Stay out of this.")
        self.bear.reply("RAID Elk")
        self.wolf.reply("GIVE Bear 1/4")
        elk.write("RAID Bear")
        self.home.player("Stranger").write("HELP")
        self.home.wait_for_deadline("caves")
        self.saved = temporary_folder(self) / "saved"
        shutil.copytree(self.home.path, self.saved)

    def rewind(self):
        shutil.rmtree(self.home.path)
        shutil.copytree(self.saved, self.home.path)

    def outcome(self):
        """The records, and each mail that was sent, as many times as it was."""
        with self.home.database() as database:
            records = database.execute("SELECT body FROM record").fetchall()
        return records, sorted(path.read_bytes() for path in self.home.path.glob("outbox/new/*"))

    def undisturbed(self):
        self.home.pbem("run")
        outcome = self.outcome()
        self.assertEqual(len(outcome[0]), 2)
        self.rewind()
        return outcome
