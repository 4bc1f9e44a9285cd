#include "tests/unit/ubonga/outpost.h"

#include <fnmatch.h>

#include "tests/unit/support/phrases.h"

void outpost_calm(Trial *trial)
{
    static const LoadedDie quiet[] = {
        {"event/occurs", 6},   {"boat/comes", 6},       {"*/inhabitants", 10},
        {"*/terrain", 5},      {"*/found", 10},         {"*/hunt/*", 1},
        {"*/neighbour/*", 1},  {"weather/*/heat", 1},   {"weather/*/rain", 20},
        {"*/theft/thief", 20}, {"*/wild/encounter", 6}, {"*/meets", 6},
    };
    trial->loaded.count = 0;
    for (int i = 0; i < COUNT_OF(quiet); i++)
        trial_load(trial, quiet[i].pattern, quiet[i].value);
}

Trial *outpost_start(Arena *arena)
{
    Trial *trial = trial_start(arena, &ubonga_rules, 1, "");
    outpost_calm(trial);
    return trial;
}

Outpost *outpost_post(const Trial *trial)
{
    return ubonga_post(&trial->game, 0);
}

void outpost_week(Trial *trial, const char *orders)
{
    trial_order(trial, 0, orders);
    trial_resolve(trial);
    outpost_calm(trial);
}

void outpost_force(Trial *trial, int number)
{
    trial_load(trial, "event/occurs", 1);
    trial_load(trial, "event/tens", number / 10);
    trial_load(trial, "event/ones", number % 10);
    trial_load(trial, "event/day", 6);
    trial_load(trial, "*/place1/tens", 1);
    trial_load(trial, "*/place1/ones", 8);
    trial_load(trial, "*/place1/row", 5);
}

void outpost_decide_fights(Trial *trial, bool we_win)
{
    enum { TWO_OF_DIAMONDS = 15 };
    const char *winner = we_win ? "ours" : "theirs";
    const char *loser = we_win ? "theirs" : "ours";
    trial_load(trial, string_format(trial->arena, "*/round*/%s*", winner), 1);
    trial_load(trial, string_format(trial->arena, "*/round*/%s*", loser), 20);
    trial_load(trial, "*/inches/*", 6);
    trial_load(trial, "*/hit/*", TWO_OF_DIAMONDS);
    trial_load(trial, "*/bout*/charger", we_win ? 3 : 6);
    trial_load(trial, "*/bout*/defender", we_win ? 6 : 2);
    trial_load(trial, "*/wound", 1);
    trial_load(trial, "*/mending/*", 6);
}

Scene outpost_scene(Trial *trial, Party *party)
{
    Plan *plan = NEW(trial->arena, Plan);
    *plan = directive_plan(&trial->desks[0].sheet);
    trial->turn.events = json_array(trial->arena);
    trial->turn.dice.rolls.count = 0;
    return (Scene){
        .turn = &trial->turn,
        .post = outpost_post(trial),
        .plan = plan,
        .ledger = NEW(trial->arena, Ledger),
        .day = 2,
        .party = party,
        .label = "bench",
    };
}

Party *outpost_party(Trial *trial, int men, int porters, Square square)
{
    Outfit outfit = {men, porters, {100, 400, 12, 6}, RANK_PRIVATE, 0};
    Party *party = muster_party(outpost_post(trial), "Scouts", &outfit);
    assert_non_null(party);
    party->square = square;
    Land *land = &outpost_post(trial)->atlas.land[square.row - 1][square.column - 1];
    land->terrain = TERRAIN_GRASS;
    return party;
}

const Json *outpost_event(const Trial *trial, const char *type)
{
    const Json *event = trial_event(trial, type, NO_SEAT);
    if (!event)
        fail_msg("there was no event %s", type);
    return event;
}

int outpost_figure(const Trial *trial, const char *type, const char *key)
{
    return json_get_int(outpost_event(trial, type), key, -1);
}

int outpost_count_events(const Trial *trial, const char *type)
{
    int count = 0;
    JSON_EACH (event, trial->turn.events)
        count += string_equal(json_get_string(event, "type", ""), type);
    return count;
}

int outpost_count_rolls(const Trial *trial, const char *pattern)
{
    int count = 0;
    EACH (const Roll, roll, trial->turn.dice.rolls)
        count += fnmatch(pattern, roll->label, 0) == 0;
    return count;
}

void outpost_check_phrases(const Trial *trial, Templates *templates)
{
    JSON_EACH (event, trial->turn.events) {
        const char *type = json_get_string(event, "type", "");
        if (!story_has_phrase(templates, trial->arena, &ubonga_rules, type))
            fail_msg("the event %s has no phrase", type);
    }
}
