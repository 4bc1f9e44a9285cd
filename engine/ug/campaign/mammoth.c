#include "engine/ug/campaign/mammoth.h"

#include "engine/ug/campaign/annals.h"
#include "engine/ug/campaign/lore.h"
#include "engine/ug/campaign/pacts.h"
#include "engine/ug/losses.h"

enum { TRAMPLED_MODIFIER = 1 };

typedef struct {
    UgPlay *play;
    UgHerd herd;
    UgSet sharers;
    UgSet grabbers;
} Hunt;

static UgSet tribes_that_chose(const UgPlay *play, UgVenture venture)
{
    UgSet tribes = 0;
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (ug_is_doing(play, seat, venture))
            tribes = ug_with(tribes, seat);
    }
    return tribes;
}

/* Two partners hunt as well as three tribes. */
static int strength_of(const Game *game, UgSet hunters)
{
    int strength = ug_count(hunters);
    for (int seat = 0; seat < game->seats; seat++) {
        int partner = ug_fame(game, seat)->partner;
        strength += ug_in(hunters, seat) && partner > seat && ug_in(hunters, partner);
    }
    return strength;
}

/* The hunt is everyone's story, so its events name no seat. */
static Json *hunt_event(const Hunt *hunt, const char *type)
{
    Turn *turn = hunt->play->turn;
    Json *event = turn_event(turn, type, TOLD_TO_ALL, NO_SEAT);
    if (!event)
        return NULL;
    const Game *game = turn->game;
    json_put_string(event, "hunters", ug_names(turn->arena, game, hunt->sharers | hunt->grabbers));
    json_put_string(event, "sharers", ug_names(turn->arena, game, hunt->sharers));
    json_put_string(event, "grabbers", ug_names(turn->arena, game, hunt->grabbers));
    json_put_int(event, "sharing", ug_count(hunt->sharers));
    json_put_int(event, "needs", hunt->herd.needs);
    json_put_bool(json_put_object(event, "herd"), ug_herd_names[ug_campaign(game)->herd], true);
    return event;
}

static void trample(const Hunt *hunt)
{
    UgPlay *play = hunt->play;
    UgSet hunters = hunt->sharers | hunt->grabbers;
    hunt_event(hunt, "trampled");
    ug_note(play, (UgAnnal){.news = UG_NEWS_TRAMPLED, .doers = hunters});
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (!ug_in(hunters, seat))
            continue;
        int die = dice_roll(&play->turn->dice, UG_DIE, "mammoth/casualties/seat%d", seat + 1);
        UgHarm harm = {.seat = seat, .enemy = NO_SEAT, .cause = "mammoths"};
        ug_casualties(play, harm, die, TRAMPLED_MODIFIER);
    }
    ug_bury(play);
}

/* Each taker gets an equal part of the meat and of that renown, rounded down. */
static void divide(const Hunt *hunt, const char *type, UgSet takers, int renown)
{
    UgPlay *play = hunt->play;
    int count = ug_count(takers);
    int food = hunt->herd.food / count;
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (!ug_in(takers, seat))
            continue;
        ug_tribe(play->game, seat)->food += food;
        play->doings[seat].earned += renown / count;
        play->doings[seat].has_deed = true;
    }
    Json *event = hunt_event(hunt, type);
    json_put_int(event, "renown", renown / count);
    if (event)
        json_put_string(event, "food", ug_chits(play->turn->arena, food));
}

static void disgrace_grabbers(const Hunt *hunt, UgSet wronged)
{
    UgPlay *play = hunt->play;
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (!ug_in(hunt->grabbers, seat))
            continue;
        ug_disgrace(play, seat, wronged);
        int partner = ug_fame(play->game, seat)->partner;
        if (partner != NO_SEAT && ug_in(wronged, partner)) {
            ug_event_between(play, "partner_robbed", seat, partner);
            ug_part(play->game, seat);
        }
    }
}

/* Returns the outcome, for the tally. */
static const char *carve(Hunt *hunt)
{
    UgPlay *play = hunt->play;
    if (ug_count(hunt->sharers | hunt->grabbers) == 1) {
        /* A lone hunter has nobody to rob. */
        hunt->sharers |= hunt->grabbers;
        hunt->grabbers = 0;
    }
    if (ug_count(hunt->grabbers) == 1) {
        divide(hunt, "mammoth_grabbed", hunt->grabbers, hunt->herd.grabbed);
        ug_note(play,
                (UgAnnal){.news = UG_NEWS_GRAB, .doers = hunt->grabbers, .others = hunt->sharers});
        disgrace_grabbers(hunt, hunt->sharers);
        return "grabbed";
    }
    if (hunt->grabbers) {
        hunt_event(hunt, "mammoth_squabble");
        ug_note(
            play,
            (UgAnnal){.news = UG_NEWS_SQUABBLE, .doers = hunt->grabbers, .others = hunt->sharers});
        disgrace_grabbers(hunt, 0);
    }
    if (hunt->sharers) {
        divide(hunt, "mammoth_shared", hunt->sharers, hunt->herd.renown);
        ug_note(play, (UgAnnal){.news = UG_NEWS_MAMMOTH, .doers = hunt->sharers});
    }
    return hunt->grabbers ? "squabbled" : "shared";
}

void ug_hunt_mammoth(UgPlay *play)
{
    Hunt hunt = {
        .play = play,
        .herd = ug_herd(play->game),
        .sharers = tribes_that_chose(play, UG_SHARE),
        .grabbers = tribes_that_chose(play, UG_GRAB),
    };
    UgSet hunters = hunt.sharers | hunt.grabbers;
    if (!hunters)
        return;
    hunt_event(&hunt, "mammoth_hunt");
    const char *outcome = "trampled";
    if (strength_of(play->game, hunters) < hunt.herd.needs)
        trample(&hunt);
    else
        outcome = carve(&hunt);
    turn_tally(play->turn, "mammoth/%s", outcome);
}
