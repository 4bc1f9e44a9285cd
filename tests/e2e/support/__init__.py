"""The bench for end-to-end tests: a home, the players who mail it, and real mail servers.

    from support import Home, Rig

    class Raids(unittest.TestCase):
        def test_a_reply_is_an_order(self):
            home = Home(self)  # by Maildir; Home(self, Rig(self)) goes by IMAP and SMTP
            bear, wolf = home.start_game("caves", "Bear", "Wolf")
            bear.reply("SKILLS 0 1 2")
            home.pbem("run")
            self.assertIn("SKILLS 0 1 2", bear.next_mail().text)

Everything is cleared away when its test ends. Nothing has a fixed port or path, and nothing
listens beyond loopback.
"""

from .home import GOLDEN, PBEM, Home, pbem, temporary_folder
from .player import Mail, Player
from .rig import Rig
from .scripted import HANG_UP, STALL, ImapProxy, SmtpServer

__all__ = [
    "GOLDEN", "HANG_UP", "PBEM", "STALL", "Home", "ImapProxy", "Mail", "Player", "Rig",
    "SmtpServer", "pbem", "temporary_folder",
]
