/* Carries orders out. */
#include "engine/ubonga/orders/directive.h"

#include "engine/ubonga/counted.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/post/roster.h"

int directive_date(const Game *game)
{
    return (game->turn - 1) * DAYS_IN_WEEK + 1;
}

Plan directive_plan(const Sheet *sheet)
{
    Plan plan = {.responses[KIND_FIRE].men = USUAL_FIREFIGHTERS};
    const Order *any = sheet_find(sheet, "on/any");
    for (MissionKind kind = 0; any && kind < KIND_RAID; kind++)
        plan.responses[kind] = ((const Directive *)any->data)->sending;
    EACH (const Order, order, *sheet) {
        const Directive *directive = order->data;
        if (directive->purpose == FOR_DETAIL)
            plan.gangs[directive->detail] = (Gang){true, directive->count, directive->labourers};
        else if (directive->purpose == FOR_RESPONSE && directive->kind != KIND_NONE)
            plan.responses[directive->kind] = directive->sending;
        else if (directive->purpose == FOR_MARKET)
            plan.gifts_to_market = directive->count;
    }
    return plan;
}

static const char *form(Arena *arena, Outpost *post, const Directive *directive)
{
    const char *fault = muster_fault(arena, post, &directive->outfit);
    Party *party = muster_party(post, directive->party, &directive->outfit);
    if (party)
        party->route = directive->route;
    return fault;
}

static const char *send_out(Arena *arena, Outpost *post, const Directive *directive, int date)
{
    Outfit bare = {.men = directive->sending.men, .leader = directive->sending.leader};
    const char *fault = muster_fault(arena, post, &bare);
    Party *relieved = party_on_mission(post, directive->mission);
    if (muster_for_mission(post, mission_of_week(post, directive->mission), directive->sending,
                           date) &&
        relieved)
        party_turn_home(post, relieved);
    return fault;
}

static const char *assign(Arena *arena, Outpost *post, Party *party, int week)
{
    /* In a campaign, the week's answer comes first, and may have ended it. */
    const Mission *mission = mission_of_week(post, week);
    if (!mission)
        return string_format(arena, "mission %d is over", week);
    if (party->mission != week && party_is_escorting(post, party))
        return string_format(arena, "%s has people in its care for mission %d", party->name,
                             party->mission);
    if (party->mission != week && !atlas_same(party->square, post->site) &&
        mission->incident->from_post)
        return string_format(arena, "mission %d sets out from the post, and %s is in the field",
                             week, party->name);
    Party *relieved = party_on_mission(post, week);
    if (relieved && relieved != party && party_is_escorting(post, relieved))
        return string_format(arena, "%s is already escorting mission %d", relieved->name, week);
    if (relieved)
        party_turn_home(post, relieved);
    party->mission = week;
    party->route = (Route){.then = THEN_CARRY_ON};
    return NULL;
}

static const char *no_such_party(Arena *arena, const Outpost *post, const char *name)
{
    const char *names[MOST_PARTIES];
    for (int i = 0; i < post->party_count; i++)
        names[i] = post->parties[i].name;
    const char *nearest = string_nearest(name, names, post->party_count);
    if (nearest)
        return string_format(arena, "there is no party called %s; did you mean %s?", name, nearest);
    return string_format(arena, "there is no party called %s; form it with PARTY", name);
}

const char *directive_obey(Arena *arena, Outpost *post, const Directive *directive, int date)
{
    if (directive->purpose == FOR_PARTY)
        return form(arena, post, directive);
    if (directive->purpose == FOR_SEND)
        return send_out(arena, post, directive, date);
    Party *party = party_named(arena, post, directive->party);
    if (!party)
        return no_such_party(arena, post, directive->party);

    int soldiers = roster_count(post, party->number).soldiers;
    switch (directive->purpose) {
    case FOR_ASSIGN:
        return assign(arena, post, party, directive->mission);
    case FOR_RECALL:
        party_turn_home(post, party);
        return NULL;
    case FOR_ROUTE:
        if (directive->route.then == THEN_HOME)
            party_turn_home(post, party);
        party->route = directive->route;
        return NULL;
    case FOR_POSTURE:
        party->posture = directive->posture;
        party->gifts_offered = directive->count;
        return NULL;
    case FOR_FORAGE:
        party->hunters = lesser(directive->count, soldiers);
        if (directive->count > soldiers)
            return string_format(arena, "%s has only %s to hunt", party->name,
                                 ubonga_counted(arena, soldiers, "soldiers"));
        return NULL;
    case FOR_RETREAT:
        party->fewest = directive->count;
        return NULL;
    default:
        party->gifts_to_trade = directive->count;
        return NULL;
    }
}
