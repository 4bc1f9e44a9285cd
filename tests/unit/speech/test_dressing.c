/* Every order that a bot gives, in every game and with each option, is dressed as people would say
 * it, and must come out the same; and is put in questions, negations, conditions and remarks, which
 * must never be obeyed. A new verb is taken up as soon as a bot gives it. */
#include <string.h>

#include "base/ascii.h"
#include "engine/core/speech/form.h"
#include "engine/registry.h"
#include "pbem/system/proofreader.h"
#include "pbem/system/typed.h"
#include "tests/unit/audit/sample.h"

enum { TURNS = 8, ORDERS_OF_A_VERB = 3, MOST_VERBS = 64 };

/* An order's standard spelling, in parts. */
typedef struct {
    Arena *arena;
    Form form;
    const char *verb; /* in lower case */
    Strings words;    /* after it */
} Standard;

static const char *rest_of(const Standard *order, int from)
{
    return string_join(order->arena, order->words.items + from, order->words.count - from, " ",
                       " ");
}

static const char *plainly(const Standard *order)
{
    return string_trim(order->arena,
                       string_format(order->arena, "%s %s", order->verb, rest_of(order, 0)));
}

/* Each dress gives the line, or NULL if it does not suit the order. */
typedef const char *Dress(Standard order);

static const char *politely(Standard order)
{
    return string_format(order.arena, "Please %s this turn, thanks!", plainly(&order));
}

static const char *as_a_wish(Standard order)
{
    return strlen(order.verb) > 2
               ? string_format(order.arena, "OK, I'd like to %s now.", plainly(&order))
               : NULL;
}

static const char *with_commas(Standard order)
{
    return string_format(order.arena, "%s: %s, please", order.verb, rest_of(&order, 0));
}

static const char *with_an_article(Standard order)
{
    return order.form.actor == 0
               ? string_format(order.arena, "%s the %s", order.verb, rest_of(&order, 0))
               : NULL;
}

static const char *actor_first(Standard order)
{
    return order.form.actor == 0 ? string_format(order.arena, "%s will %s %s", order.words.items[0],
                                                 order.verb, rest_of(&order, 1))
                                 : NULL;
}

static const char *with_an_ending(Standard order)
{
    bool takes_one = order.form.actor == 0 && !strchr("hsxy", order.verb[strlen(order.verb) - 1]);
    return takes_one ? string_format(order.arena, "%s %ss %s", order.words.items[0], order.verb,
                                     rest_of(&order, 1))
                     : NULL;
}

static const char *in_words(Standard order)
{
    static const char *const pairs[][2] = {{"0", "zero"},
                                           {"1", "one"},
                                           {"2", "two"},
                                           {"3", "three"},
                                           {"4", "four"},
                                           {"5", "five"},
                                           {"6", "six"},
                                           {"8", "eight"},
                                           {"10", "ten"},
                                           {"12", "a dozen"},
                                           {"14", "fourteen"},
                                           {"25", "twenty-five"},
                                           {"1/2", "a half"},
                                           {"1/4", "a quarter"},
                                           {"3/4", "three quarters"},
                                           {"NE", "north-east"},
                                           {"SE", "south-east"},
                                           {"SW", "southwest"},
                                           {"NW", "north-west"},
                                           {"labourers", "laborers"}};
    Strings words = {0};
    EACH (const char *, word, order.words) {
        const char *said = *word;
        for (int i = 0; i < COUNT_OF(pairs); i++)
            said = string_equal(*word, pairs[i][0]) ? pairs[i][1] : said;
        PUSH(order.arena, words, said);
    }
    order.words = words;
    return plainly(&order);
}

static bool is_count(const char *word)
{
    return !word[strspn(word, "0123456789")];
}

/* "labourers 12" becomes "12 labourers", and "SENTRY 3" gains its "men". */
static const char *counts_first(Standard order)
{
    Text line = text_new(order.arena);
    text_add(&line, order.verb);
    const char *label = NULL;
    bool wants_men = form_count(&order.form, "men", &label) != NOT_IN_FORM && !label;
    for (int i = 0; i < order.words.count; i++) {
        const char *word = order.words.items[i];
        const char *next = i + 1 < order.words.count ? order.words.items[i + 1] : "-";
        if (i > 0 && is_count(next) && is_lower_case(*word) &&
            form_count(&order.form, word, &label) != NOT_IN_FORM) {
            text_addf(&line, ", with %s %s", next, word);
            i++;
        } else {
            text_addf(&line, " %s%s", word, wants_men && is_count(word) ? " men" : "");
        }
    }
    return line.data;
}

