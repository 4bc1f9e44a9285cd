/* Tells records, exports and mails apart, and takes from each what an audit can use. */
#include "pbem/audit/evidence.h"

#include <string.h>
#include <sys/stat.h>

#include "base/unicode.h"
#include "pbem/audit/export.h"
#include "pbem/audit/record.h"
#include "pbem/mail/message.h"
#include "pbem/system/files.h"

enum { FILE_LIMIT = 256 * 1024 * 1024, MOST_DIGITS = 6 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char commitment_words[] = "Commitment for turn ";

bool evidence_is_file(const char *argument)
{
    struct stat status;
    if (stat(argument, &status) == 0 && !S_ISDIR(status.st_mode))
        return true;
    return string_equal(argument, "-") || strchr(argument, '/') || string_ends(argument, ".json") ||
           string_ends(argument, ".eml");
}

static bool add_json(Arena *arena, Evidence *evidence, const char *source, Bytes text, Error *error)
{
    const Json *json = json_parse(arena, text, error);
    if (!json)
        return false;
    Exhibit exhibit = {.json = json, .source = source, .is_export = export_recognise(json)};
    if (!exhibit.is_export && !record_recognise(json))
        return FAIL(error, ERROR_DATA, "this JSON is neither a turn's record nor an export");

    /* A broken hash shows that the format was altered, which is for the audit to report. */
    int format = json_get_int(json, "format", 0);
    if (format > RECORD_FORMAT) {
        Hash hash = record_hash(arena, json);
        if (string_equal(hash.hex, json_get_string(json, "hash", "")))
            return FAIL(error, ERROR_DATA, "it is in format %d; use a newer pbem", format);
    }
    PUSH(arena, evidence->exhibits, exhibit);
    return true;
}

/* The mail's own words on one line, however they were wrapped. Players' words stand behind the
 * echo prefix and are left out, so that a letter cannot pose as a commitment. */
static const char *own_words(Arena *arena, const Message *message)
{
    Strings lines =
        string_lines(arena, string_format(arena, "%s\n%s", message->text, message->quoted));
    Text words = text_new(arena);
    for (int i = 0; i < lines.count; i++) {
        const char *line = string_trim(arena, lines.items[i]);
        if (*line && !lexer_is_echo(line))
            text_addf(&words, "%s ", line);
    }
    return words.data;
}

static bool skip_words(const char **at, const char *words)
{
    if (!string_starts(*at, words))
        return false;
    *at += strlen(words);
    return true;
}

static bool skip_number(const char **at, int *number)
{
    size_t digits = strspn(*at, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    *number = 0;
    for (; digits > 0; digits--)
        *number = 10 * *number + *(*at)++ - '0';
    return true;
}

/* Reads "3: <hash>" or "3, attempt 2: <hash>". */
static bool read_commitment(Arena *arena, const char *at, MailedCommitment *mailed)
{
    if (!skip_number(&at, &mailed->turn))
        return false;
    if (skip_words(&at, ", attempt ") && !skip_number(&at, &mailed->attempt))
        return false;
    if (!skip_words(&at, ":"))
        return false;
    at += strspn(at, " \t");
    size_t length = strcspn(at, " \t.");
    mailed->commitment = arena_copy(arena, at, length < HASH_DIGITS ? length : HASH_DIGITS);
    return true;
}

static void add_commitments(Arena *arena, Evidence *evidence, const char *source, const char *text)
{
    for (const char *at = strstr(text, commitment_words); at; at = strstr(at, commitment_words)) {
        at += strlen(commitment_words);
        MailedCommitment mailed = {.attempt = 1, .source = source};
        if (read_commitment(arena, at, &mailed))
            PUSH(arena, evidence->commitments, mailed);
    }
}

/* The audit compares commitments turn by turn, so it would miss a record swapped for another's. */
static bool check_same_turn(const Exhibit *attached, const MailedCommitment *mailed, Error *error)
{
    int turn = json_get_int(attached->json, "turn", 0);
    if (attached->is_export || turn == mailed->turn - 1)
        return true;
    return FAIL(error, ERROR_AUDIT,
                "turn is %d in the attached record, but the text asks for the orders of turn %d",
                turn, mailed->turn);
}

static bool add_mail(Arena *arena, Evidence *evidence, const char *source, Bytes raw, Error *error)
{
    Message message = message_read(arena, raw, raw.size);
    int exhibits = evidence->exhibits.count;
    int commitments = evidence->commitments.count;

    add_commitments(arena, evidence, source, own_words(arena, &message));
    EACH (const Attachment, attachment, message.attachments) {
        if (string_ends(attachment->name, ".json") &&
            !add_json(arena, evidence, source, attachment->content, error))
            return FAIL_IN(error, "%s", attachment->name);
    }
    bool has_exhibit = evidence->exhibits.count > exhibits;
    bool has_commitment = evidence->commitments.count > commitments;
    if (has_exhibit && has_commitment)
        return check_same_turn(&evidence->exhibits.items[exhibits],
                               &evidence->commitments.items[commitments], error);
    if (has_exhibit || has_commitment)
        return true;
    if (!message.ours)
        return FAIL(error, ERROR_DATA,
                    "this is not a turn's record, an export or a saved mail of a game");
    PUSH(arena, evidence->passed_over, source);
    return true;
}

bool evidence_add(Arena *arena, Evidence *evidence, const char *source, Bytes content, Error *error)
{
    if (string_starts(content.data, byte_order_mark)) {
        content.data += strlen(byte_order_mark);
        content.size -= strlen(byte_order_mark);
    }
    char first = content.data[strspn(content.data, " \t\r\n")];
    const char *name = unicode_one_line(arena, source);
    bool added = first == '{' || first == '[' ? add_json(arena, evidence, name, content, error)
                                              : add_mail(arena, evidence, name, content, error);
    return added || FAIL_IN(error, "%s", name);
}

bool evidence_add_file(Arena *arena, Evidence *evidence, const char *path, Error *error)
{
    Bytes content;
    const char *source = string_equal(path, "-") ? "standard input" : path;
    return file_read(arena, path, FILE_LIMIT, &content, error) &&
           evidence_add(arena, evidence, source, content, error);
}

static bool is_wanted(const Json *record, int turn)
{
    return turn < 0 || json_get_int(record, "turn", -1) == turn;
}

const Json *evidence_record(const Evidence *evidence, int turn)
{
    const Json *found = NULL;
    EACH (const Exhibit, exhibit, evidence->exhibits) {
        if (!exhibit->is_export && is_wanted(exhibit->json, turn))
            found = exhibit->json;
        JSON_EACH (record, json_get(exhibit->json, "records")) {
            if (is_wanted(record, turn))
                found = record;
        }
    }
    return found;
}
