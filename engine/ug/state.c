/* Starts, saves and loads the state of a game of Ug. */
#include "engine/ug/state.h"

#include "base/numbers.h"

enum { SHIFTED_POINTS = 2, MOST_TOTAL = UG_MOST_ELEMENTS * MOST_TURNS };

const char *const ug_skill_names[UG_SKILL_COUNT] = {"communication", "agriculture", "martial"};
const char *const ug_mix_names[UG_MIX_COUNT] = {"mixed", "melee", "missile"};

void ug_begin(Game *game)
{
    ug_state(game)->chosen = NO_SEAT;
    ug_campaign_begin(ug_campaign(game));
    for (int seat = 0; seat < game->seats; seat++) {
        *ug_tribe(game, seat) = (UgTribe){
            .band = ug_band_grown((UgBand){0}, ug_config(game)->start, UG_MIXED),
            .skills = {1, 1, 1},
        };
    }
}

static void shortages_codec(Codec *codec, UgTribe *tribe)
{
    codec_optional(codec, tribe->few_women == 0);
    codec_int(codec, "few_women", &tribe->few_women, 0, UG_SHORTAGE_TURNS);
    codec_optional(codec, tribe->few_men == 0);
    codec_int(codec, "few_men", &tribe->few_men, 0, UG_SHORTAGE_TURNS);
    if (tribe->few_men > 0) {
        CODEC_ENUM(codec, "shift_from", &tribe->shift.from, ug_skill_names);
        CODEC_ENUM(codec, "shift_to", &tribe->shift.to, ug_skill_names);
    }
}

static void tribe_codec(Codec *codec, void *item)
{
    const Game *game = codec_context(codec);
    UgTribe *tribe = item;
    int skill_count = UG_SKILL_COUNT;

    codec_int(codec, "melee", &tribe->band.melee, 0, UG_MOST_ELEMENTS);
    codec_int(codec, "missile", &tribe->band.missile, 0, UG_MOST_ELEMENTS);
    codec_ints(codec, "skills", tribe->skills, &skill_count, UG_SKILL_COUNT, UG_SKILL_COUNT, 0,
               UG_SKILL_POINTS);
    codec_int(codec, "food", &tribe->food, 0, UG_MOST_FOOD);
    shortages_codec(codec, tribe);
    codec_optional(codec, tribe->fell == 0);
    codec_int(codec, "fell", &tribe->fell, 0, ug_config(game)->sudden_death ? game->seats : 0);
    codec_int(codec, "total", &tribe->total, 0, MOST_TOTAL);
    codec_ints(codec, "history", tribe->history, &tribe->history_count, 0, UG_HISTORY_TURNS, 0,
               ug_config(game)->campaign ? UG_MOST_RENOWN : UG_MOST_ELEMENTS);
    if (ug_config(game)->table_battles) {
        codec_int(codec, "rest", &tribe->rest, 0, UG_TABLE_REST);
        ug_seats_codec(codec, "beaten", &tribe->beaten);
    }

    int points = tribe->skills[0] + tribe->skills[1] + tribe->skills[2];
    codec_require(codec, points == UG_SKILL_POINTS, "skills must sum to 3");
    codec_require(codec, (ug_size(tribe->band) == 0) == (tribe->fell > 0),
                  "a tribe must have elements until it falls, and none after");
}

void ug_codec(Codec *codec, void *item)
{
    const Game *game = codec_context(codec);
    UgState *state = item;
    int roll = (int)state->omen;
    int seats = game->seats;

    codec_int(codec, "event", &roll, UG_NO_OMEN, UG_HURRICANE);
    codec_require(codec, roll == UG_NO_OMEN || roll >= UG_TIGER, "two dice cannot roll 1");
    ug_seat_codec(codec, "event_seat", &state->chosen);
    codec_list(codec, "tribes", tribe_codec, state->tribes, sizeof(UgTribe), &seats, game->seats,
               game->seats);
    state->omen = (UgOmen)roll;
    if (codec_loading(codec))
        ug_campaign_begin(&state->campaign);
    if (ug_config(game)->campaign)
        codec_object(codec, "campaign", ug_campaign_codec, &state->campaign);

    int living = 0;
    for (int seat = 0; seat < game->seats; seat++)
        living += state->tribes[seat].fell == 0;
    codec_require(codec, living >= 2 || game->over, "the game must end with the last tribe");
}

int ug_living(const Game *game, int except, int seats[MOST_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat != except && ug_lives(game, seat))
            seats[count++] = seat;
    }
    return count;
}

int ug_skill(const UgTribe *tribe, UgSkill skill)
{
    int level = tribe->skills[skill];
    if (tribe->few_men > 0 && skill == tribe->shift.from)
        level -= SHIFTED_POINTS;
    if (tribe->few_men > 0 && skill == tribe->shift.to)
        level += SHIFTED_POINTS;
    return level;
}

UgBand ug_band_grown(UgBand band, int born, UgMix mix)
{
    int size = ug_size(band) + born;
    int wanted = mix == UG_MIXED ? divide_up(size, 2) : mix == UG_MELEE ? size : 0;
    int melee = clamp(wanted, band.melee, band.melee + born);
    return (UgBand){.melee = melee, .missile = size - melee};
}

UgBand ug_band_shrunk(UgBand band, int dead, UgMix mix)
{
    int size = ug_size(band) - dead;
    int wanted = mix == UG_MIXED ? divide_up(size, 2) : mix == UG_MELEE ? 0 : size;
    int melee = clamp(wanted, band.melee - dead, band.melee);
    return (UgBand){.melee = melee, .missile = size - melee};
}
