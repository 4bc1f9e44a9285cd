"""Real reports, answered as mail clients answer them."""

import unittest

from support import Home

HEADING = "From: game@example.test\nSent: 4 January 2027 12:00\nTo: Bear\nSubject: caves\n\n"
ORDERS = {"ug": ["RAID Wolf", "GIVE Elk 1/2"], "ubonga": ["SENTRY 4", "HUNT 3"]}


class Outlook(unittest.TestCase):
    def test_orders_above_and_below_an_unmarked_report_are_taken(self):
        for rules, (above, below) in ORDERS.items():
            for subtype in "plain", "html":
                with self.subTest(rules=rules, subtype=subtype):
                    home = Home(self)
                    bear, *_ = home.start_game("caves", "Bear", "Wolf", "Elk", rules=rules)
                    home.resolve("caves")
                    report = bear.all_mail()[-1]
                    top = f"{above}\n\n{HEADING}"
                    body = (top + report.text if subtype == "plain"
                            else top.replace("\n", "<br>") + report.html)
                    draft = bear.draft_reply("")
                    draft.set_content(f"{body}\n{below}\n", subtype=subtype)
                    bear.send(draft)
                    home.pbem("run")
                    self.assertCountEqual(home.orders("caves", bear), [above, below])
