#include "pbem/intake/services/commands.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/match/saving.h"
#include "pbem/match/sheets.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/moderate/written.h"
#include "pbem/store/meters.h"

enum { MOST_COMMANDS = 60, LONGEST_COMMAND = 1000 };

/* Mails rehearsed for one moderator in a day: more than are answered, but a bound on the work that
 * a forger can cause. */
enum { MOST_REHEARSALS = 80 };

/* The mail that a command is done for. */
typedef struct {
    Visit *visit;
    Request *request;
    bool is_rehearsal;
} Errand;

static bool write_none(Call *call, const char *path, Bytes bytes, Error *error)
{
    (void)call;
    (void)path;
    (void)bytes;
    return FAIL(error, ERROR_USAGE, WRITTEN_NO_FILES);
}

static const char *read_block(Call *call, const char *path, Error *error)
{
    const char *block = ((const Errand *)call->context)->request->letter;
    if (!string_equal(path, "-"))
        error_set(error, ERROR_USAGE, WRITTEN_NO_FILES);
    else if (!block || !*block)
        error_set(error, ERROR_USAGE, "put its text on the lines below it, and then " LETTER_END);
    else
        return block;
    return NULL;
}

/* A CONFIRM may come late, when the command would fall on another turn than was meant. */
static bool pin_turn(const Sitting *sitting, Request *request, Error *error)
{
    Arena *arena = sitting->call->arena;
    const GameRow *row = sitting->match->row;
    int turn = row->turn;
    if (!call_flag(sitting->call, WRITTEN_TURN_FLAG))
        request->understood =
            string_format(arena, "%s --" WRITTEN_TURN_FLAG " %d", request->understood, turn);
    return call_flag_number(sitting->call, WRITTEN_TURN_FLAG, 0, MOST_TURNS, &turn, error) &&
           (turn == row->turn ||
            FAIL(error, ERROR_DATA,
                 "that was sent in turn %d, and %s is now at turn %d; send it again if you still "
                 "want it",
                 turn, row->name, row->turn));
}

static bool sit(Call *call, Motion motion, Error *error)
{
    const Errand *errand = call->context;
    Visit *visit = errand->visit;
    Request *request = errand->request;
    bool changes = motion.purpose == FOR_WRITING;
    request->must_be_confirmed = changes || (request->command && request->command->tells_secrets);
    if (errand->is_rehearsal && !changes)
        return true;

    Sitting sitting;
    bool is_pinned = changes && request->command && request->command->is_for_one_turn;
    if (!sitting_open(&sitting, visit->host, call, motion, error) ||
        (is_pinned && !pin_turn(&sitting, request, error)) ||
        !sitting_hold(&sitting, motion, error))
        return false;
    for (int i = 0; i < sitting.warnings.count; i++)
        sitting_say(&sitting, "Warning: %s.", sitting.warnings.items[i]);
    if (!changes)
        PUSH(visit->arena, visit->sections, sitting.markup.data);
    else if (!errand->is_rehearsal)
        request->note = string_trim(call->arena, unicode_one_line(call->arena, sitting.text.data));
    return true;
}

static const Venue by_mail = {.is_mail = true, .sit = sit, .read = read_block, .write = write_none};

/* A command that fails changes nothing. */
static bool attempt(Errand errand, const char *line)
{
    Host *host = errand.visit->host;
    Call call = {.arena = errand.visit->arena, .venue = &by_mail, .context = &errand};
    const Command *command = written_command(call.arena, line);
    Progress before = host->progress;
    Error error;
    store_step_begin(host->store);
    bool worked = written_read(command, line, errand.request->letter != NULL, &call, &error) &&
                  call_read_options(&call, &error) && command->run(&call, &error);
    store_step_end(host->store, worked);
    if (!worked)
        host->progress = before;
    return worked || request_refuse_for(errand.request, &error);
}

