#include "pbem/match/sheets.h"

#include "base/json_text.h"

static bool load_sheet(const Match *match, const SeatRow *seat, const char *saved, Sheet *sheet,
                       Error *error)
{
    const Json *json = json_parse(match->arena, string_bytes(saved), error);
    if (json &&
        sheet_load(match->arena, &match->game, match_seat_number(match, seat), json, sheet, error))
        return true;
    return FAIL_IN(error, "game %s is damaged, in %s's orders", match->row->name, seat->name);
}

void desk_mark_carried(Desk *desk)
{
    EACH (Order, order, desk->carried)
        order->carried = true;
    EACH (Order, order, desk->sheet) {
        const Order *standing = sheet_find(&desk->carried, order->slot);
        order->carried = standing && string_equal(standing->text, order->text);
    }
}

bool match_desk(const Match *match, const SeatRow *seat, Desk *desk, Error *error)
{
    *desk =
        (Desk){.arena = match->arena, .game = &match->game, .seat = match_seat_number(match, seat)};
    if (!seat || match->row->phase != PHASE_RUNNING)
        return true;
    if (!load_sheet(match, seat, seat->orders, &desk->sheet, error) ||
        !load_sheet(match, seat, seat->carried, &desk->carried, error))
        return false;
    desk_mark_carried(desk);
    return true;
}

static Json *filled_slots(Arena *arena, const SeatRow *seat)
{
    Error unused;
    Json *filled = json_parse(arena, string_bytes(seat->filled), &unused);
    return json_is_object(filled) ? filled : json_object(arena);
}

void match_keep_desk(SeatRow *seat, const Sheet *before, const Desk *desk, RowId mail)
{
    /* An order that was given again has a new text, even if it spells the same. */
    Json *filled = filled_slots(desk->arena, seat);
    EACH (const Order, order, desk->sheet) {
        const Order *old = sheet_find(before, order->slot);
        if (!old || old->data != order->data || old->text != order->text)
            json_put_int(filled, order->slot, (int)mail);
    }
    EACH (const Order, old, *before) {
        if (!sheet_find(&desk->sheet, old->slot))
            json_put_int(filled, old->slot, (int)mail);
    }
    seat->filled = json_canonical(desk->arena, filled);
    seat->orders = json_canonical(desk->arena, sheet_save(desk->arena, &desk->sheet));
}

Strings match_slots_since(const Match *match, const SeatRow *seat, RowId mail)
{
    Strings slots = {0};
    JSON_EACH (slot, filled_slots(match->arena, seat)) {
        if (json_int(slot) >= mail)
            PUSH(match->arena, slots, json_key(slot));
    }
    return slots;
}

RowId match_slot_mail(const Match *match, const SeatRow *seat, const char *slot)
{
    return json_get_int(filled_slots(match->arena, seat), slot, 0);
}

void match_reset_seat(Match *match, SeatRow *seat, const Sheet *carried)
{
    seat->earlier = seat->carried ? seat->carried : "[]";
    seat->carried = json_canonical(match->arena, sheet_save(match->arena, carried));
    seat->orders = seat->carried;
    seat->filled = "{}";
    seat->wrote = false;
    seat->ready = false;
    seat->waiting = false;
}
