#include "engine/ug/campaign/crafts.h"

#include "base/numbers.h"
#include "engine/ug/campaign/annals.h"
#include "engine/ug/campaign/lore.h"

static void paint(UgPlay *play, int seat)
{
    UgFame *fame = ug_fame(play->game, seat);
    UgDoings *doings = &play->doings[seat];
    doings->painted = ug_painting_renown(play->game, seat);
    doings->earned += doings->painted;

    Json *event =
        turn_event(play->turn, fame->deed_turns > 0 ? "boast" : "painting", TOLD_TO_ALL, seat);
    json_put_int(event, "renown", doings->painted);
    json_put_bool(json_put_object(event, "of"), ug_venture_names[fame->deed], true);
    ug_note_deed(play, UG_NEWS_PAINTING, seat, NO_SEAT);
    fame->paintings++;
    fame->deed_turns = 0;
    fame->deed = UG_AT_HOME;
}

void ug_paint(UgPlay *play)
{
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (ug_is_doing(play, seat, UG_PAINT))
            paint(play, seat);
    }
}

typedef struct {
    int total;
    const char *working;
} Attempt;

static Attempt attempt(UgPlay *play, int seat)
{
    Turn *turn = play->turn;
    UgModifiers modifiers = ug_inventing_modifiers(play->game, seat);
    int die = dice_roll(&turn->dice, UG_DIE, "invent/seat%d", seat + 1);
    Attempt made = {.total = die + modifiers.total};
    if (turn->events) {
        made.working = ug_working(turn->arena, die, &modifiers);
        dice_note(&turn->dice, "inventing for %s, %s: it takes %d, and no rival's more",
                  play->game->names[seat], made.working, UG_INVENTING_ROLL);
    }
    return made;
}

static void succeed(UgPlay *play, int seat, UgInvention thing)
{
    UgFame *fame = ug_fame(play->game, seat);
    fame->inventions = ug_with(fame->inventions, (int)thing);
    play->doings[seat].earned += ug_invention_renown(play->game);
    play->doings[seat].invented = true;
    ug_note(play, (UgAnnal){.news = UG_NEWS_INVENTION, .doers = ug_with(0, seat), .thing = thing});
}

static void judge(UgPlay *play, int seat, Attempt made, int best)
{
    UgInvention thing = (UgInvention)play->plans[seat].choice.aim;
    const char *type = made.total < UG_INVENTING_ROLL ? "no_invention" : "forestalled";
    if (made.total >= UG_INVENTING_ROLL && made.total == best) {
        succeed(play, seat, thing);
        type = "invention";
    }
    Json *event = turn_event(play->turn, type, TOLD_TO_ALL, seat);
    json_put_string(event, "thing", ug_invention_title(thing));
    json_put_bool(json_put_object(event, "is"), ug_invention_names[thing], true);
    json_put_int(event, "renown", ug_invention_renown(play->game));
    json_put_string(event, "dice", made.working);
}

void ug_invent(UgPlay *play)
{
    Attempt attempts[MOST_SEATS] = {0};
    int best[UG_INVENTION_COUNT] = {0};
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (!ug_is_doing(play, seat, UG_INVENT))
            continue;
        int thing = play->plans[seat].choice.aim;
        attempts[seat] = attempt(play, seat);
        best[thing] = greater(best[thing], attempts[seat].total);
    }
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (ug_is_doing(play, seat, UG_INVENT))
            judge(play, seat, attempts[seat], best[play->plans[seat].choice.aim]);
    }
}