static Dress *const dresses[] = {politely,    as_a_wish,      with_commas, with_an_article,
                                 actor_first, with_an_ending, in_words,    counts_first};

/* What goes before and after an order to make it none. */
static const char *const disguises[][2] = {
    {"", "?"},
    {"Should I ", ""},
    {"Shall we ", ""},
    {"Can I ", ""},
    {"Why ", ""},
    {"Do I ", ""},
    {"I will not ", ""},
    {"Don't ", ""},
    {"Do not ", ""},
    {"Never ", ""},
    {"We won't ", ""},
    {"", " - not"},
    {"If it rains, ", ""},
    {"", " if I can"},
    {"", " unless it rains"},
    {"", " when I say"},
    {"", " or not"},
    {"Maybe ", ""},
    {"I might ", ""},
    {"", " next turn"},
    {"", " tomorrow"},
    {"Last week I did ", ""},
    {"", " last turn"},
    {"", " yesterday"},
    {"I wanted to ", ""},
    {"I should have said ", ""},
    {"You ", ""},
    {"They will ", ""},
    {"He said ", ""},
    {"", " was a mistake"},
    {"> ", ""},
    {"| please ", ""},
};

static Verdict verdict_on(const Desk *desk, const char *line)
{
    Desk copy = *desk;
    return *orders_apply(&copy, &line, 1);
}

static int faults_in(const Desk *desk, const Order *order)
{
    Arena *arena = desk->arena;
    Standard standard = {arena, form_of(arena, order->verb->usage),
                         string_lower(arena, order->verb->word),
                         string_split(arena, order->text, ' ')};
    standard.words.items++;
    standard.words.count--;
    Proofreader *proofreader = proofreader_new(handbook_new(arena), desk);
    int faults = 0;
    for (int i = 0; i < COUNT_OF(dresses); i++) {
        const char *line = dresses[i](standard);
        Verdict verdict = line ? verdict_on(desk, line) : (Verdict){0};
        if (line && (verdict.kind != LINE_ORDER || !string_equal(verdict.understood, order->text) ||
                     !proofreader_objects(proofreader, line))) {
            print_error("\"%s\" is not %s: %s\n", line, order->text,
                        verdict.kind == LINE_ORDER ? verdict.understood : verdict.note);
            faults++;
        }
    }
    for (int i = 0; i < COUNT_OF(disguises); i++) {
        const char *said = dresses[i % COUNT_OF(dresses)](standard);
        const char *const lines[] = {plainly(&standard), said ? said : order->text};
        for (int j = 0; j < COUNT_OF(lines); j++) {
            const char *line =
                string_format(arena, "%s%s%s", disguises[i][0], lines[j], disguises[i][1]);
            if (verdict_on(desk, line).kind == LINE_ORDER) {
                print_error("\"%s\" is obeyed\n", line);
                faults++;
            }
        }
    }
    return faults;
}

/* `tried` counts the orders of each verb, of which a few from each game are enough. */
static int faults_in_turn(Arena *arena, const Sample *sample, int *tried)
{
    int faults = 0;
    for (int seat = 0; seat < sample->game.seats; seat++) {
        Desk desk = {
            .arena = arena, .game = &sample->game, .seat = seat, .sheet = sample->sheets[seat]};
        EACH (const Order, order, sample->sheets[seat]) {
            int *count = &tried[order->verb - sample->game.rules->verbs];
            if (*count >= ORDERS_OF_A_VERB || verdict_on(&desk, order->text).kind != LINE_ORDER)
                continue;
            ++*count;
            faults += faults_in(&desk, order);
        }
    }
    return faults;
}

TEST(every_order_may_be_dressed_and_none_disguised)
{
    int faults = 0;
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        int dressed[MOST_VERBS] = {0};
        assert_true((*rules)->verb_count <= MOST_VERBS);
        Variants variants = variants_of(arena, *rules);
        EACH (const Variant, variant, variants) {
            Arena *scratch = arena_new();
            int tried[MOST_VERBS] = {0};
            Sample *sample = sample_start(scratch, *variant, TURNS, "random,sensible", "dressing");
            while (!sample->game.over) {
                sample_order(sample);
                faults += faults_in_turn(scratch, sample, tried);
                sample_resolve(sample);
            }
            for (int verb = 0; verb < (*rules)->verb_count; verb++)
                dressed[verb] += tried[verb];
            arena_free(scratch);
        }
        int verbs_dressed = 0;
        for (int verb = 0; verb < (*rules)->verb_count; verb++)
            verbs_dressed += dressed[verb] > 0;
        assert_true(2 * verbs_dressed > (*rules)->verb_count);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    return RUN_TESTS(CASE(every_order_may_be_dressed_and_none_disguised));
}
