#include "pbem/intake/visit/addressees.h"

#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"

/* Whether one of the marks stands between the words that have been read and the next. */
static bool is_followed_by(const Request *request, int words_read, const char *marks)
{
    const char *line = unicode_one_line(request->reading.arena, request->typed);
    const char *at = line + strlen(line) - strlen(request_rest(request, words_read - 1));
    while (at > line && is_ascii(at[-1]) && !is_letter(at[-1]) && !is_digit(at[-1])) {
        if (strchr(marks, *--at))
            return true;
    }
    return false;
}

/* With Bear and Bear Claw both playing, "TELL Bear claw them" could be for either. */
static bool settle_length(Request *request, int start, bool has_end, int *seat)
{
    Reading *reading = &request->reading;
    const char *const *names = reading->game->names;
    for (int end = start + 1; end < reading->next; end++) {
        Reading shorter = *reading;
        shorter.next = start;
        shorter.words.count = end;
        int other;
        if (!take_choice(&shorter, names, reading->game->seats, &other) || other == *seat)
            continue;
        if (is_followed_by(request, end, ",:.!\"")) {
            reading->next = end;
            *seat = other;
            return true;
        }
        if (!is_followed_by(request, reading->next, ":\"") && !(reading_done(reading) && has_end))
            return REFUSE(reading,
                          "it could be for %s or for %s; put a colon after the name that you mean",
                          names[other], names[*seat]);
    }
    return true;
}

static bool read_first(Request *request, bool has_end, int *seat)
{
    Reading *reading = &request->reading;
    const char *word = reading_peek(reading);
    int start = reading->next;
    if (!read_seat(reading, "a player or ALL", seat))
        return false;
    const char *name = reading->game->names[*seat];

    /* "Tell the others" is not for Theo. */
    if (phrases_hold("the, them, her, him, his, you, your, our", word) &&
        reading->next == start + 1 && !string_equal_any_case(name, word))
        return REFUSE(reading, "expected a player or ALL (did you mean %s?)", name);
    return settle_length(request, start, has_end, seat);
}

/* A further name follows a comma or an "and", and is given in full. */
static bool take_further(Request *request, int *seat)
{
    Reading trial = request->reading;
    const char *word = reading_peek(&trial);
    if (phrases_hold("and, &, +", word))
        trial.next++;
    else if (!is_followed_by(request, trial.next, ","))
        return false;
    int start = trial.next;
    if (is_followed_by(request, request->reading.next, ":") ||
        !take_choice(&trial, trial.game->names, trial.game->seats, seat))
        return false;
    Words name = lexer_split(trial.arena, trial.game->names[*seat]);
    const char *last = trial.words.items[trial.next - 1].text;
    if (trial.next - start != name.count ||
        !string_equal(unicode_fold_accents(trial.arena, last),
                      unicode_fold_accents(trial.arena, name.items[name.count - 1].text)))
        return false;
    request->reading.next = trial.next;
    return true;
}

/* In "TELL Bear, Otter is coming", Otter is what the letter is about. */
static bool goes_on_about_the_name(const Request *request)
{
    static const char verbs[] =
        "and, is, will, won't, would, may, might, can, can't, could, must, had, did, didn't, "
        "isn't, hasn't, said, told, took, wrote, doesn't, just, keeps, sent, gave, wasn't, should";
    static const char others[] = "lets, let's, thanks, this, yes, it's, that's, here's, greetings, "
                                 "friends, cheers, perhaps, as, need, apologies";
    const Reading *reading = &request->reading;
    if (reading_done(reading) || is_followed_by(request, reading->next, ",:.!-") ||
        !is_lower_case(*reading->words.items[reading->next].text))
        return false;
    const char *word = reading_peek(reading);
    Reading after = *reading;
    after.next++;
    bool asks = phrases_hold("you, we", reading_peek(&after));
    if (phrases_hold(verbs, word))
        return !asks || string_equal(word, "and");
    return (string_ends(word, "s") || string_ends(word, "ed")) && !phrases_hold(others, word);
}

static void add_seat(Request *request, int seat)
{
    if (!request_is_for(request, seat))
        PUSH(request->reading.arena, request->to.seats, seat);
}

static bool read_seats(Request *request, bool has_end)
{
    Reading *reading = &request->reading;
    int seat;
    if (!reading->game || !read_first(request, has_end, &seat))
        return false;
    add_seat(request, seat);
    int further = 0;
    for (int start = reading->next; further < reading->game->seats && take_further(request, &seat);
         start = reading->next) {
        if (!settle_length(request, start, has_end, &seat))
            return false;
        add_seat(request, seat);
        further++;
    }
    if (further > 0 && goes_on_about_the_name(request))
        return REFUSE(reading,
                      "it could be to %s as well, or about them; put a colon after the last name "
                      "that it is for",
                      reading->game->names[seat]);
    return true;
}

/* A player who is called Moderator has that name, and leaves "the moderator". */
static bool take_moderator(Reading *reading)
{
    Reading trial = *reading;
    bool has_article = take_exactly(&trial, "the");
    const char *title = reading_peek(&trial);
    for (int seat = 0; !has_article && trial.game && seat < trial.game->seats; seat++) {
        if (string_equal_any_case(trial.game->names[seat], title))
            return false;
    }
    if (!phrases_hold("moderator, moderators", title))
        return false;
    reading->next = trial.next + 1;
    return true;
}

void addressees_read(Request *request, bool has_end)
{
    request->to.is_known = request->to.is_moderator = take_moderator(&request->reading);
    if (request->to.is_moderator)
        return;
    request->to.is_all = phrases_hold("all, everyone, everybody", reading_peek(&request->reading));
    request->reading.next += request->to.is_all;
    request->to.is_known = request->to.is_all || read_seats(request, has_end);
}
