/* The few IMAP commands that we need, in our own types. Folder names are UTF-8. None but imap_move
 * changes anything on the server, not even a flag. */
#pragma once

#include <stdint.h>

#include "pbem/mail/transport/imap_stream.h"
#include "pbem/system/clock.h"

typedef struct {
    uint32_t validity; /* UIDs mean nothing once this changes */
    uint32_t next_uid; /* 0 if the server does not say */
    uint32_t count;
} ImapFolder;

/* What is not yet known is zero. */
typedef struct {
    uint32_t uid;
    Moment received;
    size_t size;
    Bytes raw;
} ImapMail;

typedef LIST(ImapMail) ImapMails;

typedef struct {
    uint32_t after; /* a UID */
    Moment since;   /* rough: mail from a day or two before it may be found too */
    bool undeleted;
} ImapSearch;

/* Opens a folder, read-only unless it is `to_change`. */
bool imap_select(ImapStream *imap, Arena *arena, const char *name, bool to_change,
                 ImapFolder *folder, Error *error);

/* The mails that match, in order of UID. */
bool imap_search(ImapStream *imap, Arena *arena, ImapSearch search, ImapMails *mails, Error *error);

/* Each fills in `count` mails, in order of UID, as far as the server tells. It does not tell of a
 * mail that has gone, or that it cannot read. imap_read gets only the start if `most` is not 0. */
bool imap_describe(ImapStream *imap, ImapMail *mails, int count, Error *error);
bool imap_read(ImapStream *imap, Arena *arena, ImapMail *mails, int count, size_t most,
               Error *error);

/* Moves mails to another folder, which it creates if need be. It expunges no other mail. */
bool imap_move(ImapStream *imap, Arena *arena, const ImapMail *mails, int count, const char *name,
               Error *error);
