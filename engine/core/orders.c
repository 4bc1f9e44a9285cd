#include "engine/core/orders.h"

#include "engine/core/meaning/meaning.h"
#include "engine/core/rules.h"

enum { MOST_FAULTS = 40 }; /* bounds the work that one mail can cause */

static const char settled_since[] = "you have changed that order since, and the change stands";

/* A line, and what it does to the sheet. */
typedef struct {
    Verdict *verdict;
    Edits edits;
} TypedLine;

static bool refuse(TypedLine *line, const char *why)
{
    *line->verdict = (Verdict){
        .kind = LINE_REFUSED, .typed = line->verdict->typed, .note = why, .doubtful = true};
    line->edits.count = 0;
    return false;
}

bool orders_recognise(const Desk *desk, const char *line)
{
    return meaning_is_order(desk, line);
}

const Glance *orders_glance(Arena *arena, const Rules *rules)
{
    Glance *glance = glance_new(arena);
    edits_teach(glance);
    glance_learn_sayings(glance, rules->sayings);
    for (int i = 0; i < rules->verb_count; i++)
        glance_learn_verb(glance, rules->verbs[i].usage);
    return glance;
}

static bool is_locked(const Desk *desk, const char *slot)
{
    return strings_hold(desk->locked, slot);
}

static void clear(Desk *desk)
{
    Sheet cleared = {0};
    EACH (const Order, order, desk->carried) {
        if (!is_locked(desk, order->slot))
            PUSH(desk->arena, cleared, *order);
    }
    EACH (const Order, order, desk->sheet) {
        if (is_locked(desk, order->slot))
            PUSH(desk->arena, cleared, *order);
    }
    desk->sheet = cleared;
}

static bool cancel(Desk *desk, TypedLine *line, const Cancelling *cancelling, Text *understood)
{
    Sheet cancelled;
    const char *refusal = cancelling_find(desk, cancelling, &cancelled);
    if (refusal)
        return refuse(line, refusal);
    if (cancelled.count == 0) {
        text_addf(understood, "CANCEL %s", cancelling->named.items[0]);
        line->verdict->note = "you had no such order";
    }
    EACH (const Order, order, cancelled) {
        if (is_locked(desk, order->slot))
            return refuse(line, settled_since);
        text_addf(understood, "%s%s", order == cancelled.items ? "CANCEL " : "; ", order->text);
        sheet_remove(&desk->sheet, order->slot);
    }
    return true;
}

static bool make_edit(Desk *desk, TypedLine *line, const Edit *edit, Text *understood)
{
    if (edit->kind == EDIT_CANCEL)
        return cancel(desk, line, &edit->cancelling, understood);
    if (edit->kind == EDIT_CLEAR)
        clear(desk);
    if (edit->kind != EDIT_ORDER) {
        text_add(understood, edit->kind == EDIT_CLEAR ? "CLEAR" : "PASS");
        return true;
    }
    if (is_locked(desk, edit->order.slot))
        return refuse(line, settled_since);
    if (desk->sheet.count >= MOST_ORDERS && !sheet_find(&desk->sheet, edit->order.slot))
        return refuse(line,
                      string_format(desk->arena, "no more than %d orders can stand", MOST_ORDERS));
    sheet_put(desk->arena, &desk->sheet, edit->order);
    text_add(understood, edit->order.text);
    return true;
}

/* A line that holds several orders is taken whole, or not at all. */
static void carry_out(Desk *desk, TypedLine *line)
{
    if (line->edits.count == 0)
        return;
    const Edit *first = line->edits.items;
    bool may_fail_halfway = line->edits.count > 1 || first->kind == EDIT_CANCEL;
    Sheet before = may_fail_halfway ? sheet_copy(desk->arena, &desk->sheet) : desk->sheet;
    Text understood = text_new(desk->arena);
    line->verdict->note = NULL;
    EACH (const Edit, edit, line->edits) {
        text_add(&understood, edit == first ? "" : "; ");
        if (!make_edit(desk, line, edit, &understood)) {
            desk->sheet = before;
            return;
        }
    }
    line->verdict->understood = understood.data;
}

void orders_review(Desk *desk)
{
    EACH (Order, order, desk->sheet) {
        order->fault = NULL;
        order->warning = NULL;
    }
    if (desk->game->rules->review)
        desk->game->rules->review(desk);
}

/* Refuses the line if the review faults an order of its, or else passes on a warning. */
static bool passes_review(const Desk *desk, TypedLine *line)
{
    EACH (const Edit, edit, line->edits) {
        if (edit->kind != EDIT_ORDER)
            continue;
        const Order *order = sheet_find(&desk->sheet, edit->order.slot);
        if (!order || order->text != edit->order.text)
            line->verdict->note = "a later line takes its place";
        else if (order->fault)
            return refuse(line, order->fault);
        else if (order->warning)
            line->verdict->note = order->warning;
    }
    return true;
}

static void give_up(TypedLine *lines, int count)
{
    for (TypedLine *line = lines; line < lines + count; line++) {
        if (line->edits.count > 0)
            refuse(line, "too many of these orders are at fault; mend those and send it again");
    }
}

Verdict *orders_apply(Desk *desk, const char *const *typed, int count)
{
    const Meaning *meanings = meanings_of(desk, typed, count);
    Verdict *verdicts = NEW_ARRAY(desk->arena, Verdict, count);
    TypedLine *lines = NEW_ARRAY(desk->arena, TypedLine, count);
    for (int i = 0; i < count; i++) {
        verdicts[i] = meanings[i].verdict;
        lines[i] = (TypedLine){&verdicts[i], meanings[i].edits};
    }

    /* A refused line must leave no trace, so each refusal starts the others over. */
    Sheet before = desk->sheet;
    for (int round = 1;; round++) {
        desk->sheet = sheet_copy(desk->arena, &before);
        for (int i = 0; i < count; i++)
            carry_out(desk, &lines[i]);
        orders_review(desk);
        int passed = 0;
        while (passed < count && passes_review(desk, &lines[passed]))
            passed++;
        if (passed == count)
            return verdicts;
        if (round == MOST_FAULTS)
            give_up(lines, count);
    }
}
