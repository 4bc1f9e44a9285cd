#include "engine/core/speech/paraphrase.h"

#include "base/ascii.h"
#include "engine/core/speech/grammar.h"

enum { MOST_KEPT_AS_NAMES = 3, MOST_TERMS = 2 * LONGEST_SENTENCE };

/* What all the ways through one sentence share. */
typedef struct {
    const Paraphrase *wanted;
    const Jury *jury;
    Form form;
    Words implied;
    Term terms[MOST_TERMS];
} Gloss;

/* How far one of them has come. */
typedef struct {
    int at;
    int count;
    unsigned led_by;
    bool paused;
    unsigned verb_led_by;
    int kept_as_names;
    bool past_verb;
    const char *awaited; /* the second part of the verb, until it comes */
} Headway;

static void gloss_on(Gloss *gloss, Headway headway);

/* A hostile verb in other words than its own, unless those say at whom, as "hold fire" does. */
static bool wants_enemy(const Gloss *gloss)
{
    const Paraphrase *wanted = gloss->wanted;
    return wanted->hostile && !wanted->strained && gloss->implied.count == 0 &&
           !word_is_form_of(wanted->sentence->words.items[wanted->mention.at].folded,
                            gloss->form.verb);
}

static void conclude(Gloss *gloss, Headway headway)
{
    Arena *arena = gloss->wanted->sentence->arena;
    Clause clause = {.terms = {.items = gloss->terms, .count = headway.count},
                     .implied = gloss->implied,
                     .verb_led_by = headway.verb_led_by,
                     .dangling = headway.led_by,
                     .verb_is_unsaid = gloss->wanted->mention.length == 0,
                     .wants_enemy = wants_enemy(gloss),
                     .names_order = gloss->wanted->names_order};

    /* "Advance" means forward only if no other way is given. */
    EACH (const Term, term, clause.terms) {
        bool is_facing = term > clause.terms.items && string_equal(term[-1].word.folded, "facing");
        if (term->kind == TERM_WAY && !is_facing && clause.implied.count > 0 &&
            phrases_hold("forward, back", clause.implied.items[0].folded))
            return;
    }
    if (!grammar_allows(arena, &gloss->form, &clause))
        return;
    if (gloss->wanted->freely)
        arrange_freely(&gloss->form, clause.terms, clause.implied, gloss->jury);
    else
        arrange_as_said(arena, &gloss->form, clause.terms, clause.implied, gloss->jury);
}

static void add_term(Gloss *gloss, Headway *headway, Word word, TermKind kind)
{
    word.after_pause = headway->paused;
    word.after_comma = word.after_comma && !headway->led_by;
    if (headway->count < MOST_TERMS)
        gloss->terms[headway->count++] =
            (Term){word, kind, headway->at < gloss->wanted->mention.at, headway->led_by};
    headway->led_by = 0;
    headway->paused = false;
}

/* With a rival called Will, "Will, raid Elk" speaks to him. */
static bool is_another_players_name(const Sentence *sentence, int at, const Sense *sense)
{
    const char *word = sentence->words.items[at].folded;
    Words own = sentence->dialect->own_name;
    return at == 0 && sense->length == 1 && sense->word_class != CLASS_ARTICLE &&
           strings_hold(sentence->dialect->names, word) &&
           !(own.count > 0 && string_equal(own.items[0].folded, word));
}

/* "1 to 1/2" is a range or a change, and no one amount; but "18,9 to 19,9" are two squares. */
static bool links_two_numbers(const Gloss *gloss, Headway headway, const Sense *link)
{
    const Sentence *sentence = gloss->wanted->sentence;
    const Term *last = headway.count > 0 ? &gloss->terms[headway.count - 1] : NULL;
    int next = headway.at + link->length;
    int length = sentence_class_length(sentence, next, CLASS_NUMBER);
    return last && last->kind == TERM_NUMBER && length &&
           last->before_verb == (headway.at < gloss->wanted->mention.at) &&
           !sentence_class_length(sentence, next + length, CLASS_NUMBER);
}

