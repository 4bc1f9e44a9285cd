/* Dice, events and accounts for one place on one day. */
#include "engine/ubonga/scene.h"

#include <string.h>

static void extend_label(char *label, const char *format, va_list arguments)
{
    size_t size = strlen(label);
    if (size > 0)
        label[size++] = '/';
    format_into(label + size, LABEL_ROOM - size, format, arguments);
}

Scene scene_within(const Scene *scene, const char *label_format, ...)
{
    Scene inner = *scene;
    va_list arguments;
    va_start(arguments, label_format);
    extend_label(inner.label, label_format, arguments);
    va_end(arguments);
    return inner;
}

Scene scene_of_party(const Scene *day, Party *party)
{
    Scene scene = scene_within(day, "party%d", party->number);
    scene.party = party;
    return scene;
}

static int roll(const Scene *scene, int sides, const char *label_format, va_list arguments)
{
    char label[LABEL_ROOM];
    memcpy(label, scene->label, sizeof label);
    extend_label(label, label_format, arguments);
    return dice_roll(&scene->turn->dice, sides, "%s", label);
}

int scene_roll(const Scene *scene, int sides, const char *label_format, ...)
{
    va_list arguments;
    va_start(arguments, label_format);
    int face = roll(scene, sides, label_format, arguments);
    va_end(arguments);
    return face;
}

bool scene_chance(const Scene *scene, int sides, int upto, const char *what,
                  const char *label_format, ...)
{
    va_list arguments;
    va_start(arguments, label_format);
    bool happens = roll(scene, sides, label_format, arguments) <= upto;
    va_end(arguments);
    SCENE_NOTE(scene, "on %d%s, %s: %s", upto, upto == 1 ? "" : " or less", what,
               happens ? "yes" : "no");
    return happens;
}

int scene_d6(const Scene *scene, int count, const char *label, const char *what)
{
    int sum = 0;
    for (int die = 1; die <= count; die++) {
        sum += scene_roll(scene, 6, "%s/%d", label, die);
        SCENE_NOTE(scene, "%dD6 %s: %d%s", count, what, sum, die < count ? " so far" : "");
    }
    return sum;
}

int scene_pick(const Scene *scene, int count, const char *label, const char *what)
{
    if (count <= 1)
        return 0;
    int face = scene_roll(scene, count, "%s", label);
    SCENE_NOTE(scene, "%s: number %d of %d", what, face, count);
    return face - 1;
}

Card scene_card(int place)
{
    static const char *const suits[] = {"hearts", "diamonds", "clubs", "spades"};
    static const char *const values[] = {"ace", "2", "3",  "4",    "5",     "6",   "7",
                                         "8",   "9", "10", "jack", "queen", "king"};
    int suit = (place - 1) / COUNT_OF(values);
    int value = (place - 1) % COUNT_OF(values);
    return (Card){
        .value = value + 1,
        .heart = suit == 0,
        .red = suit <= 1,
        .value_name = values[value],
        .suit_name = suits[suit],
    };
}

static Json *stamped_event(const Scene *scene, const char *type, Audience audience)
{
    Json *event = turn_event(scene->turn, type, audience, scene->seat);
    json_put_int(event, "day", scene->day);
    if (scene->party)
        json_put_string(event, "party", scene->party->name);
    return event;
}

Json *scene_event(const Scene *scene, const char *type)
{
    return stamped_event(scene, type, TOLD_TO_SEATS);
}

void scene_tell(const Scene *scene, const char *type, int count)
{
    json_put_int(scene_event(scene, type), "count", count);
}

Json *scene_aside(const Scene *scene, const char *type)
{
    return stamped_event(scene, type, TOLD_IN_REPLAY);
}

int scene_date(const Scene *scene)
{
    return (scene->turn->game->turn - 1) * DAYS_IN_WEEK + scene->day;
}

int scene_place(const Scene *scene)
{
    return scene->party ? scene->party->number : AT_POST;
}

Square scene_square(const Scene *scene)
{
    return scene->party ? scene->party->square : scene->post->site;
}

void scene_merit(const Scene *scene, int points)
{
    ubonga_count(&scene->post->merit, points);
}

void scene_goodwill(const Scene *scene, int change)
{
    scene->post->goodwill = clamp(scene->post->goodwill + change, -MOST_GOODWILL, MOST_GOODWILL);
}

void scene_defeat(const Scene *scene, Fate fate)
{
    scene->ledger->befell[fate] = true;
    if (scene->post->fate == FATE_IN_COMMAND)
        scene->post->fate = fate;
}

Stores *stock_at_hand(const Scene *scene)
{
    return scene->party ? &scene->party->stores : &scene->post->stores;
}

int stock_count(const Scene *scene, Good good)
{
    return stock_at_hand(scene)->goods[good];
}

void stock_gain(const Scene *scene, Good good, int amount)
{
    int gained = lesser(amount, MOST_STOCK - stock_count(scene, good));
    stock_at_hand(scene)->goods[good] += gained;
    scene->ledger->gained[good] += gained;
}

int stock_spend(const Scene *scene, Good good, int amount)
{
    int spent = clamp(amount, 0, stock_count(scene, good));
    stock_at_hand(scene)->goods[good] -= spent;
    scene->ledger->spent[good] += spent;
    return spent;
}

void stock_move(Stores *from, Stores *to, Good good, int amount)
{
    int moved = clamp(amount, 0, lesser(from->goods[good], MOST_STOCK - to->goods[good]));
    from->goods[good] -= moved;
    to->goods[good] += moved;
}
