/* The state as JSON. Whatever is usual is left out and the map is one string a row, since the
 * state is attached to every report. What loads is safe to resolve and to view. */
#include "engine/ubonga/codec.h"

#include <stdio.h>
#include <string.h>

#include "engine/ubonga/campaign/river.h"
#include "engine/ubonga/campaign/saving.h"
#include "engine/ubonga/incidents/catalogue.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/work.h"

static const char *const route_ends[THEN_COUNT] = {"carry on", "home", "camp"};
static const char *const open_stages[STAGE_CLOSED] = {"open", "second", "homeward", "pledged"};

static void square_codec(Codec *codec, const char *key, Square *square)
{
    int pair[2] = {square->column, square->row};
    int count = 2;
    codec_ints(codec, key, pair, &count, 2, 2, 1, MAP_COLUMNS);
    if (codec_loading(codec))
        *square = (Square){pair[0], pair[1]};
    codec_require(codec, atlas_holds(*square), "a square must be on the map");
}

static void waypoint_codec(Codec *codec, void *item)
{
    square_codec(codec, "to", item);
}

static void atlas_codec(Codec *codec, void *item)
{
    for (int row = 1; row <= MAP_ROWS; row++) {
        char key[12];
        char text[ROW_TEXT_ROOM] = "";
        snprintf(key, sizeof key, "%d", row);
        if (!codec_loading(codec))
            atlas_write_row(item, row, text);
        codec_optional(codec, text[0] == '\0');
        codec_text(codec, key, text, sizeof text);
        if (codec_loading(codec))
            codec_require(codec,
                          atlas_read_row(item, row, text) &&
                              (codec_has(codec, UBONGA_HAZARDS) || !strchr(text, IMPASSABLE_SIGN)),
                          "a map row must be well formed");
    }
}

static void stores_codec(Codec *codec, void *item)
{
    Stores *stores = item;
    for (Good good = 0; good < GOOD_COUNT; good++)
        codec_unless_zero(codec, ubonga_goods[good], &stores->goods[good], 0, MOST_STOCK);
    codec_unless_zero(codec, "days_unfed", &stores->days_unfed, 0, MOST_COUNT);
}

/* A porter has no number, and a private no rank. */
static void man_codec(Codec *codec, void *item)
{
    Man *man = item;
    codec_unless_zero(codec, "no", &man->number, 0, MOST_COUNT);
    Rank usual = man->number ? RANK_PRIVATE : RANK_PORTER;
    if (codec_loading(codec))
        man->rank = usual;
    codec_optional(codec, man->rank == usual);
    CODEC_ENUM(codec, "rank", &man->rank, ubonga_ranks);
    codec_unless_zero(codec, "party", &man->place, 0, MOST_PARTIES);
    codec_optional(codec, man->health == HEALTH_FIT);
    codec_name(codec, "is", (int *)&man->health, ubonga_healths, HEALTH_DEAD);
    codec_unless_zero(codec, "days", &man->days_unfit, 0, MOST_COUNT);
}

static void village_codec(Codec *codec, void *item)
{
    Village *village = item;
    square_codec(codec, "at", &village->square);
    CODEC_ENUM(codec, "people", &village->people, ubonga_peoples);
    CODEC_ENUM(codec, "is", &village->attitude, ubonga_attitudes);
    codec_int(codec, "warriors", &village->warriors, 0, MOST_WARRIORS);
    codec_unless_zero(codec, "asked_for", &village->asked_for, 0, MOST_TURNS);
}

static void party_codec(Codec *codec, void *item)
{
    Party *party = item;
    codec_text(codec, "name", party->name, sizeof party->name);
    codec_require(codec, party_name_is_sound(codec_arena(codec), party->name),
                  "a party's name must be one word");
    codec_int(codec, "number", &party->number, 1, MOST_PARTIES);
    square_codec(codec, "at", &party->square);
    codec_optional(codec, party->route.count == 0);
    codec_list(codec, "route", waypoint_codec, party->route.waypoints, sizeof(Square),
               &party->route.count, 0, MOST_WAYPOINTS);
    CODEC_ENUM(codec, "then", &party->route.then, route_ends);
    codec_object(codec, "stores", stores_codec, &party->stores);
    CODEC_ENUM(codec, "posture", &party->posture, ubonga_postures);
    codec_unless_zero(codec, "offers", &party->gifts_offered, 0, MOST_GIFTS_OFFERED);
    codec_unless_zero(codec, "trades", &party->gifts_to_trade, 0, MOST_STOCK);
    codec_unless_zero(codec, "hunters", &party->hunters, 0, MOST_SOLDIERS);
    if (codec_has(codec, UBONGA_BEATEN_PARTIES_RETREAT))
        codec_unless_zero(codec, "fewest", &party->fewest, 0, MOST_SOLDIERS);
    codec_unless_zero(codec, "mission", &party->mission, 0, MOST_TURNS);
}

static void mission_codec(Codec *codec, void *item)
{
    Mission *mission = item;
    codec_int(codec, "week", &mission->week, 1, MOST_TURNS);
    int number = codec_loading(codec) ? 0 : mission->incident->number;
    codec_int(codec, "event", &number, 11, 66);
    const Incident *incident = incident_numbered(number);
    if (codec_loading(codec))
        mission->incident = incident;
    codec_require(codec, incident && incident->reach, "a mission's event must be one that has one");
    CODEC_ENUM(codec, "stage", &mission->stage, open_stages);
    codec_int(codec, "deadline", &mission->deadline, 0, MOST_COUNT);
    square_codec(codec, "target", &mission->target);
    square_codec(codec, "home", &mission->home);
    square_codec(codec, "goal", &mission->goal);
    codec_unless_zero(codec, "arrival", &mission->arrival, 0, MOST_COUNT);
    codec_unless_zero(codec, "rifles", &mission->rifles, 0, MOST_WARRIORS);
    codec_unless_zero(codec, "muskets", &mission->muskets, 0, MOST_WARRIORS);
    codec_unless_zero(codec, "spears", &mission->spears, 0, MOST_WARRIORS);
    codec_unless_zero(codec, "amount", &mission->amount, 0, MOST_STOCK);
    codec_unless_zero(codec, "pledged", &mission->pledged, 0, MOST_STOCK);
    codec_unless_zero(codec, "passengers", &mission->passengers, 0, MOST_WARRIORS);
    if (ubonga_is_campaign(codec_context(codec)))
        codec_unless_false(codec, "borrowed", &mission->borrowed);
}