/* "The 5 train" is one train, where "the 5 sentries" are five. */
static bool numbers_a_thing(const Gloss *gloss, Headway headway, const Sense *number)
{
    Mention mention = gloss->wanted->mention;
    if (!(headway.led_by & (1U << CLASS_ARTICLE)) || mention.length != 1 ||
        headway.at + number->length != mention.at)
        return false;
    const char *verb = gloss->wanted->sentence->words.items[mention.at].folded;
    return !string_ends(verb, "s") && !string_ends(verb, "ing");
}

/* Whether the word, taken in that sense, would lose what it does in "+2 sentries", "hunt twice",
 * "ally against Elk", "Hastati wait, then charge" or "take out 2 sentries". */
static bool loses_its_point(const Gloss *gloss, Headway headway, const Sense *sense)
{
    const Sentence *sentence = gloss->wanted->sentence;
    Words words = sentence->words;
    if (sense->word_class == CLASS_NUMBER)
        return *words.items[headway.at].folded == '+' || numbers_a_thing(gloss, headway, sense) ||
               (phrase_length("twice", words, headway.at) && !gloss->form.has_steps);
    if (sense->word_class == CLASS_LINK)
        return links_two_numbers(gloss, headway, sense);
    if (phrase_length("against, vs, versus", words, headway.at))
        return !gloss->wanted->hostile;
    if (headway.count > 0 || sense->word_class > CLASS_OPENER)
        return sense->word_class == CLASS_COURTESY && !headway.paused &&
               phrase_length("wait, right, no", words, headway.at) == sense->length;
    int length = phrase_length("plus, take out, change, switch, turn", words, headway.at);
    return length && sentence_class_length(sentence, headway.at + length, CLASS_NUMBER) &&
           !words.items[headway.at + length].after_pause;
}

/* Whether a small word may be left out where it stands. */
static bool may_drop(const Gloss *gloss, Headway headway, const Sense *sense)
{
    const Sentence *sentence = gloss->wanted->sentence;
    const char *word = sentence->words.items[headway.at].folded;
    if (is_another_players_name(sentence, headway.at, sense))
        return false;
    if (sense->word_class != CLASS_OPENER)
        return true;
    if (form_keyword(&gloss->form, word) != NOT_IN_FORM)
        return true;

    /* "All charge" is an order to all, and "all clear" is none. */
    if (string_equal(word, "all"))
        return (headway.count > 0 && headway.at < gloss->wanted->mention.at) ||
               sentence_class_length(sentence, headway.at + 1, CLASS_NUMBER);
    return headway.at < gloss->wanted->mention.at ||
           (headway.count > 0 && phrases_hold("take, use, put, go, keep, will, should", word));
}

/* In "north to 18,9" the way is no part of the order. */
static bool only_points(const Gloss *gloss, Headway headway, const Sense *way)
{
    Words words = gloss->wanted->sentence->words;
    int next = headway.at + way->length;
    return phrase_length("to, toward, towards, into, onto", words, next) &&
           !words.items[next].after_pause && headway.count > 0 &&
           gloss->terms[headway.count - 1].kind != TERM_NUMBER;
}