/* The moderator may be a player, and the command may have changed that very game. */
static bool take_seat_again(Visit *visit)
{
    Error error;
    SeatRow before = *visit->seat;
    GameRow *row = games_by_id(visit->host->store, visit->arena, visit->match->row->id);
    visit->match = row ? match_load(visit->host, visit->arena, row, &error) : NULL;
    if (row && !visit->match)
        return visit_fail(visit, &error);
    visit->seat = row ? match_seat_by_id(visit->match, before.id) : NULL;
    if (visit->seat && string_equal(visit->seat->address, before.address))
        return match_desk(visit->match, visit->seat, &visit->desk, &error) ||
               visit_fail(visit, &error);
    visit->match = NULL;
    visit->seat = NULL;
    visit->old_key = NULL;
    visit->resigned = false;
    visit->desk = (Desk){.arena = visit->arena, .seat = NO_SEAT};
    return true;
}

bool commands_obey(Visit *visit, Request *request, const char *line)
{
    request->match = NULL;
    if (visit->seat)
        match_save(visit->match);
    return attempt((Errand){.visit = visit, .request = request}, line) &&
           (!visit->seat || take_seat_again(visit));
}

/* The line with the command's name in capitals, which no prose is taken for. */
static void spell(Arena *arena, Request *request)
{
    const char *name = request->command->name;
    char *line = written_bare(arena, request->typed);
    char *folded = string_lower(arena, line);
    size_t at = (size_t)(strstr(folded, name) - folded);
    memcpy(line + at, string_upper(arena, name), strlen(name));
    request->understood = line;
}

static const Service *short_word_of(const Request *request, const Service *short_words)
{
    for (const Service *service = short_words; service->serve; service++) {
        if (service->check && keyword_is(request->keyword, service->keyword))
            return service;
    }
    return NULL;
}

/* It meets the games as the commands above have left them, the moderator's own among them. */
static void rehearse_short_word(Visit *visit, Request *request, const Service *service)
{
    Error unused;
    Visit later = *visit;
    if (visit->match)
        later.match = match_find(visit->host, visit->arena, visit->match->row->name, &unused);
    if (service->check(&later, request) && request->stands_for)
        attempt((Errand){visit, request, .is_rehearsal = true}, request->stands_for);
}

void commands_rehearse(Visit *visit, Script *script, const Service *short_words)
{
    Progress before = visit->host->progress;
    int count = 0;
    bool allowed = false;
    EACH (Request, request, *script) {
        const Service *short_word = short_word_of(request, short_words);
        if (!request->command && !short_word)
            continue;
        if (count++ == 0) {
            const char *meter = string_format(visit->arena, "rehearsal/%s", visit->address);
            allowed = meter_spend(visit->host->store, meter, MOST_REHEARSALS, visit->host->now);
            store_step_begin(visit->host->store);
        }
        request->checked = short_word != NULL;
        if (request->command)
            spell(visit->arena, request);
        if (!allowed)
            request_refuse(request, "too many mails with commands have come today");
        else if (count > MOST_COMMANDS)
            request_refuse(request, "one mail can hold only %d commands", MOST_COMMANDS);
        else if (short_word)
            rehearse_short_word(visit, request, short_word);
        else if (strlen(request->typed) > LONGEST_COMMAND)
            request_refuse(request, "a command may be %d letters long at most", LONGEST_COMMAND);
        else
            attempt((Errand){visit, request, .is_rehearsal = true}, request->typed);
    }
    if (count > 0)
        store_step_end(visit->host->store, false);
    visit->host->progress = before;
}

static bool check_command(Visit *visit, Request *request)
{
    if (!request->understood)
        spell(visit->arena, request);
    request->doubtful = request->note != NULL;
    request->source = request->letter ? string_format(visit->arena, "%s\n%s\n" LETTER_END,
                                                      request->understood, request->letter)
                                      : request->understood;
    return !request->note;
}

static bool serve_command(Visit *visit, Request *request)
{
    request->doubtful = !commands_obey(visit, request, request->typed);
    return !request->doubtful;
}

const Service command_services[] = {
    {KEYWORD_COMMAND, TRUST_ADDRESS, check_command, serve_command},
    {0},
};
