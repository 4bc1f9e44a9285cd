#include "engine/ug/campaign/dawn.h"

#include "engine/ug/campaign/lore.h"

void ug_gather_stragglers(UgPlay *play)
{
    for (int seat = 0; seat < play->game->seats; seat++) {
        UgTribe *tribe = ug_tribe(play->game, seat);
        int stragglers = UG_FEWEST_ELEMENTS - ug_size(tribe->band);
        if (stragglers <= 0 || !ug_lives(play->game, seat))
            continue;
        const UgPlan *plan = &play->plans[seat];
        tribe->band = ug_band_grown(tribe->band, stragglers,
                                    play->game->turn == 0 ? plan->start : plan->births);
        json_put_int(turn_event(play->turn, "stragglers", TOLD_TO_SEATS, seat), "joined",
                     stragglers);
    }
}

/* Takes one of the things out, each with equal chance. */
static int draw_idea(Turn *turn, UgSet *things, int number)
{
    int thing = ug_member(*things, dice_roll(&turn->dice, ug_count(*things), "idea/%d", number));
    dice_note(&turn->dice, "of the inventions left, %s is on offer",
              ug_invention_title((UgInvention)thing));
    *things = ug_without(*things, thing);
    return thing;
}

/* What nobody knows comes first, and then what somebody has yet to learn. */
static UgSet draw_ideas(UgPlay *play)
{
    const Game *game = play->game;
    UgSet unknown = ug_with(0, UG_INVENTION_COUNT) - 1;
    UgSet lacked = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (!ug_lives(game, seat))
            continue;
        lacked |= ~ug_fame(game, seat)->inventions;
        unknown &= ~ug_fame(game, seat)->inventions;
    }
    lacked &= (ug_with(0, UG_INVENTION_COUNT) - 1) & ~unknown;

    UgSet ideas = 0;
    for (int number = 1; number <= ug_idea_count(game) && (unknown || lacked); number++)
        ideas = ug_with(ideas, draw_idea(play->turn, unknown ? &unknown : &lacked, number));
    return ideas;
}

void ug_scout(UgPlay *play)
{
    Turn *turn = play->turn;
    UgCampaign *campaign = ug_campaign(play->game);
    campaign->herd = (UgHerdKind)(dice_roll(&turn->dice, UG_HERD_COUNT, "herd") - 1);
    dice_note(&turn->dice, "the mammoths in sight: 1 is a calf, 2 a bull and 3 the great herd");
    campaign->ideas = draw_ideas(play);
}
