#include "engine/core/sheet.h"

#include <assert.h>
#include <string.h>

#include "base/unicode.h"
#include "engine/core/rules.h"

const Verb *verb_find(const Rules *rules, const char *word)
{
    for (int i = 0; i < rules->verb_count; i++) {
        if (string_equal_any_case(rules->verbs[i].word, word))
            return &rules->verbs[i];
    }
    return NULL;
}

const Verb *verb_in_game(const Game *game, const char *word)
{
    const Verb *verb = verb_find(game->rules, word);
    return verb && game_has_verb(game, verb) ? verb : NULL;
}

Reading desk_reading(const Desk *desk, Words words)
{
    return (Reading){
        .arena = desk->arena, .game = desk->game, .seat = desk->seat, .words = words, .next = 1};
}

bool order_read(Reading *reading, const Verb *verb, Order *order)
{
    *order = (Order){.verb = verb};
    if (!verb->read(reading, order))
        return reading->refusal ? false : REFUSE(reading, "the form is %s", verb->usage);
    if (!reading_done(reading))
        return REFUSE(reading, "\"%s\" is left over; the form is %s, alone on its line",
                      unicode_shorten(reading->arena, reading->words.items[reading->next].text, 24),
                      verb->usage);
    assert(order->slot && order->text);
    return true;
}

const char *order_read_standard(const Desk *desk, const char *line, Order *order)
{
    Reading reading = desk_reading(desk, lexer_split(desk->arena, line));
    const Verb *verb =
        reading.words.count ? verb_in_game(desk->game, reading.words.items[0].folded) : NULL;
    if (!verb)
        return "there is no such order";
    return order_read(&reading, verb, order) ? NULL : reading.refusal;
}

const Order *sheet_find(const Sheet *sheet, const char *slot)
{
    EACH (const Order, order, *sheet) {
        if (string_equal(order->slot, slot))
            return order;
    }
    return NULL;
}

Sheet sheet_copy(Arena *arena, const Sheet *sheet)
{
    Order *items = arena_copy(arena, sheet->items, sizeof(Order) * (size_t)sheet->count);
    return (Sheet){.items = items, .count = sheet->count, .room = sheet->count};
}

void sheet_remove(Sheet *sheet, const char *slot)
{
    int kept = 0;
    EACH (const Order, order, *sheet) {
        if (!string_equal(order->slot, slot))
            sheet->items[kept++] = *order;
    }
    sheet->count = kept;
}

void sheet_put(Arena *arena, Sheet *sheet, Order order)
{
    sheet_remove(sheet, order.slot);
    PUSH(arena, *sheet, order);
}

void orders_give(Desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_vformat(desk->arena, format, arguments);
    va_end(arguments);

    Order order;
    const char *refusal = order_read_standard(desk, line, &order);
    assert(!refusal && "a bot gave an order that its rule set refuses");
    if (refusal)
        return;
    if (desk->sheet.items == desk->carried.items)
        desk->sheet = sheet_copy(desk->arena, &desk->sheet);
    sheet_put(desk->arena, &desk->sheet, order);
}

Sheet orders_carry(Arena *arena, const Game *game, int seat, const Sheet *sheet)
{
    Desk desk = {.arena = arena, .game = game, .seat = seat};
    EACH (const Order, old, *sheet) {
        Order order;
        if (game->over || !old->verb->standing || order_read_standard(&desk, old->text, &order))
            continue;
        order.carried = true;
        sheet_put(arena, &desk.sheet, order);
    }
    return desk.sheet;
}

Json *sheet_save(Arena *arena, const Sheet *sheet)
{
    Json *json = json_array(arena);
    EACH (const Order, order, *sheet)
        json_put_string(json, NULL, order->text);
    return json;
}

bool sheet_load(Arena *arena, const Game *game, int seat, const Json *json, Sheet *sheet,
                Error *error)
{
    if (!json_is_array(json) || json_count(json) > MOST_ORDERS)
        return FAIL(error, ERROR_DATA, "orders must be a list of at most %d lines", MOST_ORDERS);

    Desk desk = {.arena = arena, .game = game, .seat = seat};
    JSON_EACH (item, json) {
        const char *line = json_string(item);
        if (!line || strlen(line) > LONGEST_ORDER)
            return FAIL(error, ERROR_DATA, "each order must be a line of text");
        Order order;
        const char *refusal = order_read_standard(&desk, unicode_one_line(arena, line), &order);
        if (refusal)
            return FAIL(error, ERROR_DATA, "\"%s\" is refused: %s", line, refusal);
        if (!string_equal(order.text, line))
            return FAIL(error, ERROR_DATA, "\"%s\" should be spelt \"%s\"", line, order.text);
        if (sheet_find(&desk.sheet, order.slot))
            return FAIL(error, ERROR_DATA, "\"%s\" repeats an earlier order's slot", line);
        PUSH(arena, desk.sheet, order);
    }
    *sheet = desk.sheet;
    return true;
}
