/* Reads an INI file with inih. How inih treats long lines, indentation and semicolons is fixed when
 * it is built, and would damage a password. So it is fed tidied lines, and finds the sections and
 * keys in them, while each value is taken whole from the line as it was typed. */
#include "pbem/system/ini_file.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/unicode.h"
#include "pbem/system/files.h"

typedef struct {
    Arena *arena;
    IniFile *file;
    Strings lines;
    int line;            /* the one that inih is reading, from 1 */
    int refused_line;    /* the one that `error` is about, or 0 */
    bool after_verbatim; /* so this line might be the tail of a wrapped password */
    Error *error;
} Reader;

static int find_key(const IniFile *file, const char *section, const char *name)
{
    for (int i = 0; i < file->key_count; i++) {
        if (string_equal(file->keys[i].section, section) && string_equal(file->keys[i].name, name))
            return i;
    }
    return -1;
}

static const char *tidy(Arena *arena, const char *text)
{
    return string_trim(arena, unicode_one_line(arena, text));
}

static const char *without_comment(Arena *arena, const char *typed)
{
    static const char *const comment_marks[] = {" ;", " # "};
    char *value = unicode_one_line(arena, typed);
    char *start = value + strspn(value, " ");
    char *closing_quote = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    for (int i = 0; i < COUNT_OF(comment_marks); i++) {
        char *comment = strstr(closing_quote ? closing_quote : value, comment_marks[i]);
        if (comment)
            *comment = '\0';
    }
    return value;
}

/* Only one pair around the whole comes off, so that the command "a b" "c" keeps its own. */
static const char *without_quotes(Arena *arena, const char *value)
{
    size_t length = strlen(value);
    bool quoted =
        (*value == '"' || *value == '\'') && strchr(value + 1, *value) == value + length - 1;
    return quoted ? arena_copy(arena, value + 1, length - 2) : value;
}

static bool is_plain_word(const char *word)
{
    return *word && word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0';
}

static bool refuse_syntax(Error *error)
{
    return FAIL(error, ERROR_SETTINGS,
                "this is not a setting; write \"name = value\" on one line, or \"[section]\", or "
                "begin a comment with ;");
}

/* Names the likely mend for an unknown `word`, or else all the choices. */
static bool refuse_unknown(const Reader *reader, const char *what, const char *word,
                           const char *likely, const Strings *choices)
{
    if (!likely)
        likely = string_nearest(word, choices->items, choices->count);
    if (likely)
        return FAIL(reader->error, ERROR_SETTINGS, "unknown %s \"%s\"; did you mean \"%s\"?", what,
                    word, likely);
    const char *all = string_join(reader->arena, choices->items, choices->count, ", ", " or ");
    if (reader->after_verbatim)
        return FAIL(reader->error, ERROR_SETTINGS, "unknown %s; use %s", what, all);
    return FAIL(reader->error, ERROR_SETTINGS, "unknown %s \"%s\"; use %s", what, word, all);
}

static bool refuse_section(const Reader *reader, const char *section)
{
    Strings sections = {0};
    for (int i = 0; i < reader->file->key_count; i++) {
        const char *known = reader->file->keys[i].section;
        if (i == 0 || !string_equal(known, reader->file->keys[i - 1].section))
            PUSH(reader->arena, sections, known);
    }
    return refuse_unknown(reader, "section", section, NULL, &sections);
}

static bool refuse_key(Reader *reader, const char *section, const char *name)
{
    const char *spaced = string_format(reader->arena, " %s ", name);
    const char *proper_section = NULL;
    const char *likely = NULL;
    Strings names = {0};
    for (int i = reader->file->key_count - 1; i >= 0; i--) {
        if (string_equal(reader->file->keys[i].name, name))
            proper_section = reader->file->keys[i].section;
    }
    for (int i = 0; i < reader->file->key_count; i++) {
        const IniKey *key = &reader->file->keys[i];
        if (!string_equal(key->section, section))
            continue;
        PUSH(reader->arena, names, key->name);
        if (key->mistaken && strstr(key->mistaken, spaced))
            likely = key->name;
    }

    if (names.count == 0 && *section) {
        while (reader->line > 1 &&
               tidy(reader->arena, reader->lines.items[reader->line - 1])[0] != '[')
            reader->line--;
        return refuse_section(reader, section);
    }
    if (proper_section)
        return FAIL(reader->error, ERROR_SETTINGS, "\"%s\" belongs under [%s]; move it there", name,
                    proper_section);
    if (!is_plain_word(name))
        return refuse_syntax(reader->error);
    if (!*section)
        return FAIL(reader->error, ERROR_SETTINGS, "\"%s\" needs a [section] line above it", name);
    return refuse_unknown(reader, "setting", name, likely, &names);
}

static bool store(Reader *reader, const char *section, const char *name)
{
    int index = find_key(reader->file, section, name);
    if (index < 0)
        return refuse_key(reader, section, name);
    IniEntry *entry = &reader->file->entries[index];
    if (entry->line)
        return FAIL(reader->error, ERROR_SETTINGS,
                    "\"%s\" was already set on line %d; remove one of the two", name, entry->line);

    const char *typed = reader->lines.items[reader->line - 1];
    const char *separator = strpbrk(typed, "=:");
    if (!separator)
        return refuse_syntax(reader->error);
    bool verbatim = reader->file->keys[index].verbatim;
    const char *rest = verbatim ? separator + 1 : without_comment(reader->arena, separator + 1);
    const char *value = without_quotes(reader->arena, string_trim(reader->arena, rest));
    *entry = (IniEntry){.value = *value ? value : NULL, .line = reader->line};
    reader->after_verbatim = verbatim;
    return true;
}

static int take_setting(void *context, const char *section, const char *name, const char *cut_value)
{
    (void)cut_value;
    Reader *reader = context;
    Arena *arena = reader->arena;
    if (!store(reader, string_lower(arena, tidy(arena, section)), string_lower(arena, name)))
        reader->refused_line = reader->line;
    return true;
}

static char *give_line(char *buffer, int room, void *context)
{
    Reader *reader = context;
    if (reader->refused_line || reader->line == reader->lines.count)
        return NULL;
    const char *line = tidy(reader->arena, reader->lines.items[reader->line++]);
    snprintf(buffer, (size_t)room, "%.*s\n", room - 3, line);
    return buffer;
}

bool ini_file_read(Arena *arena, IniFile *file, Error *error)
{
    const char *text = file_read_typed(arena, file->path, error);
    if (!text) {
        error->kind = ERROR_SETTINGS;
        return false;
    }
    file->entries = NEW_ARRAY(arena, IniEntry, file->key_count);
    Reader reader = {
        .arena = arena, .file = file, .lines = string_lines(arena, text), .error = error};
    int unreadable_line = ini_parse_stream(give_line, &reader, take_setting, &reader);
    if (unreadable_line)
        return refuse_syntax(error) || ini_file_blame(file, unreadable_line, error);
    return !reader.refused_line || ini_file_blame(file, reader.refused_line, error);
}

IniEntry ini_file_get(const IniFile *file, const char *section, const char *name)
{
    int index = find_key(file, section, name);
    return index < 0 ? (IniEntry){0} : file->entries[index];
}

bool ini_file_blame(const IniFile *file, int line, Error *error)
{
    error->kind = ERROR_SETTINGS;
    if (line > 0)
        return FAIL_IN(error, "%s:%d", file->path, line);
    return FAIL_IN(error, "%s", file->path);
}
