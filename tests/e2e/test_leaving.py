"""UNSUBSCRIBE, erasure, and how long mail is kept."""

import base64
import email
import quopri
import subprocess
import unittest
import urllib.parse

from support import GOLDEN, Home

LETTER = "the quagga sleeps at noon"
CHAT = "my zebu has measles"


def spellings(text):
    """The text as it is, and in base64 from each of the three places at which it can start."""
    raw = text.encode()
    tails = [raw[skip:] for skip in range(3)]
    return [raw] + [base64.b64encode(tail[:len(tail) // 3 * 3]) for tail in tails]


def decodings(value):
    raw = value if isinstance(value, bytes) else str(value).encode()
    mails = email.message_from_bytes(raw).walk() if b"\n" in raw else []
    parts = [part.get_payload(decode=True) or b"" for part in mails]
    return b"\n".join([raw, quopri.decodestring(raw), *parts]).replace(b"\0", b"").lower()


def traces(home, *texts):
    """Each file and table that shows one of the texts. The tables are found, and not listed."""
    found = set()
    for path in home.path.glob("pbem.db*"):
        # Closing the file in this process would drop the locks of its open connections.
        content = subprocess.run(["cat", path], capture_output=True, check=True).stdout
        content = content.replace(b"=\r\n", b"").replace(b"\r", b"").replace(b"\n", b"")
        lower = content.lower()
        found |= {(path.name, text) for text in texts for spelling in spellings(text)
                  if spelling in content or spelling in lower}
    with home.database() as database:
        database.text_factory = bytes
        for table, in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            for row in database.execute(f'SELECT * FROM "{table.decode()}"').fetchall():
                content = b"\n".join(map(decodings, row))
                found |= {(table.decode(), text) for text in texts if text.encode() in content}
    return found


class Club(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.start_game("hills", "Bear", "Wolf")

    def say(self, player, text, to=None):
        player.reply(text, to)
        self.home.pbem("run")
        return player.new_mail()[-1]

    def bears(self):
        return [self.home.json("status", game)["players"][0]["status"]
                for game in ("caves", "hills")]


class Unsubscribing(Club):
    def press_button(self, player, **headers):
        link = urllib.parse.urlsplit(player.new_mail()[-1]["List-Unsubscribe"].strip("<>"))
        self.assertEqual((link.scheme, link.path), ("mailto", self.home.address))
        draft = player.draft("Sent for you by your mail program.",
                             urllib.parse.parse_qs(link.query)["subject"][0])
        for name, value in headers.items():
            draft[name.replace("_", "-")] = value
        player.send(draft)
        self.home.pbem("run")
        return player.next_mail()

    def test_a_player_confirms_once_and_leaves_every_game(self):
        self.assertIn("caves and hills", self.press_button(self.bear).words)
        self.assertEqual(self.bears(), ["awaited"] * 2)
        self.assertIn("No more mail", self.say(self.bear, "CONFIRM").words)
        self.assertEqual(self.bears(), ["vacant"] * 2)
        self.home.resolve("caves")
        self.assertIn("unsubscribed",
                      self.home.pbem("invite", "caves", self.bear.address, status=65).stderr)
        self.assertEqual(self.bear.new_mail(), [])

        self.bear.write("JOIN caves")
        self.home.pbem("run")
        self.say(self.bear, "CONFIRM")
        self.home.pbem("invite", "hills", self.bear.address)

    def test_a_spectator_goes_at_once_though_the_button_marks_its_mail_as_automatic(self):
        owl = self.home.player("Owl")
        owl.write("WATCH caves")
        self.home.pbem("run")
        self.say(owl, "CONFIRM")
        self.home.resolve("caves")
        self.assertIn("No more mail", self.press_button(owl, Auto_Submitted="auto-replied").words)
        self.home.resolve("caves")
        self.assertEqual(owl.new_mail(), [])

    def test_the_link_escapes_the_hosts_address(self):
        self.home.configure("host", address="a+b&c@example.test")
        self.home.resolve("caves")
        self.assertEqual(self.bear.new_mail()[-1]["List-Unsubscribe"],
                         "<mailto:a%2Bb%26c@example.test?subject=UNSUBSCRIBE>")


class Forgetting(Club):
    def leave_traces(self):
        """Bear moves house, and gets into as many corners of the database as a player can."""
        home, bear, wolf = self.home, self.bear, self.wolf
        work = home.player("Bear", "bruin@work.test")
        work.reply(f"PASS\n{CHAT}", to=bear.all_mail()[-1])
        home.pbem("run")
        self.say(bear, "CONFIRM ALWAYS")
        self.say(bear, "ADDRESS den@example.test")
        self.say(bear, "CONFIRM")
        bear = self.bear = home.player("Bear", "den@example.test")
        self.say(bear, "CONFIRM")
        home.resolve("hills")
        self.say(bear, f"AWAY 1-9 May\nTELL Wolf {LETTER}")
        self.say(wolf, "SKILLS 0 1 2")
        self.say(bear, "TELL MODERATOR " + CHAT)
        for encoding, charset in ("base64", "utf-8"), ("base64", "utf-16"), ("quoted-printable",
                                                                             "utf-8"):
            draft = wolf.draft("")
            draft.set_content("x" * 68 + " Den+fun@Example.test, they say", cte=encoding,
                              charset=charset)
            wolf.send(draft)
        home.player("Daemon", "mailer-daemon@example.test").write(
            f"Delivery to the following recipient failed permanently:\n\n  {bear.address}\n",
            "Undelivered Mail Returned to Sender")
        bear.write(f"READY\n{CHAT}", "caves")
        wolf.write("My own affairs", "Kept")
        home.pbem("run")
        home.pbem("new", "river", "--rules", "ug", "--seed", "test")
        home.pbem("invite", "river", bear.address)
        home.pbem("end", "hills")
        with home.database() as database:
            database.execute("CREATE TABLE later (id INTEGER PRIMARY KEY, note TEXT)")
            database.execute("INSERT INTO later (note) VALUES ('to den@example.test'), ('kept')")
        self.secrets = ["bear@example.test", "den@example.test", "den+fun@", work.address, LETTER,
                        CHAT]
        self.assertEqual({text for _, text in traces(home, *self.secrets)}, set(self.secrets))

    def assert_erased(self):
        self.assertEqual(traces(self.home, *self.secrets), set())
        self.assertEqual([member["address"] for member in self.home.json("members")["members"]],
                         [self.wolf.address])
        self.assertTrue(traces(self.home, "my own affairs"))
        self.assertIn(("later", "kept"), traces(self.home, "kept"))
        self.bear.new_mail()
        self.home.resolve("caves")
        for game in "caves", "hills":
            self.home.pbem("verify", game)
        self.assertEqual(self.bear.new_mail(), [])
        self.assertEqual(traces(self.home, *self.secrets), set())

    def test_by_the_command_line_while_the_database_is_open_elsewhere(self):
        self.leave_traces()
        with self.home.database() as other:
            other.execute("SELECT count(*) FROM game").fetchall()
            self.home.pbem("forget", "DEN@example.test")
            self.assertTrue((self.home.path / "pbem.db-wal").exists())
            self.assert_erased()

    def test_by_the_member(self):
        self.leave_traces()
        self.bear.write("Please forget me.")
        self.home.pbem("run")
        self.assertEqual(self.bears()[0], "awaited")
        self.assertIn("are erased", self.say(self.bear, "CONFIRM").words)
        self.assert_erased()

    def test_by_the_moderators_mail(self):
        self.leave_traces()
        self.home.moderator.write(f"FORGET {self.bear.address}")
        self.home.pbem("run")
        self.assertIn("are erased", self.say(self.home.moderator, "CONFIRM").words)
        self.assert_erased()

    def test_the_answer_goes_first_but_is_not_waited_for_for_ever(self):
        self.say(self.bear, "FORGET ME")
        self.home.configure("outbox", per_day=1)
        self.bear.reply("CONFIRM")
        self.home.pbem("run", status=None)
        self.assertTrue(traces(self.home, self.bear.address))
        self.home.wait(hours=1)
        self.home.pbem("run", status=None)
        self.assertEqual(traces(self.home, self.bear.address), set())

    def test_from_the_released_database(self):
        self.home.put_database(GOLDEN / "home-1.db.gz")
        self.home.pbem("forget", self.wolf.address)
        self.assertEqual(traces(self.home, self.wolf.address), set())
        for game in "ug", "ubonga", "ancients", "spug":
            self.home.pbem("verify", game)

    def test_a_mistaken_address_is_refused_and_a_longer_one_is_left(self):
        for address, cause in [("ear@example.test", "nothing is kept"), ("Bear", "not a mail"),
                               ("bear@example.te", "nothing is kept"),
                               (self.home.address, "host's own")]:
            self.assertIn(cause, self.home.pbem("forget", address, status=65).stderr)
        self.assertEqual(self.bears(), ["awaited"] * 2)


class Keeping(Club):
    def test_raw_mail_is_overwritten_when_its_time_is_up(self):
        self.home.configure("host", keep_mail="2 days")
        self.bear.write(f"{CHAT}\n" * 900)
        self.home.pbem("run")
        self.home.wait(days=1)
        self.wolf.write(LETTER)
        self.home.pbem("run")
        self.assertTrue(traces(self.home, CHAT))
        self.home.wait(days=1)
        self.home.pbem("run")
        self.assertEqual({text for _, text in traces(self.home, CHAT, LETTER)}, {LETTER})
        self.assertEqual(len(self.home.json("mail")["mail"]), 2)

    def test_with_nought_orders_still_count_and_are_read_once(self):
        self.home.configure("host", keep_mail=0)
        self.say(self.bear, "SKILLS 0 1 2")
        self.home.pbem("run")
        self.assertEqual(self.bear.new_mail(), [])
        self.assertEqual(self.home.orders("hills", self.bear), ["SKILLS 0 1 2"])
        self.assertFalse(traces(self.home, "wrote:"))

    def test_a_bad_setting_is_named(self):
        self.home.configure("host", keep_mail="30")
        self.assertIn("keep_mail", self.home.pbem("run", status=78).stderr)
