/* Measures Ubonga's campaign against its targets, and prints the guide's tables. It takes the
 * number of games; with "detail" after that, it prints only how `sensible` answers each dilemma. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/ubonga/campaign/regard.h"
#include "tests/targets/campaign.h"
#include "tests/targets/ubonga/search.h"
#include "tests/targets/ubonga/survey.h"

enum { USUAL_GAMES = 1000, LEAGUE = 4, SEEN_ENOUGH = 20 };

static Survey *alike(Arena *arena, int games, int seats, Player player)
{
    return survey_run(arena, "targets", games, seats, player, player);
}

static double percent(double part, double whole)
{
    return 100 * part / whole;
}

/* Returns whether the target is met. */
static bool row(const char *measure, const char *target, const char *result, bool met)
{
    printf("| %s | %s | %s%s |\n", measure, target, result, met ? "" : " MISSED");
    (void)fflush(stdout);
    return met;
}

static bool print_targets(Arena *arena, int games, const Survey *sensible, const Survey *league)
{
    const char *orders = search_first_week(arena, divide_up(games, 10));
    const Survey *once = alike(arena, games, 1, (Player){MANNER_ONCE, .orders = orders});
    const Survey *idle = alike(arena, games, 1, (Player){.manner = MANNER_IDLE});
    const Survey *apart = alike(arena, games, LEAGUE, (Player){.manner = MANNER_LONER});
    const Survey *mixed =
        survey_run(arena, "targets", games, LEAGUE, (Player){.manner = MANNER_IDLE},
                   (Player){.manner = MANNER_RANDOM});
    double share = percent(survey_score(once), survey_score(sensible));
    double decisions = percent(sensible->decisions, sensible->reports);
    int out_of_reach = sensible->out_of_reach + league->out_of_reach + mixed->out_of_reach;
    int missions = sensible->missions + league->missions + mixed->missions;
    int sat_out = league->sat_out + apart->sat_out + mixed->sat_out;

    printf("| 24 weeks, %d campaigns | Target | Measured |\n|---|--:|--:|\n", games);
    bool met = row("Score of the best orders sent in week 1 and never again, against `sensible`'s",
                   "60% at most", string_format(arena, "%.0f%%", share), share <= 60);
    met &= row("Posts never lost by `sensible`", "80% or more",
               string_format(arena, "%.1f%%", survey_kept_percent(sensible)),
               survey_kept_percent(sensible) >= 80);
    met &= row("Posts never lost by `idle`", "45% at most",
               string_format(arena, "%.1f%%", survey_kept_percent(idle)),
               survey_kept_percent(idle) <= 45);
    met &= row("Reports that bring a new decision", "75% or more",
               string_format(arena, "%.1f%%", decisions), decisions >= 75);
    met &= row("Missions out of reach when first reported", "none",
               string_format(arena, "%d of %d", out_of_reach, missions), out_of_reach == 0);
    met &= row("Leagues of four in which someone has nothing left to play", "none",
               string_format(arena, "%d of %d", sat_out, 3 * games), sat_out == 0);
    met &= row("Score of four neighbours who help each other, and who don't", "15% more",
               string_format(arena, "%.0f, %.0f", survey_score(league), survey_score(apart)),
               survey_score(league) >= 1.15 * survey_score(apart));
    met &= row("Posts never lost by the same", "80% or more, and fewer",
               string_format(arena, "%.1f%%, %.1f%%", survey_kept_percent(league),
                             survey_kept_percent(apart)),
               survey_kept_percent(league) >= 80 &&
                   survey_kept_percent(apart) < survey_kept_percent(league));
    return met;
}

