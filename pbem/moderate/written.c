#include "pbem/moderate/written.h"

#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "pbem/moderate/table.h"

typedef struct {
    const char *text;
    const char *start; /* in the line */
    bool quoted;
} WrittenWord;

typedef LIST(WrittenWord) Pieces;

static const Flag turn_flag = {WRITTEN_TURN_FLAG, "N", NULL};

/* The length of the mark among `marks` that the text begins with, or 0. */
static size_t mark_size(const char *text, const char *marks)
{
    const char *after = text;
    int32_t first = unicode_next(&after);
    for (int32_t mark; (mark = unicode_next(&marks));) {
        if (mark == first)
            return (size_t)(after - text);
    }
    return 0;
}

static size_t quote_size(const char *text)
{
    return mark_size(text, "\"'“”„‘’«»");
}

/* A quote closes only at the end of a word, so that O'Hara needs no care. NULL if none does. */
static const char *closing_quote(const char *at)
{
    for (; *at; unicode_next(&at)) {
        size_t size = quote_size(at);
        if (size && (at[size] == ' ' || !at[size]))
            return at;
    }
    return NULL;
}

static const char *take_piece(Arena *arena, const char *at, WrittenWord *piece)
{
    Text text = text_new(arena);
    *piece = (WrittenWord){.start = at, .quoted = quote_size(at) > 0};
    while (*at && *at != ' ') {
        bool may_open = (at == piece->start || at[-1] == '=') && quote_size(at);
        const char *close = may_open ? closing_quote(at + quote_size(at)) : NULL;
        if (close) {
            at += quote_size(at);
            text_add_bytes(&text, at, (size_t)(close - at));
            at = close + quote_size(close);
        } else {
            text_add_char(&text, *at++);
        }
    }
    piece->text = text.data;
    return at;
}

char *written_bare(Arena *arena, const char *line)
{
    char *bare = string_trim(arena, unicode_one_line(arena, line));
    size_t size = strlen(bare);
    bool is_set_off = size > 2 && *bare == '`' && strchr(bare + 1, '`') == bare + size - 1;
    return is_set_off ? arena_copy(arena, bare + 1, size - 2) : bare;
}

/* Mail programs add a link's target after an address. */
static Pieces split(Arena *arena, const char *line)
{
    Pieces pieces = {0};
    for (const char *at = written_bare(arena, line); *(at += strspn(at, " "));) {
        WrittenWord piece;
        at = take_piece(arena, at, &piece);
        const char *link = strstr(piece.text, "<mailto:");
        if (link)
            piece.text = arena_copy(arena, piece.text, (size_t)(link - piece.text));
        bool is_program = pieces.count == 0 && string_equal_any_case(piece.text, "pbem");
        if (!is_program && (*piece.text || !link))
            PUSH(arena, pieces, piece);
    }
    return pieces;
}

const Command *written_command(Arena *arena, const char *line)
{
    Pieces pieces = split(arena, line);
    return pieces.count && !pieces.items[0].quoted ? moderator_command_named(pieces.items[0].text)
                                                   : NULL;
}

static const char *past_dashes(const char *text)
{
    for (size_t size; (size = mark_size(text, "-–—−"));)
        text += size;
    return text;
}

static const Flag *flag_of(Arena *arena, const Command *command, const WrittenWord *piece)
{
    const char *name = past_dashes(piece->text);
    name = arena_copy(arena, name, strcspn(name, "=:"));
    if (piece->quoted)
        return NULL;
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        if (string_equal_any_case(flag->name, name))
            return flag;
    }
    return command->is_for_one_turn && string_equal(name, turn_flag.name) ? &turn_flag : NULL;
}

static bool takes_file(const Flag *flag)
{
    return flag && flag->value && string_equal(flag->value, "FILE");
}

static const Flag *file_flag(const Command *command)
{
    const Flag *flag = command->flags;
    while (flag && flag->name && !takes_file(flag))
        flag++;
    return takes_file(flag) ? flag : NULL;
}

static bool ends_with(const Command *command, const char *argument)
{
    return string_ends(command->arguments, argument);
}

bool written_begins_with_flag(Arena *arena, const Command *command, const char *line)
{
    Pieces pieces = split(arena, line);
    const Flag *flag = pieces.count ? flag_of(arena, command, &pieces.items[0]) : NULL;
    return flag && !takes_file(flag);
}

bool written_takes_block(const Command *command)
{
    return ends_with(command, "FILE") || ends_with(command, "TEXT") || file_flag(command);
}

bool written_needs_block(Arena *arena, const Command *command, const char *line)
{
    Pieces pieces = split(arena, line);
    for (int i = 1 + command->fewest_arguments; i < pieces.count; i++) {
        if (takes_file(flag_of(arena, command, &pieces.items[i])))
            return true;
    }
    return ends_with(command, "FILE") ||
           (ends_with(command, "TEXT") && pieces.count <= command->fewest_arguments);
}

static const char *join(Arena *arena, const WrittenWord *pieces, int count)
{
    Text text = text_new(arena);
    for (int i = 0; i < count; i++)
        text_addf(&text, "%s%s", i ? " " : "", pieces[i].text);
    return text.data;
}

static bool is_dashed(const WrittenWord *piece)
{
    const char *name = past_dashes(piece->text);
    return !piece->quoted && name != piece->text && is_letter(*name);
}

/* Where the words from `at` on give way to a flag. */
static int next_flag(Arena *arena, const Command *command, Pieces pieces, int at)
{
    while (at < pieces.count && !flag_of(arena, command, &pieces.items[at]) &&
           !is_dashed(&pieces.items[at]))
        at++;
    return at;
}

