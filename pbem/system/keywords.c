#include "pbem/system/keywords.h"

#include <limits.h>

enum { MOST_WORDS_IN_A_NAME = 6, NEVER_BY_WORD = -1 };

const Keyword all_keywords[KEYWORD_COUNT] = {
    [KEYWORD_HELP] = {"HELP", ASKER_ANYONE, .most_words = 0, .usage = "HELP"},
    [KEYWORD_GAMES] = {"GAMES", ASKER_ANYONE, .most_words = 0, .usage = "GAMES"},
    [KEYWORD_RULES] = {"RULES", ASKER_ANYONE, .most_words = 1, .usage = "RULES [<game>]"},
    [KEYWORD_JOIN] = {"JOIN", ASKER_ANYONE, .most_words = 1 + MOST_WORDS_IN_A_NAME,
                      .usage = "JOIN <game> [<name>]"},
    [KEYWORD_WATCH] = {"WATCH", ASKER_ANYONE, .most_words = 1, .usage = "WATCH <game>"},
    [KEYWORD_UNWATCH] = {"UNWATCH", ASKER_ANYONE, .most_words = 1, .usage = "UNWATCH [<game>]"},
    [KEYWORD_CONFIRM] = {"CONFIRM", ASKER_CONFIRMING, .most_words = 1, .usage = "CONFIRM [ALWAYS]"},
    [KEYWORD_READY] = {"READY", ASKER_PLAYER, .most_words = 0, .usage = "READY"},
    [KEYWORD_WAIT] = {"WAIT", ASKER_PLAYER, .most_words = 0, .usage = "WAIT"},
    [KEYWORD_AWAY] = {"AWAY", ASKER_PLAYER, .most_words = 2, .usage = "AWAY <turns>"},
    [KEYWORD_BOOK] = {"AWAY", ASKER_MEMBER, NEVER_BY_WORD, .usage = "AWAY UNTIL <date>"},
    [KEYWORD_UNBOOK] = {"AWAY", ASKER_MEMBER, NEVER_BY_WORD, .usage = "CANCEL AWAY"},
    [KEYWORD_BACK] = {"BACK", ASKER_MEMBER, NEVER_BY_WORD, .usage = "BACK"},
    [KEYWORD_TIMEZONE] = {"TIMEZONE", ASKER_MEMBER, .most_words = 1, .usage = "TIMEZONE <zone>"},
    [KEYWORD_ADDRESS] = {"ADDRESS", ASKER_MEMBER, NEVER_BY_WORD, .usage = "ADDRESS <address>"},
    [KEYWORD_UNSUBSCRIBE] = {"UNSUBSCRIBE", ASKER_MEMBER, .most_words = 0, .usage = "UNSUBSCRIBE"},
    [KEYWORD_FORGET] = {"FORGET", ASKER_MEMBER, NEVER_BY_WORD, .usage = "FORGET ME"},
    [KEYWORD_TELL] = {"TELL", ASKER_PLAYER, .most_words = INT_MAX,
                      .usage = "TELL <player> <words>"},
    [KEYWORD_RESIGN] = {"RESIGN", ASKER_PLAYER, .most_words = 0, .usage = "RESIGN"},
    [KEYWORD_STATUS] = {"STATUS", ASKER_PLAYER, .most_words = 1, .is_lookup = true,
                        .usage = "STATUS [<game>]"},
    [KEYWORD_ORDERS] = {"ORDERS", ASKER_PLAYER, .most_words = 1, .is_lookup = true,
                        .usage = "ORDERS [<game>]"},
    [KEYWORD_REPORT] = {"REPORT", ASKER_PLAYER, .most_words = 2, .is_lookup = true,
                        .usage = "REPORT [<turn>]"},
    [KEYWORD_EXPORT] = {"EXPORT", ASKER_PLAYER, .most_words = 1, .is_lookup = true,
                        .usage = "EXPORT [<game>]"},
    [KEYWORD_ODDS] = {"ODDS", ASKER_PLAYER, .most_words = 1, .is_lookup = true,
                      .usage = "ODDS [<game>]"},
    [KEYWORD_OVERVIEW] = {"STATUS", ASKER_MODERATOR, .most_words = 1, .usage = "STATUS [<game>]"},
    [KEYWORD_PAUSE] = {"PAUSE", ASKER_MODERATOR, .most_words = 1, .usage = "PAUSE [<game>]"},
    [KEYWORD_RESUME] = {"RESUME", ASKER_MODERATOR, .most_words = 1, .usage = "RESUME [<game>]"},
    [KEYWORD_EXTEND] = {"EXTEND", ASKER_MODERATOR, .most_words = 4,
                        .usage = "EXTEND [<game>] <time>"},
    [KEYWORD_RESOLVE] = {"RESOLVE", ASKER_MODERATOR, .most_words = 2,
                         .usage = "RESOLVE [<game>] [<turn>]"},
    [KEYWORD_MESSAGE] = {"TELL", .most_words = NEVER_BY_WORD},
    [KEYWORD_ANSWER] = {"TELL", .most_words = NEVER_BY_WORD},
    [KEYWORD_MORE_TIME] = {"EXTEND", ASKER_PLAYER, .most_words = 4,
                           .usage = "EXTEND [<game>] <time>"},
    [KEYWORD_PROPOSE] = {"PROPOSE", ASKER_PLAYER, .most_words = 1, .usage = "PROPOSE END"},
    [KEYWORD_REMATCH] = {"REMATCH", ASKER_PLAYER, .most_words = 0, .usage = "REMATCH"},
    [KEYWORD_CHALLENGE] = {"CHALLENGE", ASKER_ANYONE, .most_words = INT_MAX,
                           .usage = "CHALLENGE <names> TO <rules>"},
    [KEYWORD_STANDBY] = {"STANDBY", ASKER_ANYONE, .most_words = 1, .usage = "STANDBY [<game>]"},
    [KEYWORD_TABLE] = {"TABLE", ASKER_ANYONE, .most_words = 4, .usage = "TABLE [<rules>] [<year>]"},
    [KEYWORD_COMMAND] = {"PBEM", ASKER_MODERATOR, .most_words = NEVER_BY_WORD},
};

