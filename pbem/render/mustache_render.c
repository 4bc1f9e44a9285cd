#include "pbem/render/mustache_render.h"

#include <string.h>

/* The values that names are looked up in, innermost first. */
typedef struct Context {
    const Json *value;
    const struct Context *outer;
} Context;

typedef struct {
    const MustacheSetting *setting;
    Text *output;
    const char *indent;
    int depth;
    int steps;
    Error *error;
} Renderer;

/* The first `size` bytes of `name`, a dotted path. Only its first part looks outwards. */
static const Json *look_up(const Context *scope, const char *name, size_t size)
{
    if (size == 1 && *name == '.')
        return scope->value;
    const Json *found = NULL;
    for (size_t start = 0; start < size;) {
        const char *dot = memchr(name + start, '.', size - start);
        size_t length = dot ? (size_t)(dot - name) - start : size - start;
        if (start > 0)
            found = json_get_sized(found, name + start, length);
        for (; start == 0 && scope && !found; scope = scope->outer)
            found = json_get_sized(scope->value, name, length);
        start += length + 1;
    }
    return found;
}

static bool is_true(const Json *value)
{
    if (json_is_number(value))
        return json_decimal(value) != 0;
    if (json_is_string(value))
        return *json_string(value) != '\0';
    if (json_is_array(value))
        return json_first(value) != NULL;
    return json_is_true(value) || json_is_object(value);
}

static const Json *look_up_stem(const Context *scope, const char *name, const char *suffix)
{
    return string_ends(name, suffix) ? look_up(scope, name, strlen(name) - strlen(suffix)) : NULL;
}

static bool suffix_holds(const Context *scope, const char *name)
{
    if (!strchr(name, '_'))
        return false;
    const Json *number = look_up_stem(scope, name, MUSTACHE_IS_ONE);
    if (json_is_number(number))
        return json_decimal(number) == 1;
    return is_true(look_up_stem(scope, name, MUSTACHE_HAS_ANY));
}

/* For {{count_s}}. */
static const char *plural_ending(const Context *scope, const char *name)
{
    const Json *number = look_up_stem(scope, name, MUSTACHE_PLURAL);
    return json_is_number(number) && json_decimal(number) != 1 ? "s" : "";
}

static const char *spell(Arena *arena, const Json *value)
{
    if (json_is_string(value))
        return json_string(value);
    if (json_is_number(value) && json_decimal(value) == json_int(value))
        return string_format(arena, "%d", json_int(value));
    if (json_is_number(value))
        return string_format(arena, "%.15g", json_decimal(value));
    if (json_is_bool(value))
        return json_is_true(value) ? "true" : "false";
    return "";
}

static void render_value(Renderer *renderer, const Tag *tag, const Context *scope)
{
    const Json *value = look_up(scope, tag->text, tag->size);
    const char *spelling =
        value ? spell(renderer->output->arena, value) : plural_ending(scope, tag->text);
    if (tag->kind == TAG_VALUE)
        renderer->setting->escape(renderer->output, spelling);
    else
        text_add(renderer->output, spelling);
}

static bool render_tags(Renderer *renderer, const Mustache *mustache, int first, int end,
                        const Context *scope);

static bool render_section(Renderer *renderer, const Mustache *mustache, int index,
                           const Context *scope)
{
    const Tag *tag = &mustache->tags.items[index];
    const Json *value = look_up(scope, tag->text, tag->size);
    bool holds = value ? is_true(value) : suffix_holds(scope, tag->text);
    if (holds == (tag->kind == TAG_INVERTED))
        return true;
    if (!holds || !value || json_is_bool(value))
        return render_tags(renderer, mustache, index + 1, tag->end, scope);
    if (!json_is_array(value))
        return render_tags(renderer, mustache, index + 1, tag->end, &(Context){value, scope});
    JSON_EACH (item, value) {
        renderer->steps++;
        if (!render_tags(renderer, mustache, index + 1, tag->end, &(Context){item, scope}))
            return false;
    }
    return true;
}

static bool render_partial(Renderer *renderer, const Tag *tag, const Context *scope)
{
    const MustacheSetting *setting = renderer->setting;
    const Mustache *partial = setting->find_partial(setting->context, tag->text);
    if (!partial)
        return true;
    const char *outer = renderer->indent;
    if (!tag->indent)
        renderer->indent = "";
    else if (*tag->indent)
        renderer->indent = string_format(renderer->output->arena, "%s%s", outer, tag->indent);
    bool ok = render_tags(renderer, partial, 0, partial->tags.count, scope);
    renderer->indent = outer;
    return ok;
}

static bool within_limits(Renderer *renderer, const Mustache *mustache, const Tag *tag)
{
    const char *fault = NULL;
    if (renderer->depth > MUSTACHE_DEPTH_LIMIT)
        fault = "partials and sections nest too deep; does a template include itself?";
    else if (++renderer->steps > MUSTACHE_STEP_LIMIT)
        fault = "sections or partials repeat too often; nest fewer of them";
    else if (renderer->output->size > MUSTACHE_OUTPUT_LIMIT)
        fault = "the text grows too long; repeat less of it";
    if (fault)
        return FAIL(renderer->error, ERROR_DATA, "%s:%d: %s", mustache->file, tag->line, fault);
    return true;
}

static bool render_tags(Renderer *renderer, const Mustache *mustache, int first, int end,
                        const Context *scope)
{
    bool ok = true;
    renderer->depth++;
    for (int index = first; ok && index < end; index++) {
        const Tag *tag = &mustache->tags.items[index];
        if (!within_limits(renderer, mustache, tag))
            return false;
        switch (tag->kind) {
        case TAG_TEXT:
            text_add_bytes(renderer->output, tag->text, tag->size);
            break;
        case TAG_LINE_START:
            text_add(renderer->output, renderer->indent);
            break;
        case TAG_VALUE:
        case TAG_RAW_VALUE:
            render_value(renderer, tag, scope);
            break;
        case TAG_SECTION:
        case TAG_INVERTED:
            ok = render_section(renderer, mustache, index, scope);
            index = tag->end - 1;
            break;
        case TAG_PARTIAL:
            ok = render_partial(renderer, tag, scope);
            break;
        }
    }
    renderer->depth--;
    return ok;
}

bool mustache_render(const Mustache *mustache, const Json *data, const MustacheSetting *setting,
                     Text *output, Error *error)
{
    Renderer renderer = {.setting = setting, .output = output, .indent = "", .error = error};
    return render_tags(&renderer, mustache, 0, mustache->tags.count, &(Context){data, NULL});
}

void mustache_escape_html(Text *output, const char *value)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (*value) {
        size_t plain = strcspn(value, special);
        text_add_bytes(output, value, plain);
        value += plain;
        if (*value)
            text_add(output, entities[strchr(special, *value++) - special]);
    }
}