static bool refuse_flag(Arena *arena, const Command *command, const char *word, Error *error)
{
    Strings names = {0};
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        PUSH(arena, names, flag->name);
    const char *nearest = string_nearest(past_dashes(word), names.items, names.count);
    if (nearest)
        return FAIL(error, ERROR_USAGE, "expected a setting, not \"%.40s\" (did you mean %s?)",
                    word, nearest);
    return FAIL(error, ERROR_USAGE, "\"%.40s\" has no place there; the form is %s%s%s", word,
                written_usage(arena, command), names.count ? ", and then any of " : "",
                string_join(arena, names.items, names.count, ", ", " and "));
}

/* Only a schedule and a length of time have spaces in them. */
static int value_end(Arena *arena, const Command *command, const Flag *flag, Pieces pieces, int at)
{
    bool is_phrase = string_equal(flag->value, "S") || string_equal(flag->value, "TIME");
    return is_phrase ? next_flag(arena, command, pieces, at + 1) : at + 1;
}

static bool read_flags(const Command *command, Pieces pieces, int at, Call *call, Error *error)
{
    Arena *arena = call->arena;
    while (at < pieces.count) {
        WrittenWord *piece = &pieces.items[at];
        const Flag *flag = flag_of(arena, command, piece);
        if (!flag)
            return refuse_flag(arena, command, piece->text, error);
        const char *attached = piece->text + strcspn(piece->text, "=:");
        piece->text = *attached ? attached + 1 : attached;
        at += !*piece->text;

        GivenFlag given = {.name = flag->name, .value = takes_file(flag) ? "-" : ""};
        bool has_value = at < pieces.count && flag->value &&
                         !(takes_file(flag) && next_flag(arena, command, pieces, at) == at);
        if (has_value) {
            int end = value_end(arena, command, flag, pieces, at);
            given.value = join(arena, pieces.items + at, end - at);
            at = end;
        } else if (flag->value && !takes_file(flag)) {
            return FAIL(error, ERROR_USAGE, "%s needs its value after it", flag->name);
        }
        if (takes_file(flag) && !string_equal(given.value, "-"))
            return FAIL(error, ERROR_USAGE, WRITTEN_NO_FILES);
        PUSH(arena, call->flags, given);
    }
    return true;
}

/* Which argument has any words that are over; -1 if none may have spaces in it. */
static int roomy_argument(Arena *arena, const Command *command)
{
    Strings names = string_split(arena, command->arguments, ' ');
    for (int i = 0; i < names.count; i++) {
        if (strstr(names.items[i], "PLAYER") || strstr(names.items[i], "WHEN"))
            return i;
    }
    return -1;
}

static bool read_arguments(const Command *command, const WrittenWord *words, int count, int most,
                           Call *call, Error *error)
{
    /* "2027-12-23 to 2028-01-02" */
    if (ends_with(command, "FROM TO]") && count == 3 && string_equal_any_case(words[1].text, "to"))
        return read_arguments(command, (WrittenWord[]){words[0], words[2]}, 2, most, call, error);
    int roomy = roomy_argument(call->arena, command);
    if (ends_with(command, "[ADDRESS]") && count && !strchr(words[count - 1].text, '@'))
        most--;
    if (count > most && roomy < 0)
        return refuse_flag(call->arena, command, words[most].text, error);
    for (int at = 0; at < count;) {
        int size = call->arguments.count == roomy && count > most ? 1 + count - most : 1;
        PUSH(call->arena, call->arguments, join(call->arena, words + at, size));
        at += size;
    }
    return true;
}

bool written_read(const Command *command, const char *line, bool has_block, Call *call,
                  Error *error)
{
    Arena *arena = call->arena;
    Pieces pieces = split(arena, line);
    int below = ends_with(command, "FILE") || ends_with(command, "TEXT");
    int fewest = command->fewest_arguments - below;
    if (pieces.count <= fewest)
        return FAIL(error, ERROR_USAGE, "the form is %s", written_usage(arena, command));
    if (ends_with(command, "TEXT"))
        pieces.count = 1 + fewest;

    int flags = next_flag(arena, command, pieces, 1 + fewest);
    int count = flags - 1 - (below && string_equal(pieces.items[flags - 1].text, "-"));
    if (!read_arguments(command, pieces.items + 1, count, command->most_arguments - below, call,
                        error) ||
        !read_flags(command, pieces, flags, call, error))
        return false;
    if (below)
        PUSH(arena, call->arguments, "-");
    if (has_block && file_flag(command) && !written_needs_block(arena, command, line))
        PUSH(arena, call->flags, ((GivenFlag){file_flag(command)->name, "-"}));
    return call->arguments.count >= command->fewest_arguments ||
           FAIL(error, ERROR_USAGE, "the form is %s", written_usage(arena, command));
}

const char *written_opening(Arena *arena, const Command *command, const char **line)
{
    Pieces pieces = split(arena, *line);
    int own = command->fewest_arguments;
    if (!ends_with(command, "TEXT") || pieces.count <= own)
        return "";
    *line = join(arena, pieces.items, own);
    const WrittenWord *first = &pieces.items[own];
    if (pieces.count > own + 1)
        return first->start;
    return string_equal(first->text, "-") ? "" : first->text;
}

const char *written_usage(Arena *arena, const Command *command)
{
    Text usage = text_new(arena);
    text_add(&usage, string_upper(arena, command->name));
    Strings names = string_split(arena, command->arguments, ' ');
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!*name || string_equal(name, "FILE"))
            continue;
        text_add_char(&usage, ' ');
        for (const char *at = name; *at;) {
            size_t size = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
            if (size)
                text_addf(&usage, "<%s>", string_lower(arena, arena_copy(arena, at, size)));
            else
                text_add_char(&usage, *at);
            at += size ? size : 1;
        }
    }
    return usage.data;
}
