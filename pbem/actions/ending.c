#include "pbem/actions/ending.h"

#include "pbem/actions/rounds.h"
#include "pbem/match/journal.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"

bool ending_call_off(Match *match, const char *text, Error *error)
{
    if (match->row->phase == PHASE_OPEN) {
        match_note_action(match, "end", text, NULL);
        match->row->phase = PHASE_FINISHED;
        notify_players(match, NULL, "called off", text);
        return true;
    }
    if (!match_require_running(match, error) || !match_require_consent(match, error))
        return false;
    match_note_action(match, "end", text, NULL);
    digest_add(match->host, match->row->name, notice_words(match, "news_ended", NULL));
    return round_play(match, &(Plays){.called_off = true, .notice = text}, error);
}
