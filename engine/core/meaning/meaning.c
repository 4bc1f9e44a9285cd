#include "engine/core/meaning/meaning.h"

#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"
#include "engine/core/meaning/doubt.h"
#include "engine/core/speech/lead_in.h"

enum { TRIES_FOR_A_LINE = 3000, TRIES_FOR_A_MAIL = 100000, MOST_COINED = 16 };

static const char too_much_prose[] = "this far into so long a mail, only the standard form is read";

/* A shortened verb counts only if the whole line then reads, and in one way alone. */
static bool read_shortened(const Desk *desk, Words words, Order *order)
{
    const Rules *rules = desk->game->rules;
    const char *first = words.items[0].folded;
    int readings = 0;
    for (int i = 0; strlen(first) >= 3 && i < rules->verb_count; i++) {
        Reading reading = desk_reading(desk, words);
        Order candidate;
        if (string_starts_any_case(rules->verbs[i].word, first) &&
            game_has_verb(desk->game, &rules->verbs[i]) &&
            order_read(&reading, &rules->verbs[i], &candidate)) {
            *order = candidate;
            readings++;
        }
    }
    return readings == 1;
}

static bool read_without_verb(const Desk *desk, Words words, Order *order)
{
    const Rules *rules = desk->game->rules;
    for (int i = 0; words.count == 1 && i < rules->verb_count; i++) {
        const Verb *verb = &rules->verbs[i];
        if (!verb->unsaid)
            continue;
        const char *line = string_format(desk->arena, "%s %s", verb->word, words.items[0].folded);
        if (!order_read_standard(desk, line, order) && string_equal(order->text, line))
            return true;
    }
    return false;
}

/* If it is false, `line` may have gained a verb and its refusal. */
static bool read_standard(const Desk *desk, Untaken *line, Edit *edit)
{
    Words words = line->words;
    const char *first = words.items[0].folded;
    bool all = words.count == 2 && string_equal(words.items[1].folded, "all");
    if (string_equal(first, "clear") && (words.count == 1 || all)) {
        *edit = (Edit){.kind = EDIT_CLEAR};
        return true;
    }
    if (string_equal(first, "pass") && words.count == 1) {
        *edit = (Edit){.kind = EDIT_PASS};
        return true;
    }
    *edit = (Edit){.kind = EDIT_ORDER};
    line->verb = verb_in_game(desk->game, first);
    if (!line->verb)
        return read_without_verb(desk, words, &edit->order) ||
               read_shortened(desk, words, &edit->order);
    Reading reading = desk_reading(desk, words);
    bool reads = order_read(&reading, line->verb, &edit->order);
    line->refusal = reading.refusal;
    line->words_unread = words.count - reading.next;
    return reads;
}

static void add_words(Arena *arena, Strings *list, const char *text)
{
    Words words = lexer_split(arena, text);
    EACH (const Word, word, words)
        PUSH(arena, *list, word->folded);
}

static bool coins_name(const Verb *verb)
{
    return strstr(verb->usage, " <name>");
}

/* The name in "PARTY Scouts men 10". */
static void add_coined(Arena *arena, Strings *coined, const Order *order)
{
    const char *name =
        coins_name(order->verb) ? lexer_split(arena, order->text).items[1].text : NULL;
    if (name && coined->count < MOST_COINED && !strings_hold(*coined, name))
        PUSH(arena, *coined, name);
}

/* "route scouts N" is spelt as the order that forms the Scouts has them. */
static void respell(const Desk *desk, const Dialect *dialect, Words words)
{
    const Verb *verb = verb_in_game(desk->game, words.items[0].folded);
    for (int i = 1; verb && !coins_name(verb) && i < lesser(words.count, 3); i++) {
        const char *coined = dialect_coined(desk->arena, dialect, words.items[i].folded);
        words.items[i].text = coined ? coined : words.items[i].text;
    }
}

