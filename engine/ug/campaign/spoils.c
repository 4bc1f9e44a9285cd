#include "engine/ug/campaign/spoils.h"

#include "engine/ug/campaign/annals.h"
#include "engine/ug/losses.h"

UgWatch ug_watch(const UgPlay *play, int raider, int defender)
{
    if (!ug_config(play->game)->campaign)
        return (UgWatch){0};
    return (UgWatch){
        .venture = play->plans[defender].choice.venture,
        .partner_guards = ug_is_doing(play, ug_fame(play->game, defender)->partner, UG_GUARD),
        .betrayed = play->doings[raider].betrays,
    };
}

void ug_tell_of_watch(const UgPlay *play, int raider, int defender)
{
    Json *event = turn_event(play->turn, "found", TOLD_TO_SEATS, raider);
    if (!event)
        return;
    UgWatch watch = ug_watch(play, raider, defender);
    int partner = ug_fame(play->game, defender)->partner;
    event_other(play->turn, event, defender);
    json_put_bool(json_put_object(event, "at"), ug_venture_names[watch.venture], true);
    json_put_bool(event, "submarine", ug_knows(play->game, raider, UG_SUBMARINE));
    json_put_string(event, "partner", partner == NO_SEAT ? NULL : play->game->names[partner]);
    json_put_bool(event, "partner_guards", watch.partner_guards);
}

static void reward_guard(UgPlay *play, int guard, int raider, int defender, bool held)
{
    if (!ug_is_doing(play, guard, UG_GUARD))
        return;
    UgDoings *doings = &play->doings[guard];
    doings->tested = true;
    if (!held)
        return;
    doings->earned += ug_guard_renown(play->game);
    doings->has_deed = true;
    ug_note_deed(play, UG_NEWS_AMBUSH, guard, raider);
    Json *event = ug_event_between(play, "guard_held", guard, raider);
    json_put_int(event, "renown", ug_guard_renown(play->game));
    json_put_string(event, "partner", guard == defender ? NULL : play->game->names[defender]);
}

static void take_painting(UgPlay *play, int raider, int defender)
{
    int worth = play->doings[defender].painted / 2;
    play->doings[defender].painted = 0;
    play->doings[defender].earned -= worth;
    play->doings[raider].earned += worth;
    ug_fame(play->game, defender)->paintings--;
    ug_fame(play->game, raider)->paintings++;
    ug_note_deed(play, UG_NEWS_ART_THEFT, raider, defender);
    json_put_int(ug_event_between(play, "painting_stolen", raider, defender), "renown", worth);
}

static void take_invention(UgPlay *play, int raider, int defender, UgInvention thing)
{
    UgFame *thief = ug_fame(play->game, raider);
    UgFame *inventor = ug_fame(play->game, defender);
    play->doings[defender].invented = false;
    inventor->inventions = ug_without(inventor->inventions, (int)thing);
    thief->inventions = ug_with(thief->inventions, (int)thing);
    ug_note(play, (UgAnnal){.news = UG_NEWS_IDEA_THEFT,
                            .doers = ug_with(0, raider),
                            .others = ug_with(0, defender),
                            .thing = thing});
    json_put_string(ug_event_between(play, "invention_stolen", raider, defender), "thing",
                    ug_invention_title(thing));
}

/* The prize is whatever the target was caught making, or else a captive. */
static void take_prize(UgPlay *play, int raider, int defender)
{
    const UgDoings *caught = &play->doings[defender];
    UgInvention thing = (UgInvention)play->plans[defender].choice.aim;
    if (caught->painted > 0) {
        take_painting(play, raider, defender);
    } else if (caught->invented && !ug_knows(play->game, raider, thing)) {
        take_invention(play, raider, defender, thing);
    } else if (ug_size(ug_tribe(play->game, defender)->band) > 1) {
        ug_hand_over(play, defender, raider, 1);
        event_other(play->turn, turn_event(play->turn, "captive", TOLD_TO_SEATS, raider), defender);
    }
}

static void reward_raider(UgPlay *play, int raider, int defender)
{
    UgFame *fame = ug_fame(play->game, raider);
    bool revenge = ug_in(fame->grudges, defender);
    int renown = ug_raid_renown(play->game, raider, defender);
    play->doings[raider].earned += renown;
    play->doings[raider].has_deed = true;
    fame->grudges = ug_without(fame->grudges, defender);
    ug_note_deed(play, revenge ? UG_NEWS_REVENGE : UG_NEWS_RAID, raider, defender);

    Json *event = turn_event(play->turn, "raid_renown", TOLD_TO_SEATS, raider);
    event_other(play->turn, event, defender);
    json_put_int(event, "renown", renown);
    json_put_bool(event, "revenge", revenge);
    json_put_bool(event, "leader", ug_leads(play->game, defender, raider));
    take_prize(play, raider, defender);
}

void ug_share_spoils(UgPlay *play, int raider, int defender, bool won)
{
    if (won && ug_lives(play->game, raider))
        reward_raider(play, raider, defender);
    else
        ug_note_deed(play, UG_NEWS_REPULSE, defender, raider);
    reward_guard(play, defender, raider, defender, !won);
    reward_guard(play, ug_fame(play->game, defender)->partner, raider, defender, !won);
}

void ug_stand_down(UgPlay *play)
{
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (ug_is_doing(play, seat, UG_GUARD) && !play->doings[seat].tested)
            turn_event(play->turn, "nobody_came", TOLD_TO_ALL, seat);
    }
}
