/* What was quoted is left out, and what was typed is kept wherever it stands. */
#include "tests/unit/mail/reading.h"

static const char *const attributions[] = {
    ATTRIBUTION,
    "On Sun, 28 Mar 2027 at 10:30, The Game of Caves <\ngame@example.org> wrote:\n",
    "On Sun, 28 Mar 2027 at 10:30, Caves <game@example.org>\nwrote:\n",
    "On Sun, 28 Mar 2027 at 10:30, The Game\nof Caves\n<game@example.org> wrote:\n",
    "On Sunday, March 28, 2027, Caves wrote:\n",
    "---- On Sun, 28 Mar 2027 10:30:00 +0000 game@example.org wrote ----\n",
    "Caves <game@example.org> wrote on 28/03/2027 10:30:00:\n",
    "Am 28.03.27 um 10:30 schrieb Caves:\n",
    "Caves <game@example.org> schrieb am So., 28. März\n2027, 10:30:\n",
    "Le dim. 28 mars 2027 à 10:30, Caves <game@example.org> a\nécrit\u00A0:\n",
    "El dom, 28 mar 2027 a las 10:30, Caves (<game@example.org>) escribió:\n",
    "søn. 28. mar. 2027 kl. 10.30 skrev Caves <game@example.org\n>:\n",
    "2027/3/28 Caves <game@example.org>:\n",
    "W dniu 28.03.2027 o 10:30, Caves pisze:\n",
    "вс, 28 мар. 2027 г. в 10:30, Caves <game@example.org>:\n",
    "Στις 28/3/27 10:30, ο Caves έγραψε:\n",
    "2027年3月28日(日) 10:30 Caves <game@example.org>:\n",
    "Caves <game@example.org> 于2027年3月28日周日 10:30写道：\n",
    "2027년 3월 28일 (일) 오전 10:30, Caves <game@example.org>님이 작성:\n",
    "\u202Bבתאריך 28 במרץ 2027 ב-10:30 מאת Caves <\u202Agame@example.org\u202C>:\u202C\n",
    "Ar 28 Maw 2027, am 10:30, ysgrifennodd Caves <game@example.org>:\n",
    "2027-03-28 10:30 GMT+01:00 Caves <game@example.org>\n",
};

static const char *const headings[] = {
    OUTLOOK_HEADING,
    ("________________________________\n" OUTLOOK_HEADING),
    "-----Original Message-----\n",
    "---------- Forwarded message ---------\n",
    "Begin forwarded message:\n",
    "*From:* Caves\n*Sent:* Sunday 10:30\n*To:* Bear\n*Subject:* caves\n",
    "From: Caves\n\nSent: Sunday\n\nTo: Bear\n\nSubject: caves\n",
    "From: Caves\n<game@example.org>\nSent: Sunday 10:30\nTo: Bear\n",
    "From: Caves <game@example.org> Sent: Sunday To: Bear Subject: caves\n",
    "From: game@example.org Date: Sun, 28 Mar 2027 10:30\n",
    "Date: Sun, 28 Mar 2027 10:30\nSubject: caves\nFrom: game@example.org\nTo: Bear\n",
    "Gesendet: Sonntag um 10:30 Uhr\nVon: Caves\nAn: Bear\nBetreff: caves\n",
    "De\u00A0: Caves\nEnvoyé\u00A0: dimanche\nÀ\u00A0: Bear\nObjet\u00A0: caves\n",
    "От: Caves\nОтправлено: 28 марта\nКому: Bear\nТема: caves\n",
    "发件人： Caves\n发送时间： 2027年3月28日\n收件人： Bear\n主题： caves\n",
    "Oddi wrth: Caves <game@example.org>\nAnfonwyd: 28 Mawrth 10:30\nAt: Bear\nPwnc: caves\n",
    ">>> Caves <game@example.org> 28/03/2027 10:30 >>>\n",
};

TEST(a_marked_quote_is_left_out_with_its_attribution)
{
    for (int i = 0; i < COUNT_OF(attributions); i++) {
        assert_typed(string_format(arena, "Raid Wolf\n%s\n> RAID Elk\nPASS\n", attributions[i]),
                     "Raid Wolf\n\nPASS\n");
    }
    assert_typed("PASS\n2027/3/28 Caves <game@example.org>\n\n> RAID Elk\n", "PASS\n");
    assert_typed("Caves wrote:\n> RAID Elk\nRAID Wolf", "RAID Wolf\n");
    assert_typed("RAID Wolf\n> " ATTRIBUTION ">\n  >> RAID Elk\n", "RAID Wolf\n");
}