static Dialect dialect_of(const Desk *desk)
{
    Dialect dialect = {.sayings = desk->game->rules->sayings, .shared = edits_sayings};
    if (desk->seat != NO_SEAT)
        dialect.own_name = lexer_split(desk->arena, desk->game->names[desk->seat]);
    for (int seat = 0; seat < desk->game->seats; seat++)
        add_words(desk->arena, &dialect.names, desk->game->names[seat]);
    EACH (const Order, order, desk->sheet)
        add_coined(desk->arena, &dialect.coined, order);
    return dialect;
}

/* Figures set off in a column, as in our own tables: "Sentries      4". */
static bool is_table_row(const char *typed)
{
    const char *gap = strstr(typed + strspn(typed, " "), "   ");
    return gap && is_digit(gap[strspn(gap, " ")]);
}

/* Unless the listener is quiet, it fills in the rest of `line` even when its tone rules the line
 * out. */
static Edits hear_line(Listener *listener, const char *clean, Untaken *line)
{
    Arena *arena = listener->desk.arena;
    Words words = line->words.count <= LONGEST_SENTENCE && *clean != '>'
                      ? sentence_words(arena, clean)
                      : (Words){0};
    if (words.count > LONGEST_SENTENCE || listener->tries_left <= 0)
        words.count = 0;
    line->whole = sentence_of(arena, &listener->dialect, words);
    line->bare = line->whole;
    line->tone = tone_of(&line->whole, strchr(clean, '?'), listener->quiet ? NULL : &line->bare);
    if (line->tone == TONE_PLAIN && line->is_table_row)
        line->tone = TONE_TABULAR;
    if (line->tone == TONE_REMARK || (line->tone != TONE_PLAIN && listener->quiet))
        return (Edits){0};
    Edits edits = edits_of(listener, &line->bare, &line->heard);
    line->bare_reads = edits.count > 0 && edits.items[0].kind != EDIT_PASS;
    return line->tone == TONE_PLAIN ? edits : (Edits){0};
}

/* Moves an edit out of the listener's arena. An order is read afresh from its standard spelling, as
 * the turn will read it. Returns the refusal, or NULL. */
static const char *keep_edit(const Desk *desk, Edit *edit)
{
    Strings named = edit->cancelling.named;
    edit->cancelling.named = (Strings){0};
    EACH (const char *, name, named)
        PUSH(desk->arena, edit->cancelling.named, string_copy(desk->arena, *name));
    if (edit->kind != EDIT_ORDER)
        return NULL;
    const char *text = edit->order.text;
    const char *refusal = order_read_standard(desk, text, &edit->order);
    if (!refusal && !string_equal(text, edit->order.text))
        return string_format(desk->arena, "that could be %s or %s", text, edit->order.text);
    return refusal;
}

static Meaning refused(const char *why)
{
    return (Meaning){.verdict = {LINE_REFUSED, .note = why, .doubtful = true}};
}

static Meaning loose_meaning(const Desk *desk, Listener *listener, const char *clean, Untaken *line)
{
    Meaning meaning = {.verdict.kind = LINE_ORDER};
    bool is_spent = listener->tries_left <= 0;
    Edits edits = hear_line(listener, clean, line);
    EACH (Edit, edit, edits) {
        const char *refusal = keep_edit(desk, edit);
        if (refusal)
            return refused(refusal);
        PUSH(desk->arena, meaning.edits, *edit);
    }

    if (string_equal(line->words.items[0].folded, "cancel")) {
        if (meaning.edits.count == 0)
            PUSH(desk->arena, meaning.edits, ((Edit){.kind = EDIT_CANCEL}));
        meaning.edits.items[0].cancelling.typed =
            (Words){.items = line->words.items + 1, .count = line->words.count - 1};
    }
    if (meaning.edits.count > 0)
        return meaning;
    meaning.verdict = is_spent && !line->verb
                          ? (Verdict){LINE_PROSE, .note = too_much_prose, .doubtful = true}
                          : doubt_verdict(listener, line);
    if (meaning.verdict.note)
        meaning.verdict.note = string_copy(desk->arena, meaning.verdict.note);
    return meaning;
}

