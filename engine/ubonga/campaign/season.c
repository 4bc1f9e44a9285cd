/* The week's sequence. The posts live each day together, and take turns at going first. */
#include "engine/ubonga/campaign/season.h"

#include "engine/ubonga/campaign/aid.h"
#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/boat.h"
#include "engine/ubonga/campaign/catalogue.h"
#include "engine/ubonga/campaign/customs.h"
#include "engine/ubonga/campaign/docket.h"
#include "engine/ubonga/campaign/race.h"
#include "engine/ubonga/campaign/river.h"
#include "engine/ubonga/campaign/siege.h"
#include "engine/ubonga/campaign/succession.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/post/work_actions.h"

enum { SEQUELS_COME_ON = 4, MOST_EVENTS_UPTO = 5 };

static const int first_goods[GOOD_COUNT] = {
    [GOOD_FOOD] = 1600,  [GOOD_ROUNDS] = 1300, [GOOD_GIFTS] = 24,
    [GOOD_MEDICINE] = 6, [GOOD_BOATS] = 4,
};

typedef struct {
    Game *game;
    Calendar calendar;
    Voyage voyage;
    Canoes canoes;
    Plan plans[MOST_SEATS];
    Scene scenes[MOST_SEATS];
    Day days[MOST_SEATS];
} Week;

/* One part of a post's day. */
typedef void Step(Week *week, Day *day);

void season_begin(Game *game)
{
    river_begin(game);
    for (int seat = 0; seat < game->seats; seat++) {
        Outpost *post = ubonga_post(game, seat);
        for (Good good = 0; good < GOOD_COUNT; good++)
            post->stores.goods[good] = first_goods[good];
        post->goodwill = 1;
        post->affairs.regard[CIRCLE_MBEECHI] = -1;
        post->affairs.slavers = FIRST_SLAVERS + (game->seats > 1 ? SLAVERS_FOR_A_RIVER : 0);
        post->affairs.matter = (Matter){.dilemma = catalogue_find("arrival"), .week = 1};
    }
}

static void decide(Week *week, Day *day)
{
    docket_answer(&day->scene);
    aid_send(&day->scene, &week->canoes);
}

static void dawn(Week *week, Day *day)
{
    day_begin(day);
    if (day->scene.day == AID_COMES_ON)
        aid_receive(&day->scene, &week->canoes);
    if (day->scene.day == SEQUELS_COME_ON)
        docket_play_outcomes(&day->scene);
}

/* The boat and the event are the river's business, so the post's own calendar has neither. */
static void daylight(Week *week, Day *day)
{
    Calendar quiet = week->calendar;
    quiet.incident_day = 0;
    Marks marks = race_marks(day->scene.post);
    day_pass(day, &quiet);
    race_judge(week->days, day->scene.seat, &marks);
}

static void dusk(Week *week, Day *day)
{
    const Scene *scene = &day->scene;
    if (scene->day != ASSAULT_DAY || scene->post->affairs.siege_week != week->game->turn)
        return;
    siege_assault(week->days, scene->seat);
    for (int seat = 0; seat < week->game->seats; seat++)
        succession_settle(&week->days[seat].scene);
}

static void night(Week *week, Day *day)
{
    const Scene *scene = &day->scene;
    race_end_day(scene);
    do
        mission_end_day(scene);
    while (succession_settle(scene));
    if (scene->day == DAYS_IN_WEEK)
        customs_end_week(scene);
    day_end(day, &week->calendar);
}

static void settle(const Week *week, int seat)
{
    while (succession_settle(&week->days[seat].scene))
        continue;
    river_share_map(week->game, seat);
}

static void at_each_post(Week *week, Step *step)
{
    int seats = week->game->seats;
    int first = scene_date(&week->days->scene);
    for (int i = 0; i < seats; i++) {
        step(week, &week->days[(first + i) % seats]);
        settle(week, (first + i) % seats);
    }
}

static void play_day(Week *week, int number)
{
    int seats = week->game->seats;
    for (int seat = 0; seat < seats; seat++)
        day_open(&week->days[seat], &week->scenes[seat], &week->calendar, number);
    if (number == 1)
        at_each_post(week, decide);
    at_each_post(week, dawn);
    for (int place = 0; place < seats; place++)
        for (int seat = 0; seat < seats; seat++)
            boat_call(&week->days[seat].scene, &week->voyage, place);
    if (number == week->calendar.incident_day)
        settle(week, race_start(week->days, week->calendar.incident));
    at_each_post(week, daylight);
    at_each_post(week, dusk);
    at_each_post(week, night);
}

/* More posts see more events. The last month has troubles enough. */
static int events_upto(const Game *game)
{
    int upto = json_get_int(game->options, "events", 0);
    if (upto == 0 || arc_in_crisis(game, game->turn))
        return 0;
    return greater(upto, lesser(upto + game->seats - 1, MOST_EVENTS_UPTO));
}

static void open_week(Week *week, Turn *turn)
{
    Game *game = turn->game;
    week->game = game;
    week->calendar = calendar_roll(turn, events_upto(game));
    week->voyage = boat_set_out(game);
    for (int seat = 0; seat < game->seats; seat++) {
        Outpost *post = ubonga_post(game, seat);
        week->plans[seat] = directive_plan(&turn->sheets[seat]);
        if (post->affairs.siege_week == game->turn)
            week->plans[seat].gangs[DETAIL_HUNT] = (Gang){.ordered = true};
        week->scenes[seat] =
            (Scene){.turn = turn, .seat = seat, .post = post, .plan = &week->plans[seat]};
    }
}

static void raise_dilemma(const Scene *week)
{
    const Game *game = week->turn->game;
    Scene scene = scene_within(week, "seat%d/dilemma", week->seat + 1);
    if (scene.post->affairs.siege_week == game->turn + 1)
        docket_call(&scene, arc_in_crisis(game, game->turn + 1) ? "eve" : "vanguard");
    if (ubonga_district(game)->boat_sighted)
        docket_call(&scene, "cargo");
    docket_raise(&scene);
}

static void close_week(const Scene *week)
{
    Outpost *post = week->post;
    work_end_week(week);
    post->weeks_held = lesser(post->weeks_held + 1, MOST_TURNS);
    post->affairs.busy = post->affairs.boat_halves = 0;
    if (week->turn->game->turn < week->turn->game->turns) {
        raise_dilemma(week);
        return;
    }
    post->affairs.matter = (Matter){0};
    if (post->affairs.falls + post->affairs.successions == 0)
        turn_tally(week->turn, "survived");
}

void season_play_week(Turn *turn)
{
    Week *week = NEW(turn->arena, Week);
    open_week(week, turn);
    for (int number = 1; number <= DAYS_IN_WEEK; number++)
        play_day(week, number);
    boat_look_out(turn);
    if (turn->game->turn < turn->game->turns)
        siege_look_ahead(turn);
    for (int seat = 0; seat < turn->game->seats; seat++)
        close_week(&week->scenes[seat]);
}
