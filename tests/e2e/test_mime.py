"""The host's mail, as a strict reader sees it."""

import email
import email.policy
import unittest

from support import Home


class Mime(unittest.TestCase):
    def test_every_mail_of_a_turn_is_read_without_a_defect(self):
        home = Home(self)
        bear = home.player("Bär", "bear@example.org")
        home.pbem("new", "caves", "--rules", "ug", "--seed", "test")
        home.pbem("add", "caves", bear.name, bear.address)
        home.pbem("add", "caves", "Волк", "wolf@example.org")
        home.pbem("start", "caves")
        bear.reply("TELL ALL “Ug” =?utf-8?q?x?= " + "語" * 200)
        home.resolve("caves")
        home.resolve("caves")

        types = set()
        for sent in home.sent_mail():
            self.assertTrue(sent.raw.isascii())
            mail = email.message_from_bytes(sent.raw, policy=email.policy.strict)
            self.assertIn(mail["To"].addresses[0].display_name, ("Bär", "Волк", ""))
            for part in mail.walk():
                types.add(part.get_content_type())
                if not part.is_multipart():
                    part.get_content()
                self.assertEqual(part.defects, [])
                for name, value in part.items():
                    self.assertEqual(value.defects, (), name)
                if part["Content-ID"]:
                    html = mail.get_body(["html"]).get_content()
                    self.assertIn("cid:" + part["Content-ID"].strip("<>"), html)
        self.assertLessEqual({"multipart/related", "image/png", "application/json"}, types)
