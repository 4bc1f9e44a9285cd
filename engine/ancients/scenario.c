/* Reads and checks a scenario file, whose format is in docs/ancients.md. */
#include "engine/ancients/scenario.h"

#include <string.h>

#include "base/numbers.h"

/* The file nests units in wings in armies; a Scenario holds them side by side. */
typedef struct {
    Wing wing;
    Unit units[ARMY_UNITS];
    int unit_count;
} WingFile;

typedef struct {
    char name[LONG_NAME_ROOM];
    Nation people;
    Facing facing;
    WingFile wings[ARMY_UNITS];
    int wing_count;
} ArmyFile;

typedef struct {
    Scenario scenario;
    ArmyFile armies[SIDES];
    int army_count;
} File;

enum { FEWEST_REGULAR_WINGS = 3, MOST_REGULAR_WINGS = 5, MOST_ON_BARBARIAN_CARD = 2 };

static const char keywords[] = "all, any, at, facing, none, off, on, to";

static const Table *table_of(const Codec *codec)
{
    return &((const File *)codec_context(codec))->scenario.setting.table;
}

static void name_codec(Codec *codec, char *name)
{
    scenario_name_codec(codec, "name", name, NAME_ROOM, keywords);
    codec_require(codec, strlen(name) > 1, "name must be longer than one letter");
}

static void troops_codec(Codec *codec, Unit *unit)
{
    CODEC_ENUM(codec, "grade", &unit->grade, ancients_grades);
    codec_int(codec, "stands", &unit->stands, 1, MOST_STANDS);
    unit->weapon = unit->kind == KIND_CHARIOTS ? WEAPON_BOWS : WEAPON_NONE;
    codec_optional(codec, false);
    CODEC_ENUM(codec, "weapon", &unit->weapon, ancients_weapons);
    codec_optional(codec, false);
    CODEC_ENUM(codec, "formation", &unit->formation, ancients_formations);
    codec_require(codec,
                  unit->kind == KIND_INFANTRY ||
                      (unit->weapon != WEAPON_PIKES && unit->weapon != WEAPON_PILA),
                  "only infantry carry %s", ancients_weapons[unit->weapon]);
}

static void single_stand_codec(Codec *codec, Unit *unit)
{
    unit->stands = 1;
    codec_optional(codec, false);
    codec_int(codec, "stands", &unit->stands, 1, MOST_STANDS);
    codec_require(codec, unit->stands == 1, "a unit of %s is one stand; for more, add more units",
                  ancients_kinds[unit->kind]);
}

static void unit_codec(Codec *codec, void *item)
{
    Unit *unit = item;
    name_codec(codec, unit->name);
    CODEC_ENUM(codec, "kind", &unit->kind, ancients_kinds);
    CODEC_ENUM(codec, "weight", &unit->weight, ancients_weights);
    codec_require(codec,
                  unit->weight != WEIGHT_MEDIUM || unit->kind == KIND_INFANTRY ||
                      unit->kind == KIND_CAVALRY,
                  "%s must be light or heavy", ancients_kinds[unit->kind]);
    if (ancients_takes_hits(unit))
        single_stand_codec(codec, unit);
    else
        troops_codec(codec, unit);
    table_point_codec(codec, table_of(codec), &unit->at);
}

static void leader_codec(Codec *codec, void *item)
{
    Wing *wing = item;
    scenario_text_codec(codec, "name", wing->leader, LONG_NAME_ROOM);
    codec_int(codec, "passes", &wing->passes, 1, MOST_PASSES);
}

static void wing_codec(Codec *codec, void *item)
{
    WingFile *file = item;
    codec_list(codec, "units", unit_codec, file->units, sizeof(Unit), &file->unit_count, 1,
               ARMY_UNITS);
    codec_optional(codec, false);
    codec_text(codec, "name", file->wing.name, NAME_ROOM);
    if (file->unit_count > 1 || file->wing.name[0])
        name_codec(codec, file->wing.name);
    codec_optional(codec, false);
    codec_object(codec, "leader", leader_codec, &file->wing);
}

static void check_wing(Codec *codec, const ArmyFile *army, WingFile *wing)
{
    codec_require(codec,
                  army->people != PEOPLE_BARBARIAN || wing->unit_count <= MOST_ON_BARBARIAN_CARD,
                  "%s must have one or two units, as barbarians do", wing->wing.name);
    for (Unit *unit = wing->units; unit < wing->units + wing->unit_count; unit++) {
        unit->people = army->people;
        unit->facing = army->facing;
        codec_require(codec, ancients_may_form(unit, unit->formation), "%s cannot form %s",
                      unit->name, ancients_formations[unit->formation]);
        codec_require(codec, unit->weapon != WEAPON_PILA || army->people == PEOPLE_ROMAN,
                      "%s cannot have pila, which only Romans carry", unit->name);
    }
}

