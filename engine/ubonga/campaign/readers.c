/* Each order is judged here against the state alone; preview.c judges them together. */
#include "engine/ubonga/campaign/readers.h"

#include "engine/ubonga/campaign/aid.h"
#include "engine/ubonga/campaign/column.h"
#include "engine/ubonga/campaign/dilemma.h"
#include "engine/ubonga/orders/phrases.h"

bool readers_answer(Reading *reading, Order *order)
{
    const Outpost *post = ubonga_post(reading->game, reading->seat);
    const Matter *matter = &post->affairs.matter;
    Directive *directive = directive_begin(reading, order, FOR_ANSWER);
    if (!directive)
        return false;
    if (!matter->dilemma)
        return REFUSE(reading, "nothing awaits your answer this week");
    const char *words[MOST_ANSWERS];
    int count = dilemma_words(matter->dilemma, words);
    if (!read_choice(reading, "one of this week's answers", words, count, &directive->count))
        return false;
    const char *lack = dilemma_lack(reading->arena, post, matter, directive->count);
    if (lack)
        return REFUSE(reading, "that answer needs %s", lack);
    order->slot = "answer";
    order->text = string_format(reading->arena, "ANSWER %s", words[directive->count]);
    return true;
}

static Directive *begin_for_neighbour(Reading *reading, Order *order, DirectiveKind purpose)
{
    Directive *directive = directive_begin(reading, order, purpose);
    if (directive && reading->game->seats == 1) {
        reading_refuse(reading, "yours is the only post on the river");
        return NULL;
    }
    if (!directive || !read_seat(reading, "a neighbour's name", &directive->seat))
        return NULL;
    if (directive->seat == reading->seat) {
        reading_refuse(reading, "that is your own post; name a neighbour");
        return NULL;
    }
    return directive;
}

enum { PART_MEN = GOOD_COUNT, PART_SOLDIERS, PART_COUNT };

static const char *const parts[PART_COUNT] = {"food",  "rounds", "gifts",   "medicine",
                                              "boats", "men",    "soldiers"};

/* "200 food" or "food 200". */
static bool read_part(Reading *reading, Outfit *outfit)
{
    int amount = 0;
    int part = 0;
    bool number_first = take_number(reading, &amount);
    if (!read_choice(reading, "something to send", parts, PART_COUNT, &part) ||
        (!number_first && !read_number(reading, "an amount", 1, MOST_STOCK, &amount)))
        return false;
    if (amount < 1 || amount > MOST_STOCK)
        return REFUSE(reading, "expected an amount from 1 to %d", MOST_STOCK);
    int *place = part < GOOD_COUNT ? &outfit->goods[part] : &outfit->men;
    if (*place)
        return REFUSE(reading, "it gives %s twice", parts[part]);
    *place = amount;
    return true;
}

bool readers_send(Reading *reading, Order *order)
{
    Directive *directive = begin_for_neighbour(reading, order, FOR_AID);
    if (!directive)
        return false;
    do {
        take_keyword(reading, "and");
        if (!read_part(reading, &directive->outfit))
            return false;
    } while (!reading_done(reading));
    order->slot = string_format(reading->arena, "aid/%d", directive->seat + 1);
    order->text =
        aid_order(reading->arena, reading->game->names[directive->seat], aid_asked(directive));
    return true;
}

bool readers_relieve(Reading *reading, Order *order)
{
    Directive *directive = begin_for_neighbour(reading, order, FOR_PARTY);
    if (!directive)
        return false;
    const char *fault = column_fault(reading->arena, reading->game, reading->seat, directive->seat);
    if (fault)
        return REFUSE(reading, "%s", fault);
    int men = 0;
    take_keyword(reading, "with");
    if (!read_number(reading, "a number of soldiers", 1, MOST_SOLDIERS, &men))
        return false;
    if (!take_keyword(reading, "men"))
        take_keyword(reading, "soldiers");
    *directive =
        column_directive(reading->arena, reading->game, reading->seat, directive->seat, men);
    order->slot = string_format(reading->arena, "relieve/%d", directive->seat + 1);
    order->text =
        string_format(reading->arena, "RELIEVE %s %d", reading->game->names[directive->seat], men);
    return true;
}
