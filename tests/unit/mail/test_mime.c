/* Charsets, encodings, parts and attachments, sound and broken. */
#include "tests/unit/mail/reading.h"

#define BASE64 "Content-Transfer-Encoding: base64\n\n"
#define PICTURE "Content-Type: image/png; name=map.png\n" BASE64 "AAEC"

TEST(any_charset_gets_its_best_reading)
{
    static const struct {
        const char *charset;
        const char *bytes;
        const char *name;
    } cases[] = {
        {"", "Bär", "Bär"},
        {"", "B\xE4r", "Bär"},
        {"iso-8859-1", "Bär", "Bär"},
        {"iso-8859-1", "\x93Ug\x94", "“Ug”"},
        {"utf-8", "Bär B\xE4r", "Bär Bär"},
        {"utf-16", "Wolf", "Wolf"},
        {"x-unheard-of", "B\xE4r", "Bär"},
        {"ISO-8859-2", "\xA3o\xB6", "Łoś"},
        {"windows-1255", "\xE3\xE1", "דב"},
        {"ks_c_5601-1987", "\xB0\xF5\x8C\x63", "곰똠"},
        {"shift_jis", "\x8C\x46\xFF", "熊\uFFFD"},
        {"", "\x1B$B7'\x1B(B", "熊"},
        {"utf-7", "B+AOQ-r", "Bär"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *type = string_format(arena, "text/plain; charset=\"%s\"", cases[i].charset);
        Message message = read_as(arena, type, string_format(arena, "RAID %s", cases[i].bytes));
        assert_string_equal(message.text, string_format(arena, "RAID %s\n", cases[i].name));
    }
}

TEST(quoted_printable_survives_its_faults)
{
    Message message = read_as(arena, "text/plain\nContent-Transfer-Encoding: Quoted-Printable",
                              "RAID W=\r\no= \r\nl=66\r\na = b =00c=");
    assert_string_equal(message.text, "RAID Wolf\na = b c\n");
}

TEST(words_labelled_base64_are_still_read)
{
    assert_string_equal(read_raw(arena, FROM_BEAR BASE64 "RAID Wolf\n").text, "RAID Wolf\n");
    assert_string_equal(read_raw(arena, FROM_BEAR BASE64 "UkFJRCBX\nb2xm\n").text, "RAID Wolf\n");
}

TEST(text_around_a_picture_is_read_in_order)
{
    Message message = read_parts(arena, "mixed", "\nRAID Wolf", PICTURE, "\n\uFEFFPASS", NULL);
    assert_string_equal(message.text, "RAID Wolf\nPASS\n");
    assert_null(message.trouble);
    assert_int_equal(message.attachments.count, 1);
    assert_string_equal(message.attachments.items[0].name, "map.png");
    assert_string_equal(message.attachments.items[0].type, "image/png");
    assert_int_equal(message.attachments.items[0].content.size, 3);
    assert_memory_equal(message.attachments.items[0].content.data, "\0\1\2", 3);
}

TEST(an_attached_text_file_follows_the_text_whatever_was_quoted)
{
    static const char *const files[] = {
        "Content-Disposition: attachment\n\nPASS",
        "Content-Type: application/octet-stream; name=my orders.TXT\n\nPASS",
        "Content-Type: application/octet-stream; name=orders\n\nPASS",
        "Content-Type: application/octet-stream; name=a.txt\n" BASE64 "//5QAEEAUwBTAA==",
        "Content-Type: text/plain; name=a.txt\n" BASE64 "AFAAQQBTAFM=",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Message message = read_parts(arena, "mixed", "\nHello\n" OUTLOOK_HEADING, files[i], NULL);
        assert_string_equal(message.text, "Hello\n\nPASS\n");
    }
}

TEST(a_file_inside_the_html_version_is_found)
{
    Message message = read_parts(arena, "alternative", "\nHello",
                                 "Content-Type: multipart/mixed; boundary=b\n\n"
                                 "--b\nContent-Type: text/html\n\n<p>Hello\n"
                                 "--b\nContent-Type: text/plain; name=a.txt\n\nPASS\n--b--",
                                 NULL);
    assert_string_equal(message.text, "Hello\n\nPASS\n");
}

TEST(other_files_and_enclosed_mails_are_not_text)
{
    Message message =
        read_parts(arena, "mixed", "\nPASS", "Content-Type: text/plain; name=t.json\n\n{}",
                   "Content-Type: text/vcard\n\nRAID Elk",
                   "Content-Type: message/rfc822\n\n" FROM_BEAR "\nRAID Owl", NULL);
    assert_string_equal(message.text, "PASS\n");
    assert_null(message.trouble);
}

TEST(file_names_are_decoded_and_made_safe)
{
    Message message = read_parts(
        arena, "mixed",
        "Content-Type: a/b\nContent-Disposition: attachment;\n filename*0*=iso-8859-1''B%E4r%0A;\n"
        " filename*1=\"s.json\"\n",
        "Content-Type: a/b\x1B; bad; name=\"=?utf-8?q?B=C3=A4r?=\"\n", NULL);
    assert_string_equal(message.attachments.items[0].name, "Bär s.json");
    assert_string_equal(message.attachments.items[1].name, "Bär");
    assert_string_equal(message.attachments.items[1].type, "a/b");
}

TEST(signed_mail_is_read)
{
    Message beside = read_parts(arena, "signed", "\nRAID Wolf",
                                "Content-Type: application/pgp-signature\n\nAAAA", NULL);
    assert_string_equal(beside.text, "RAID Wolf\n");
    Message inside = read_raw(arena, FROM_BEAR
                              "Content-Type: application/pkcs7-mime\n" BASE64
                              "MIAGCSqGSIb3DQEHAqCAMIACAQExADCABgkqhkiG9w0BBwGggCSABAUKUEFTUwAA");
    assert_string_equal(inside.text, "PASS\n");
    assert_null(inside.trouble);
}

TEST(broken_structure_loses_nothing)
{
    static const char *const mails[] = {
        FROM_BEAR "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nPASS\n",
        FROM_BEAR "Content-Type: multipart/mixed; boundary=b\n\nPASS\n",
        FROM_BEAR "Content-Type: multipart/mixed; boundary=b\n\n--b \nPASS\n--b--\nfooter\n",
        FROM_BEAR "Content-Type: multipart/mixed;\nboundary=a@b:c\n\n--a@b:c\n\nPASS\n--a@b:c--",
        FROM_BEAR "Content-Type: multipart/mixed; boundary=wrong\n\n--b\n" BASE64 "UEFTUw==\n--b--",
        FROM_BEAR "Content-Type: text\n\nPASS",
        FROM_BEAR "PASS\n",
        "From bear@example.org Sun Mar 28 10:30:00 2027\n" FROM_BEAR "\nPASS",
        "\uFEFF" FROM_BEAR "\nPASS",
        ">From bear@example.org\n" FROM_BEAR "\nPASS",
        "X-Note: badly\nfolded\n" FROM_BEAR "\nPASS",
        "From: bear@example.org\r\rPASS\r",
    };
    for (int i = 0; i < COUNT_OF(mails); i++) {
        Message message = read_raw(arena, mails[i]);
        assert_string_equal(message.from, "bear@example.org");
        assert_string_equal(message.text, "PASS\n");
    }
}

TEST(what_cannot_be_read_is_named_with_its_remedy)
{
    static const struct {
        const char *part;
        const char *cause;
        const char *remedy;
    } cases[] = {
        {"Content-Type: application/ms-tnef\n", "winmail.dat", "Plain Text"},
        {"Content-Type: application/pkcs7-mime\n\nAAAA", "encrypted", "without encryption"},
        {"Content-Type: application/pgp-encrypted\n", "encrypted", "without encryption"},
        {"\n-----BEGIN PGP MESSAGE-----\nAAAA", "encrypted", "without encryption"},
        {"Content-Type: application/octet-stream; name=Turn.docx\n", "Turn.docx", ".txt"},
        {"Content-Type: text/rtf\n\n{\\rtf1 PASS}", "word-processor", ".txt"},
        {"Content-Type: message/rfc822\n\n" FROM_BEAR "\nPASS", "another mail", "type"},
        {PICTURE, "picture", "type"},
        {"Content-Type: audio/ogg\n", "file", "type"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Message message = read_parts(arena, "mixed", cases[i].part, NULL);
        assert_string_equal(message.text, "");
        assert_contains(message.trouble, cases[i].cause);
        assert_contains(message.trouble, cases[i].remedy);
    }
    assert_null(read_parts(arena, "mixed", "\nPASS", cases[0].part, NULL).trouble);
    assert_non_null(read_parts(arena, "mixed", "\nSee the file", cases[4].part, NULL).trouble);
}

int main(void)
{
    return RUN_TESTS(
        CASE(any_charset_gets_its_best_reading), CASE(quoted_printable_survives_its_faults),
        CASE(words_labelled_base64_are_still_read), CASE(text_around_a_picture_is_read_in_order),
        CASE(an_attached_text_file_follows_the_text_whatever_was_quoted),
        CASE(a_file_inside_the_html_version_is_found),
        CASE(other_files_and_enclosed_mails_are_not_text),
        CASE(file_names_are_decoded_and_made_safe), CASE(signed_mail_is_read),
        CASE(broken_structure_loses_nothing), CASE(what_cannot_be_read_is_named_with_its_remedy));
}
