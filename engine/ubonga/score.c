/* Adds up a score. */
#include "engine/ubonga/score.h"

#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/post/work.h"

const ScoreRow ubonga_score_table[] = {
    [SCORE_WEEKS] = {"weeks", .points = 1, .per = 1},
    [SCORE_MERIT] = {"merit", .points = 1, .per = 1},
    [SCORE_EXPLORED] = {"explored", .points = 1, .per = 2},
    [SCORE_FRIENDS] = {"friends", .points = 4, .per = 1},
    [SCORE_WORKS] = {"works", .points = 1, .per = 1},
    [SCORE_SOLDIERS] = {"soldiers", .points = -2, .per = 1},
    [SCORE_PORTERS] = {"porters", .points = -1, .per = 1},
    [SCORE_DEFEAT] = {"defeat", .points = -20, .per = 1},
    [SCORE_UNSERVED] = {"unserved", .points = -2, .per = 1},
    [SCORE_REGARD] = {"regard", .points = 1, .per = 1},
    [SCORE_SUCCESSIONS] = {"successions", .points = -25, .per = 1},
    [SCORE_FALLS] = {"falls", .points = -30, .per = 1},
};

static int weeks_unserved(const Outpost *post)
{
    return post->fate == FATE_IN_COMMAND ? 0 : post->weeks_unserved;
}

Score ubonga_score(const Outpost *post)
{
    const Affairs *affairs = &post->affairs;
    int explored = atlas_explored(&post->atlas) - affairs->charted_by_others;
    int friends = village_count_friendly(post) - affairs->befriended_by_others;
    Score score = {.counts = {
                       [SCORE_WEEKS] = post->weeks_held,
                       [SCORE_MERIT] = post->merit,
                       [SCORE_EXPLORED] = greater(0, explored),
                       [SCORE_FRIENDS] = greater(0, friends),
                       [SCORE_SOLDIERS] = post->soldiers_lost,
                       [SCORE_PORTERS] = post->porters_lost,
                       [SCORE_DEFEAT] = post->fate != FATE_IN_COMMAND,
                       [SCORE_UNSERVED] = weeks_unserved(post),
                       [SCORE_REGARD] = affairs->regard_points,
                       [SCORE_SUCCESSIONS] = affairs->successions,
                       [SCORE_FALLS] = affairs->falls,
                   }};
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        score.counts[SCORE_WORKS] += work_is_built(post, detail) ? work_table[detail].points : 0;
    for (ScorePart part = 0; part < SCORE_COUNT; part++) {
        const ScoreRow *row = &ubonga_score_table[part];
        score.points[part] = score.counts[part] / row->per * row->points;
        score.total += score.points[part];
    }
    return score;
}

static bool ranks_above(const Game *game, const Standing *standings, int a, int b)
{
    if (standings[a].out != standings[b].out)
        return standings[b].out;
    int sooner = weeks_unserved(ubonga_post(game, b)) - weeks_unserved(ubonga_post(game, a));
    return sooner ? sooner > 0 : standings[a].score > standings[b].score;
}

void ubonga_standings(const Game *game, Standing *standings)
{
    for (int seat = 0; seat < game->seats; seat++) {
        const Outpost *post = ubonga_post(game, seat);
        standings[seat] = (Standing){
            .score = ubonga_score(post).total,
            .rank = 1,
            .out = post->fate != FATE_IN_COMMAND,
        };
    }
    for (int seat = 0; seat < game->seats; seat++)
        for (int other = 0; other < game->seats; other++)
            standings[seat].rank += ranks_above(game, standings, other, seat);
}

int ubonga_leader(const Game *game)
{
    Standing standings[MOST_SEATS] = {0};
    ubonga_standings(game, standings);
    int leader = 0;
    while (standings[leader].rank != 1)
        leader++;
    return leader;
}
