/* What an auditor brings: exports, single records and saved mails. All of it is untrusted. */
#pragma once

#include "base/json.h"

/* A record or an export. */
typedef struct {
    const Json *json;
    const char *source; /* its file, or NULL if it came from a home */
    bool is_export;
} Exhibit;

/* A commitment that stands in the text of a mail. */
typedef struct {
    int turn;
    int attempt;
    const char *commitment;
    const char *source;
} MailedCommitment;

typedef struct {
    LIST(Exhibit) exhibits;
    LIST(MailedCommitment) commitments;
    Strings passed_over; /* mails of ours that hold nothing to check, such as receipts */
} Evidence;

/* True if a command's argument is meant as a file, and not as the name of a game. */
bool evidence_is_file(const char *argument);

/* Each adds a record, an export or a mail. They fail with ERROR_DATA for anything else, and with
 * ERROR_AUDIT for a mail whose text disagrees with its record. */
bool evidence_add(Arena *arena, Evidence *evidence, const char *source, Bytes content,
                  Error *error);
bool evidence_add_file(Arena *arena, Evidence *evidence, const char *path, Error *error);

/* The current record of that turn, or the last one if `turn` is negative; or else NULL. */
const Json *evidence_record(const Evidence *evidence, int turn);