static void take_sense(Gloss *gloss, Headway headway, const Sense *sense)
{
    Word word = gloss->wanted->sentence->words.items[headway.at];

    if (!gloss->wanted->strained && loses_its_point(gloss, headway, sense))
        return;
    if (sense->word_class == CLASS_SYNONYM) {
        Words standard = lexer_split(gloss->wanted->sentence->arena, sense->standard);
        if (standard.count == 0 && gloss->wanted->sentence->senses[headway.at].items[0].own &&
            headway.at < gloss->wanted->mention.at)
            headway.led_by |= 1U << CLASS_OPENER;
        EACH (Word, part, standard) {
            part->whole = true;
            add_term(gloss, &headway, *part, TERM_WORD);
        }
    } else if (sense->word_class == CLASS_WAY && only_points(gloss, headway, sense)) {
        headway.led_by |= 1U << CLASS_LINK;
    } else if (sense->word_class == CLASS_NUMBER || sense->word_class == CLASS_WAY) {
        /* A single letter may be a way or a unit, so it stays as it is. */
        if (sense->word_class == CLASS_NUMBER || word.folded[1] || sense->length > 1)
            word.text = word.folded = sense->standard;
        word.whole = true;
        add_term(gloss, &headway, word, sense->word_class == CLASS_WAY ? TERM_WAY : TERM_NUMBER);
    } else if (may_drop(gloss, headway, sense)) {
        headway.led_by |= 1U << sense->word_class;
    } else {
        return;
    }
    headway.at += sense->length;
    gloss_on(gloss, headway);
}

/* "A boat" is one of them and "no boats" is none, where the form counts boats. */
static void take_as_number(Gloss *gloss, Headway headway)
{
    const Sentence *sentence = gloss->wanted->sentence;
    int next = headway.at + 1;
    if (next == sentence->words.count || next == gloss->wanted->mention.at ||
        !phrase_length("a, an, no", sentence->words, headway.at))
        return;
    const char *noun = sentence->words.items[next].folded;
    EACH (const Sense, sense, sentence->senses[next])
        noun = sense->word_class == CLASS_SYNONYM ? sense->standard : noun;
    const char *label;
    const char *figures = *sentence->words.items[headway.at].folded == 'a' ? "1" : "0";
    bool is_goods = *figures == '1' && sentence->senses[next].count > 0 &&
                    sentence->senses[next].items[0].own && *noun;
    if (is_goods || form_count(&gloss->form, noun, &label) != NOT_IN_FORM)
        take_sense(gloss, headway, &(Sense){CLASS_NUMBER, 1, figures, false});
}

/* "A charge N" names units by their letters, but "A charge!" does not. */
static bool is_by_letters(const Sentence *sentence, const Word *word)
{
    const char *last = sentence->words.items[sentence->words.count - 1].text;
    return *word->text == 'A' && (is_digit(*last) || (is_capital(*last) && !last[1]));
}

/* An everyday word may yet be someone's name, or part of it. */
static bool may_be_name(const Gloss *gloss, Headway headway, const Word *word)
{
    const Sentence *sentence = gloss->wanted->sentence;
    Mention mention = gloss->wanted->mention;
    if (strings_hold(sentence->dialect->names, word->folded))
        return true;
    if (is_digit(*word->folded) || (headway.at < mention.at && phrases_hold("a, i", word->folded) &&
                                    !is_by_letters(sentence, word)))
        return false;
    if (sentence_class_length(sentence, headway.at, CLASS_WAY))
        return headway.count == 0 || (headway.led_by & (1U << CLASS_WITH));
    return is_capital(*word->text) || (gloss->form.takes_any_word && headway.at >= mention.at) ||
           (!word->folded[1] && headway.count == 0 && !phrases_hold("a, i", word->folded)) ||
           dialect_coined(sentence->arena, sentence->dialect, word->folded);
}

/* "Elk's 200 food" is his already, and not for him. */
static bool owns_a_count(const Sentence *sentence, int at)
{
    return string_ends(sentence->words.items[at].folded, "'s") &&
           sentence_class_length(sentence, at + 1, CLASS_NUMBER);
}

