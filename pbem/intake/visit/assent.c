#include "pbem/intake/visit/assent.h"

#include <string.h>

#include "base/ascii.h"
#include "pbem/store/guests.h"
#include "pbem/system/address.h"
#include "pbem/system/asks.h"
#include "pbem/system/typed.h"

enum { MOST_LINES_TRIED = 12 };

/* A note further up the thread is not what a plain "ok" answers. */
static bool answers_a_note(const Visit *visit)
{
    const Message *message = visit->message;
    if (!visit->offered || visit->offered->used || !(visit->askers & ASKER_CONFIRMING))
        return false;
    const char *parent =
        message->references.count > 0 ? message->references.items[0] : message->subject;
    return strstr(string_lower(visit->arena, parent), visit->offered->token);
}

/* The game whose invitation the mail answers, or NULL. */
static const char *inviting_game(const Visit *visit)
{
    if (!(visit->askers & ASKER_ANYONE) || visit->seat || visit->offered)
        return NULL;
    Strings games = guests_games(visit->host->store, visit->arena, GUEST_INVITED,
                                 address_identity(visit->arena, visit->address));
    Words subject = typed_words(visit->arena, visit->message->subject);
    EACH (const char *, game, games) {
        if (words_hold(subject, *game))
            return *game;
    }
    return NULL;
}

/* Ann, for ann.smith@example.org. The note that asks for CONFIRM shows it. */
static const char *name_in_address(Arena *arena, const char *address)
{
    size_t size = 0;
    while (is_letter(address[size]))
        size++;
    char *name = string_lower(arena, arena_copy(arena, address, size));
    *name = *string_upper(arena, name);
    return name;
}

/* "OK" above "but that wasn't me" agrees to nothing. */
static bool has_second_thoughts(const Visit *visit, const Script *script)
{
    EACH (const Request, request, *script) {
        if (request->keyword || strings_hold(visit->message->titles, request->typed))
            continue;
        Tone tone = request - script->items < MOST_LINES_TRIED
                        ? ask_tone(visit->arena, request->typed)
                        : TONE_PLAIN;
        if (tone >= TONE_NEGATION && (tone != TONE_REMARK || strstr(request->typed, "n't") ||
                                      strstr(request->typed, " not")))
            return true;
    }
    return false;
}

void assent_restate(const Visit *visit, Script *script)
{
    bool confirms = answers_a_note(visit);
    const char *game = confirms ? NULL : inviting_game(visit);
    const Keyword *wanted = &all_keywords[confirms ? KEYWORD_CONFIRM : KEYWORD_JOIN];
    Request *agreeing = NULL;
    const char *name = "";
    EACH (Request, request, *script) {
        if (request->keyword == wanted || !(confirms || game))
            return;
        if (!agreeing && !request->keyword && request - script->items < MOST_LINES_TRIED &&
            ask_is_assent(visit->arena, request->typed, &name))
            agreeing = request;
    }
    if (!agreeing)
        return;
    if (confirms && (*name || has_second_thoughts(visit, script))) {
        request_doubt(agreeing, wanted,
                      "the rest of your mail leaves that in doubt; to go ahead, reply to the note "
                      "with CONFIRM");
        return;
    }
    request_restate(
        agreeing, wanted,
        confirms ? wanted->word
                 : string_format(visit->arena, "%s %s %s", wanted->word, game,
                                 *name ? name : name_in_address(visit->arena, visit->address)));
    if (!confirms && !*name)
        agreeing->note =
            string_format(visit->arena, "for another name, send JOIN %s <name> instead", game);
}
