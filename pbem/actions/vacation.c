#include "pbem/actions/vacation.h"

#include "pbem/actions/pace.h"
#include "pbem/match/journal.h"
#include "pbem/match/saving.h"
#include "pbem/notify/notices.h"
#include "pbem/store/calendar.h"

enum { LONGEST_HOLIDAY = 366 }; /* days */

static void move_deadline(Match *match, const char *dates)
{
    pace_set_deadline(match, match->row->deadline);
    match_note_action(match, "deadline", "The deadline was moved for a holiday.", NULL);
    if (!match->row->pause)
        notify_players(match, NULL, "a holiday",
                       notice_words_with(match, "holiday", "dates", dates));
    match_save(match);
}

bool vacation_book(Host *host, Arena *arena, Holiday holiday, Strings *moved, Error *error)
{
    const char *dates = holiday_words(arena, holiday);
    if (holiday.last < holiday.first)
        return FAIL(error, ERROR_DATA, "%s ends before it begins; give the earlier date first",
                    dates);
    if (holiday.last < day_earliest(host->now))
        return FAIL(error, ERROR_DATA, "%s is past; check the year", dates);
    if (holiday.last - holiday.first >= LONGEST_HOLIDAY)
        return FAIL(error, ERROR_DATA,
                    "%s is more than a year; check the dates, or use `pbem pause`", dates);
    calendar_add(host->store, holiday);
    host_log(host, "", "holiday", "Booked: %s.", dates);

    Strings names = games_names(host->store, arena);
    Arena *scratch = arena_child(arena);
    for (int i = 0; i < names.count; i++) {
        arena_reset(scratch);
        GameRow *row = games_by_name(host->store, scratch, names.items[i]);
        if (!row || !row->deadline ||
            !holiday_on((Holidays){&holiday, 1, 1}, day_of(row->zone, row->deadline)))
            continue;
        Match *match = match_load(host, scratch, row, error);
        if (!match)
            return false;
        move_deadline(match, dates);
        PUSH(arena, *moved,
             string_format(arena, "Turn %d of %s is now due %s.", row->turn, row->name,
                           moment_words(arena, row->deadline, row->zone)));
    }
    return true;
}

bool vacation_cancel(Host *host, Arena *arena, Holiday holiday, Error *error)
{
    const char *dates = holiday_words(arena, holiday);
    Holidays booked = calendar_holidays(host->store, arena, day_earliest(host->now));
    EACH (const Holiday, other, booked) {
        if (other->first == holiday.first && other->last == holiday.last) {
            calendar_remove(host->store, holiday);
            host_log(host, "", "holiday", "Cancelled: %s.", dates);
            return true;
        }
    }
    return FAIL(error, ERROR_DATA, "no holiday is booked for %s; `pbem holiday` lists them", dates);
}