TEST(an_unmarked_quote_runs_from_its_attribution_or_heading_to_the_end)
{
    for (int i = 0; i < COUNT_OF(attributions); i++)
        assert_typed(string_format(arena, "Hello\n%s\nRAID Elk\n", attributions[i]), "Hello\n");
    for (int i = 0; i < COUNT_OF(headings); i++)
        assert_typed(string_format(arena, "RAID Wolf\n%s\nRAID Elk\n", headings[i]), "RAID Wolf\n");
    assert_typed("RAID Wolf\n" ATTRIBUTION "RAID Elk\n" ATTRIBUTION "> RAID Owl\n", "RAID Wolf\n");
}

TEST(orders_below_and_between_the_parts_of_a_quote_are_kept)
{
    assert_typed(ATTRIBUTION "> Raid?\nRAID Wolf\n> Births?\n\nBIRTHS melee\n> Bye\n",
                 "RAID Wolf\n\nBIRTHS melee\n");
    assert_typed("Hello\n" ATTRIBUTION "RAID Wolf\n> Raid?\n", "Hello\n\nRAID Wolf\n");
    assert_typed("-----Original Message-----\n" OUTLOOK_HEADING "\n> Raid?\nRAID Wolf\n",
                 "RAID Wolf\n");
}

TEST(orders_below_an_unmarked_report_are_kept_unless_they_may_be_old)
{
    const char *report =
        string_format(arena, OUTLOOK_HEADING "\nRAID Elk\nCommitment:\n%s\nThe end\n\nRAID Wolf\n",
                      repeated(arena, "0f", 32));
    assert_typed(report, "RAID Wolf\n");
    assert_typed(string_format(arena, OUTLOOK_HEADING "\nPASS\n%s", report), "");
}

TEST(orders_below_an_attribution_whose_quote_was_deleted_are_kept)
{
    assert_typed(ATTRIBUTION "\nRAID Wolf\n", "RAID Wolf\n");
}

TEST(typed_lines_that_look_like_an_introduction_hide_nothing)
{
    static const char *const lines[] = {
        "----------",
        "--",
        "________________________________",
        "On second thoughts:",
        "On Sunday at 18:00 Wolf wrote:",
        "On 28 March 2027 at 10:30 I will do this:",
        "On 28 March 2027, Wolf rang, and this is what he said:",
        "On 28 March 2027 at 10:30 I wrote:",
        "28/3/2027 Bear <bear@example.org>",
        "From: Bear",
        "From: Bear\nTo: the moderator",
        "Original message:",
        "Mail me at bear@example.org about these:",
        "TELL Wolf on 28/03/2027 at 10:30 elk@example.org wrote:",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *body = string_format(arena, "PASS\n%s\nRAID Wolf\n", lines[i]);
        assert_typed(body, body);
    }
}

TEST(a_line_just_above_an_attribution_is_not_part_of_it)
{
    assert_typed("See you in 2028\n" ATTRIBUTION "> Raid?\n", "See you in 2028\n");
    assert_typed("join caves as Bear\nCaves wrote:\n> Raid?\n", "join caves as Bear\n");
}

TEST(a_quote_glued_to_the_last_order_is_cut_from_it)
{
    assert_typed("RAID Wolf" ATTRIBUTION "> RAID Elk\n", "RAID Wolf\n");
    assert_typed("HUNT 3 On Mar 28, 2027, at 10:30, Caves wrote:\n> HUNT 4\n", "HUNT 3\n");
    assert_typed("RAID El ToroAm 28.03.27 um 10:30 schrieb game@example.org:\n> RAID Elk\n",
                 "RAID El Toro\n");
    assert_typed("RAID Wolf-------- Original message --------From: Caves\nRAID Elk\n",
                 "RAID Wolf\n");
}

TEST(a_form_filled_in_inside_the_quote_is_there_for_the_receipt_to_explain)
{
    Message marked = read_as(arena, "text/plain", ATTRIBUTION "> Orders:\n> > RAID Wolf\n");
    assert_string_equal(marked.text, "");
    assert_string_equal(marked.quoted, "Orders:\nRAID Wolf\n");
    Message unmarked = read_as(arena, "text/plain", OUTLOOK_HEADING "\nRAID Wolf\n");
    assert_string_equal(unmarked.text, "");
    assert_contains(unmarked.quoted, "\nRAID Wolf\n");
}

int main(void)
{
    return RUN_TESTS(CASE(a_marked_quote_is_left_out_with_its_attribution),
                     CASE(an_unmarked_quote_runs_from_its_attribution_or_heading_to_the_end),
                     CASE(orders_below_and_between_the_parts_of_a_quote_are_kept),
                     CASE(orders_below_an_unmarked_report_are_kept_unless_they_may_be_old),
                     CASE(orders_below_an_attribution_whose_quote_was_deleted_are_kept),
                     CASE(typed_lines_that_look_like_an_introduction_hide_nothing),
                     CASE(a_line_just_above_an_attribution_is_not_part_of_it),
                     CASE(a_quote_glued_to_the_last_order_is_cut_from_it),
                     CASE(a_form_filled_in_inside_the_quote_is_there_for_the_receipt_to_explain));
}
