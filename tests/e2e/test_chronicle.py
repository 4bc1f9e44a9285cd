"""`pbem chronicle`: a game's history as a site that is safe to publish."""

import json
import re
import stat
import unittest

from support import Home, pbem, temporary_folder

KEY = re.compile(r"\[key (\w+)\]")


class Chronicle(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.site = temporary_folder(self) / "www" / "caves"
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf", seed="hush-hush",
                                                    flags=["--turns", 3])

    def write(self):
        self.home.pbem("chronicle", "caves", self.site)
        return {path.name: path.read_bytes().decode("utf-8", "replace")
                for path in self.site.iterdir()}

    def play_to_turn_two(self):
        self.home.resolve("caves")
        self.bear.reply("RAID Wolf\nTELL Wolf Meet me by the mammoth")
        self.home.pbem("run")
        self.home.resolve("caves")

    def test_it_tells_each_turn_with_its_pictures_orders_and_dice(self):
        self.play_to_turn_two()
        files = self.write()
        page = files["turn-1.html"]
        self.assertIn("<code>RAID Wolf</code>", page)
        self.assertIn("<img", page)
        replay = self.home.json("replay", "caves", 1)
        for fact in [replay["seed"], replay["commitment"], *(r["label"] for r in replay["rolls"])]:
            self.assertIn(fact, page)
        for name, text in files.items():
            self.assertTrue((self.site / name).stat().st_mode & stat.S_IROTH)
            for target in re.findall(r'(?:href|src)="(?!data:)([^"]*)"', text):
                self.assertIn(target, files)

    def test_its_export_passes_an_audit(self):
        self.play_to_turn_two()
        export = json.loads(self.write()["export.json"])
        self.assertEqual(export, json.loads(self.home.pbem("export", "caves").stdout))
        pbem("verify", self.site / "export.json")

    def test_it_holds_no_address_key_letter_or_open_order(self):
        self.play_to_turn_two()
        before = self.write()
        self.wolf.reply("SHIFT martial agriculture\nRAID Bear\nTELL Bear Never")
        self.home.pbem("run")
        self.assertIn("RAID Bear", self.home.orders("caves", self.wolf))
        self.assertEqual(self.write(), before)

        self.assertTrue(any("mammoth" in mail.text for mail in self.wolf.all_mail()))
        keys = {KEY.search(mail.subject)[1] for mail in self.bear.all_mail() + self.wolf.all_mail()
                if mail.kind == "report"}
        self.assertEqual(len(keys), 4)
        everything = "".join(before.values()).lower()
        for secret in ["example.test", "meet me by", "hush-hush", *keys]:
            self.assertNotIn(secret.lower(), everything)

    def test_a_game_with_no_turn_yet_has_a_front_page(self):
        self.assertIn("No turn has been played yet", self.write()["index.html"])

    def test_a_reopened_turn_is_removed_and_nothing_else(self):
        self.play_to_turn_two()
        self.assertIn("turn-1-raids.png", self.write())
        (self.site / "turn-1-notes.txt").write_text("The moderator's own")
        self.home.pbem("reopen", "caves")
        files = self.write()
        self.assertEqual([name for name in files if name.startswith("turn-1")],
                         ["turn-1-notes.txt"])
        self.assertIn("the moderator set aside", files["index.html"])

    def test_a_game_that_was_called_off_keeps_its_open_orders_secret(self):
        self.home.resolve("caves")
        self.bear.reply("GIVE Wolf 3/4")
        self.home.pbem("run")
        self.assertEqual(self.home.orders("caves", self.bear), ["GIVE Wolf 3/4"])
        self.home.pbem("end", "caves")
        files = self.write()
        self.assertIn("called off", files["turn-1.html"])
        self.assertNotIn("GIVE Wolf 3/4", "".join(files.values()))

    def test_an_unknown_game_writes_nothing(self):
        self.assertIn("cavez", self.home.pbem("chronicle", "cavez", self.site, status=65).stderr)
        self.assertFalse(self.site.exists())
