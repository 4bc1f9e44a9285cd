/* The games, and the counting. */
#include "tests/targets/ubonga/survey.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/incidents/deadline.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/score.h"
#include "tests/targets/campaign.h"

enum { DULL_WEEKS = 3 };

/* One game being watched. */
typedef struct {
    Survey *survey;
    const Player *first;
    const Player *rest;
    int dull[MOST_SEATS]; /* weeks running without a decision */
    bool sat_out;
} Sitting;

/* True if the report that the seat has just had brings a decision. */
static bool read_report(Survey *survey, const Desk *desk)
{
    const Game *game = desk->game;
    const Outpost *post = ubonga_post(game, desk->seat);
    const Mission *mission = mission_of_week(post, game->turn - 1);
    const Matter *matter = &post->affairs.matter;
    bool decision = matter->dilemma && dilemma_open_answers(desk->arena, post, matter) > 1;
    survey->reports++;
    survey->decisions += decision;
    if (mission && mission_wants_party(mission) && !party_on_mission(post, mission->week)) {
        survey->missions++;
        survey->out_of_reach += deadline_soonest(post, mission, directive_date(game)) >
                                deadline_last_date(game, mission);
    }
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++)
        survey->regard[circle][regard_of(post, circle) + MOST_REGARD]++;
    return decision;
}

static void note_answer(Survey *survey, const Desk *desk)
{
    const Matter *matter = &ubonga_post(desk->game, desk->seat)->affairs.matter;
    if (matter->dilemma)
        survey->answers[manners_index_of(matter->dilemma)][dilemma_chosen(matter, &desk->sheet)]++;
}

static void give_orders(void *context, Desk *desks, Whim *whim)
{
    Sitting *sitting = context;
    const Game *game = desks->game;
    const Standing *standings = game_standings(desks->arena, game);
    for (int seat = 0; seat < game->seats; seat++) {
        Desk *desk = &desks[seat];
        bool decides = game->turn == 1 || read_report(sitting->survey, desk);
        sitting->dull[seat] = decides ? 0 : sitting->dull[seat] + 1;
        sitting->sat_out |= standings[seat].out || sitting->dull[seat] == DULL_WEEKS;
        manners_play(seat == 0 ? sitting->first : sitting->rest, desk, whim);
        note_answer(sitting->survey, desk);
    }
}

static void count_result(Survey *survey, const Game *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        const Outpost *post = ubonga_post(game, seat);
        survey->scores[seat] += ubonga_score(post).total;
        survey->kept[seat] += post->affairs.falls + post->affairs.successions == 0;
    }
}

Survey *survey_run(Arena *arena, const char *seed, int games, int seats, Player first, Player rest)
{
    Survey *survey = NEW(arena, Survey);
    *survey = (Survey){.games = games, .seats = seats};
    Game blank = campaign_configured(arena, "ubonga", seats);
    for (int number = 1; number <= games; number++) {
        Arena *scratch = arena_new();
        Game game = blank;
        Sitting sitting = {.survey = survey, .first = &first, .rest = &rest};
        campaign_play(scratch, &game, string_format(scratch, "%s/%d", seed, number), give_orders,
                      &sitting);
        count_result(survey, &game);
        survey->sat_out += sitting.sat_out;
        arena_free(scratch);
    }
    return survey;
}

static double mean(const Survey *survey, const int *by_seat)
{
    int sum = 0;
    for (int seat = 0; seat < survey->seats; seat++)
        sum += by_seat[seat];
    return (double)sum / (survey->games * survey->seats);
}

double survey_score(const Survey *survey)
{
    return mean(survey, survey->scores);
}

double survey_kept_percent(const Survey *survey)
{
    return 100 * mean(survey, survey->kept);
}
