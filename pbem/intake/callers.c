#include "pbem/intake/callers.h"

#include <string.h>

#include "base/numbers.h"
#include "pbem/intake/serve.h"
#include "pbem/intake/visit/script.h"
#include "pbem/mail/read/dmarc.h"
#include "pbem/match/keys.h"
#include "pbem/match/sheets.h"
#include "pbem/notify/notices.h"
#include "pbem/store/members.h"
#include "pbem/system/address.h"
#include "pbem/system/keywords.h"
#include "pbem/system/typed.h"

enum { MOST_GAMES_TRIED = 8, OPENING_BYTES = 500 };

typedef struct {
    Visit base;
    SeatRows own;      /* the seats of the sender's address */
    const KeyRow *key; /* the best that the mail carries, or NULL */
    bool key_is_current;
    bool failed_dmarc;
    bool needs_lobby;   /* no visit to a seat serves what anyone, or a moderator, may ask */
    bool met_as_member; /* in an earlier visit */
    RowId damaged;      /* the game that made a visit fail */
    Error error;
} Caller;

static bool owns(const Caller *caller, RowId seat)
{
    EACH (const SeatRow, own, caller->own) {
        if (own->id == seat)
            return true;
    }
    return false;
}

/* The sender's own key beats another's, and then a current one beats an old one. Another's old key
 * is nothing. Only the first token counts, since a thread may refer to older notes. */
static void read_codes(Caller *caller)
{
    Store *store = caller->base.host->store;
    Arena *arena = caller->base.arena;
    Strings codes = codes_in_reply(arena, caller->base.message);
    int best = 0;
    for (int i = 0; i < codes.count; i++) {
        const KeyRow *key = keys_find(store, arena, codes.items[i]);
        if (!key && !caller->base.offered)
            caller->base.offered = held_find(store, arena, codes.items[i]);
        const GameRow *game = key ? games_by_id(store, arena, key->game) : NULL;
        bool current = game && game->round == key->round;
        int worth = game ? 2 * owns(caller, key->seat) + current : 0;
        if (worth > best) {
            best = worth;
            caller->key = key;
            caller->key_is_current = current;
        }
    }
}

static Caller identify(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    Caller caller = {
        .base = {.host = host, .arena = arena, .mail = mail, .message = message, .doubt = ""},
        .needs_lobby = true};
    if (*message->from)
        caller.own = seats_of_identity(host->store, arena, address_identity(arena, message->from));
    const char *authserv_id = host->settings.authserv_id;
    caller.failed_dmarc = authserv_id && dmarc_result(message, authserv_id) == DMARC_FAILED;
    caller.base.from_moderator = host_moderator(host, message->from) != NULL;
    read_codes(&caller);
    return caller;
}

/* The text. Without a key, a Subject that is a request or an order comes first, unless the body
 * repeats it. */
static const char *with_subject(const Caller *caller, const Visit *visit)
{
    const char *text = visit->message->text;
    if (caller->key)
        return text;
    Arena *arena = visit->arena;
    const char *subject = lexer_clean(arena, visit->message->subject);
    Desk desk = {.arena = arena,
                 .game = visit->match ? &visit->match->game : NULL,
                 .seat = visit->seat ? match_seat_number(visit->match, visit->seat) : NO_SEAT};
    bool counts = script_fits_subject(visit, subject) ||
                  (visit_takes_orders(visit) && orders_recognise(&desk, subject));
    const char *start = text + strspn(text, " \n");
    const char *first = lexer_clean(arena, arena_copy(arena, start, strcspn(start, "\n")));
    if (!counts || string_equal_any_case(first, subject))
        return text;
    return string_format(arena, "%s\n%s", visit->message->subject, text);
}

/* CONFIRM goes to the role that the token was sent to. Without a token it goes to `fallback`, only
 * to be told so. */
static int confirming(Visit *visit, RowId seat, bool fallback)
{
    if (visit->offered && visit->offered->seat != seat) {
        visit->offered = NULL;
        return 0;
    }
    return visit->offered || fallback ? ASKER_CONFIRMING : 0;
}

/* What is for all of a member's games is served once: in the first visit, or in the one that its
 * note was for. */
static int as_member(Caller *caller, RowId seat)
{
    const HeldRow *offered = caller->base.offered;
    if (caller->met_as_member || (seat && !caller->key && offered && !offered->seat))
        return 0;
    caller->met_as_member = true;
    return ASKER_MEMBER;
}

static bool visit_seat(Caller *caller, RowId game, RowId seat, Trust trust, const char *doubt)
{
    Visit visit = caller->base;
    GameRow *row = games_by_id(visit.host->store, visit.arena, game);
    caller->damaged = game;
    if (!row)
        return store_ok(visit.host->store, &caller->error);
    visit.match = match_load(visit.host, visit.arena, row, &caller->error);
    if (!visit.match)
        return false;
    visit.seat = match_seat_by_id(visit.match, seat);
    if (!visit.seat)
        return true;

    bool dmarc_decides = caller->failed_dmarc && trust > TRUST_DOUBTED;
    visit.trust = dmarc_decides ? TRUST_DOUBTED : trust;
    visit.doubt = dmarc_decides ? "failed_dmarc" : doubt;
    visit.address = visit.seat->address;
    visit.askers =
        ASKER_PLAYER | as_member(caller, seat) | confirming(&visit, seat, caller->key != NULL);

    /* A moderator confirms from the moderator's address, which may not be the seat's. */
    bool moderates = host_moderator(visit.host, visit.address) != NULL;
    if (caller->key && owns(caller, seat) && (moderates || !visit.from_moderator)) {
        caller->needs_lobby = false;
        visit.askers |= ASKER_ANYONE | (moderates ? ASKER_MODERATOR : 0);
        visit.from_moderator = moderates;
    }
    visit.keyed = caller->key != NULL;
    visit.old_key = caller->key_is_current ? NULL : caller->key;
    return serve_visit(&visit, with_subject(caller, &visit), &caller->error);
}

