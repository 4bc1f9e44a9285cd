#include "pbem/intake/restored.h"

#include "base/numbers.h"
#include "pbem/match/keys.h"
#include "pbem/store/held.h"
#include "pbem/store/keys.h"
#include "pbem/system/address.h"

/* A key is a keyed hash of where the game stood, so each likely place is tried. */
enum {
    CODES_TRIED = 2, /* a Subject may have a token before its key */
    SEATS_TRIED = 8,
    ROUNDS_AHEAD = 60,
    ROUNDS_WITHOUT_A_TURN = 6, /* which corrections and reopenings make */
    ATTEMPTS = 3,
    EPOCHS = 2,
};

/* Returns the first known key, or NULL. `unknown` gets the codes before it that mean nothing. */
static const KeyRow *sort_codes(const Host *host, Arena *arena, const Message *message,
                                Strings *unknown)
{
    Strings codes = codes_in_reply(arena, message);
    const char *bounced =
        message->kind == MAIL_BOUNCE ? code_find(message->bounced_message_id) : NULL;
    codes.count = lesser(codes.count, CODES_TRIED);
    if (bounced)
        PUSH(arena, codes, arena_copy(arena, bounced, CODE_LENGTH));
    EACH (const char *, code, codes) {
        const KeyRow *key = keys_find(host->store, arena, *code);
        if (key)
            return key;
        if (!held_find(host->store, arena, *code))
            PUSH(arena, *unknown, *code);
    }
    return NULL;
}

static bool has_key_of(const Host *host, Arena *arena, Strings codes, const SeatRow *seat,
                       Milestone at)
{
    for (int epoch = seat->epoch; epoch < seat->epoch + EPOCHS; epoch++) {
        for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
            KeyPlace place = {seat->id, epoch, at.turn, attempt, at.round};
            if (strings_hold(codes, key_at(host, arena, place)))
                return true;
        }
    }
    return false;
}

static bool search_game(const Host *host, Arena *arena, Strings codes, const SeatRow *seat,
                        const GameRow *game, Milestone *at)
{
    int first = greater(greater(game->round, game->seen_round), 1) + 1;
    for (at->round = first; at->round < first + ROUNDS_AHEAD; at->round++) {
        int furthest = game->turn + at->round - game->round;
        for (at->turn = furthest; at->turn >= greater(furthest - ROUNDS_WITHOUT_A_TURN, 0);
             at->turn--) {
            if (has_key_of(host, arena, codes, seat, *at))
                return true;
        }
    }
    return false;
}

static Sifted sift_unknown(const Host *host, Arena *arena, Strings codes, const char *address)
{
    Sifted sifted = {.as = SIFTED_TO_READ};
    SeatRows seats = seats_of_identity(host->store, arena, address_identity(arena, address));
    for (int i = 0; i < seats.count && i < SEATS_TRIED; i++) {
        const GameRow *game = games_by_id(host->store, arena, seats.items[i].game);
        Milestone at;
        if (game && search_game(host, arena, codes, &seats.items[i], game, &at))
            return (Sifted){SIFTED_AHEAD, game->id, at};
        if (game && game->hold == HOLD_FOR_RESTORE)
            sifted.as = SIFTED_TO_KEEP;
    }
    return sifted;
}

Sifted restored_sift(Host *host, Arena *arena, const MailRow *mail, const Message *message)
{
    Strings unknown = {0};
    const KeyRow *key = sort_codes(host, arena, message, &unknown);
    const char *address = message->kind == MAIL_BOUNCE ? message->bounced_address : message->from;
    Sifted sifted = {.as = SIFTED_TO_READ};
    if (unknown.count > 0 && *address)
        sifted = sift_unknown(host, arena, unknown, address);
    const GameRow *game =
        key && sifted.as != SIFTED_AHEAD ? games_by_id(host->store, arena, key->game) : NULL;
    if (game && game->hold == HOLD_FOR_RESTORE)
        sifted.as = SIFTED_TO_KEEP;
    else if (game && mail->id <= game->restored_at_mail && key->round < game->round)
        sifted.as = SIFTED_OVERTAKEN;
    else if (game)
        sifted.as = SIFTED_TO_READ;
    return sifted;
}
