/* Looks at a mail's keys before it is read, in case the database is an old backup. */
#pragma once

#include "pbem/actions/setback.h"
#include "pbem/mail/message.h"
#include "pbem/store/incoming.h"

typedef enum {
    SIFTED_TO_READ,
    SIFTED_TO_KEEP,   /* its game is held, so it stays unread */
    SIFTED_OVERTAKEN, /* it was for a turn that a restore has passed over */
    SIFTED_AHEAD,     /* it has a key that this host made, but this database has never issued */
} SiftedAs;

typedef struct {
    SiftedAs as;

    /* For SIFTED_AHEAD. */
    RowId game;
    Milestone seen; /* how far the key shows that game to have got */
} Sifted;

Sifted restored_sift(Host *host, Arena *arena, const MailRow *mail, const Message *message);
