/* A charge that has reached its enemy: the tests to close and to stand, and then close combat. */
#include "engine/ubonga/combat/melee.h"

enum { KILLED_ON = 1, WOUNDED_ON = 2, FALLS_BACK = 6, BOUTS_FOR_A_FIGURE = 3 };

/* The figures of one group who are still in the fight, the next to fight last. */
typedef struct {
    Group *group;
    const char *role;
    int position; /* the modifier that they all have */
    Figure *figures[MOST_WARRIORS];
    int count;
} MeleeLine;

/* True if another enemy group is charging the same defender from the side or the rear. */
static bool is_outflanking(const Skirmish *skirmish, const Group *charger)
{
    for (const Group *other = skirmish->groups; other < skirmish->groups + skirmish->group_count;
         other++) {
        int eighths = ((int)other->bearing - (int)charger->bearing + FACING_COUNT) % FACING_COUNT;
        if (other->charging == charger->charging && skirmish_on_field(other) && eighths > 1 &&
            eighths < FACING_COUNT - 1)
            return true;
    }
    return false;
}

/* A square has no flank. */
static int defending_modifier(const Group *group, bool outflanked)
{
    const MeleeRow *row = &skirmish_melee[group->troop];
    if (group->cover == COVER_FORT)
        return row->in_fort;
    if (group->unready || group->nerve == NERVE_RUNNING)
        return 0;
    bool in_square = !group->moved && skirmish_fit(group) >= FEWEST_FOR_A_SQUARE;
    if (in_square)
        return row->in_square;
    return outflanked ? 0 : row->in_close_order;
}

static int charging_modifier(const Group *group, const Group *defender)
{
    const MeleeRow *row = &skirmish_melee[group->troop];
    return row->charging + (defender->cover >= COVER_BARRICADE ? row->on_wall : 0);
}

static MeleeLine line_up(Group *group, const char *role, int position)
{
    MeleeLine line = {.group = group, .role = role, .position = position};
    for (int i = 0; i < group->count && line.count < COUNT_OF(line.figures); i++)
        if (group->figures[i].state == FIGURE_FIT)
            line.figures[line.count++] = &group->figures[i];
    return line;
}

static int modifier_of(const MeleeLine *line, const Figure *figure)
{
    if (!line->group->has_leader || figure != line->group->figures)
        return line->position;
    bool melville = figure->man && figure->man->rank == RANK_LIEUTENANT;
    return line->position +
           (melville ? MELVILLE_IN_MELEE : skirmish_melee[line->group->troop].leader);
}

/* Takes the loser out of his line, and says what became of him. */
static const char *lose_bout(MeleeLine *line, int place, int face)
{
    Figure *loser = line->figures[place];
    line->figures[place] = line->figures[--line->count];
    if (face > WOUNDED_ON)
        return "runs";
    loser->state = face == KILLED_ON ? FIGURE_KILLED : FIGURE_WOUNDED;
    return face == KILLED_ON ? "is killed" : "is wounded";
}

/* The figures of each line take their turns, from the rear rank forward. */
static void fight_bout(const Scene *scene, int bout, MeleeLine lines[2])
{
    int places[2];
    int faces[2];
    int totals[2];
    for (int i = 0; i < 2; i++) {
        places[i] = lines[i].count - 1 - (bout - 1) % lines[i].count;
        int modifier = modifier_of(&lines[i], lines[i].figures[places[i]]);
        faces[i] = scene_roll(scene, 6, "bout%d/%s", bout, lines[i].role);
        totals[i] = faces[i] + modifier;
        if (i == 0)
            SCENE_NOTE(scene, "%+d = %d", modifier, totals[i]);
    }
    const char *who = "nobody";
    const char *fate = "yields";
    if (totals[0] != totals[1] || skirmish_melee[lines[0].group->troop].charge_wins_ties) {
        int loser = totals[0] >= totals[1];
        who = loser ? "the defender" : "the charger";
        fate = lose_bout(&lines[loser], places[loser], faces[loser]);
    }
    SCENE_NOTE(scene, "%+d = %d against %d: %s %s", totals[1] - faces[1], totals[1], totals[0], who,
               fate);
}

static void fight_melee(const Scene *scene, Group *charger, Group *defender, bool outflanked)
{
    MeleeLine lines[2] = {
        line_up(charger, "charger", charging_modifier(charger, defender)),
        line_up(defender, "defender", defending_modifier(defender, outflanked)),
    };
    int most_bouts = BOUTS_FOR_A_FIGURE * (lines[0].count + lines[1].count);
    for (int bout = 1; bout <= most_bouts && lines[0].count && lines[1].count; bout++)
        fight_bout(scene, bout, lines);
    Group *beaten = lines[1].count == 0 ? defender : charger;
    beaten->nerve = NERVE_RUNNING;
}

static void fall_back_pinned(Group *group, const Group *enemy)
{
    if (group->nerve == NERVE_STEADY)
        group->nerve = NERVE_PINNED;
    if (group->cover < COVER_BARRICADE)
        skirmish_give_ground(group, enemy, FALLS_BACK);
}

void skirmish_close(Skirmish *skirmish, const Scene *scene, Group *group)
{
    Group *defender = group->charging;
    if (group->nerve != NERVE_STEADY || !skirmish_on_field(defender) ||
        skirmish_distance(group, defender) > 1)
        return;
    int to_close = skirmish_by_leader(group, skirmish_initiation[group->troop].charge);
    int to_go_on = skirmish_by_leader(group, skirmish_morale[group->troop].critical);
    bool checked =
        group->hits >= HITS_THAT_CHECK_A_CHARGE && !skirmish_test(scene, 2, to_go_on, "volley");
    if (checked || !skirmish_test(scene, 1, to_close, "close")) {
        fall_back_pinned(group, defender);
        return;
    }
    int to_stand = skirmish_by_leader(defender, skirmish_initiation[defender->troop].stand);
    if (!skirmish_test(scene, 1, to_stand, "stand")) {
        fall_back_pinned(defender, group);
        if (defender->cover < COVER_BARRICADE)
            return;
    }
    skirmish->melees++;
    fight_melee(scene, group, defender, is_outflanking(skirmish, group));
}
