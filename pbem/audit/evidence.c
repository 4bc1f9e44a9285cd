/* Tells the kinds of evidence apart, and checks what can be checked of each alone. */
#include "pbem/audit/evidence.h"

#include <string.h>

#include "base/ascii.h"
#include "base/json_text.h"
#include "pbem/audit/export_split.h"
#include "pbem/audit/lock.h"
#include "pbem/audit/mail_words.h"
#include "pbem/audit/receipt.h"
#include "pbem/audit/record_open.h"

int evidence_json_offset(Bytes start)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (string_starts(start.data, "\xFF\xFE") || string_starts(start.data, "\xFE\xFF"))
        return 0; /* UTF-16, which is no mail, and which the JSON parser refuses by name */
    size_t offset = string_starts(start.data, byte_order_mark) ? strlen(byte_order_mark) : 0;
    const char *first = start.data + offset;
    while (is_space(*first))
        first++;
    return *first == '{' || *first == '[' ? (int)offset : -1;
}

/* No document is written with a fraction or a huge number, so one that holds either was altered. */
static bool check_numbers(const Json *json, Error *error)
{
    if (json_check_numbers(json, error))
        return true;
    error->kind = ERROR_AUDIT;
    if (record_recognise(json))
        error_prefix(error, "turn %d", json_get_int(json, "turn", 0));
    return false;
}

/* A broken hash shows that the format was altered, which is for the audit to report. */
static bool check_not_newer(Arena *arena, const Json *json, Error *error)
{
    int format = json_get_int(json, "format", 0);
    Error altered;
    return format <= RECORD_FORMAT || !seal_check_hash(arena, json, &altered) ||
           FAIL(error, ERROR_DATA, "it is in format %d; use a newer pbem", format);
}

/* What is being added. */
typedef struct {
    Arena *arena;
    Arena *scratch;
    Evidence *evidence;
    const char *source;
    const char *words; /* of its mail, or NULL */
    int64_t arrived;
} Sighting;

static bool add_export(const Sighting *sighting, Filed text, const SplitExport *split, Error *error)
{
    if (json_get_int(split->cover, "format", 0) > RECORD_FORMAT) {
        const Json *whole = filed_parse(sighting->scratch, text, error);
        if (!whole || !check_not_newer(sighting->scratch, whole, error))
            return false;
    }
    Exhibit exhibit = {
        .source = sighting->source,
        .game_name = json_get_string(split->cover, "game", ""),
        .is_whole_game = true,
        .records = split->records,
        .superseded = split->superseded,
        .cover = split->cover,
        .text = text,
    };
    PUSH(sighting->arena, sighting->evidence->exhibits, exhibit);
    return check_numbers(split->cover, error);
}

static bool add_record(const Sighting *sighting, Filed text, const Json *record, Error *error)
{
    Arena *arena = sighting->arena;
    Exhibit exhibit = {.source = sighting->source,
                       .game_name = string_copy(arena, json_get_string(record, "game", ""))};
    PUSH(arena, exhibit.records, text);
    PUSH(arena, sighting->evidence->exhibits, exhibit);
    return !sighting->words ||
           mail_words_check_record(sighting->scratch, sighting->words, record, error);
}

static bool add_paper(const Sighting *sighting, const Json *json, Error *error)
{
    Evidence *evidence = sighting->evidence;
    bool is_lock = lock_recognise(json);
    const char *kind = is_lock ? "lock" : "receipt";
    Paper paper = {
        .json = json_copy(sighting->arena, json),
        .source = sighting->source,
        .turn = json_get_int(json, "turn", 0),
        .attempt = json_get_int(json, "attempt", 0),
        .arrived = sighting->arrived,
    };
    if (!(is_lock ? lock_check_shape : receipt_check_shape)(json, error) ||
        !seal_check_hash(sighting->scratch, json, error) ||
        !seal_check_signature(sighting->scratch, evidence->checkers, kind, json, error))
        return FAIL(error, ERROR_AUDIT, "the %s for turn %d: %s", kind, paper.turn, error->message);
    if (!is_lock) {
        PUSH(sighting->arena, evidence->receipts, paper);
        return true;
    }
    MailedCommitment commitment = {.turn = paper.turn,
                                   .attempt = paper.attempt,
                                   .commitment = json_get_string(paper.json, "commitment", ""),
                                   .source = paper.source};
    PUSH(sighting->arena, evidence->commitments, commitment);
    PUSH(sighting->arena, evidence->locks, paper);
    return true;
}

