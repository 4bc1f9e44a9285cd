/* Finds each template, built in or overridden. An override that cannot be read, parsed or rendered
 * is noted once and set aside, so that rendering itself never fails. */
#include "pbem/render/templates.h"

#include <assert.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "pbem/render/markup.h"
#include "pbem/render/markup_words.h"
#include "pbem/render/mustache_render.h"
#include "pbem/render/value_names.h"
#include "pbem/render/wording.h"
#include "pbem/system/files.h"

static const char built_in_folder[] = "templates/";

typedef struct {
    const char *name;
    const EmbeddedFile *file;
    const Wording *built_in; /* NULL until first used */
    const Wording *override; /* NULL if there is none, or it is broken */
} Template;

struct Templates {
    Arena *arena;
    const char *folder; /* NULL if there is none */
    LIST(Template) all;
    Strings problems;
};

/* One attempt at rendering, which knows whom to blame if it runs away. */
typedef struct {
    Templates *templates;
    Template *last_override;
} Rendering;

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Template *)one)->name, ((const Template *)other)->name);
}

Templates *templates_open(Arena *arena, const char *folder)
{
    Templates *templates = NEW(arena, Templates);
    templates->arena = arena;
    if (folder && file_exists(folder))
        templates->folder = string_copy(arena, folder);
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        if (!string_starts(file->path, built_in_folder))
            continue;
        Template template = {.name = file->path + strlen(built_in_folder), .file = file};
        PUSH(arena, templates->all, template);
    }
    qsort(templates->all.items, (size_t)templates->all.count, sizeof(Template), by_name);
    return templates;
}

static Template *find(const Templates *templates, const char *name)
{
    return bsearch(&(Template){.name = name}, templates->all.items, (size_t)templates->all.count,
                   sizeof(Template), by_name);
}

bool templates_has(const Templates *templates, const char *name)
{
    return find(templates, name) != NULL;
}

static void note_problem(Templates *templates, const char *problem)
{
    EACH (const char *, known, templates->problems) {
        if (string_equal(*known, problem))
            return;
    }
    PUSH(templates->arena, templates->problems, problem);
}

static void set_aside(Templates *templates, Template *template, const Error *error)
{
    template->override = NULL;
    note_problem(templates, string_format(templates->arena, "%s (using the built-in %s instead)",
                                          error->message, template->name));
}

/* An override may name only the phrases and partials that the program has. */
static bool check_names(const Templates *templates, const Template *template, Error *error)
{
    EACH (const Piece, piece, *template->override) {
        const char *file = piece->mustache->file;
        if (wording_count(template->built_in, piece->type) == 0)
            return FAIL(error, ERROR_DATA, "%s:%d: no event has the type [%s]", file, piece->line,
                        piece->type);
        EACH (const Tag, tag, piece->mustache->tags) {
            if (tag->kind == TAG_PARTIAL && !templates_has(templates, tag->text))
                return FAIL(error, ERROR_DATA, "%s:%d: there is no template %s to include", file,
                            tag->line, tag->text);
        }
    }
    return true;
}

static void load_override(Templates *templates, Template *template)
{
    const char *path = path_from(templates->arena, templates->folder, template->name);
    if (!file_exists(path))
        return;
    Error error;
    const char *source = NULL;
    if (string_equal(template->name, AUDIT_TRAIL_TEMPLATE))
        error_set(&error, ERROR_DATA, "%s: `pbem verify` reads these lines, so they are fixed",
                  path);
    else
        source = file_read_typed(templates->arena, path, &error);
    if (source)
        template->override = wording_parse(templates->arena, path, source, &error);
    if (!template->override || !check_names(templates, template, &error))
        set_aside(templates, template, &error);
}

static void load(Templates *templates, Template *template)
{
    if (template->built_in)
        return;
    Error error;
    const EmbeddedFile *file = template->file;
    template->built_in = wording_parse(templates->arena, file->path, file->text, &error);
    if (!template->built_in) {
        (void)fprintf(stderr, "pbem: a built-in template is broken: %s\n", error.message);
        abort();
    }
    if (templates->folder)
        load_override(templates, template);
}

static const Mustache *choose(Rendering *attempt, const char *name, const char *type, int choice)
{
    Template *template = find(attempt->templates, name);
    assert(template && "only built-in templates can be rendered or included");
    load(attempt->templates, template);
    const Mustache *override = wording_choose(template->override, type, choice);
    if (!override)
        return wording_choose(template->built_in, type, choice);
    attempt->last_override = template;
    return override;
}

