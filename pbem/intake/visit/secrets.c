#include "pbem/intake/visit/secrets.h"

#include <string.h>

#include "pbem/match/keys.h"

/* A held letter may have come from another address than the mail that confirms it. */
static Strings private_addresses(const Visit *visit)
{
    Strings addresses = {0};
    PUSH(visit->arena, addresses, visit->message->from);
    if (visit_serves_held(visit))
        PUSH(visit->arena, addresses, visit->offered->sender);
    for (int i = 0; visit->match && i < visit->match->seats.count; i++)
        PUSH(visit->arena, addresses, visit->match->seats.items[i].address);
    return addresses;
}

static size_t address_at(const char *at, Strings addresses)
{
    EACH (const char *, address, addresses) {
        if (**address && string_starts_any_case(at, *address))
            return strlen(*address);
    }
    return 0;
}

static bool is_our_code(const Visit *visit, const char *at)
{
    Store *store = visit->host->store;
    const char *code = string_lower(visit->arena, arena_copy(visit->arena, at, CODE_LENGTH));
    return keys_find(store, visit->arena, code) || held_find(store, visit->arena, code) ||
           questions_find(store, visit->arena, code);
}

const char *secrets_withheld(const Visit *visit, const char *letter)
{
    Strings addresses = private_addresses(visit);
    Text text = text_new(visit->arena);
    for (const char *next_code = code_find(letter); *letter;) {
        while (next_code && next_code < letter)
            next_code = code_find(next_code + CODE_LENGTH);
        size_t secret = letter == next_code && is_our_code(visit, letter)
                            ? CODE_LENGTH
                            : address_at(letter, addresses);
        if (secret)
            text_add(&text, "[withheld]");
        else
            text_add_char(&text, *letter);
        letter += secret ? secret : 1;
    }
    return text.data;
}