const Saying keyword_sayings[] = {
    {"HELP", "help me, instructions, commands"},
    {"GAMES", "list games, list the games, list of games, the list of games, open games"},
    {"JOIN", "play, play in, sign me up for, sign up for, add me to, take a seat in"},
    {"WATCH", "follow, spectate, observe"},
    {"UNWATCH", "stop watching, stop following, unfollow"},
    {"READY",
     "all ready, ready to go, ready to play, ready to play on, ready to roll, "
     "ready for the next turn, ready for next turn, mark me ready, mark me as ready, good to go, "
     "all set"},
    {"WAIT", "not ready, not ready yet, no longer ready, unready, cancel ready, cancel my ready, "
             "wait for me"},
    {"AWAY", "be away, absent, be absent, on holiday, be on holiday, on vacation, be on vacation"},
    {"TIMEZONE", "time zone, my timezone, my time zone, tz"},
    {"RESIGN", "i quit, quit the game, leave the game, drop out, give up my seat"},
    {"PROPOSE END",
     "propose we end the game, propose that we end the game, propose to end the game, "
     "propose ending the game, propose an end"},
    {"STATUS", "standings, scores"},
    {"REPORT", "last report"},
    {"REMATCH", "play again, another game, return match"},
    {"TABLE", "league table, ratings, leaderboard"},
    {"PAUSE", "suspend, freeze"},
    {"RESUME", "unpause, unfreeze"},
    {"EXTEND", "extend the deadline, extend deadline, postpone, postpone the deadline, delay"},
    {"RESOLVE", "resolve the turn"},
    {"", "me, show, see, list, resend, give, check, latest, current, next, by, game, from the "
         "game, this game, a copy, yet, turn, of, for, that's me done, that's all, that's it"},
    {0},
};

const Keyword *keyword_of_line(Words words, int askers)
{
    for (int id = 0; words.count > 0 && id < KEYWORD_COUNT; id++) {
        const Keyword *keyword = &all_keywords[id];
        if ((keyword->asker & askers) && words.count - 1 <= keyword->most_words &&
            string_equal_any_case(keyword->word, words.items[0].folded))
            return keyword;
    }
    return NULL;
}

const Keyword *keyword_named(const char *word)
{
    return keyword_of_line((Words){.items = &(Word){.folded = word}, .count = 1}, ANY_ASKER);
}

bool keyword_is(const Keyword *keyword, KeywordId id)
{
    return keyword == &all_keywords[id];
}
