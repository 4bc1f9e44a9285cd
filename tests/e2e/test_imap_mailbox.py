"""What a run reads from an IMAP mailbox, and how it leaves it."""

import datetime
import imaplib
import os
import re
import unittest

from support import Home, ImapProxy, Rig

LIMIT = 32 * 1024 * 1024


class MailboxCase(unittest.TestCase):
    dovecot_settings = ""

    def setUp(self):
        self.rig = Rig(self, extra=self.dovecot_settings)
        self.proxy = ImapProxy(self, self.rig)
        self.home = Home(self, self.rig)
        self.home.configure("inbox", url=self.proxy.url)
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")

    def flags(self, folder="INBOX"):
        """Each mail's flags, looked at without changing them."""
        with self.rig.imap(self.home.address) as imap:
            status, [count] = imap.select(folder, readonly=True)
            self.assertEqual(status, "OK")
            answers = imap.fetch("1:*", "(FLAGS)")[1] if int(count) else []
        return [{flag.decode() for flag in imaplib.ParseFlags(answer)} for answer in answers]

    def append(self, mail, folder="INBOX", flags=None, received=None):
        with self.rig.imap(self.home.address) as imap:
            self.assertEqual(imap.append(folder, flags, received, bytes(mail))[0], "OK")

    def append_old_deleted_mail(self):
        self.append(self.wolf.draft("Not for the game"), flags=r"(\Deleted)",
                    received='"01-Jan-2020 00:00:00 +0000"')


class Reading(MailboxCase):
    def test_the_mailbox_is_left_as_found(self):
        self.append_old_deleted_mail()
        self.append(self.bear.draft_reply("START melee"), flags=r"(\Seen)")
        self.wolf.reply("START missile")
        before = self.flags()
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["START melee"])
        self.assertEqual(self.home.orders("caves", self.wolf), ["START missile"])
        self.assertEqual(self.flags(), [flags - {r"\Recent"} for flags in before])
        self.assertEqual(self.flags()[2], set())

    def test_mail_from_before_init_is_left_alone_whatever_its_time_zone(self):
        now = datetime.datetime.now(datetime.timezone.utc)
        east, west = (datetime.timezone(datetime.timedelta(hours=hours)) for hours in (13, -9.5))
        earlier = (now - datetime.timedelta(minutes=20)).astimezone(east)
        self.append(self.bear.draft_reply("START melee"), received=earlier)
        self.append(self.wolf.draft_reply("START missile"), received=now.astimezone(west))
        self.home.pbem("run")
        self.assertEqual(self.bear.new_mail(), [])
        self.assertIn("START missile", self.wolf.next_mail().text)

    def test_old_mail_costs_nothing(self):
        for _ in range(300):
            os.utime(self.rig.deliver(self.home.address, b"Subject: Old\r\n\r\n"), (1e9, 1e9))
        self.home.pbem("run")
        self.assertEqual(self.proxy.count("FETCH"), 0)

        self.bear.reply("START melee")
        self.home.pbem("run")
        self.assertIn("START melee", self.bear.next_mail().text)
        self.proxy.heard.clear()
        self.home.pbem("run")
        self.assertEqual((self.proxy.count("SELECT"), self.proxy.count("SEARCH|FETCH")), (1, 0))

    def test_the_last_mail_is_not_fetched_again_when_a_later_one_has_gone(self):
        self.bear.reply("START melee")
        self.home.pbem("run")
        self.append(self.wolf.draft("Oops"), flags=r"(\Deleted)")
        with self.rig.imap(self.home.address) as imap:
            imap.select()
            imap.expunge()
        self.proxy.heard.clear()
        self.home.pbem("run")
        self.assertEqual((self.proxy.count("SEARCH"), self.proxy.count("FETCH")), (1, 0))

    def test_many_mails_come_in_batches_and_in_order(self):
        self.append(self.bear.draft_reply("START missile"))
        for number in range(450):
            self.rig.deliver(self.home.address, f"Subject: Offer {number}\r\n\r\n".encode())
        self.flags()  # so that Dovecot numbers them now
        self.append(self.bear.draft_reply("START melee"))
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["START melee"])
        self.assertEqual(self.proxy.count(r"BODY\.PEEK"), 3)

    def test_a_new_uidvalidity_brings_back_neither_receipts_nor_orders(self):
        self.bear.reply("START melee")
        self.home.pbem("run")
        self.bear.next_mail()
        self.home.pbem("orders", "caves", "Bear", "--set", "-", stdin="START missile\n")
        self.home.pbem("run")
        self.bear.new_mail()

        # The mailbox is rebuilt, and Wolf's new mail gets the UID that Bear's had.
        folder = self.rig.maildir(self.home.address)
        [old] = [*folder.glob("new/*"), *folder.glob("cur/*")]
        raw = old.read_bytes()
        for path in [old, *folder.glob("dovecot.*"), folder / "dovecot-uidlist"]:
            path.unlink()
        self.wolf.reply("START melee")
        self.rig.deliver(self.home.address, raw)
        self.home.pbem("run")
        self.assertEqual(self.proxy.count(r"FETCH 1:2 .*BODY"), 1)
        self.assertEqual(self.home.orders("caves", self.wolf), ["START melee"])
        self.assertEqual(self.home.orders("caves", self.bear), ["START missile"])
        self.assertEqual(self.bear.new_mail(), [])

    def test_a_mail_delivered_twice_counts_once(self):
        first = self.bear.reply("START melee")
        self.bear.reply("START missile")
        self.home.pbem("run")
        self.assertEqual(len(self.bear.new_mail()), 2)
        self.bear.send(first)
        self.home.pbem("run")
        self.assertEqual(self.bear.new_mail(), [])
        self.assertEqual(self.home.orders("caves", self.bear), ["START missile"])

    def test_only_the_start_of_an_oversize_mail_is_fetched_and_its_sender_is_told(self):
        padding = (b"x" * 998 + b"\r\n") * (LIMIT // 1000 + 1)
        self.rig.deliver(self.home.address, bytes(self.bear.draft_reply("START melee")) + padding)
        self.wolf.reply("START missile")
        self.home.pbem("run")
        self.assertLess(self.proxy.bytes_served, 1024 * 1024)
        self.assertRegex(self.bear.next_mail().text, r"32\sMB")
        self.assertEqual(self.home.orders("caves", self.bear), [])
        self.assertEqual(self.home.orders("caves", self.wolf), ["START missile"])

    def test_a_large_mail_within_the_limit_is_read(self):
        mail = self.bear.draft_reply("START melee")
        mail.add_attachment(bytes(9 * 1024 * 1024), "image", "jpeg", filename="cave.jpg")
        self.rig.deliver(self.home.address, bytes(mail))
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["START melee"])

    def test_a_folder_may_have_any_name(self):
        coded = '"H&APY-hle &- \\"Co\\""'
        with self.rig.imap(self.home.address) as imap:
            imap.create(coded)
        self.append(self.bear.draft_reply("START melee"), folder=coded)
        self.home.configure("inbox", url=f'{self.proxy.url}/Höhle & "Co"')
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["START melee"])

    def test_a_missing_folder_is_a_bad_setting(self):
        self.home.configure("inbox", url=f"{self.proxy.url}/Caves")
        self.assertIn("cannot open the folder Caves", self.home.pbem("run", status=78).stderr)


