#include "pbem/intake/visit/challenge.h"

#include <string.h>

#include "engine/registry.h"
#include "pbem/actions/founding.h"
#include "pbem/match/league.h"
#include "pbem/moderate/frame/terms.h"
#include "pbem/moderate/table.h"
#include "pbem/moderate/written.h"
#include "pbem/system/typed.h"

static const char separator[] = " to ";

/* Who may join, and the dice, are not for a player to set. */
static const char members_flags[] = "rules, turns, option, schedule, timezone";

/* Where the rule set's name begins, or NULL. */
static const char *find_rules(Arena *arena, const char *text)
{
    for (const char *at = text; *at; at++) {
        Error unused;
        if (!string_starts_any_case(at, separator))
            continue;
        const char *word = at + strlen(separator);
        if (rules_find(arena, arena_copy(arena, word, strcspn(word, " ,.!")), &unused))
            return word;
    }
    return NULL;
}

bool challenge_names_rules(Arena *arena, const char *text)
{
    return find_rules(arena, text) != NULL;
}

static bool read_terms(const Visit *visit, const char *text, Challenge *challenge, Error *error)
{
    Arena *arena = visit->arena;
    int size = (int)strcspn(text, " ,.!");
    const char *rules = string_lower(arena, arena_copy(arena, text, (size_t)size));
    const char *name = founding_name_after(visit->host, arena, string_format(arena, "%s-0", rules));
    const char *line = string_format(arena, "new %s --rules %s %s", name, rules,
                                     text + size + strspn(text + size, " ,.!"));
    Call call = {.arena = arena};
    if (!written_read(moderator_command_named("new"), line, false, &call, error))
        return false;
    EACH (const GivenFlag, flag, call.flags) {
        if (!phrases_hold(members_flags, flag->name))
            return FAIL(error, ERROR_DATA, "only the moderator can set %s", flag->name);
    }
    challenge->row = terms_usual(arena, name);
    if (*challenge->founder->zone)
        challenge->row->zone = challenge->founder->zone;
    return terms_read(&call, challenge->row, error);
}

static bool is_playing(const Challenge *challenge, const MemberRow *member)
{
    EACH (const MemberRow, rival, challenge->rivals) {
        if (rival->id == member->id)
            return true;
    }
    return member == challenge->founder;
}

static bool read_rivals(Arena *arena, const char *text, MemberRows members, Challenge *challenge,
                        Error *error)
{
    Strings names = {0};
    EACH (const MemberRow, member, members)
        PUSH(arena, names, member->name);
    Reading reading = {.arena = arena, .words = typed_words(arena, text)};
    while (!reading_done(&reading)) {
        int choice = 0;
        if (take_exactly(&reading, "and"))
            continue;
        if (!take_choice(&reading, names.items, names.count, &choice))
            return FAIL(error, ERROR_DATA, "no member is called \"%.40s\"; use their name in TABLE",
                        reading.words.items[reading.next].text);
        if (!is_playing(challenge, &members.items[choice]))
            PUSH(arena, challenge->rivals, members.items[choice]);
    }
    return challenge->rivals.count > 0 || FAIL(error, ERROR_DATA, "name another member to play");
}

bool challenge_read(const Visit *visit, const char *text, Challenge *challenge, Error *error)
{
    Arena *arena = visit->arena;
    const MemberRow *sender = members_by_address(visit->host->store, arena, visit->address);
    MemberRows members = league_members(visit->host, arena);
    *challenge = (Challenge){0};
    EACH (const MemberRow, member, members) {
        if (sender && member->id == sender->id)
            challenge->founder = member;
    }
    if (!challenge->founder)
        return FAIL(error, ERROR_DATA, "that is for members; JOIN a game to become one");
    const char *terms = find_rules(arena, text);
    if (!terms)
        return FAIL(error, ERROR_DATA, "the form is CHALLENGE <names> TO <rules>, such as TO ug");
    const char *names = arena_copy(arena, text, (size_t)(terms - text) - strlen(separator));
    if (!read_rivals(arena, names, members, challenge, error) ||
        !read_terms(visit, terms, challenge, error))
        return false;
    EACH (const MemberRow, rival, challenge->rivals) {
        if (members_unsubscribed(visit->host->store, rival->identity))
            return FAIL(error, ERROR_DATA, "%s takes no invitations", rival->name);
    }
    const Rules *rules = rules_find(arena, challenge->row->rules, error);
    return challenge->rivals.count < rules->most_seats ||
           FAIL(error, ERROR_DATA, "%s has room for only %d players", rules->title,
                rules->most_seats);
}
