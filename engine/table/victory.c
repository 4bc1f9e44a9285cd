#include "engine/table/victory.h"

#include <assert.h>

static const char *const outcome_names[] = {"open", "win/1", "win/2", "draw"};

static Outcome won_by(int side)
{
    return side == 0 ? OUTCOME_FIRST_WINS : OUTCOME_SECOND_WINS;
}

int outcome_winner(Outcome outcome)
{
    if (outcome == OUTCOME_FIRST_WINS)
        return 0;
    return outcome == OUTCOME_SECOND_WINS ? 1 : NO_SEAT;
}

Outcome outcome_of_defeats(bool first_beaten, bool second_beaten)
{
    if (first_beaten == second_beaten)
        return first_beaten ? OUTCOME_DRAW : OUTCOME_OPEN;
    return won_by(first_beaten ? 1 : 0);
}

Outcome outcome_of_scores(int first, int second, int margin)
{
    if (first - second >= margin)
        return OUTCOME_FIRST_WINS;
    return second - first >= margin ? OUTCOME_SECOND_WINS : OUTCOME_DRAW;
}

void outcome_codec(Codec *codec, Outcome *outcome)
{
    codec_optional(codec, *outcome == OUTCOME_OPEN);
    CODEC_ENUM(codec, "outcome", outcome, outcome_names);
}

void outcome_declare(Turn *turn, Outcome outcome)
{
    assert(outcome != OUTCOME_OPEN);
    turn->game->over = true;
    turn_tally(turn, "%s", outcome_names[outcome]);
}

void outcome_standings(Outcome outcome, const int scores[SIDES], Standing *standings)
{
    if (outcome == OUTCOME_OPEN)
        outcome = outcome_of_scores(scores[0], scores[1], 1);
    for (int side = 0; side < SIDES; side++) {
        bool behind = outcome_winner(outcome) == other_side(side);
        standings[side] = (Standing){.score = scores[side], .rank = behind ? 2 : 1};
    }
}
