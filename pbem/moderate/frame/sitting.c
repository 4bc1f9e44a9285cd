#include "pbem/moderate/frame/sitting.h"

#include "base/unicode.h"
#include "pbem/audit/beacon.h"
#include "pbem/match/saving.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/render/page_text.h"

bool sitting_open(Sitting *sitting, Host *host, Call *call, Motion motion, Error *error)
{
    *sitting = (Sitting){
        .call = call, .host = host, .text = text_new(call->arena), .markup = text_new(call->arena)};
    if (motion.scope == ON_THE_HOME)
        return true;
    sitting->match = match_find(host, call->arena, call->arguments.items[0], error);
    if (!sitting->match || motion.scope == ON_A_GAME)
        return sitting->match != NULL;
    sitting->seat = match_find_seat(sitting->match, call->arguments.items[1], error);
    return sitting->seat != NULL;
}

bool sitting_hold(Sitting *sitting, Motion motion, Error *error)
{
    if (!motion.business(sitting, error))
        return false;
    if (sitting->match && motion.purpose == FOR_WRITING)
        match_save(sitting->match);
    return true;
}

bool sitting_change_after_inbox(Call *call, Scope scope, Staleness stales, Business *business,
                                Error *error)
{
    return call->venue->sit(call, (Motion){scope, FOR_WRITING, stales, business}, error);
}

bool sitting_change(Call *call, Scope scope, Business *business, Error *error)
{
    return sitting_change_after_inbox(call, scope, STALES_NOTHING, business, error);
}

bool sitting_look(Call *call, Scope scope, Business *business, Error *error)
{
    return call->venue->sit(call, (Motion){scope, FOR_READING, STALES_NOTHING, business}, error);
}

/* For a mail, adds text through a template that keeps it from being taken for markup. */
static void mark_up(Sitting *sitting, const char *line)
{
    Arena *arena = sitting->call->arena;
    if (!sitting->call->venue->is_mail)
        return;
    Json *data = json_object(arena);
    json_put_string(data, "line", line);
    text_add(&sitting->markup, templates_render(sitting->host->templates, arena, "said.txt", data));
}

void sitting_quote(Sitting *sitting, const char *text)
{
    text_add(&sitting->text, text);
    mark_up(sitting, text);
}

void sitting_warn(Sitting *sitting, const char *warning)
{
    if (warning)
        PUSH(sitting->call->arena, sitting->warnings, warning);
}

bool sitting_say(Sitting *sitting, const char *format, ...)
{
    Arena *arena = sitting->call->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_vformat(arena, format, arguments);
    va_end(arguments);
    text_addf(&sitting->text, "%s\n", unicode_one_line(arena, line));
    mark_up(sitting, unicode_one_line(arena, line));
    return true;
}

bool sitting_say_turn(Sitting *sitting)
{
    const GameRow *row = sitting->match->row;
    if (row->phase == PHASE_FINISHED)
        return sitting_say(sitting, "%s is finished.", row->name);
    if (match_is_locked(sitting->match))
        return sitting_say(
            sitting, "Turn %d of %s is locked, and the first run after %s resolves it.", row->turn,
            row->name, moment_words(sitting->call->arena, beacon_time(row->lock_round), row->zone));
    if (row->pause)
        return sitting_say(sitting, "%s is paused at turn %d.", row->name, row->turn);
    if (!row->deadline)
        return sitting_say(
            sitting, "Turn %d of %s is open until everyone is READY, or `pbem resolve %s %d`.",
            row->turn, row->name, row->name, row->turn);
    return sitting_say(sitting, "Turn %d of %s is open until %s.", row->turn, row->name,
                       moment_words(sitting->call->arena, row->deadline, row->zone));
}

bool sitting_propose(Sitting *sitting, Proposal proposal, const char *done, Error *error)
{
    Strings asked;
    if (!consent_seek(sitting->match, proposal, &asked, error))
        return false;
    if (asked.count > 0)
        return sitting_say(
            sitting, "%s is a fair game, so that is done once %s %s replied CONFIRM.",
            sitting->match->row->name,
            string_join(sitting->call->arena, asked.items, asked.count, ", ", " and "),
            asked.count == 1 ? "has" : "have");
    return (!done || sitting_say(sitting, "%s", done)) && sitting_say_turn(sitting);
}

bool sitting_show(Sitting *sitting, const char *template_name, const Json *data)
{
    Arena *arena = sitting->call->arena;
    Page page = {.title = "",
                 .markup = templates_render(sitting->host->templates, arena, template_name, data)};
    text_add(&sitting->text, page_text(arena, &page));
    text_addf(&sitting->markup, "\n%s\n", page.markup);
    return true;
}

bool read_typed_orders(Call *call, const char *path, Error *error)
{
    TypedOrders *typed = NEW(call->arena, TypedOrders);
    call->prepared = typed;
    typed->source = string_equal(path, "-") ? "standard input" : path;
    typed->source = call->venue->is_mail ? "orders" : typed->source;
    typed->is_strict = call->venue->is_mail;
    typed->text = call_read(call, path, error);
    return typed->text != NULL;
}
