#include "pbem/intake/doubts.h"

#include <string.h>

#include "pbem/intake/visit/errand.h"
#include "pbem/intake/visit/script.h"
#include "pbem/intake/wishes.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/prose.h"
#include "pbem/moderate/written.h"
#include "pbem/system/typed.h"

enum { SHORT_LINE = 4, SHORTEST_COMMAND = 4 };

static bool names_a_game(const Visit *visit, Words words)
{
    for (int at = 1; at < words.count && at < SHORT_LINE; at++) {
        if (games_by_name(visit->host->store, visit->arena, words.items[at].folded))
            return true;
    }
    return false;
}

/* The keyword that the word spells or just misses, among those of the askers. */
static const Keyword *keyword_like(const char *word, int askers, bool or_nearly)
{
    for (const Keyword *keyword = all_keywords; keyword < all_keywords + KEYWORD_COUNT; keyword++) {
        if ((keyword->asker & askers) && !keyword_is(keyword, KEYWORD_COMMAND) &&
            (string_equal_any_case(keyword->word, word) ||
             (or_nearly && string_nearest(word, &keyword->word, 1))))
            return keyword;
    }
    return NULL;
}

/* "Redy" and "raedy" are slips, but "James" and "Kelp" may be anything. */
static bool is_only_jumbled(const char *typed, const char *word)
{
    for (const char *letter = typed; *letter; letter++) {
        if (!strchr(word, *letter - 'a' + 'A'))
            return false;
    }
    return *typed - 'a' == *word - 'A';
}

/* "Should I resign?", "ready if Bear is". */
static bool explain_tone(const Visit *visit, Request *request)
{
    Petitioner petitioner = script_petitioner(visit);
    Ask ask = ask_of(&petitioner, request->typed);

    /* "Need help?" from anyone at all is not for us. */
    if (ask.keyword && !visit->keyed && !(visit->askers & ASKER_MODERATOR) &&
        !names_a_game(visit, typed_words(visit->arena, ask.line)))
        return false;
    if (ask.keyword)
        request_doubt(request, ask.keyword,
                      string_format(visit->arena, "%s; to ask for it, send %s",
                                    tone_reason(ask.tone), ask.line));
    return ask.keyword;
}

/* The moderator's word or command that a player's line begins with, or NULL. */
static const Keyword *moderators_word(const Visit *visit, const Request *request)
{
    Words words = request->reading.words;
    const Keyword *keyword = keyword_like(words.items[0].folded, ASKER_MODERATOR, false);
    if (!keyword && !visit->from_moderator && words.count > 1 &&
        written_command(visit->arena, request->typed))
        return &all_keywords[KEYWORD_COMMAND];
    return keyword;
}

/* A line that begins with one of the host's words, but has too many after it or is not this
 * sender's to ask. Each is explained in one visit only. */
static bool explain_keyword(const Visit *visit, Request *request, bool stands_out)
{
    Words words = request->reading.words;
    const char *first = words.items[0].folded;
    const Keyword *keyword = keyword_like(first, visit->askers, false);
    bool has_a_role = (visit->askers & ~ASKER_MEMBER) != ASKER_ANYONE;
    bool is_slip = !keyword && strlen(first) >= SHORTEST_COMMAND &&
                   (words.count == 1 || stands_out) && has_a_role;
    if (keyword && (stands_out || (words.count <= SHORT_LINE && keyword->most_words >= 0 &&
                                   (visit->keyed || (visit->askers & ASKER_MODERATOR))))) {
        request_doubt(
            request, keyword,
            string_format(visit->arena, "the form is %s, alone on its line", keyword->usage));
        return true;
    }
    const Keyword *forbidden =
        !keyword && visit->keyed && stands_out ? moderators_word(visit, request) : NULL;
    if (forbidden) {
        request_doubt(request, forbidden, "only the moderator can ask for that");
        return true;
    }
    keyword = is_slip && !keyword_named(first) ? keyword_like(first, visit->askers, true) : NULL;
    if (!keyword || (!stands_out && !is_only_jumbled(first, keyword->word)))
        return false;
    request_doubt(request, keyword,
                  string_format(visit->arena, "did you mean %s?", keyword->usage));
    return true;
}

void doubts_explain(const Visit *visit, Request *request)
{
    Words words = request->reading.words;
    if (request->keyword || request->kind != LINE_PROSE || words.count == 0 ||
        explain_tone(visit, request) || wishes_explain(visit, request))
        return;
    bool is_moderator = visit->askers & ASKER_MODERATOR;
    bool in_capitals = prose_begins_in_capitals(lexer_clean(visit->arena, request->typed));
    bool stands_out = in_capitals || ((is_moderator || keyword_named(words.items[0].folded)) &&
                                      names_a_game(visit, words));
    if (explain_keyword(visit, request, stands_out) || !is_moderator)
        return;

    if (errand_without_program(visit, request->typed)) {
        request_doubt(request, NULL, "that is not a command by mail; HELP lists those that are");
        return;
    }

    /* A moderator who plays has the game's own lines answered in another visit. */
    bool is_for_a_seat = visit->also_plays && hint_is_order(request->typed);
    if (stands_out && words.count > 1 && !is_for_a_seat)
        request_doubt(request, NULL,
                      "there is no such request by mail; HELP lists those there are");
}
