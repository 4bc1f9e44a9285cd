/* Sorts a turn's events into the reader's story and the news, and words each by its phrase. */
#include "pbem/render/story.h"

#include "pbem/render/markup_words.h"

/* A run of phrases. It counts each type, so that a type's phrases take turns. */
typedef struct {
    Text markup;
    Json *told;
} Narration;

static Json *as_read_by(Arena *arena, const Json *event, int seat)
{
    Json *data = json_copy(arena, event);
    json_put_bool(data, "mine", json_get_int(event, "seat", -1) == seat + 1);
    json_put_bool(data, "at_me", json_get_int(event, "other_seat", -1) == seat + 1);
    return data;
}

static const char *word_event(Templates *templates, Arena *arena, const Game *game, int seat,
                              const Json *event, int told_before)
{
    const Json *data = as_read_by(arena, event, seat);
    const char *type = json_get_string(event, "type", "");
    const char *phrase = templates_render_phrase(
        templates, arena, templates_find_book(templates, arena, game->rules->name, type), type,
        json_get_int(event, "phrase", game->turn + told_before), data);
    return string_trim(arena, phrase);
}

const char *story_phrase(Templates *templates, Arena *arena, const Game *game, int seat,
                         const Json *event)
{
    return word_event(templates, arena, game, seat, event, 0);
}

static void tell(Narration *narration, Templates *templates, const Desk *desk, const Json *event)
{
    const char *type = json_get_string(event, "type", "");
    int told = json_get_int(narration->told, type, 0);
    json_put_int(narration->told, type, told + 1);
    const char *phrase = word_event(templates, desk->arena, desk->game, desk->seat, event, told);
    if (!*phrase)
        return;
    bool joins = string_starts(phrase, "- ") || string_starts(phrase, "| ");
    if (narration->markup.size > 0)
        text_add(&narration->markup, joins ? "\n" : "\n\n");
    text_add(&narration->markup, phrase);
}

static bool is_story(const Json *event, int seat)
{
    Audience audience = event_audience(event);
    return (audience == TOLD_TO_ALL || audience == TOLD_TO_SEATS) && event_concerns(event, seat);
}

static bool is_news(const Json *event, int seat)
{
    Audience audience = event_audience(event);
    if (audience == TOLD_AS_NEWS && !json_get(event, "seat"))
        return true;
    return (audience == TOLD_TO_ALL || audience == TOLD_AS_NEWS) && !event_concerns(event, seat);
}

const char *story_headline(Templates *templates, const Desk *desk, const Json *events)
{
    Arena *arena = desk->arena;
    int seat = desk->seat;
    const char *book = string_format(arena, "%s/headlines.txt", desk->game->rules->name);
    if (!templates_has(templates, book))
        return "";
    Strings types = templates_phrase_types(templates, arena, book);
    for (int i = 0; i < types.count; i++) {
        JSON_EACH (event, events) {
            if (!string_equal(json_get_string(event, "type", ""), types.items[i]) ||
                (seat != NO_SEAT && !is_story(event, seat) && !is_news(event, seat)))
                continue;
            const char *phrase =
                templates_render_phrase(templates, arena, book, types.items[i], desk->game->turn,
                                        as_read_by(arena, event, seat));
            const char *words = markup_span(arena, string_trim(arena, phrase)).text;
            if (*words)
                return words;
        }
    }
    return "";
}

static void put_story_and_news(Json *data, Templates *templates, const Desk *desk,
                               const Json *events)
{
    Narration story = {text_new(desk->arena), json_object(desk->arena)};
    Narration news = {text_new(desk->arena), json_object(desk->arena)};
    JSON_EACH (event, events) {
        if (is_story(event, desk->seat))
            tell(&story, templates, desk, event);
        else if (is_news(event, desk->seat))
            tell(&news, templates, desk, event);
    }
    json_put_string(data, "story", story.markup.data);
    json_put_string(data, "news", news.markup.data);
}

Json *story_data(Templates *templates, const Desk *desk, const Json *events)
{
    const Game *game = desk->game;
    const Rules *rules = game->rules;
    Json *data = json_object(desk->arena);
    json_put_string(data, "title", rules->title);
    json_put_string(data, "credit", rules->credit);
    if (desk->seat != NO_SEAT)
        json_put_string(data, "you", game->names[desk->seat]);
    json_put_int(data, "turn", game->turn);
    json_put_int(data, "turns", game->turns);
    if (game->over || game->turn > rules->first_turn)
        json_put_int(data, "played", game->over ? game->turn : game->turn - 1);
    json_put_bool(data, "over", game->over);
    json_put(data, "view", rules->view(desk));
    if (rules->odds && desk->seat != NO_SEAT)
        json_put(data, "odds", rules->odds(desk));
    put_story_and_news(data, templates, desk, events);
    json_put_string(data, "headline", story_headline(templates, desk, events));
    return data;
}

const char *story_part(Templates *templates, Arena *arena, const Rules *rules, const char *part,
                       const Json *data)
{
    return templates_render(templates, arena, string_format(arena, "%s/%s.txt", rules->name, part),
                            data);
}

const char *story_appendix(Templates *templates, Arena *arena, const Rules *rules, const Json *data)
{
    const char *name = string_format(arena, "%s/appendix.txt", rules->name);
    return templates_has(templates, name) ? templates_render(templates, arena, name, data) : "";
}

Json *story_result(Arena *arena, const Game *game, int seat)
{
    const Standing *standings = game_standings(arena, game);
    Strings winners = {0};
    for (int other = 0; other < game->seats; other++) {
        if (standings[other].rank == 1)
            PUSH(arena, winners, game->names[other]);
    }
    Json *result = json_object(arena);
    json_put_string(result, "winners",
                    string_join(arena, winners.items, winners.count, ", ", " and "));
    json_put_bool(result, "shared", winners.count > 1);
    json_put_bool(result, "solo", game->seats == 1);
    json_put_bool(result, "mine", seat != NO_SEAT && standings[seat].rank == 1);
    return result;
}

Json *story_dice(Arena *arena, const Dice *dice)
{
    Json *list = json_array(arena);
    EACH (const Roll, roll, dice->rolls) {
        Json *entry = json_put_object(list, NULL);
        json_put_string(entry, "label", roll->label);
        json_put_int(entry, "sides", roll->sides);
        json_put_int(entry, "value", roll->value);
        json_put_string(entry, "note", roll->note);
    }
    return list;
}
