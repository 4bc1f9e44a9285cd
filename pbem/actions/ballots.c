#include "pbem/actions/ballots.h"

#include "base/json_text.h"

static Ballot read_ballot(const Match *match, const Json *stored)
{
    Ballot ballot = {
        .proposal = {
            .kind = (ProposalKind)json_get_int(stored, "kind", 0),
            .by = match_seat_by_id(match, json_get_int(stored, "by", 0)),
            .seat = json_get_int(stored, "seat", 0),
            .typed = {.source = "the correction", .text = json_get_string(stored, "lines", "")},
            .seconds = json_get_int(stored, "seconds", 0),
        }};
    for (int seat = 0; seat < match->seats.count; seat++) {
        ballot.tokens[seat] = json_string(json_at(json_get(stored, "tokens"), seat));
        ballot.agreed[seat] = json_is_true(json_at(json_get(stored, "agreed"), seat));
    }
    return ballot;
}

Ballots ballots_load(const Match *match)
{
    Error unused;
    Ballots ballots = {0};
    const Json *list = json_parse(match->arena, string_bytes(match->row->proposal), &unused);
    JSON_EACH (stored, list) {
        Ballot ballot = read_ballot(match, stored);
        if (!match_is_locked(match) || ballot.proposal.kind == PROPOSE_END)
            PUSH(match->arena, ballots, ballot);
    }
    return ballots;
}

static void put_ballot(Json *stored, const Match *match, const Ballot *ballot)
{
    const Proposal *proposal = &ballot->proposal;
    json_put_int(stored, "kind", (int)proposal->kind);
    json_put_int(stored, "by", proposal->by ? (int)proposal->by->id : 0);
    json_put_int(stored, "seat", proposal->seat);
    json_put_string(stored, "lines", proposal->typed.text);
    json_put_int(stored, "seconds", proposal->seconds);
    json_put_strings(stored, "tokens", ballot->tokens, match->seats.count);
    Json *agreed = json_put_array(stored, "agreed");
    for (int seat = 0; seat < match->seats.count; seat++)
        json_put_bool(agreed, NULL, ballot->agreed[seat]);
}

void ballots_keep(Match *match, Ballots ballots)
{
    Json *list = json_array(match->arena);
    match->row->consented = false;
    EACH (const Ballot, ballot, ballots) {
        put_ballot(json_put_object(list, NULL), match, ballot);
        match->row->consented |= ballot_awaited(match, ballot).count == 0;
    }
    match->row->proposal = json_canonical(match->arena, list);
}

Strings ballot_awaited(const Match *match, const Ballot *ballot)
{
    Strings names = {0};
    for (int seat = 0; seat < match->seats.count; seat++) {
        if (ballot->tokens[seat])
            PUSH(match->arena, names, match->game.names[seat]);
    }
    return names;
}
