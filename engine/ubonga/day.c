/* Orders, the event, work, marches and meals, in their order. */
#include "engine/ubonga/day.h"

#include "engine/ubonga/incidents/catalogue.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/party/march.h"
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/supply.h"
#include "engine/ubonga/post/work_actions.h"
#include "engine/ubonga/wild/theft.h"
#include "engine/ubonga/wild/weather.h"

static bool in_command(const Scene *scene)
{
    return scene->post->fate == FATE_IN_COMMAND;
}

static void organise(const Scene *day)
{
    Outpost *post = day->post;
    int first_new = post->party_count;
    for (DirectiveKind purpose = FOR_PARTY; purpose < FOR_COUNT; purpose++) {
        EACH (const Order, order, day->turn->sheets[day->seat]) {
            const Directive *directive = order->data;
            if (directive->purpose != purpose)
                continue;
            const char *fault = directive_obey(day->turn->arena, post, directive, scene_date(day));
            Json *event = fault ? scene_event(day, "order_fails") : NULL;
            json_put_string(event, "order", order->text);
            json_put_string(event, "why", fault);
        }
    }
    for (int i = first_new; i < post->party_count; i++) {
        Scene scene = scene_of_party(day, &post->parties[i]);
        muster_tell(&scene);
        supply_meal(&scene, 0);
    }
    supply_barter(day, lesser(day->plan->gifts_to_market, supply_market(post)),
                  FOOD_FOR_A_GIFT_AT_HOME);
}

static void tell_details(const Scene *day)
{
    Duties duties = work_assign(day->post, day->plan->gangs);
    Json *event = scene_event(day, "details");
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        json_put_int(event, ubonga_details[detail], duties.gangs[detail].soldiers);
    json_put_int(event, "spare", duties.spare);
    int labourers = 0;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        labourers += duties.gangs[detail].labourers;
    json_put_int(event, "labourers", labourers);
}

static void put_account(Json *event, const char *key, int held, int in, int out)
{
    Json *account = json_put_object(event, key);
    json_put_int(account, "held", held);
    json_put_int(account, "in", in);
    json_put_int(account, "out", out);
}

/* Everything that the command holds at nightfall, and what it gained and spent since dawn. */
static void render_accounts(const Scene *day)
{
    const Outpost *post = day->post;
    const Ledger *ledger = day->ledger;
    Json *event = scene_aside(day, "accounts");
    put_account(event, "men", post->man_count, ledger->joined, ledger->died);
    for (Good good = 0; event && good < GOOD_COUNT; good++) {
        int held = post->stores.goods[good];
        for (int i = 0; i < post->party_count; i++)
            held += post->parties[i].stores.goods[good];
        put_account(event, ubonga_goods[good], held, ledger->gained[good], ledger->spent[good]);
    }
}

void day_open(Day *day, const Scene *week, const Calendar *calendar, int number)
{
    *day = (Day){.scene = scene_within(week, "seat%d/day%d", week->seat + 1, number)};
    day->scene.day = number;
    day->scene.ledger = &day->ledger;
    day->scene.weather = calendar->weather ? &calendar->weather[number - 1] : NULL;
}

void day_begin(Day *day)
{
    const Scene *scene = &day->scene;
    Json *dawn = scene_event(scene, "day");
    json_put_bool(dawn, "hot", scene->weather && scene->weather->hot);
    json_put_bool(dawn, "rain", scene->weather && scene->weather->rain);
    /* Those formed on the first day spend it in making ready. */
    day->marching = scene->day < FIRST_WORK_DAY ? scene->post->party_count : MOST_PARTIES;
    if (scene->day < FIRST_WORK_DAY) {
        roster_promote(scene);
        organise(scene);
        tell_details(scene);
    }
    mission_begin_day(scene);
}

void day_pass(const Day *day, const Calendar *calendar)
{
    const Scene *scene = &day->scene;
    Outpost *post = scene->post;
    if (scene->day == calendar->boat_day)
        supply_land_cargo(scene);
    if (scene->day == calendar->incident_day)
        incident_play(scene, calendar->incident);
    mission_drop_ruined(scene);
    if (scene->day >= FIRST_WORK_DAY && in_command(scene))
        work_day(scene);
    for (int i = 0; i < lesser(day->marching, post->party_count) && in_command(scene); i++) {
        Scene own = scene_of_party(scene, &post->parties[i]);
        march_day(&own);
    }
    if (!in_command(scene))
        return;
    supply_meal(scene, 0);
    weather_take_toll(scene);
    theft_play(scene);
}

void day_end(const Day *day, const Calendar *calendar)
{
    const Scene *scene = &day->scene;
    mission_end_day(scene);
    if (scene->day == DAYS_IN_WEEK && in_command(scene) && scene->post->stores.days_unfed == 0 &&
        calendar->evening)
        json_put_int(scene_event(scene, "evening"), "phrase", calendar->evening);
    party_end_day(scene->post);
    roster_end_day(scene);
    render_accounts(scene);
}
