/* Reads Ug's orders, and gathers them into plans. */
#include "engine/ug/orders.h"

#include <string.h>

#include "engine/ug/campaign/bargain_verbs.h"
#include "engine/ug/campaign/venture_verbs.h"
#include "engine/ug/phrases.h"
#include "engine/ug/skill_phrases.h"
#include "engine/ug/table_verb.h"
#include "engine/ug/versions.h"
#include "engine/ug/working.h"

typedef enum {
    SKILLS,
    START,
    RAID,
    GIVE,
    POISON,
    BIRTHS,
    LOSSES,
    SHIFT,
    RAIDING,
    DEFENDING,
    GUARD,
    MAMMOTH,
    PAINT,
    INVENT,
    PACT,
    TRADE,
    BATTLE,
} UgVerb;

/* The data of the orders that are read here: each verb fills the fields that it needs. */
typedef struct {
    int choice; /* a seat, a mix or a stance */
    UgGift gift;
    UgShift shift;
    int skills[UG_SKILL_COUNT];
} UgOrder;

const char *const ug_stance_names[UG_STANCE_COUNT] = {"press", "stop"};

static bool accept(Reading *reading, Order *order, const char *slot, const char *words,
                   UgOrder detail)
{
    order->slot = slot;
    order->text = words;
    order->data = arena_copy(reading->arena, &detail, sizeof detail);
    return true;
}

static bool demand_set_up(Reading *reading, const char *what)
{
    return reading->game->turn == 0 || REFUSE(reading, "%s are chosen only at set-up", what);
}

static bool read_skills(Reading *reading, Order *order)
{
    UgOrder detail = {0};
    const int *skills = detail.skills;
    if (!demand_set_up(reading, "skills") || !ug_read_skill_list(reading, detail.skills))
        return false;
    int points = skills[0] + skills[1] + skills[2];
    if (points != UG_SKILL_POINTS)
        return REFUSE(reading, "the points must add up to %d, not %d", UG_SKILL_POINTS, points);
    const char *words =
        string_format(reading->arena, "SKILLS %d %d %d", skills[0], skills[1], skills[2]);
    return accept(reading, order, "skills", words, detail);
}

/* An order that is its verb and one of `names`, in a slot of its own. */
static bool read_setting(Reading *reading, Order *order, UgVerb verb, const char *what,
                         const char *const *names, int count)
{
    UgOrder detail = {0};
    if (!ug_demand_life(reading) || !read_choice(reading, what, names, count, &detail.choice))
        return false;
    const char *word = ug_verbs[verb].word;
    return accept(reading, order, string_lower(reading->arena, word),
                  string_format(reading->arena, "%s %s", word, names[detail.choice]), detail);
}

static bool read_mix(Reading *reading, Order *order, UgVerb verb)
{
    return read_setting(reading, order, verb, "an arm", ug_mix_names, UG_MIX_COUNT);
}

static bool read_start(Reading *reading, Order *order)
{
    return demand_set_up(reading, "the first elements") && read_mix(reading, order, START);
}

static bool read_births(Reading *reading, Order *order)
{
    return read_mix(reading, order, BIRTHS);
}

static bool read_losses(Reading *reading, Order *order)
{
    return read_mix(reading, order, LOSSES);
}

static bool read_raiding(Reading *reading, Order *order)
{
    return read_setting(reading, order, RAIDING, "a stance", ug_stance_names, UG_STANCE_COUNT);
}

static bool read_defending(Reading *reading, Order *order)
{
    return read_setting(reading, order, DEFENDING, "a stance", ug_stance_names, UG_STANCE_COUNT);
}

static bool read_poison(Reading *reading, Order *order)
{
    UgOrder detail = {0};
    if (!ug_demand_play(reading))
        return false;
    if (!ug_has_omen(reading->game, reading->seat, UG_POISONER))
        return REFUSE(reading, "no poisoner has called on you this turn");
    if (!ug_read_rival(reading, &detail.choice))
        return false;
    const char *name = reading->game->names[detail.choice];
    return accept(reading, order, "poison", string_format(reading->arena, "POISON %s", name),
                  detail);
}

static bool read_amount(Reading *reading, UgGift *gift)
{
    if (!read_quarters(reading, "an amount of food", &gift->quarters))
        return false;
    if (gift->quarters < 1)
        return REFUSE(reading, "the least gift is 1/4; CANCEL takes a gift back");
    if (gift->quarters > UG_MOST_FOOD)
        return REFUSE(reading, "there is not that much food in the world");
    if (!take_keyword(reading, "chits"))
        take_keyword(reading, "food");
    return true;
}

