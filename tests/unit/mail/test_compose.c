/* The mail that we write. */
#include <string.h>

#include "pbem/mail/compose.h"
#include "tests/unit/mail/reading.h"

static Draft report(void)
{
    return (Draft){
        .from = "game@example.org",
        .from_name = "Caves",
        .to = "bear@example.org",
        .subject = "Turn 1 [caves abc123]",
        .message_id = "<abc123@example.org>",
        .list_id = "caves.pbem.example.org",
        .kind = "report",
        .text = "Ug = good \nFrom Bär\n",
    };
}

TEST(a_plain_mail_is_just_this)
{
    Draft draft = report();
    assert_string_equal(compose(arena, &draft).data,
                        "Date: Thu, 01 Jan 1970 00:00:00 +0000\r\n"
                        "From: \"Caves\" <game@example.org>\r\n"
                        "To: bear@example.org\r\n"
                        "Subject: Turn 1 [caves abc123]\r\n"
                        "Message-ID: <abc123@example.org>\r\n"
                        "List-Id: <caves.pbem.example.org>\r\n"
                        "Auto-Submitted: auto-generated\r\n"
                        "X-Auto-Response-Suppress: OOF, AutoReply, RN, NRN\r\n"
                        "X-Pbem: report\r\n"
                        "MIME-Version: 1.0\r\n"
                        "Content-Type: text/plain; charset=utf-8\r\n"
                        "Content-Transfer-Encoding: quoted-printable\r\n"
                        "\r\n"
                        "Ug =3D good=20\r\n=46rom B=C3=A4r\r\n");
}

TEST(an_answer_threads)
{
    Draft draft = report();
    draft.is_answer = true;
    for (int i = 1; i <= 3; i++)
        PUSH(arena, draft.references, string_format(arena, "<%d@x>", i));
    const char *raw = compose(arena, &draft).data;
    assert_contains(raw, "Auto-Submitted: auto-replied\r\n");
    assert_contains(raw, "In-Reply-To: <3@x>\r\nReferences: <1@x>\r\n <2@x>\r\n <3@x>\r\n");
}

TEST(a_key_stays_readable_in_any_subject)
{
    for (int count = 0; count < 60; count++) {
        Draft draft = report();
        draft.subject = string_format(arena, "Bär  語%s =?x?q?y?= [caves abc123] ü",
                                      repeated(arena, "é", count));
        const char *raw = compose(arena, &draft).data;
        assert_contains(raw, " [caves abc123]");
        assert_string_equal(read_raw(arena, raw).subject, draft.subject);
        Strings lines = string_lines(arena, raw);
        for (int i = 0; i < lines.count; i++)
            assert_in_range(strlen(lines.items[i]), 0, 76);
    }
}

TEST(no_value_breaks_out_of_its_header)
{
    const char *evil = "a\"\r\nBcc: wolf@example.org\r\n\r\n";
    Draft draft = {.from = evil,
                   .from_name = evil,
                   .to = evil,
                   .to_name = evil,
                   .subject = evil,
                   .message_id = evil,
                   .list_id = evil,
                   .kind = evil,
                   .text = ""};
    PUSH(arena, draft.references, evil);
    PUSH(arena, draft.pictures, ((Attachment){evil, evil, string_bytes("")}));
    draft.html = "";
    assert_lacks(compose(arena, &draft).data, "\nBcc");
}

TEST(pictures_stand_with_the_html_and_attachments_outside)
{
    Draft draft = report();
    draft.text = string_format(arena, "%s\n--=_mixed\n", repeated(arena, "語", 100));
    draft.html = "<img src=\"cid:map.png\">";
    Bytes record = string_bytes(repeated(arena, "{}", 100));
    PUSH(arena, draft.pictures, ((Attachment){"map.png", "image/png", {"\0\1", 2}}));
    PUSH(arena, draft.attachments, ((Attachment){"höhle 1.json", "application/json", record}));
    const char *raw = compose(arena, &draft).data;
    assert_contains(raw, "--=_mixed\r\nContent-Type: multipart/alternative;");
    assert_contains(raw, "--=_alternative\r\nContent-Type: multipart/related;");
    assert_contains(raw, "Content-ID: <map.png>\r\n");

    Message message = read_raw(arena, raw);
    assert_true(message.ours);
    assert_string_equal(message.text, draft.text);
    assert_int_equal(message.attachments.count, 2);
    assert_memory_equal(message.attachments.items[0].content.data, "\0\1", 2);
    assert_string_equal(message.attachments.items[1].name, "höhle 1.json");
    assert_string_equal(message.attachments.items[1].content.data, record.data);
}

int main(void)
{
    return RUN_TESTS(CASE(a_plain_mail_is_just_this), CASE(an_answer_threads),
                     CASE(a_key_stays_readable_in_any_subject),
                     CASE(no_value_breaks_out_of_its_header),
                     CASE(pictures_stand_with_the_html_and_attachments_outside));
}
