"""A power cut loses no mail: strace shows that each thing is synced before it is relied on."""

import os
import re
import unittest

from support import Home, temporary_folder

CALLS = "pwrite64,write,fsync,fdatasync,?rename,?renameat,?renameat2"


class Syncs(unittest.TestCase):
    def setUp(self):
        """Traces a run that reads a mail, plays a turn and sends reports."""
        home = Home(self)
        bear, _ = home.start_game("caves", "Bear", "Wolf")
        bear.reply("SKILLS 3 0 0")
        home.wait_for_deadline("caves")
        trace = temporary_folder(self) / "trace"
        run = home.start("run", strace=["-fy", "-s9000", "-e", f"trace={CALLS}", "-o", trace])
        self.assertEqual(run.wait(), 0)
        self.steps = []
        for line in trace.read_text().splitlines():
            if found := re.match(r"\d+ +(\w+)\(\d+<(.*?)>", line):
                self.steps.append(("sync" if "sync" in found[1] else "write", found[2], line))
            elif found := re.match(r'\d+ +rename.*?"(.*?)"', line):
                self.steps.append(("move", found[1], line))

    def places(self, action, file, holding=""):
        found = [at for at, step in enumerate(self.steps)
                 if step[0] == action and file in step[1] and holding in step[2]]
        self.assertTrue(found, f"no {action} of {file}")
        return found

    def assert_synced(self, file, after, before):
        self.assertTrue([at for at in self.places("sync", file) if after < at < before], file)

    def assert_stored_before_mail_leaves(self, text):
        self.assert_synced("pbem.db-wal", after=self.places("write", "pbem.db-wal", text)[0],
                           before=self.places("move", "outbox/tmp/")[0])

    def test_an_order_is_on_disk_before_its_receipt_leaves(self):
        self.assert_stored_before_mail_leaves("applied")

    def test_a_turn_is_on_disk_before_its_reports_leave(self):
        self.assert_stored_before_mail_leaves("next_commitment")

    def test_a_mail_is_on_disk_before_it_appears_in_the_outbox(self):
        for moved in self.places("move", "outbox/tmp/"):
            name = os.path.basename(self.steps[moved][1])
            self.assert_synced(name, after=self.places("write", name)[-1], before=moved)

    def test_the_outbox_is_on_disk_before_a_mail_is_noted_as_sent(self):
        for moved in self.places("move", "outbox/tmp/"):
            noted = min(at for at in self.places("write", "pbem.db-wal") if at > moved)
            self.assert_synced("outbox/new", after=moved, before=noted)

    def test_a_batch_of_mails_shares_one_sync_of_the_outbox(self):
        self.assertEqual(len(self.places("move", "outbox/tmp/")), 3)
        self.assertEqual(len(self.places("sync", "outbox/new")), 1)
