#include "engine/core/speech/grammar.h"

#define BIT(word_class) (1U << (word_class))

static const unsigned prepositions =
    BIT(CLASS_TOWARDS) | BIT(CLASS_LINK) | BIT(CLASS_OF) | BIT(CLASS_FOR) | BIT(CLASS_WITH);

static bool is_keyword(const Form *form, const Term *term)
{
    return form_keyword(form, term->word.folded) != NOT_IN_FORM;
}

/* A word that is next to a number, and says what it counts. In "Elk, send 200 food" the verb stands
 * between them. */
static bool is_counted(const Form *form, Terms terms, const Term *term)
{
    const char *label;
    bool after_number = term > terms.items && term[-1].kind == TERM_NUMBER;
    bool before_number = term + 1 < terms.items + terms.count && term[1].kind == TERM_NUMBER &&
                         term[1].before_verb == term->before_verb;
    return (after_number || before_number) &&
           form_count(form, term->word.folded, &label) != NOT_IN_FORM;
}

static bool is_name(const Form *form, Terms terms, const Term *term)
{
    return term->kind == TERM_WORD && !is_keyword(form, term) && !is_counted(form, terms, term);
}

static bool has_number(Terms terms)
{
    EACH (const Term, term, terms) {
        if (term->kind == TERM_NUMBER)
            return true;
    }
    return false;
}

/* "The raid on Bear" and "to raid Bear" are scraps of some other sentence. */
static bool is_scrap(const Clause *clause)
{
    bool has_subject = (clause->verb_led_by & BIT(CLASS_OPENER)) ||
                       (clause->terms.count > 0 && clause->terms.items[0].before_verb);
    return (clause->verb_led_by & (prepositions | BIT(CLASS_ARTICLE))) && !has_subject &&
           !clause->names_order && !has_number(clause->terms);
}

/* "Red north 8" can do without one, but "I left the hill" and "Red in the north" are no orders. */
static bool lacks_a_verb(const Clause *clause)
{
    return clause->verb_is_unsaid &&
           (clause->terms.count == 0 || !clause->terms.items[0].before_verb ||
            (clause->verb_led_by & BIT(CLASS_TOWARDS)));
}

static bool number_fits(const Form *form, const Clause *clause, const Term *term)
{
    const Term *next = term + 1 < clause->terms.items + clause->terms.count ? term + 1 : NULL;
    bool is_last_before_verb = term->before_verb && !(next && next->before_verb);

    if (term->before_verb && clause->verb_is_unsaid)
        return false;

    /* "1 boat" is not one man to build boats, nor is "drill at 6" six men. */
    if (is_last_before_verb && clause->implied.count > 0 && !(clause->verb_led_by & prepositions))
        return false;
    return !term_is_led_by(term, CLASS_TOWARDS) || (next && next->kind == TERM_NUMBER) ||
           form->actor == 0 || (term->before_verb && term == clause->terms.items);
}

/* "Two of the men", "a party of ten" and "1 chit for Elk"; but not "north of the hill", "attack of
 * the Elks" or "fight for Elk". */
static bool preposition_fits(const Form *form, const Clause *clause, const Term *term)
{
    const Term *last = term > clause->terms.items ? term - 1 : NULL;
    bool follows_count =
        last && (last->kind == TERM_NUMBER || is_counted(form, clause->terms, last));
    if (term_is_led_by(term, CLASS_OF) && !follows_count)
        return term->kind == TERM_NUMBER && !(last && last->kind == TERM_WAY);
    if (term_is_led_by(term, CLASS_FOR) && !is_keyword(form, term))
        return term->kind == TERM_WORD && (follows_count || clause->names_order);
    return true;
}

/* "In the north" and "hold the east" say where, and not which way; but "6 in north" has inches, and
 * "to the east" and "face the east" are ways. */
static bool names_a_region(const Form *form, const Clause *clause, const Term *way)
{
    const Term *last = way > clause->terms.items ? way - 1 : NULL;
    if (term_is_led_by(way, CLASS_TOWARDS))
        return !last || last->kind != TERM_NUMBER;
    return term_is_led_by(way, CLASS_ARTICLE) && !term_is_led_by(way, CLASS_LINK) &&
           clause->implied.count == 0 && !(last && is_keyword(form, last));
}

