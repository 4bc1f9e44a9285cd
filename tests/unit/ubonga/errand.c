#include "tests/unit/ubonga/errand.h"

#include "engine/ubonga/party/march.h"

static void check_wording(const Trial *trial)
{
    outpost_check_phrases(trial, templates_open(trial->arena, NULL));
    EACH (const Roll, roll, trial->turn.dice.rolls)
        if (!roll->note)
            fail_msg("the die %s has no note", roll->label);
}

static Errand open_mission(Arena *arena, int number)
{
    Errand errand = {.trial = outpost_start(arena)};
    errand.post = outpost_post(errand.trial);
    trial_load(errand.trial, "*/event/*/[0-9]*", 6);
    trial_load(errand.trial, "*/casualty", 6);
    trial_load(errand.trial, "*/event/outcome", 1);
    trial_load(errand.trial, "*/event/side", 1);
    trial_load(errand.trial, "*/event/column", 8);
    trial_load(errand.trial, "*/event/row", 5);
    trial_load(errand.trial, "*/event/entry", 3);
    trial_load(errand.trial, "*/event/below", 10);
    trial_load(errand.trial, "*/direction", NORTH);
    outpost_force(errand.trial, number);
    outpost_week(errand.trial, "");
    check_wording(errand.trial);
    errand.mission = mission_of_week(errand.post, 1);
    assert_non_null(errand.mission);
    return errand;
}

/* The enemy never loses heart, and so every rifleman is wounded and taken. */
static void fight_to_the_last(const Errand *errand)
{
    trial_load(errand->trial, "*/round*/theirs*/major/*", 1);
    trial_load(errand->trial, "*/round*/theirs*/critical/*", 1);
    trial_load(errand->trial, "*/round*/theirs*/leaderless/*", 1);
}

Errand errand_start(Arena *arena, int number)
{
    Errand errand = open_mission(arena, number);
    errand.party = outpost_party(errand.trial, 14, 6, errand.mission->target);
    errand.party->mission = 1;
    outpost_decide_fights(errand.trial, true);
    fight_to_the_last(&errand);
    trial_load(errand.trial, "bench/mission/[!f]*/[0-9]", 6);
    trial_load(errand.trial, "bench/mission/injury", 15);
    trial_load(errand.trial, "*/direction", NORTH);
    return errand;
}

void errand_play(Errand *errand, int face)
{
    errand->before = errand->mission->target;
    errand->party->square = errand->mission->target;
    trial_load(errand->trial, "bench/mission/outcome", face);
    Scene scene = outpost_scene(errand->trial, errand->party);
    march_day(&scene);
    errand->ledger = *scene.ledger;
    check_wording(errand->trial);
}

Errand errand_outcome(Arena *arena, int number, int face)
{
    Errand errand = errand_start(arena, number);
    errand_play(&errand, face);
    return errand;
}

Errand errand_neglect(Arena *arena, int number)
{
    Errand errand = open_mission(arena, number);
    Mission *remembered = arena_copy(arena, errand.mission, sizeof(Mission));
    while (mission_of_week(errand.post, 1)) {
        outpost_decide_fights(errand.trial, true);
        outpost_week(errand.trial, "");
        check_wording(errand.trial);
    }
    errand.mission = remembered;
    return errand;
}

static Ends how_it_ended(const Errand *errand)
{
    if (errand->mission->stage == STAGE_HOMEWARD)
        return ENDS_HOMEWARD;
    if (errand->mission->stage != STAGE_CLOSED)
        return atlas_same(errand->before, errand->mission->target) ? ENDS_OPEN : ENDS_MOVED;
    if (errand->post->missions_won)
        return ENDS_WON;
    return errand->post->missions_lost ? ENDS_LOST : ENDS_CLOSED;
}

static void expect(const Expected *expected, const char *what, int found, int wanted)
{
    if (found != wanted)
        fail_msg("%s: %s is %d, not %d", expected->event, what, found, wanted);
}

void errand_check(const Errand *errand, const Expected *expected)
{
    const Ledger *ledger = &errand->ledger;
    const Json *fight = trial_event(errand->trial, "fight", NO_SEAT);
    outpost_event(errand->trial, expected->event);
    expect(expected, "the ending", (int)how_it_ended(errand), (int)expected->ends);
    expect(expected, "merit", errand->post->merit, expected->merit);
    expect(expected, "goodwill", errand->post->goodwill, expected->goodwill);
    expect(expected, "the enemy", json_get_int(fight, "size", 0), expected->enemy);
    expect(expected, "passengers",
           expected->ends == ENDS_HOMEWARD ? errand->mission->passengers : 0, expected->passengers);
    expect(expected, "gifts", ledger->gained[GOOD_GIFTS] - ledger->spent[GOOD_GIFTS],
           expected->gifts);
    expect(expected, "food", ledger->gained[GOOD_FOOD], expected->food);
    expect(expected, "medicine", -ledger->spent[GOOD_MEDICINE], expected->medicine);
}

void errand_check_table(Arena *arena, int number, int preliminaries, const Expected *table,
                        int rows)
{
    int sides = incident_numbered(number)->sides;
    assert_int_equal(table[rows - 1].upto, sides ? sides : 6);
    for (int face = 1; face <= table[rows - 1].upto; face++) {
        const Expected *expected = table;
        while (face > expected->upto)
            expected++;
        Errand errand = errand_start(arena, number);
        for (int day = 0; day <= preliminaries; day++)
            errand_play(&errand, face);
        errand_check(&errand, expected);
    }
}

Attitude errand_attitude(const Errand *errand)
{
    const Village *village = village_at(errand->post, errand->mission->home);
    assert_non_null(village);
    return village->attitude;
}