/* "Wolf 1/2", or "1/2 to Wolf". A tribe's name comes first wherever it could. */
static bool read_gift(Reading *reading, int *seat, UgGift *gift)
{
    Reading ahead = *reading;
    bool amount_first = !read_seat(&ahead, "a tribe", seat) && read_amount(&ahead, gift);
    if (amount_first) {
        reading->next = ahead.next;
        take_keyword(reading, "to");
    }
    if (!ug_read_rival(reading, seat) || (!amount_first && !read_amount(reading, gift)))
        return false;
    gift->unless_raided = take_keyword(reading, "unless");
    if (gift->unless_raided && !take_keyword(reading, "raided"))
        return REFUSE(reading, "the only condition is UNLESS RAIDED");
    return true;
}

static bool read_give(Reading *reading, Order *order)
{
    UgOrder detail = {0};
    Arena *arena = reading->arena;
    if (!ug_demand_play(reading) || !read_gift(reading, &detail.choice, &detail.gift))
        return false;
    const char *slot = string_format(arena, "give/seat%d", detail.choice + 1);
    const char *words = string_format(arena, "GIVE %s %s%s", reading->game->names[detail.choice],
                                      ug_chits_typed(arena, detail.gift.quarters),
                                      detail.gift.unless_raided ? " UNLESS RAIDED" : "");
    return accept(reading, order, slot, words, detail);
}

static bool read_shift(Reading *reading, Order *order)
{
    int from = 0;
    int to = 0;
    take_keyword(reading, "from");
    if (!ug_demand_life(reading) || !ug_read_skill(reading, &from))
        return false;
    take_keyword(reading, "to");
    if (!ug_read_skill(reading, &to))
        return false;
    if (from == to)
        return REFUSE(reading, "name two skills: one to lose 2, and another to gain 2");
    const char *words =
        string_format(reading->arena, "SHIFT %s %s", ug_skill_names[from], ug_skill_names[to]);
    return accept(reading, order, "shift", words, (UgOrder){.shift = {(UgSkill)from, (UgSkill)to}});
}

#define IN_CAMPAIGN .since = UG_CAMPAIGN, .needs = "campaign"

const Verb ug_verbs[UG_VERB_COUNT] = {
    [SKILLS] = {.word = "SKILLS",
                .usage = "SKILLS <communication> <agriculture> <martial>",
                .read = read_skills},
    [START] = {.word = "START", .usage = "START missile/melee/mixed", .read = read_start},
    [RAID] = {.word = "RAID", .usage = "RAID <tribe>", .hostile = true, .read = ug_read_raid},
    [GIVE] = {.word = "GIVE", .usage = "GIVE <tribe> <chits> [UNLESS RAIDED]", .read = read_give},
    [POISON] = {.word = "POISON", .usage = "POISON <tribe>", .hostile = true, .read = read_poison},
    [BIRTHS] = {.word = "BIRTHS",
                .usage = "BIRTHS missile/melee/mixed",
                .standing = true,
                .read = read_births},
    [LOSSES] = {.word = "LOSSES",
                .usage = "LOSSES missile/melee/mixed",
                .standing = true,
                .read = read_losses},
    [SHIFT] = {.word = "SHIFT",
               .usage = "SHIFT <from skill> <to skill>",
               .standing = true,
               .read = read_shift},
    [RAIDING] = {.word = "RAIDING",
                 .usage = "RAIDING press/stop",
                 .standing = true,
                 .read = read_raiding},
    [DEFENDING] = {.word = "DEFENDING",
                   .usage = "DEFENDING press/stop",
                   .standing = true,
                   .read = read_defending},
    [GUARD] = {.word = "GUARD", .usage = "GUARD", .read = ug_read_guard, IN_CAMPAIGN},
    [MAMMOTH] = {.word = "MAMMOTH",
                 .usage = "MAMMOTH share/grab",
                 .read = ug_read_mammoth,
                 IN_CAMPAIGN},
    [PAINT] = {.word = "PAINT", .usage = "PAINT", .read = ug_read_paint, IN_CAMPAIGN},
    [INVENT] = {.word = "INVENT", .usage = "INVENT <thing>", .read = ug_read_invent, IN_CAMPAIGN},
    [PACT] = {.word = "PACT", .usage = "PACT <tribe>", .read = ug_read_pact, IN_CAMPAIGN},
    [TRADE] = {.word = "TRADE",
               .usage = "TRADE <tribe> <yours> FOR <theirs>",
               .read = ug_read_trade,
               IN_CAMPAIGN},
    [BATTLE] = {.word = "BATTLE",
                .usage = "BATTLE <tribe> won/lost/drawn",
                .hostile = true,
                .read = ug_read_battle,
                .since = UG_TABLE_BATTLES,
                .needs = "table_battles"},
};