static void print_manners(Arena *arena, int games, const Survey *sensible)
{
    static const struct {
        Manner manner;
        const char *answers;
    } rows[] = {
        {MANNER_BY_HEART, "Gives each dilemma the answer that `sensible` gives it most"},
        {MANNER_ADDER, "Adds up the regard on each button"},
        {MANNER_FAIR, "Adds up only the four peoples' regard"},
        {MANNER_COURTIER, "Adds up only the governor's and the men's"},
        {MANNER_FIRST, "Presses the first button"},
        {MANNER_SECOND, "Presses the second"},
        {MANNER_LAST, "Presses the last"},
        {MANNER_ANY, "Presses any"},
        {MANNER_SILENT, "Never answers"},
    };
    printf("\n| Keeps the post as `sensible` does, and | Score | Never lost |\n|---|--:|--:|\n");
    printf("| Weighs each answer, as `sensible` | %.0f | %.0f%% |\n", survey_score(sensible),
           survey_kept_percent(sensible));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Survey *survey =
            alike(arena, games, 1, (Player){rows[i].manner, .answers = sensible->answers});
        printf("| %s | %.0f | %.0f%% |\n", rows[i].answers, survey_score(survey),
               survey_kept_percent(survey));
    }
}

static int times_seen(const int *answers)
{
    return answers[0] + answers[1] + answers[2];
}

/* The largest share that any one answer has of its dilemma, in either kind of game. */
static double commonest_answer(const Survey *solo, const Survey *league)
{
    double commonest = 0;
    for (int i = 0; catalogue_at(i); i++) {
        int seen = times_seen(solo->answers[i]) + times_seen(league->answers[i]);
        if (seen < SEEN_ENOUGH || catalogue_at(i) == catalogue_find("arrival"))
            continue; /* every game begins in the same state */
        for (int answer = 0; answer < MOST_ANSWERS; answer++) {
            double share = percent(solo->answers[i][answer] + league->answers[i][answer], seen);
            commonest = share > commonest ? share : commonest;
        }
    }
    return commonest;
}

static void print_spread(Arena *arena, int games, const Survey *sensible, const Survey *league)
{
    double commonest = commonest_answer(sensible, league);
    int at_most = 0;
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++)
        at_most = greater(at_most, sensible->regard[circle][2 * MOST_REGARD]);
    const Survey *rider =
        survey_run(arena, "targets", games, LEAGUE, (Player){.manner = MANNER_LONER},
                   (Player){.manner = MANNER_SENSIBLE});
    printf("\n| Also | Measured |\n|---|--:|\n");
    printf(
        "| The most that `sensible` favours one answer to any dilemma after the first | %.0f%% |\n",
        commonest);
    printf("| Weeks at +6, for the regard that is there most | %.1f%% |\n",
           percent(at_most, sensible->reports));
    printf("| Score of each seat of four, going down the river |");
    for (int seat = 0; seat < LEAGUE; seat++)
        printf("%s %.0f", seat ? "," : "", (double)league->scores[seat] / games);
    printf(" |\n| Score of the first, if it alone never helps | %.0f |\n",
           (double)rider->scores[0] / games);
}

static void print_detail(const Survey *survey)
{
    for (int i = 0; catalogue_at(i); i++) {
        const Dilemma *dilemma = catalogue_at(i);
        int seen = times_seen(survey->answers[i]);
        if (dilemma->outcome)
            continue;
        printf("%-11s %.2f a game:", dilemma->key, (double)seen / survey->games);
        for (int answer = 0; answer < dilemma_answer_count(dilemma); answer++)
            printf(" %s %.0f%%", dilemma->answers[answer].word,
                   percent(survey->answers[i][answer], greater(seen, 1)));
        printf("\n");
    }
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++) {
        printf("%-11s %% of weeks from -6 to +6:", regard_circles[circle]);
        for (int step = 0; step <= 2 * MOST_REGARD; step++)
            printf(" %2.0f", percent(survey->regard[circle][step], survey->reports));
        printf("\n");
    }
    printf("score %.0f, never lost %.1f%%\n", survey_score(survey), survey_kept_percent(survey));
}

int main(int argc, char **argv)
{
    int games = campaign_games(argc, argv, USUAL_GAMES);
    Arena *arena = arena_new();
    const Survey *sensible = alike(arena, games, 1, (Player){.manner = MANNER_SENSIBLE});
    bool met = true;
    if (argc > 2) {
        print_detail(sensible);
    } else {
        const Survey *league = alike(arena, games, LEAGUE, (Player){.manner = MANNER_SENSIBLE});
        met = print_targets(arena, games, sensible, league);
        print_manners(arena, games, sensible);
        print_spread(arena, games, sensible, league);
    }
    arena_free(arena);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