static const Mustache *find_partial(void *attempt, const char *name)
{
    return choose(attempt, name, "", 0);
}

const char *templates_render_phrase(Templates *templates, Arena *arena, const char *book,
                                    const char *type, int choice, const Json *data)
{
    for (;;) {
        Rendering attempt = {.templates = templates};
        MustacheSetting setting = {
            .escape = string_ends(book, ".html") ? mustache_escape_html : markup_escape,
            .find_partial = find_partial,
            .context = &attempt,
        };
        const Mustache *mustache = choose(&attempt, book, type, choice);
        Text output = text_new(arena);
        Error error;
        if (!mustache || mustache_render(mustache, data, &setting, &output, &error) ||
            !attempt.last_override)
            return output.data;
        set_aside(templates, attempt.last_override, &error);
    }
}

const char *templates_render(Templates *templates, Arena *arena, const char *name, const Json *data)
{
    return templates_render_phrase(templates, arena, name, "", 0, data);
}

int templates_count_phrases(Templates *templates, const char *book, const char *type)
{
    Template *template = find(templates, book);
    assert(template);
    load(templates, template);
    return wording_count(template->built_in, type);
}

Strings templates_phrase_types(Templates *templates, Arena *arena, const char *book)
{
    Strings types = {0};
    Template *template = find(templates, book);
    assert(template);
    load(templates, template);
    EACH (const Piece, piece, *template->built_in)
        PUSH(arena, types, piece->type);
    return types;
}

const char *templates_find_book(Templates *templates, Arena *arena, const char *folder,
                                const char *type)
{
    const char *first = string_format(arena, "%s/story.txt", folder);
    if (templates_count_phrases(templates, first, type) > 0)
        return first;
    const char *prefix = string_format(arena, "%s/", folder);
    EACH (const Template, template, templates->all) {
        if (string_starts(template->name, prefix) && string_ends(template->name, "story.txt") &&
            templates_count_phrases(templates, template->name, type) > 0)
            return template->name;
    }
    return first;
}

static void note_stray(Templates *templates, const char *path, const char *name)
{
    Strings names = {0};
    EACH (const Template, template, templates->all)
        PUSH(templates->arena, names, template->name);
    const char *nearest = string_nearest(name, names.items, names.count);
    const char *advice = nearest ? string_format(templates->arena, "did you mean %s?", nearest)
                                 : "rename or remove it";
    note_problem(templates, string_format(templates->arena, "%s: no template has this name; %s",
                                          path, advice));
}

/* Hidden files and editors' backups are not meant as overrides. */
static int is_meant(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !string_ends(entry->d_name, "~");
}

/* `prefix` is "" or a subfolder such as "ug/". Templates lie no deeper than that. */
static void check_folder(Templates *templates, const char *prefix)
{
    Arena *arena = templates->arena;
    struct dirent **entries = NULL;
    int count = scandir(path_from(arena, templates->folder, prefix), &entries, is_meant, alphasort);
    for (int index = 0; index < count; index++) {
        const char *name = string_format(arena, "%s%s", prefix, entries[index]->d_name);
        const char *path = path_from(arena, templates->folder, name);
        Template *template = find(templates, name);
        struct stat status;
        if (template)
            load(templates, template);
        else if (!*prefix && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
            check_folder(templates, string_format(arena, "%s/", name));
        else
            note_stray(templates, path, name);
        free(entries[index]);
    }
    free(entries);
}

void templates_check(Templates *templates)
{
    if (templates->folder)
        check_folder(templates, "");
}

static bool share_folder(const char *name, const char *other)
{
    const char *slash = strchr(name, '/');
    return slash ? strncmp(name, other, (size_t)(slash - name) + 1) == 0 : !strchr(other, '/');
}

Strings templates_unknown_values(Templates *templates)
{
    Strings doubts = {0};
    EACH (const Template, template, templates->all) {
        if (!template->override)
            continue;
        Strings known = {0};
        EACH (const Template, other, templates->all) {
            if (share_folder(template->name, other->name))
                value_names_learn(templates->arena, other->file->text, &known);
        }
        EACH (const Piece, piece, *template->override)
            value_names_doubt(templates->arena, piece->mustache, known, &doubts);
    }
    return doubts;
}

Strings templates_problems(const Templates *templates)
{
    return templates->problems;
}
