"""The page itself: saved mails, hostile text, and how it looks."""

import json

from page import PageTest
from support import Home, temporary_folder
from verifier import hash_of

MARKUP = '<img src=x onerror="document.title=1"><b id=planted>'


class Page(PageTest):
    def play(self):
        """Two turns by mail. Returns the paths of one player's saved mails, and the last record."""
        home = Home(self)
        bear, _ = home.start_game("caves", "Bear", "Wollemammothwrangler")
        for order in "SKILLS 0 1 2", "RAID Woll":
            bear.reply(order)
            home.resolve("caves")
        mails = bear.all_mail()
        return ([self.save(f"{number}.eml", mail.raw) for number, mail in enumerate(mails)],
                json.loads(mails[-1].attachments["turn-1.json"]))

    def save(self, name, content):
        path = temporary_folder(self) / name
        path.write_bytes(content)
        return path

    def test_saved_mails_anchor_each_turn_and_fit_a_phone(self):
        self.check_looks("empty")
        self.assertEqual(self.check(*self.play()[0]), "All is well")
        self.assertRegex(self.texts(".turn small")[0], r"commitment found in 0\.eml")
        self.assertGreater(len(self.open_last_turn()), 5)
        self.assertIn("RAID Wollemammothwrangler", self.texts(".orders li"))
        self.check_looks("mails")

    def test_files_that_are_dropped_join_those_that_were_chosen(self):
        paths, record = self.play()
        self.check(*paths)
        record["actions"] = [{"action": "pause", "text": "Another story."}]
        record["hash"] = hash_of(record)
        self.browser.evaluate(f"""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{json.dumps(json.dumps(record))}], "other.json"));
            document.body.dispatchEvent(new DragEvent("drop", {{ dataTransfer, bubbles: true }}));
        """)
        self.wait_for(".bad")
        self.assertIn("neither record supersedes the other", self.texts(".fault")[0])
        self.check_looks("wrong")

    def test_text_from_a_file_stays_text(self):
        record = self.play()[1]
        record.update(game=MARKUP, actions=[{"action": MARKUP, "text": MARKUP}])
        record["players"][0] = MARKUP
        record["hash"] = hash_of(record)
        for content, verdict in [(record, "All is well"),
                                 ({**record, MARKUP: 1}, "Something is wrong")]:
            path = self.save(f"{MARKUP}.json", b"\xef\xbb\xbf" + json.dumps(content).encode())
            self.assertEqual(self.check(path), verdict)
            if content is record:
                self.open_last_turn()
            self.assertIn(MARKUP, self.texts(".verdict")[0])
            self.assertEqual(self.texts("img, #planted"), [])

    def test_what_is_no_evidence_is_named(self):
        for content in b"", b"\x89PNG\r\n\0", b'{"format": 1, "ga', b"[" * 100000:
            self.assertIn("could not be checked", self.check(self.save("odd", content)))
            self.assertRegex(self.texts(".fault")[0], "^odd: this ")

    def test_the_page_may_fetch_nothing(self):
        policy = self.browser.evaluate("document.querySelector('meta[http-equiv]').content")
        self.assertRegex(policy, "^default-src 'none';")
        self.assertEqual(self.texts("[src], [href]"), [])
