/* An attribution is known by its signs (a date, a time, an address, a verb, a closing colon), so
 * that most languages need no word in the tables. */
#include "pbem/mail/read/attribution.h"

#include <string.h>

#include "engine/core/lexer.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/phrases.h"

enum { MOST_LINES = 4 };

typedef enum { SIGN_DATE = 1, SIGN_TIME = 2, SIGN_ADDRESS = 4 } Sign;

static Phrases closing_verbs = {
    "wrote",      "writes",       "said",        "sent",     "a écrit",   "ha scritto",
    "escribió",   "escreveu",     "va escriure", "a scris",  "schrieb",   "geschrieben",
    "schreef",    "geschreven",   "skrev",       "följande", "følgende",  "skrifaði",
    "kirjoitti",  "kirjutas",     "rašė",        "rakstīja", "napisał",   "napisała",
    "napisał(a)", "napisał/a",    "pisze",       "napsal",   "napsal(a)", "napísal",
    "napísal(a)", "napisao",      "napisao je",  "napisal",  "írta",      "yazdı",
    "написал",    "написала",     "написал(а)",  "пишет",    "пише",      "написав",
    "написа",     "έγραψε",       "כתב",         "כתב/ה",    "كتب",       "نوشت",
    "लिखा",       "เขียนว่า",       "đã viết",     "menulis",  "写道",      "寫道",
    "書きました", "のメッセージ", "のメール",    "작성",     NULL};

/* People end a dated sentence with these more often than programs do. */
static Phrases chatty_endings = {
    " said:", " sent:", " i wrote:", " you wrote:", " he wrote:", " she wrote:", NULL};

/* Verbs that stand before the name. */
static Phrases inner_verbs = {
    " schrieb ",  " schreef ",  " skrev ",    " kirjoitti ",  " kirjutas ",      " ezt írta",
    " wrote on ", " wrote in ", " wrote at ", " a écrit le ", " ha scritto il ", " escribió el ",
    " написа",    " έγραψε",    " כתב",       " napsal",      " je napis",       "quoting ",
    "zitat von ", "citeren ",   "citando ",   "cytowanie ",   "in message ",     NULL};

static size_t count_digits(const char *at)
{
    return strspn(at, "0123456789");
}

/* A year, 3/4/27, 10:30 or 10.30, starting at a run of digits. */
static unsigned number_signs(const char *at)
{
    size_t size = count_digits(at);
    if (size == 4 &&
        (string_starts(at, "19") || string_starts(at, "20") || string_starts(at, "25")))
        return SIGN_DATE; /* 25 begins a Thai year */
    if (size > 2 || !at[size] || !strchr(":./-h", at[size]))
        return 0;
    const char *second = at + size + 1;
    size_t second_size = count_digits(second);
    if (at[size] != ':' && second_size > 0 && second[second_size] == at[size] &&
        count_digits(second + second_size + 1) >= 2)
        return SIGN_DATE;
    return second_size == 2 && strchr(":.h", at[size]) ? SIGN_TIME : 0;
}

/* The text without the colon or dashes that close it. */
static const char *without_closing(Arena *arena, const char *folded)
{
    size_t size = strlen(folded);
    while (size > 0 && strchr(" :-*.", folded[size - 1]))
        size--;
    return arena_copy(arena, folded, size);
}

static unsigned signs_in(const char *folded)
{
    unsigned signs = 0;
    for (const char *at = folded; *at; at++) {
        if (*at == '@' && at > folded && at[-1] != ' ' && at[1] > ' ')
            signs |= SIGN_ADDRESS;
        else if (is_digit(*at) && (at == folded || !strchr("0123456789.", at[-1])))
            signs |= number_signs(at);
    }
    return signs;
}

static bool has_all(unsigned signs, unsigned wanted)
{
    return (signs & wanted) == wanted;
}

/* Only a line with a date or a bracketed address, which the rest lacks, is the start of a wrapped
 * attribution. Any other was typed just above one. */
static bool starts_wrapped(const char *first, const char *rest)
{
    unsigned signs = signs_in(first);
    unsigned later = signs_in(rest);
    if (signs & SIGN_DATE)
        return !(later & SIGN_DATE);
    if (string_ends(first, "<"))
        return true;
    return strchr(first, '<') && (signs & SIGN_ADDRESS) && !(later & SIGN_ADDRESS);
}

static Attribution judge(Arena *arena, const char *folded, int end)
{
    unsigned signs = signs_in(folded);
    bool ends_with_verb = phrases_end(without_closing(arena, folded), closing_verbs);
    bool has_moment = has_all(signs, SIGN_DATE | SIGN_TIME);
    bool has_address = signs & SIGN_ADDRESS;
    bool is_dashed = string_starts(folded, "--") && string_ends(folded, "--");
    if (!string_ends(folded, ":") && !is_dashed)
        return (Attribution){.end = ends_with_verb && (has_address || has_moment) ? end : 0};

    bool has_verb = ends_with_verb || phrases_find(folded, inner_verbs);
    bool has_long_date = (signs & SIGN_DATE) && strchr(folded, ',');
    bool ends_with_sender = (signs & SIGN_DATE) && string_ends(folded, ">:");
    bool is_chatty = phrases_end(folded, chatty_endings);
    bool is_sure = has_verb ? has_address || (!is_chatty && (has_moment || has_long_date))
                            : has_address && (has_moment || ends_with_sender);
    bool is_likely = has_verb || has_moment || (has_address && (signs & SIGN_DATE));
    return (Attribution){.end = is_likely ? end : 0, .is_sure = is_sure};
}

/* "On ... <a@example.org> wrote:", with the start of the quote on the same line. */
static bool runs_into_quote(Arena *arena, const char *folded)
{
    const char *verb = strstr(folded, "> wrote:");
    return verb && string_starts(folded, "on ") &&
           has_all(signs_in(arena_copy(arena, folded, (size_t)(verb - folded))),
                   SIGN_DATE | SIGN_ADDRESS);
}

Attribution attribution_at(Arena *arena, Lines lines, int first)
{
    const Line *start = &lines.items[first];
    if (start->is_marked || !*start->text || hint_is_order(start->text) ||
        lexer_is_echo(start->text))
        return (Attribution){0};
    Attribution found = judge(arena, start->folded, first + 1);
    if (runs_into_quote(arena, start->folded))
        return (Attribution){.end = first + 1, .is_sure = true};

    if (found.end || !starts_wrapped(start->folded, ""))
        return found;

    const char *rest = "";
    for (int i = first + 1; i < lines.count && i < first + MOST_LINES && !found.end; i++) {
        const Line *line = &lines.items[i];
        /* An address's closing bracket, wrapped onto the next line, looks like a quote mark. */
        bool closes_address =
            line->is_marked && (*line->text == ':' || phrases_start(line->folded, closing_verbs));
        if ((line->is_marked && !closes_address) || !*line->text || hint_is_order(line->text))
            break;
        rest = string_format(arena, "%s %s", rest, line->folded);
        if (starts_wrapped(start->folded, rest))
            found = judge(arena, string_format(arena, "%s%s", start->folded, rest), i + 1);
    }
    /* Some programs write only the date, the time and the sender. */
    unsigned signs = signs_in(start->folded);
    if (!found.end && string_ends(start->folded, ">") && has_all(signs, SIGN_DATE | SIGN_ADDRESS))
        return (Attribution){.end = first + 1, .is_sure = signs & SIGN_TIME};
    return found;
}