static Meaning meaning_of(const Desk *desk, Listener *listener, const char *typed)
{
    const char *clean = lexer_clean(desk->arena, typed);
    Untaken line = {.words = lexer_split(desk->arena, clean), .is_table_row = is_table_row(typed)};
    if (line.words.count == 0 || lexer_is_echo(clean))
        return (Meaning){.verdict.kind = line.words.count == 0 ? LINE_BLANK : LINE_ECHO};

    Edit edit;
    respell(desk, &listener->dialect, line.words);
    if (!read_standard(desk, &line, &edit))
        return loose_meaning(desk, listener, clean, &line);

    /* A reader that takes any word for a name would take "the" for one. */
    if (edit.kind == EDIT_ORDER && phrase_length("the, my, our", line.words, 1)) {
        Untaken again = {.words = line.words};
        Meaning loose = loose_meaning(desk, listener, clean, &again);
        if (loose.edits.count == 1)
            return loose;
    }
    if (edit.kind == EDIT_ORDER && strlen(edit.order.text) > LONGEST_ORDER)
        return refused("that is too long for one order");
    Meaning meaning = {.verdict.kind = LINE_ORDER};
    PUSH(desk->arena, meaning.edits, edit);
    return meaning;
}

/* Refuses each order that a line above it makes a plan, a condition or someone else's words. */
static void heed_lead_ins(Arena *arena, Meaning *meanings, int count)
{
    LeadIn lead_in = {0};
    for (Meaning *meaning = meanings; meaning < meanings + count; meaning++) {
        const char *typed = meaning->verdict.typed;
        bool is_order = meaning->edits.count > 0;
        const char *reason = lead_in_follow(arena, &lead_in, typed, is_order);
        if (!reason || !is_order)
            continue;
        *meaning = refused(string_format(arena, "%s; to order it now, send it alone", reason));
        meaning->verdict.typed = typed;
    }
}

Meaning *meanings_of(const Desk *desk, const char *const *typed, int count)
{
    Meaning *meanings = NEW_ARRAY(desk->arena, Meaning, count);
    Listener listener = {.desk = *desk, .dialect = dialect_of(desk)};
    listener.desk.arena = arena_new();
    listener.desk.sheet = sheet_copy(desk->arena, &desk->sheet);
    int tries_left = TRIES_FOR_A_MAIL;

    /* A line may speak of a party that a later line forms, so such a name earns a second pass. */
    for (int pass = 0, known = -1; pass < 2 && known < listener.dialect.coined.count; pass++) {
        known = listener.dialect.coined.count;
        for (int i = 0; i < count; i++) {
            if (meanings[i].edits.count > 0)
                continue;
            int tries = lesser(tries_left, TRIES_FOR_A_LINE);
            listener.tries_left = tries;
            meanings[i] = meaning_of(desk, &listener, typed[i]);
            meanings[i].verdict.typed = typed[i];
            tries_left -= tries - listener.tries_left;
            arena_reset(listener.desk.arena);
            EACH (const Edit, edit, meanings[i].edits) {
                if (edit->kind != EDIT_ORDER)
                    continue;
                add_coined(desk->arena, &listener.dialect.coined, &edit->order);
                if (listener.desk.sheet.count < MOST_ORDERS)
                    PUSH(desk->arena, listener.desk.sheet, edit->order);
            }
        }
    }
    arena_free(listener.desk.arena);
    if (count > 1)
        heed_lead_ins(desk->arena, meanings, count);
    return meanings;
}

bool meaning_is_order(const Desk *desk, const char *line)
{
    const char *clean = lexer_clean(desk->arena, line);
    Untaken untaken = {.words = lexer_split(desk->arena, clean),
                       .is_table_row = is_table_row(line)};
    Edit edit;
    if (untaken.words.count == 0 || lexer_is_echo(clean))
        return false;

    /* A pair of words that is refused today may be accepted next turn. */
    if (read_standard(desk, &untaken, &edit) || (untaken.verb && untaken.words.count == 2) ||
        string_equal(untaken.words.items[0].folded, "cancel"))
        return true;
    if (untaken.is_table_row)
        return false;
    Listener listener = {
        .desk = *desk, .dialect = dialect_of(desk), .quiet = true, .tries_left = TRIES_FOR_A_LINE};
    return hear_line(&listener, clean, &untaken).count > 0;
}
