#include "tests/unit/ug/valley.h"

Trial *valley_start(Arena *arena, int seats, const char *options)
{
    Trial *trial = trial_start(arena, &ug_rules, seats, options);
    trial->game.turn = 1;
    for (int seat = 0; seat < seats; seat++)
        valley_tribe(trial, seat)->food = UG_WHOLE_CHIT;
    return trial;
}

UgTribe *valley_tribe(Trial *trial, int seat)
{
    return ug_tribe(&trial->game, seat);
}

int valley_size(Trial *trial, int seat)
{
    return ug_size(valley_tribe(trial, seat)->band);
}

void valley_set_omen(Trial *trial, UgOmen omen, int seat)
{
    ug_state(&trial->game)->omen = omen;
    ug_state(&trial->game)->chosen = seat;
}

void valley_load_dawn(Trial *trial, UgOmen omen)
{
    trial_load(trial, "event/*", 1);
    trial_load(trial, "event/1", (int)omen / 2);
    trial_load(trial, "event/2", (int)omen - (int)omen / 2);
    trial_load(trial, "births/*", 1);
    trial_load(trial, "hunt/*", 3);
    trial_load(trial, "crops/*", 4);
}

void valley_load_round(Trial *trial, int raider, const char *round, int raider_die,
                       int defender_die)
{
    const char *label = string_format(trial->arena, "raid/seat%d/%s", raider + 1, round);
    trial_load(trial, string_format(trial->arena, "%s/raider", label), raider_die);
    trial_load(trial, string_format(trial->arena, "%s/defender", label), defender_die);
}

void valley_end(Trial *trial)
{
    trial->game.turns = trial->game.turn;
    trial_resolve(trial);
}

static const Json *event_of(const Trial *trial, const char *type, int seat)
{
    const Json *event = trial_event(trial, type, seat);
    if (!event)
        fail_msg("there was no event %s for seat %d", type, seat + 1);
    return event;
}

int valley_number(const Trial *trial, const char *type, int seat, const char *key)
{
    return json_get_int(event_of(trial, type, seat), key, -1);
}

const char *valley_text(const Trial *trial, const char *type, int seat, const char *key)
{
    return json_get_string(event_of(trial, type, seat), key, "");
}