static bool add_json(const Sighting *sighting, Filed text, Error *error)
{
    SplitExport split;
    if (!export_split(sighting->arena, text, &split, error))
        return false;
    if (split.cover)
        return add_export(sighting, text, &split, error);

    const Json *json = filed_parse(sighting->scratch, text, error);
    if (!json)
        return false;
    bool is_paper = lock_recognise(json) || receipt_recognise(json);
    if (!is_paper && !record_recognise(json))
        return FAIL(error, ERROR_DATA,
                    "this JSON is not a turn's record, an export, a lock or a receipt");
    return check_not_newer(sighting->scratch, json, error) && check_numbers(json, error) &&
           (is_paper ? add_paper(sighting, json, error) : add_record(sighting, text, json, error));
}

bool evidence_add_json(Arena *arena, Evidence *evidence, const char *source, Filed text,
                       Error *error)
{
    Sighting sighting = {
        .arena = arena, .scratch = arena_new(), .evidence = evidence, .source = source};
    bool added = add_json(&sighting, text, error);
    arena_free(sighting.scratch);
    return added;
}

static bool add_mail(const Sighting *sighting, const SavedMail *mail, Error *error)
{
    Arena *arena = sighting->arena;
    bool any = false;
    EACH (const MailedFile, file, mail->files) {
        if (!string_ends(file->name, ".json") && !string_ends(file->name, RECEIPT_SUFFIX))
            continue;
        Bytes text = {arena_copy(arena, file->content.data, file->content.size),
                      file->content.size};
        if (!add_json(sighting, filed_in_memory(text), error))
            return FAIL_IN(error, "%s", file->name);
        any = true;
    }
    MailedCommitment mailed = {.source = sighting->source};
    for (const char *words = sighting->words; mail_words_next_commitment(arena, &words, &mailed);) {
        PUSH(arena, sighting->evidence->commitments, mailed);
        any = true;
    }
    if (!any && !mail->ours)
        return FAIL(error, ERROR_DATA,
                    "this is not a turn's record, an export or a saved mail of a game");
    if (!any)
        PUSH(arena, sighting->evidence->passed_over, sighting->source);
    return true;
}

bool evidence_add_mail(Arena *arena, Evidence *evidence, const char *source, const SavedMail *mail,
                       Error *error)
{
    Arena *scratch = arena_new();
    Sighting sighting = {.arena = arena,
                         .scratch = scratch,
                         .evidence = evidence,
                         .source = source,
                         .words = mail_words_own(scratch, mail->text),
                         .arrived = mail->arrived};
    bool added = add_mail(&sighting, mail, error);
    arena_free(scratch);
    return added;
}

const Json *evidence_parse_record(Arena *arena, const Exhibit *exhibit, Filed record, Error *error)
{
    const Json *json = filed_parse(arena, record, error);

    /* Parsing the whole export words the same fault with the line that it has in the file. */
    if (!json && exhibit->cover)
        filed_parse(arena, exhibit->text, error);
    if (!json && !exhibit->source)
        error_prefix(error, "a record of %s is damaged", exhibit->game_name);
    return json && check_numbers(json, error) ? json : NULL;
}

bool evidence_find_record(Arena *arena, const Evidence *evidence, int turn, const Json **found,
                          Error *error)
{
    Arena *scratch = arena_child(arena);
    for (int i = evidence->exhibits.count - 1; i >= 0; i--) {
        const Exhibit *exhibit = &evidence->exhibits.items[i];
        for (int j = exhibit->records.count - 1; j >= 0; j--) {
            arena_reset(scratch);
            *found = evidence_parse_record(scratch, exhibit, exhibit->records.items[j], error);
            if (!*found || turn < 0 || json_get_int(*found, "turn", -1) == turn)
                return *found != NULL;
        }
    }
    *found = NULL;
    return true;
}