class Spam(MailboxCase):
    dovecot_settings = ("namespace inbox {\n  inbox = yes\n  mailbox Bulk {\n    auto = create\n"
                        "    special_use = \\Junk\n  }\n}\n")

    def test_only_mail_with_a_current_key_is_taken_from_the_spam_folder(self):
        stale = self.wolf.draft_reply("RAID Bear")
        self.home.resolve("caves")
        self.append(stale, folder="Bulk")
        self.append(self.wolf.draft("RAID Bear"), folder="Bulk")
        self.append(self.bear.draft_reply("RAID Wolf"), folder="Bulk")
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["RAID Wolf"])
        with self.home.database() as database:
            self.assertEqual(database.execute("SELECT count(*) FROM mail").fetchone(), (1,))
        self.proxy.heard.clear()
        self.home.pbem("run")
        self.assertEqual(self.proxy.count("SEARCH|FETCH"), 0)
        self.assertEqual([line.split()[-1].strip('"') for line in self.proxy.heard
                          if " SELECT " in line], ["INBOX", "Bulk"])
        self.assertFalse(any(r"\Seen" in flags for flags in self.flags("Bulk")))

    def test_the_later_order_wins_whichever_folder_has_it(self):
        soon = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(minutes=1)
        later = soon + datetime.timedelta(minutes=1)
        for player, folders in (self.bear, ("Bulk", "INBOX")), (self.wolf, ("INBOX", "Bulk")):
            self.append(player.draft_reply("START missile"), folders[0], received=soon)
            self.append(player.draft_reply("START melee"), folders[1], received=later)
            self.home.pbem("run")
            self.assertEqual(self.home.orders("caves", player), ["START melee"])


class Processed(MailboxCase):
    commands = {"MOVE"}
    left_behind = 0

    def test_stored_mail_is_moved_once_and_nobody_elses_is_expunged(self):
        self.append_old_deleted_mail()
        self.bear.reply("START melee")
        self.home.pbem("run")  # as if killed before it could tidy up
        self.wolf.reply("START missile")
        self.home.configure("inbox", processed_folder="Gelöst")
        self.home.pbem("run")
        self.home.pbem("run")

        self.assertEqual(len(self.flags("Gel&APY-st")), 2)
        self.assertEqual([r"\Deleted" in flags for flags in self.flags()],
                         [True] * (1 + self.left_behind))
        self.assertEqual([len(player.new_mail()) for player in (self.bear, self.wolf)], [1, 1])
        self.assertEqual({match[0] for line in self.proxy.heard
                          if (match := re.search("MOVE|COPY|EXPUNGE|CLOSE", line))}, self.commands)


class ProcessedWithoutMove(Processed):
    dovecot_settings = "imap_capability = IMAP4rev1 UIDPLUS"
    commands = {"COPY", "EXPUNGE"}


class ProcessedWithoutUidplus(Processed):
    dovecot_settings = "imap_capability = IMAP4rev1"
    commands = {"COPY"}
    left_behind = 2