static bool visit_lobby(Caller *caller)
{
    Visit visit = caller->base;
    visit.address = visit.message->from;
    visit.trust = caller->failed_dmarc ? TRUST_DOUBTED : TRUST_ADDRESS;
    visit.doubt = caller->failed_dmarc ? "failed_dmarc" : "";
    bool answers_a_note = !caller->key && strstr(visit.message->subject, "[token ");
    visit.askers = ASKER_ANYONE | confirming(&visit, 0, answers_a_note);
    if (visit.offered ||
        members_know(visit.host->store, address_identity(visit.arena, visit.address)))
        visit.askers |= as_member(caller, 0);
    if (host_moderator(visit.host, visit.address)) {
        visit.address = host_moderator(visit.host, visit.address);
        visit.askers |= ASKER_MODERATOR;
        visit.mail->forget_at = 0;
    }
    visit.also_plays = caller->own.count > 0;
    caller->damaged = 0;
    return !address_valid(visit.address) ||
           serve_visit(&visit, with_subject(caller, &visit), &caller->error);
}

static const char *opening(Arena *arena, const Message *message)
{
    return arena_copy(arena, message->text, strnlen(message->text, OPENING_BYTES));
}

/* In the Subject, or in a look-up such as "STATUS caves". */
static bool names_game(const Caller *caller, const GameRow *game)
{
    Arena *arena = caller->base.arena;
    Strings lines = string_lines(arena, opening(arena, caller->base.message));
    for (int i = 0; i < lines.count; i++) {
        Words words = typed_words(arena, lines.items[i]);
        const Keyword *keyword = words.count == 2 ? keyword_named(words.items[0].folded) : NULL;
        if (keyword && keyword->is_lookup && words_hold(words, game->name))
            return true;
    }
    return words_hold(typed_words(arena, caller->base.message->subject), game->name);
}

/* How likely a seat is to be the one that a mail without a key is meant for. */
static int likelihood(const Caller *caller, const SeatRow *seat)
{
    const GameRow *game = games_by_id(caller->base.host->store, caller->base.arena, seat->game);
    if (!game)
        return 0;
    return 1 + (game->phase != PHASE_FINISHED) +
           2 * string_equal_any_case(seat->address, caller->base.message->from) +
           4 * names_game(caller, game);
}

/* Without a key, the mail is tried in each game that it is equally likely to be for. */
static bool visit_likely_seats(Caller *caller)
{
    int best = 1;
    EACH (const SeatRow, seat, caller->own)
        best = greater(best, likelihood(caller, seat));
    int tried = 0;
    EACH (const SeatRow, seat, caller->own) {
        if (likelihood(caller, seat) == best && tried++ < MOST_GAMES_TRIED &&
            !visit_seat(caller, seat->game, seat->id, TRUST_ADDRESS, "no_key"))
            return false;
    }
    return true;
}

static bool visit_seats(Caller *caller)
{
    const KeyRow *key = caller->key;
    if (!key)
        return visit_likely_seats(caller);
    if (owns(caller, key->seat) && caller->key_is_current)
        return visit_seat(caller, key->game, key->seat, TRUST_KEY, "");
    if (owns(caller, key->seat))
        return visit_seat(caller, key->game, key->seat, TRUST_ADDRESS, "old_key");

    /* A player who answers a mail that another forwarded is giving their own orders. */
    EACH (const SeatRow, seat, caller->own) {
        if (seat->game == key->game)
            return visit_seat(caller, seat->game, seat->id, TRUST_ADDRESS, "others_key");
    }
    return visit_seat(caller, key->game, key->seat, TRUST_DOUBTED, "other_address");
}

bool callers_visit(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    Caller caller = identify(host, arena, mail, message);

    store_step_begin(host->store);
    bool worked = visit_seats(&caller) && (!caller.needs_lobby || visit_lobby(&caller));
    store_step_end(host->store, worked);
    if (!worked && caller.damaged)
        notify_broken_game(host, caller.damaged, &caller.error);
    else if (!worked)
        host_fault(host, &caller.error);
    if (!*mail->outcome)
        mail->outcome = "ignored";
    return worked;
}

void callers_label(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    Caller caller = identify(host, arena, mail, message);
    EACH (const SeatRow, seat, caller.own) {
        const GameRow *game = games_by_id(host->store, arena, seat->game);
        if (game && !message->ours && (!caller.key || caller.key->seat == seat->id)) {
            mail->game = game->name;
            mail->player = seat->name;
            mail->forget_at = 0;
            return;
        }
    }
}

bool callers_hear_an_order(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    Caller caller = identify(host, arena, mail, message);
    GameRow *row = caller.key ? games_by_id(host->store, arena, caller.key->game) : NULL;
    Match *match = row ? match_load(host, arena, row, &caller.error) : NULL;
    const SeatRow *seat = match ? match_seat_by_id(match, caller.key->seat) : NULL;
    Desk desk;
    return seat && match_desk(match, seat, &desk, &caller.error) &&
           typed_holds_order(&desk, opening(arena, message));
}