/* "Advance 4 to 6" and "advance 4, 3 east" do not name a point. */
static bool makes_a_false_point(Terms terms, const Term *term)
{
    const Term *next = term + 1 < terms.items + terms.count ? term + 1 : NULL;
    return term->kind == TERM_NUMBER && term > terms.items && term[-1].kind == TERM_NUMBER &&
           (term->led_by || (next && next->kind == TERM_WAY));
}

static bool term_fits(const Form *form, const Clause *clause, const Term *term)
{
    const Term *last = term > clause->terms.items ? term - 1 : NULL;
    bool joined = term_is_led_by(term, CLASS_JOINER) && last && !form->has_steps;

    if (!preposition_fits(form, clause, term))
        return false;
    if (form->actor == 0 && !form->has_steps && makes_a_false_point(clause->terms, term))
        return false;
    if (term->kind == TERM_NUMBER)
        return number_fits(form, clause, term);
    if (term->kind == TERM_WAY)
        return !term->before_verb && !joined && !names_a_region(form, clause, term) &&
               (form->has_steps || !last || last->kind != TERM_WAY);
    if (!is_name(form, clause->terms, term))
        return true;
    if (joined && !form->is_open && is_name(form, clause->terms, last))
        return false;
    if (term->before_verb)
        return form->actor != NOT_IN_FORM ||
               (form->coins_name && (clause->names_order || has_number(clause->terms)));
    return !term_is_led_by(term, CLASS_WITH) || (last && form->actor != 0 && !form->coins_name) ||
           form->is_open;
}

/* "Charge the Nobles with the Equites" names its actor last. */
static void bring_actor_forward(Arena *arena, const Form *form, Terms *terms)
{
    int first = 0;
    while (first < terms->count && !(term_is_led_by(&terms->items[first], CLASS_WITH) &&
                                     is_name(form, *terms, &terms->items[first])))
        first++;
    if (first == terms->count || terms->items[0].before_verb)
        return;
    int end = first + 1;
    while (end < terms->count && !terms->items[end].led_by &&
           is_name(form, *terms, &terms->items[end]))
        end++;
    Terms moved = {0};
    for (int at = first; at < end; at++) {
        PUSH(arena, moved, terms->items[at]);
        moved.items[at - first].led_by = 0;
        moved.items[at - first].before_verb = true;
    }
    for (int at = 0; at < terms->count; at++) {
        if (at < first || at >= end)
            PUSH(arena, moved, terms->items[at]);
    }
    *terms = moved;
}

/* Whether more follows the first term than a word such as "wing". */
static bool has_second_party(Terms terms)
{
    for (int at = 1; at < terms.count; at++) {
        if (!terms.items[at].word.whole || (terms.items[at].led_by & prepositions))
            return true;
    }
    return false;
}

/* In "fire at Red" and "attack the Left", the name is not the actor's. */
static bool actor_fits(const Form *form, const Clause *clause)
{
    const Term *first = clause->terms.items;
    if (clause->terms.count == 0 || clause->names_order || !is_name(form, clause->terms, first))
        return true;
    if (clause->wants_enemy && !first->before_verb && !first->word.after_pause &&
        !has_second_party(clause->terms))
        return false;
    return !term_is_led_by(first, CLASS_TOWARDS) &&
           (!term_is_led_by(first, CLASS_LINK) || term_is_led_by(first, CLASS_OPENER) ||
            (clause->implied.count > 0 && !first->before_verb));
}

bool grammar_allows(Arena *arena, const Form *form, Clause *clause)
{
    if ((clause->dangling & (prepositions | BIT(CLASS_ARTICLE) | BIT(CLASS_JOINER))) ||
        (clause->verb_led_by & BIT(CLASS_OF)) || is_scrap(clause) || lacks_a_verb(clause))
        return false;
    if (form->actor == 0)
        bring_actor_forward(arena, form, &clause->terms);
    EACH (const Term, term, clause->terms) {
        if (!term_fits(form, clause, term))
            return false;
    }
    return form->actor != 0 || actor_fits(form, clause);
}