static void progress_codec(Codec *codec, void *item)
{
    int *progress = item;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        codec_unless_zero(codec, ubonga_details[detail], &progress[detail], 0,
                          work_table[detail].needed);
}

static void require_consistency(Codec *codec, Outpost *post)
{
    bool taken[MOST_PARTIES + 1] = {[AT_POST] = true};
    for (int i = 0; i < post->party_count; i++) {
        const Party *party = &post->parties[i];
        codec_require(codec, !taken[party->number], "no two parties may share a number");
        codec_require(codec, !party->mission || mission_of_week(post, party->mission),
                      "a party's mission must be open");
        taken[party->number] = true;
    }
    int porters = 0;
    for (int i = 0; i < post->man_count; i++) {
        codec_require(codec, taken[post->men[i].place], "a man's party must exist");
        porters += post->men[i].rank == RANK_PORTER;
    }
    codec_require(codec, porters <= MOST_PORTERS && post->man_count - porters <= MOST_SOLDIERS,
                  "the roster must be within its limits");
    for (int i = 0; i < post->mission_count; i++)
        codec_require(codec, mission_of_week(post, post->missions[i].week) == &post->missions[i],
                      "no two missions may share a week");
    codec_require(codec, atlas_terrain(&post->atlas, post->site) != TERRAIN_UNKNOWN,
                  "Ubonga must be on the map");
}

/* On a shared river, the first post's map is everyone's. */
static void land_codec(Codec *codec, Outpost *post)
{
    const Game *game = codec_context(codec);
    const Outpost *first = ubonga_post(game, 0);
    bool shared = ubonga_is_campaign(game);
    if (codec_loading(codec))
        post->site = shared ? river_site(game, (int)(post - first)) : atlas_ubonga;
    if (!shared || post == first) {
        codec_object(codec, "map", atlas_codec, &post->atlas);
        codec_list(codec, "villages", village_codec, post->villages, sizeof(Village),
                   &post->village_count, 0, MOST_VILLAGES);
    } else if (codec_loading(codec)) {
        river_copy_map(post, first);
    }
}

static void post_codec(Codec *codec, void *item)
{
    Outpost *post = item;
    CODEC_ENUM(codec, "fate", &post->fate, ubonga_fates);
    codec_int(codec, "weeks_held", &post->weeks_held, 0, MOST_TURNS);
    if (codec_has(codec, UBONGA_SERVICE_COUNTS))
        codec_unless_zero(codec, "weeks_unserved", &post->weeks_unserved, 0, MOST_TURNS);
    codec_unless_zero(codec, "merit", &post->merit, -MOST_COUNT, MOST_COUNT);
    codec_unless_zero(codec, "missions_won", &post->missions_won, 0, MOST_COUNT);
    codec_unless_zero(codec, "missions_lost", &post->missions_lost, 0, MOST_COUNT);
    codec_unless_zero(codec, "soldiers_lost", &post->soldiers_lost, 0, MOST_COUNT);
    codec_unless_zero(codec, "porters_lost", &post->porters_lost, 0, MOST_COUNT);
    codec_int(codec, "enlisted", &post->enlisted, 0, MOST_COUNT);
    codec_int(codec, "villagers", &post->villagers, 0, MOST_VILLAGERS);
    codec_unless_zero(codec, "goodwill", &post->goodwill, -MOST_GOODWILL, MOST_GOODWILL);
    codec_unless_false(codec, "has_pier", &post->has_pier);
    codec_unless_false(codec, "drilled", &post->drilled);
    codec_object(codec, "progress", progress_codec, post->progress);
    codec_object(codec, "stores", stores_codec, &post->stores);
    land_codec(codec, post);
    codec_list(codec, "men", man_codec, post->men, sizeof(Man), &post->man_count, 0, MOST_MEN);
    codec_list(codec, "parties", party_codec, post->parties, sizeof(Party), &post->party_count, 0,
               MOST_PARTIES);
    codec_list(codec, "missions", mission_codec, post->missions, sizeof(Mission),
               &post->mission_count, 0, MOST_MISSIONS);
    if (ubonga_is_campaign(codec_context(codec)))
        codec_object(codec, "affairs", saving_affairs, post);
    if (codec_loading(codec) && codec_ok(codec))
        require_consistency(codec, post);
}

void ubonga_codec(Codec *codec, void *item)
{
    District *district = item;
    const Game *game = codec_context(codec);
    int count = game->seats;
    codec_bool(codec, "boat_due", &district->boat_due);
    if (ubonga_is_campaign(game))
        codec_unless_false(codec, "boat_sighted", &district->boat_sighted);
    if (codec_has(codec, UBONGA_EVENINGS_ARE_ROLLED))
        codec_unless_zero(codec, "evening", &district->evening, 0, MOST_COUNT);
    codec_list(codec, "posts", post_codec, district->posts, sizeof(Outpost), &count, game->seats,
               game->seats);
}
