/* Short mails that tell the players or the moderator what has happened. */
#pragma once

#include "pbem/notify/mailing.h"

/* An erasure knows what a person wrote to others by these Subjects. */
#define LETTER_SUBJECT "a letter from %s"
#define MESSAGE_SUBJECT "a message from %s"

/* Queues the mail for each moderator. */
void notify_moderators_with(Host *host, Arena *arena, Mailing mailing);

/* Tells every moderator something, in whole sentences: by mail, or on standard error if the
 * settings name no moderator. It is also logged. `game` is a name, or "". */
void notify_moderator(Host *host, const char *game, const char *subject, const char *text);

/* A phrase of templates/notice-story.txt, as plain words. `game` and `data` may be NULL. */
const char *notice_phrase(const Host *host, Arena *arena, const GameRow *game, const char *type,
                          Json *data);

/* The same, for a game that is loaded. */
const char *notice_words(const Match *match, const char *type, Json *data);

/* The same, for a phrase that needs one value. */
const char *notice_words_with(const Match *match, const char *type, const char *key,
                              const char *value);

/* Tells one player something, with the deadline as it now stands. */
void notify_player(const Match *match, const SeatRow *seat, const char *subject, const char *text);

/* The same for every player. `except` may be NULL. */
void notify_players(const Match *match, const SeatRow *except, const char *subject,
                    const char *text);

/* Makes a game's failure the run's fault, and tells the moderator unless they know of it. */
void notify_broken_game(Host *host, RowId game, const Error *error);

/* Logs the moderator's own words, and sends them to every player. */
void notify_announcement(Match *match, const char *text);
