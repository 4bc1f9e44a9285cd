#include "pbem/system/proofreader.h"

#include <string.h>

#include "pbem/system/asks.h"
#include "pbem/system/typed.h"

enum { MOST_REMEMBERED = 200, LONGEST_REMEMBERED = 400 };

typedef struct {
    const Rules *rules;
    const Glance *glance;
} RulesGlance;

struct Handbook {
    Arena *arena;
    const Glance *for_host; /* NULL until it is needed */
    LIST(RulesGlance) for_rules;
    Strings no_requests; /* the latest, after a close look; a turn's mails have many lines alike */
    Arena *notes;        /* which holds those */
};

struct Proofreader {
    Handbook *handbook;
    Desk desk;
    const Glance *for_game; /* NULL if the desk takes no orders */
    Strings no_orders;      /* likewise, but what is an order depends on the desk */
};

Handbook *handbook_new(Arena *arena)
{
    Handbook *handbook = NEW(arena, Handbook);
    handbook->arena = arena;
    handbook->notes = arena_child(arena);
    return handbook;
}

static const Glance *host_glance(Arena *arena)
{
    Glance *glance = glance_new(arena);
    glance_learn_sayings(glance, keyword_sayings);
    for (const Keyword *keyword = all_keywords; keyword < all_keywords + KEYWORD_COUNT; keyword++)
        glance_learn_verb(glance, keyword->usage ? keyword->usage : keyword->word);
    return glance;
}

static const Glance *rules_glance(Handbook *handbook, const Rules *rules)
{
    EACH (const RulesGlance, known, handbook->for_rules) {
        if (known->rules == rules)
            return known->glance;
    }
    RulesGlance fresh = {rules, orders_glance(handbook->arena, rules)};
    PUSH(handbook->arena, handbook->for_rules, fresh);
    return fresh.glance;
}

static const Glance *game_glance(Handbook *handbook, const Desk *desk)
{
    Glance *glance = glance_copy(desk->arena, rules_glance(handbook, desk->game->rules));
    for (int seat = 0; seat < desk->game->seats; seat++)
        glance_learn_words(glance, desk->game->names[seat]);
    return glance;
}

Proofreader *proofreader_new(Handbook *handbook, const Desk *desk)
{
    if (!handbook->for_host)
        handbook->for_host = host_glance(handbook->arena);
    Proofreader *proofreader = NEW(desk->arena, Proofreader);
    proofreader->handbook = handbook;
    proofreader->desk = *desk;
    proofreader->for_game = typed_takes_orders(desk) ? game_glance(handbook, desk) : NULL;
    return proofreader;
}

static void remember(Arena *arena, Strings *lines, const char *line)
{
    if (lines->count < MOST_REMEMBERED && strlen(line) <= LONGEST_REMEMBERED)
        PUSH(arena, *lines, string_copy(arena, line));
}

static bool is_request(Proofreader *proofreader, const char *line)
{
    Handbook *handbook = proofreader->handbook;
    if (!glance_may_be_order(handbook->for_host, line) || strings_hold(handbook->no_requests, line))
        return false;
    if (typed_asks_the_host(proofreader->desk.arena, line))
        return true;
    if (handbook->no_requests.count == MOST_REMEMBERED) {
        arena_reset(handbook->notes);
        handbook->no_requests = (Strings){0};
    }
    remember(handbook->notes, &handbook->no_requests, line);
    return false;
}

static bool is_order(Proofreader *proofreader, const char *line)
{
    if (!proofreader->for_game || !glance_may_be_order(proofreader->for_game, line) ||
        strings_hold(proofreader->no_orders, line))
        return false;
    if (orders_recognise(&proofreader->desk, line))
        return true;
    remember(proofreader->desk.arena, &proofreader->no_orders, line);
    return false;
}

bool proofreader_objects(Proofreader *proofreader, const char *line)
{
    return is_request(proofreader, line) || is_order(proofreader, line);
}

bool proofreader_suspects(const Proofreader *proofreader, const char *line)
{
    return glance_may_be_order(proofreader->handbook->for_host, line) ||
           (proofreader->for_game && glance_may_be_order(proofreader->for_game, line));
}

Strings proofreader_cleared(const Proofreader *proofreader)
{
    return proofreader->no_orders;
}
