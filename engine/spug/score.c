#include "engine/spug/score.h"

#include "base/numbers.h"

static int worth_of(const Game *game, int side, SpugCondition worst)
{
    SpugBand band = spug_side(game, side, worst);
    int worth = 0;
    for (int i = 0; i < band.count; i++)
        worth += spug_profile(band.figures[i])->worth;
    return worth;
}

int spug_losses(const Game *game, int side)
{
    int whole = worth_of(game, side, SPUG_DEAD);
    return 100 * (whole - worth_of(game, side, SPUG_DOWN)) / greater(whole, 1);
}

bool spug_is_broken(const Game *game, int side)
{
    return 4 * worth_of(game, side, SPUG_DOWN) <= worth_of(game, side, SPUG_DEAD);
}

int spug_objective_holder(const Game *game)
{
    const SpugObjective *objective = &spug_scenario(game)->objective;
    const SpugState *state = spug_state(game);
    int worths[SIDES] = {0};
    for (int i = 0; objective->points > 0 && i < state->figure_count; i++) {
        const SpugFigure *figure = &state->figures[i];
        if (spug_fights(figure) &&
            point_distance(figure->at, objective->at) <= SPUG_OBJECTIVE_RADIUS)
            worths[figure->side] += spug_profile(figure)->worth;
    }
    return outcome_winner(outcome_of_scores(worths[0], worths[1], 1));
}

int spug_score(const Game *game, int side)
{
    int held = spug_objective_holder(game) == side ? spug_scenario(game)->objective.points : 0;
    return spug_losses(game, other_side(side)) + held;
}

void spug_standings(const Game *game, Standing *standings)
{
    const int scores[SIDES] = {spug_score(game, 0), spug_score(game, 1)};
    outcome_standings(spug_state(game)->outcome, scores, standings);
}