static void follow(UgPlan *plan, const Order *order)
{
    const UgOrder *detail = order->data;
    switch ((UgVerb)(order->verb - ug_verbs)) {
    case SKILLS:
        memcpy(plan->skills, detail->skills, sizeof plan->skills);
        break;
    case START:
        plan->start = (UgMix)detail->choice;
        break;
    case RAID:
    case GUARD:
    case MAMMOTH:
    case PAINT:
    case INVENT:
        plan->choice = *(const UgChoice *)order->data;
        break;
    case PACT:
        plan->pact = *(const int *)order->data;
        plan->withdraws_pact = plan->pact == NO_SEAT;
        break;
    case TRADE:
        plan->trade = *(const UgTrade *)order->data;
        plan->withdraws_trade = plan->trade.with == NO_SEAT;
        break;
    case BATTLE:
        plan->claim = *(const UgClaim *)order->data;
        break;
    case GIVE:
        plan->gifts[detail->choice] = detail->gift;
        break;
    case POISON:
        plan->poison = detail->choice;
        break;
    case BIRTHS:
        plan->births = (UgMix)detail->choice;
        break;
    case LOSSES:
        plan->losses = (UgMix)detail->choice;
        break;
    case SHIFT:
        plan->shift = detail->shift;
        break;
    case RAIDING:
        plan->raiding = (UgStance)detail->choice;
        break;
    case DEFENDING:
        plan->defending = (UgStance)detail->choice;
        break;
    }
}

UgPlan ug_plan(const Game *game, int seat, const Sheet *sheet)
{
    UgPlan plan = {
        .poison = NO_SEAT,
        .raiding = UG_PRESS,
        .defending = UG_STOP,
        .pact = NO_SEAT,
        .trade.with = NO_SEAT,
        .claim.against = NO_SEAT,
    };
    memcpy(plan.skills, ug_tribe(game, seat)->skills, sizeof plan.skills);
    for (int i = 0; sheet && i < sheet->count; i++)
        follow(&plan, &sheet->items[i]);

    /* The default shift waits until now, since SKILLS may have just changed which is lower. */
    if (plan.shift.from == plan.shift.to) {
        bool martial_lower = plan.skills[UG_MARTIAL] < plan.skills[UG_AGRICULTURE];
        plan.shift = (UgShift){UG_COMMUNICATION, martial_lower ? UG_MARTIAL : UG_AGRICULTURE};
    }
    return plan;
}

void ug_review(Desk *desk)
{
    const Game *game = desk->game;
    int left = ug_tribe(game, desk->seat)->food;
    EACH (Order, order, desk->sheet) {
        const UgOrder *detail = order->data;
        if (order->verb == &ug_verbs[RAID] || order->verb == &ug_verbs[MAMMOTH])
            order->warning = ug_venture_warning(desk, *(const UgChoice *)order->data);
        else if (order->verb == &ug_verbs[PACT])
            order->warning = ug_pact_warning(desk, *(const int *)order->data);
        else if (order->verb == &ug_verbs[TRADE])
            order->warning = ug_trade_warning(desk, *(const UgTrade *)order->data);
        else if (order->verb == &ug_verbs[BATTLE])
            order->warning = ug_battle_warning(desk, *(const UgClaim *)order->data);
        else if (order->verb == &ug_verbs[POISON])
            order->warning = ug_treachery_warning(desk, detail->choice);
        if (order->verb != &ug_verbs[GIVE])
            continue;
        left -= detail->gift.quarters;
        if (left < 0)
            order->warning = "your gifts come to more than you hold, so may be paid short";
        else if (left < UG_WHOLE_CHIT)
            order->warning = "that leaves you less than the 1 chit that feeds your whole tribe";
    }
}