static void army_codec(Codec *codec, void *item)
{
    ArmyFile *army = item;
    scenario_text_codec(codec, "name", army->name, LONG_NAME_ROOM);
    CODEC_ENUM(codec, "people", &army->people, ancients_peoples);
    CODEC_ENUM(codec, "facing", &army->facing, facing_names);
    codec_list(codec, "wings", wing_codec, army->wings, sizeof(WingFile), &army->wing_count, 1,
               ARMY_UNITS);
    int units = 0;
    for (int i = 0; i < army->wing_count; i++) {
        check_wing(codec, army, &army->wings[i]);
        units += army->wings[i].unit_count;
    }
    codec_require(codec, units <= ARMY_UNITS, "an army has at most %d units, not %d", ARMY_UNITS,
                  units);
    codec_require(codec,
                  army->people == PEOPLE_BARBARIAN ||
                      (army->wing_count >= lesser(units, FEWEST_REGULAR_WINGS) &&
                       army->wing_count <= MOST_REGULAR_WINGS),
                  "a regular army has %d to %d wings, not %d", FEWEST_REGULAR_WINGS,
                  MOST_REGULAR_WINGS, army->wing_count);
}

static void objective_codec(Codec *codec, void *item)
{
    Objective *objective = item;
    scenario_text_codec(codec, "name", objective->name, LONG_NAME_ROOM);
    table_point_codec(codec, table_of(codec), &objective->at);
    codec_int(codec, "worth", &objective->worth, 1, 100);
}

static void aim_codec(Codec *codec, void *item)
{
    Aim *aim = item;
    codec_optional(codec, false);
    codec_int(codec, "breaks_at", &aim->breaks_at, 1, 100);
    codec_optional(codec, false);
    codec_int(codec, "margin", &aim->margin, 1, 500);
    codec_optional(codec, false);
    codec_list(codec, "objectives", objective_codec, aim->objectives, sizeof(Objective),
               &aim->objective_count, 0, MOST_OBJECTIVES);
}

void ancients_enlist(Scenario *scenario, Unit unit)
{
    unit.index = scenario->unit_count;
    unit.wing = scenario->wing_count - 1;
    unit.side = scenario->wings[unit.wing].side;
    unit.full_stands = unit.stands;
    unit.letter[0] = unit.side == 0 ? 'A' : 'N';
    for (int i = 0; i < unit.index; i++)
        if (scenario->units[i].side == unit.side)
            unit.letter[0]++;
    scenario->units[scenario->unit_count++] = unit;
}

static void enlist_army(Scenario *scenario, const ArmyFile *army, int side)
{
    memcpy(scenario->armies[side], army->name, LONG_NAME_ROOM);
    for (const WingFile *file = army->wings; file < army->wings + army->wing_count; file++) {
        scenario->wings[scenario->wing_count] = file->wing;
        scenario->wings[scenario->wing_count++].side = side;
        for (int i = 0; i < file->unit_count; i++)
            ancients_enlist(scenario, file->units[i]);
    }
}

static void check_names_and_room(Codec *codec, const Scenario *scenario)
{
    const char *names[2 * MOST_UNITS];
    int count = 0;
    for (int i = 0; i < scenario->wing_count; i++)
        if (scenario->wings[i].name[0])
            names[count++] = scenario->wings[i].name;
    for (const Unit *unit = scenario->units; unit < scenario->units + scenario->unit_count;
         unit++) {
        names[count++] = unit->name;
        for (const Unit *other = scenario->units; other < unit; other++)
            codec_require(codec, point_distance(unit->at, other->at) >= CONTACT,
                          "%s and %s must stand at least %d inches apart", other->name, unit->name,
                          CONTACT);
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            codec_require(codec, !string_equal_any_case(names[i], names[j]),
                          "%s names two units or wings; each needs a name of its own", names[i]);
}

static void file_codec(Codec *codec, void *item)
{
    File *file = item;
    Scenario *scenario = &file->scenario;
    setting_codec(codec, &scenario->setting);
    scenario->aim = (Aim){.breaks_at = 50, .margin = 10};
    codec_optional(codec, false);
    codec_object(codec, "aim", aim_codec, &scenario->aim);
    codec_list(codec, "armies", army_codec, file->armies, sizeof(ArmyFile), &file->army_count,
               SIDES, SIDES);
    if (!codec_ok(codec))
        return;
    for (int side = 0; side < SIDES; side++)
        enlist_army(scenario, &file->armies[side], side);
    codec_require(codec, !string_equal_any_case(scenario->armies[0], scenario->armies[1]),
                  "both armies are called %s; reports need a name for each", scenario->armies[0]);
    check_names_and_room(codec, scenario);
}

const Scenario *ancients_scenario(Arena *arena, const Game *game, Error *error)
{
    File *file = NEW(arena, File);
    return scenario_load(arena, game, file_codec, file, error) ? &file->scenario : NULL;
}

const char *ancients_wing_name(const Scenario *scenario, int wing)
{
    const Unit *first = scenario->units;
    while (first->wing != wing)
        first++;
    return scenario->wings[wing].name[0] ? scenario->wings[wing].name : first->name;
}
