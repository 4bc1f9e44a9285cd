"""The README's commands and the guides' examples do what they say."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from support import PBEM, Home, temporary_folder


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", Path(page).read_text(), re.DOTALL | re.M)
    if not found:
        raise AssertionError(f"{page} has no {language} examples")
    return found


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Guides(unittest.TestCase):
    def run_commands(self, page, then="pbem verify caves"):
        """Runs the page's pbem commands in order, as a new user with pbem on their PATH."""
        user = temporary_folder(self)
        (user / "pbem").symlink_to(PBEM)
        environment = {**os.environ, "HOME": user, "XDG_DATA_HOME": "", "PBEM_HOME": "",
                       "PATH": f"{user}:{os.environ['PATH']}", "PBEM_NOW": "2027-01-04T12:00:00Z"}
        script = "".join(block for block in examples(page, "sh") if "pbem " in block)
        script = script.replace("pbem new ", "pbem new --seed guide ")
        done = subprocess.run(["sh", "-exc", f"pbem init\n{script}\n{then}"], cwd=user,
                              env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return list(user.glob(".local/share/pbem/outbox/new/*"))

    def test_the_readmes_commands_start_a_game(self):
        self.assertEqual(len(self.run_commands("README.md")), 2)

    def test_the_readmes_make_targets_exist(self):
        targets = subprocess.run(["make", "-s", "help"], capture_output=True, text=True).stdout
        for target in re.findall(r"make ([a-z]+)", examples("README.md", "sh")[0]):
            self.assertIn(f"make {target} ", targets)

    def test_the_moderators_commands_work(self):
        self.assertGreater(len(self.run_commands("docs/moderator.md")), 20)

    def test_the_clubs_commands_work(self):
        self.run_commands("docs/club.md", then="test -s site/index.html")

    def test_each_providers_settings_are_accepted(self):
        home = Home(self)
        (home.path / "password").write_text("secret\n")
        for settings in examples("docs/moderator.md", "ini"):
            (home.path / "pbem.ini").write_text(settings)
            self.assertEqual(home.json("status")["games"], [])  # which contacts no server

    def test_all_that_players_are_told_to_send_is_understood(self):
        home = Home(self)
        bear, _, _ = home.start_game("caves", "Bear", "Wolf", "Elk")
        home.pbem("new", "hills", "--rules", "ug")
        home.resolve("caves")
        report = bear.new_mail()[-1]
        in_tables = re.findall(r"^\| `([A-Z][^`]*)`", Path("docs/players.md").read_text(), re.M)
        self.assertIn("RESIGN", in_tables)
        for text in examples("docs/players.md", "mail") + in_tables:
            with self.subTest(text):
                bear.reply(text, to=report)
                home.pbem("run")
                detail = home.json("mail")["mail"][-1]["detail"]
                self.assertRegex(detail, r"^([12] taken, 0 held|0 taken, 1 held), 0 refused")

    def test_every_link_leads_somewhere(self):
        for page in Path("README.md"), *Path("docs").glob("*.md"):
            for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text()):
                file, _, anchor = link.partition("#")
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"{page}: {link}")
                if anchor:
                    self.assertIn(anchor, anchors(target), f"{page}: {link}")

    def test_the_readme_leads_to_every_page(self):
        for page in Path("docs").glob("*.md"):
            self.assertIn(f"]({page})", Path("README.md").read_text())