static void take_as_typed(Gloss *gloss, Headway headway)
{
    const Sentence *sentence = gloss->wanted->sentence;
    Word word = sentence->words.items[headway.at];
    const char *coined = dialect_coined(sentence->arena, sentence->dialect, word.folded);
    bool is_new_name = gloss->form.coins_name && (headway.count == 0 || is_capital(*word.text));
    bool is_small = false;
    bool is_everyday = false;
    bool is_known = false;
    bool is_standard = false;
    EACH (const Sense, sense, sentence->senses[headway.at]) {
        if (sense->length > 1)
            continue;
        is_small |= sense->word_class < CLASS_WAY;
        is_everyday |= !sense->own;
        is_known = true;
        is_standard |=
            sense->word_class == CLASS_SYNONYM && string_equal(sense->standard, word.folded);
    }
    if (is_standard && !coined && !is_new_name)
        return;
    bool is_keyword = form_keyword(&gloss->form, word.folded) != NOT_IN_FORM;
    if (is_everyday && !is_keyword && !string_equal(word.folded, "all") &&
        (!may_be_name(gloss, headway, &word) || headway.kept_as_names++ == MOST_KEPT_AS_NAMES))
        return;
    word.whole = is_known || owns_a_count(sentence, headway.at);
    word.coined = coined || (is_new_name && !is_small);
    word.text = coined && !is_new_name ? coined : word.text;
    add_term(gloss, &headway, word, TERM_WORD);
    headway.at++;
    gloss_on(gloss, headway);
}

/* In "send against Red", Red is still whom it is against. */
static void take_as_second_part(Gloss *gloss, Headway headway)
{
    const Sentence *sentence = gloss->wanted->sentence;
    int length = headway.awaited ? phrase_length(headway.awaited, sentence->words, headway.at) : 0;
    if (!length || (headway.led_by & ~(1U << CLASS_ARTICLE)))
        return;
    bool points = sentence_class_length(sentence, headway.at, CLASS_TOWARDS);

    /* "Accept my pact Elk" speaks to him. */
    int next = headway.at + length;
    if (!points && !sentence_class_length(sentence, next - 1, CLASS_WITH) &&
        next < sentence->words.count &&
        strings_hold(sentence->dialect->names, sentence->words.items[next].folded))
        return;
    headway.led_by = points ? 1U << CLASS_TOWARDS : 0;
    headway.at = next;
    headway.awaited = NULL;
    gloss_on(gloss, headway);
}

static void gloss_on(Gloss *gloss, Headway headway)
{
    const Sentence *sentence = gloss->wanted->sentence;
    Mention mention = gloss->wanted->mention;
    if (*gloss->jury->tries_left <= 0)
        return;
    if (headway.at == mention.at && !headway.past_verb) {
        headway.past_verb = true;
        headway.awaited = mention.awaited;
        headway.at += mention.length;
        if (gloss->form.actor != 0 || headway.count > 0)
            headway.at +=
                phrase_length("is, are, will be, should be, to be", sentence->words, headway.at);
        headway.verb_led_by = headway.led_by;
        headway.led_by = 0;
        headway.paused = false;
    }
    if (headway.at == sentence->words.count) {
        --*gloss->jury->tries_left;
        if (!headway.awaited)
            conclude(gloss, headway);
        return;
    }
    headway.paused |= sentence->words.items[headway.at].after_pause;
    int end = headway.at < mention.at ? mention.at : sentence->words.count;
    EACH (const Sense, sense, sentence->senses[headway.at]) {
        if (headway.at + sense->length <= end)
            take_sense(gloss, headway, sense);
    }
    take_as_second_part(gloss, headway);
    take_as_number(gloss, headway);
    take_as_typed(gloss, headway);
}

void paraphrase(const Paraphrase *wanted, const Jury *jury)
{
    Arena *arena = wanted->sentence->arena;
    Gloss gloss;
    gloss.wanted = wanted;
    gloss.jury = jury;
    gloss.form = form_of(arena, wanted->usage);
    const char *implied = wanted->mention.implied;
    gloss.implied = !*implied && !wanted->extra
                        ? (Words){0}
                        : lexer_split(arena, string_format(arena, "%s %s", implied,
                                                           wanted->extra ? wanted->extra : ""));
    gloss_on(&gloss, (Headway){0});
}
