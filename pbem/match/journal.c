#include "pbem/match/journal.h"

#include "base/json_text.h"

static const char *with_consent(const Match *match, const char *text)
{
    Strings names = {0};
    JSON_EACH (seat, json_get(match->consent, "agreed"))
        PUSH(match->arena, names, match->game.names[json_int(seat)]);
    if (names.count == 0)
        return text;
    return string_format(match->arena, "%s %s agreed.", text,
                         string_join(match->arena, names.items, names.count, ", ", " and "));
}

Json *match_actions(const Match *match)
{
    Error unused;
    Json *actions = json_parse(match->arena, string_bytes(match->row->actions), &unused);
    return json_is_array(actions) ? actions : json_array(match->arena);
}

void match_note_action(Match *match, const char *action, const char *text, const char *supersedes)
{
    GameRow *row = match->row;
    text = with_consent(match, text);
    host_log(match->host, row->name, action, "%s", text);
    if (row->phase == PHASE_OPEN)
        return;

    Json *actions = match_actions(match);
    Json *entry = json_put_object(actions, NULL);
    json_put_string(entry, "action", action);
    json_put_string(entry, "text", text);
    if (supersedes)
        json_put_string(entry, "supersedes", supersedes);
    JSON_EACH (member, match->consent)
        json_put(entry, json_key(member), member);
    row->actions = json_canonical(match->arena, actions);
}
