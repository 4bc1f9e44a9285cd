#include "engine/ancients/battle.h"

#include <assert.h>

#include "base/numbers.h"

void ancients_add(Sum *sum, bool applies, const char *reason, int value)
{
    if (!applies || value == 0)
        return;
    assert(sum->count < COUNT_OF(sum->terms));
    sum->terms[sum->count].reason = reason;
    sum->terms[sum->count++].value = value;
    sum->total += value;
}

const char *ancients_sum_note(const Battle *battle, const Sum *sum)
{
    if (!battle->dice->arena)
        return NULL;
    Text text = text_new(battle->dice->arena);
    for (int i = 0; i < sum->count; i++)
        text_addf(&text, ", %s %+d", sum->terms[i].reason, sum->terms[i].value);
    return text.data;
}

void ancients_put_sum(Json *parent, const char *key, const Sum *sum)
{
    Json *terms = json_put_array(parent, key);
    for (int i = 0; terms && i < sum->count; i++) {
        Json *term = json_put_object(terms, NULL);
        json_put_string(term, "reason", sum->terms[i].reason);
        json_put_format(term, "value", "%+d", sum->terms[i].value);
    }
}

int ancients_roll(Battle *battle, int sides, const Unit *active, const char *purpose, int number)
{
    const char *format = number ? "%spass%d/%s/%s/%d" : "%spass%d/%s/%s";
    int face = dice_roll(battle->dice, sides, format, battle->label, battle->pass, active->letter,
                         purpose, number);
    return face - 1;
}

Json *ancients_event(Battle *battle, const char *type, const Unit *unit)
{
    Json *event = battle->turn ? turn_event(battle->turn, type, TOLD_TO_ALL, unit->side) : NULL;
    if (event) {
        event_other(battle->turn, event, other_side(unit->side));
        ancients_put_unit(event, "unit", unit);
    }
    return event;
}

Json *ancients_put_unit(Json *parent, const char *key, const Unit *unit)
{
    Json *json = json_put_object(parent, key);
    json_put_string(json, "name", unit->name);
    json_put_string(json, "letter", unit->letter);
    point_put(json, unit->at);
    return json;
}

void ancients_tally(Battle *battle, const char *heading, const char *name)
{
    if (battle->turn)
        turn_tally(battle->turn, "%s/%s", heading, name);
}

int ancients_hurt(Unit *unit, int amount)
{
    if (!ancients_takes_hits(unit)) {
        amount = lesser(amount, unit->stands);
        unit->stands -= amount;
        return amount;
    }
    amount = lesser(amount, unit->stands * HITS_TO_KILL - unit->hits);
    unit->hits += amount;
    if (unit->hits == HITS_TO_KILL) {
        unit->hits = 0;
        unit->stands = 0;
    }
    return amount;
}

void ancients_mark(Unit *unit, int markers)
{
    unit->markers = lesser(unit->markers + markers, MOST_MARKERS);
}

void ancients_remove_if_destroyed(Battle *battle, Unit *unit)
{
    if (unit->stands > 0)
        return;
    unit->fate = FATE_DESTROYED;
    ancients_event(battle, "destroyed", unit);
}
