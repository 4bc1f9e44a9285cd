/* The random events table: which omen comes, whom it strikes and what it does at once. The phases
 * that an omen modifies look it up for themselves. */
#include "engine/ug/omens.h"

#include "base/numbers.h"
#include "engine/ug/losses.h"

enum { TIGER_MODIFIER = -2 };

typedef enum { THE_LARGEST, TWO_THIRDS, ONE_TRIBE, EVERY_TRIBE } Reach;

static const struct {
    const char *id;
    const char *title;
    Reach reach;
} omens[] = {
    [UG_NO_OMEN] = {"no_omen", "nothing", EVERY_TRIBE},
    [UG_TIGER] = {"tiger", "sabre-toothed tiger", THE_LARGEST},
    [UG_FEW_WOMEN] = {"few_women", "few womenfolk", TWO_THIRDS},
    [UG_FEW_MEN] = {"few_men", "few menfolk", TWO_THIRDS},
    [UG_GEOFF_UGILTON] = {"geoff_ugilton", "Geoff Ugilton", ONE_TRIBE},
    [UG_UG_HOOD] = {"ug_hood", "Ug Hood", ONE_TRIBE},
    [UG_MEDICINE_MAN] = {"medicine_man", "medicine man", ONE_TRIBE},
    [UG_PHILOSOPHER] = {"philosopher", "philosopher", ONE_TRIBE},
    [UG_POISONER] = {"poisoner", "poisoner", ONE_TRIBE},
    [UG_SUPER_UG] = {"super_ug", "SuperUg", ONE_TRIBE},
    [UG_MIGRATION] = {"migration", "mass migration", EVERY_TRIBE},
    [UG_HURRICANE] = {"hurricane", "Hurricane Ug", EVERY_TRIBE},
};

const char *ug_omen_id(UgOmen omen)
{
    return omens[omen].id;
}

/* One of the tribes, each with equal chance. */
static int draw_lot(UgPlay *play, UgSet tribes, const char *label, int number)
{
    Turn *turn = play->turn;
    if (ug_count(tribes) == 1)
        return ug_member(tribes, 1);

    int seat =
        ug_member(tribes, dice_roll(&turn->dice, ug_count(tribes), "event/%s/%d", label, number));
    if (turn->events)
        dice_note(&turn->dice, "of %s, %s is %s", ug_names(turn->arena, play->game, tribes),
                  play->game->names[seat], label);
    return seat;
}

static UgSet tribes_with_at_least(const Game *game, int elements)
{
    UgSet tribes = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (ug_size(ug_tribe(game, seat)->band) >= elements)
            tribes = ug_with(tribes, seat);
    }
    return tribes;
}

static int largest_size(const Game *game)
{
    int most = 0;
    for (int seat = 0; seat < game->seats; seat++)
        most = greater(most, ug_size(ug_tribe(game, seat)->band));
    return most;
}

static UgSet choose_struck(UgPlay *play, Reach reach)
{
    const Game *game = play->game;
    UgSet tribes = tribes_with_at_least(game, reach == THE_LARGEST ? largest_size(game) : 1);
    if (reach == TWO_THIRDS) {
        int struck = lesser(divide_up(2 * ug_count(tribes), 3), ug_count(tribes) - 1);
        for (int number = 1; ug_count(tribes) > struck; number++)
            tribes = ug_without(tribes, draw_lot(play, tribes, "spared", number));
    } else if (reach != EVERY_TRIBE) {
        ug_state(game)->chosen = draw_lot(play, tribes, "chosen", 1);
        tribes = ug_with(0, ug_state(game)->chosen);
    }
    return tribes;
}

static void roll_casualties(UgPlay *play, int seat, int modifier)
{
    const char *cause = ug_omen_id(ug_state(play->game)->omen);
    int die = dice_roll(&play->turn->dice, UG_DIE, "event/casualties/seat%d", seat + 1);
    ug_casualties(play, (UgHarm){.seat = seat, .enemy = NO_SEAT, .cause = cause}, die, modifier);
}

static void shift_skills(UgPlay *play, int seat)
{
    UgTribe *tribe = ug_tribe(play->game, seat);
    tribe->few_men = UG_SHORTAGE_TURNS;
    tribe->shift = play->plans[seat].shift;
    Json *event = turn_event(play->turn, "shifted", TOLD_TO_SEATS, seat);
    json_put_string(event, "from", ug_skill_names[tribe->shift.from]);
    json_put_string(event, "to", ug_skill_names[tribe->shift.to]);
}

static void strike(UgPlay *play, int seat)
{
    switch (ug_state(play->game)->omen) {
    case UG_TIGER:
        roll_casualties(play, seat, TIGER_MODIFIER);
        break;
    case UG_FEW_WOMEN:
        play->few_women_next[seat] = true;
        break;
    case UG_FEW_MEN:
        shift_skills(play, seat);
        break;
    case UG_HURRICANE:
        roll_casualties(play, seat, 0);
        break;
    default:
        break;
    }
}

static void let_shifts_lapse(const Game *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        UgTribe *tribe = ug_tribe(game, seat);
        tribe->few_men = greater(tribe->few_men - 1, 0);
    }
}

void ug_omen(UgPlay *play)
{
    Turn *turn = play->turn;
    UgState *state = ug_state(play->game);
    let_shifts_lapse(play->game);

    int first = dice_roll(&turn->dice, UG_DIE, "event/1");
    dice_note(&turn->dice, "the first of two dice for the random event");
    int second = dice_roll(&turn->dice, UG_DIE, "event/2");
    int roll = first + second;
    dice_note(&turn->dice, "%d + %d = %d: %s", first, second, roll, omens[roll].title);
    turn_tally(turn, "event/%d", roll);
    state->omen = (UgOmen)roll;
    state->chosen = NO_SEAT;

    UgSet struck = choose_struck(play, omens[roll].reach);
    Json *event = turn_event(turn, omens[roll].id, TOLD_TO_ALL, NO_SEAT);
    if (event) {
        json_put_format(event, "dice", "%d + %d = %d", first, second, roll);
        json_put_string(event, "struck", ug_names(turn->arena, play->game, struck));
    }
    for (int place = 1; place <= ug_count(struck); place++)
        strike(play, ug_member(struck, place));
    ug_bury(play);
}

void ug_end_shortages(UgPlay *play, int winner, int loser)
{
    UgTribe *tribe = ug_tribe(play->game, winner);
    const UgTribe *beaten = ug_tribe(play->game, loser);
    if (tribe->few_women > 0 && beaten->few_women == 0) {
        tribe->few_women = 0;
        event_other(play->turn, turn_event(play->turn, "women_found", TOLD_TO_ALL, winner), loser);
    }
    if (tribe->few_men > 0 && beaten->few_men == 0) {
        tribe->few_men = 0;
        event_other(play->turn, turn_event(play->turn, "men_found", TOLD_TO_ALL, winner), loser);
    }
}
