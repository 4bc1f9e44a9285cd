#include "pbem/match/papers.h"

#include "base/json_text.h"
#include "pbem/audit/receipt.h"
#include "pbem/system/signing.h"

TurnFacts papers_facts(const Match *match)
{
    const GameRow *row = match->row;
    return (TurnFacts){
        .game_name = row->name,
        .game_seed = row->seed,
        .seed_by_hand = row->seed_by_hand,
        .attempt = row->attempt,
        .previous = *row->last_hash ? row->last_hash : NULL,
        .key = match_is_fair(match) ? signing_key(match->arena, row->signing_secret) : NULL,
    };
}

bool papers_receipt_is_due(const Match *match, const SeatRow *seat)
{
    return match->row->phase == PHASE_RUNNING && !match_is_locked(match) &&
           (match_is_fair(match) || match_vouched(match, seat).number > 0);
}

Attachment papers_receipt(const Match *match, Arena *arena, const SeatRow *seat)
{
    Vouched vouched = match_vouched(match, seat);
    Error unused; /* the desk that the mail tells of was loaded from the same text */
    ReceiptFacts held = {.number = vouched.number,
                         .present = vouched.present,
                         .orders = json_parse(arena, string_bytes(vouched.orders), &unused)};
    TurnFacts facts = papers_facts(match);
    Json *receipt = receipt_make(arena, &match->game, &facts, match_seat_number(match, seat), held);
    if (facts.key)
        signing_sign(arena, match->row->signing_secret, "receipt", receipt);
    return (Attachment){.name = string_format(arena, "receipt-%d-%d%s", match->row->turn,
                                              held.number, RECEIPT_SUFFIX),
                        .type = "application/octet-stream",
                        .content = string_bytes(json_canonical(arena, receipt))};
}
