#include "pbem/actions/setback.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/actions/pace.h"
#include "pbem/actions/patience.h"
#include "pbem/match/keys.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/reports.h"
#include "pbem/store/incoming.h"
#include "pbem/store/records.h"
#include "pbem/system/files.h"

enum { LONGEST_FILE = 64 * 1024 * 1024 };

/* Whatever the backup had yet to send has gone since, or is out of date. But a letter is better
 * sent twice than lost. */
static void drop_unsent(Host *host, Arena *arena, RowId game)
{
    OutgoingRows unsent = outgoing_unsent(host->store, arena);
    EACH (OutgoingRow, mail, unsent) {
        bool is_personal =
            string_equal(mail->kind, "letter") || string_equal(mail->kind, "announcement");
        if (mail->game == game && !is_personal) {
            mail->state = OUTGOING_DROPPED;
            outgoing_save(host->store, mail);
        }
    }
}

bool setback_note(Host *host, Arena *arena, GameRow *row, Milestone seen)
{
    /* A game's first round shows no dice. */
    if (seen.round <= row->round || seen.round <= row->seen_round || seen.round == 1)
        return false;
    bool is_news = row->hold != HOLD_FOR_RESTORE;
    row->hold = HOLD_FOR_RESTORE;
    row->seen_turn = seen.turn;
    row->seen_round = seen.round;
    row->forced = false;
    row->wake = NEVER;
    games_save(host->store, row);
    drop_unsent(host, arena, row->id);
    if (is_news && host->settings.moderators.count)
        notify_moderator(host, row->name, "an old backup",
                         notice_phrase(host, arena, row, "old_backup", NULL));
    return true;
}

/* The file's first line is this home's code and the records' odometer. Each other line is a game's
 * turn, round and name. A locked turn counts as the round that it must lead to. */
static bool note_lines(Host *host, Arena *arena, Strings lines)
{
    bool any = false;
    for (int i = 1; i < lines.count; i++) {
        Strings words = string_split(arena, lines.items[i], ' ');
        Milestone seen;
        if (words.count != 3 || !string_to_int(words.items[0], 0, INT_MAX, &seen.turn) ||
            !string_to_int(words.items[1], 0, INT_MAX, &seen.round))
            continue;
        GameRow *row = games_by_name(host->store, arena, words.items[2]);
        bool has_the_lock =
            row && row->lock_round && seen.turn == row->turn && seen.round == row->round + 1;
        any = (row && !has_the_lock && setback_note(host, arena, row, seen)) || any;
    }
    return any;
}

/* It is not synced, and a failure is let pass: the mailbox is a second witness. */
static void write_file(Host *host, Arena *arena, const char *path, const char *heading)
{
    Strings games = games_milestones(host->store, arena);
    Error unused;
    FILE *file = store_ok(host->store, &unused) ? fopen(path, "we") : NULL;
    if (!file)
        return;
    fprintf(file, "%s\n%s\n", heading, string_join(arena, games.items, games.count, "\n", "\n"));
    fclose(file);
}

void setback_check_file(Host *host)
{
    Arena *arena = arena_new();
    const char *path = path_from(arena, host->home, "pbem.reached");
    const char *code = code_make(host, arena, "home");
    int64_t latest = records_odometer(host->store);
    Bytes text;
    Error unused;
    bool is_ours =
        file_read(arena, path, LONGEST_FILE, &text, &unused) && string_starts(text.data, code);
    int64_t reached = is_ours ? strtoll(text.data + strlen(code), NULL, 10) : 0;

    /* The file stays as it is until a new hold has surely been committed. */
    bool is_news = reached > latest && note_lines(host, arena, string_lines(arena, text.data));
    if (reached != latest && !is_news)
        write_file(host, arena, path, string_format(arena, "%s %" PRId64, code, latest));
    arena_free(arena);
}

bool setback_end(Match *match, const char *notice_type, Error *error)
{
    const char *notice = notice_words(match, notice_type, NULL);
    GameRow *row = match->row;
    Host *host = match->host;
    row->hold = HOLD_NONE;
    row->restored_at_mail = mail_latest(host->store);
    host_log(host, row->name, "restore", "%s", notice);
    drop_unsent(host, match->arena, row->id);
    if (!match->game.state)
        return true;
    if (row->deadline)
        pace_set_deadline(match, patience_deadline(match, host->now));
    Telling telling;
    if (!report_recall(match, REPORT_LATEST, &telling, error))
        return false;
    telling.notice = notice;
    return report_send_all(match, &telling, error);
}

bool setback_accept(Match *match, Error *error)
{
    const GameRow *row = match->row;
    if (row->hold != HOLD_FOR_RESTORE)
        return FAIL(error, ERROR_DATA, "%s is not held after a restore", row->name);
    return setback_end(match, "set_back", error);
}
