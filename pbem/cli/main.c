/* Reads the command line, runs one command, and turns its error into a line and an exit code. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pbem/cli/frame/shell.h"
#include "pbem/cli/help.h"
#include "pbem/moderate/frame/call.h"

#define COMMAND(name) extern const Command name##_command;
#include "commands.inc"
#undef COMMAND

#define COMMAND(name) &name##_command,
static const Command *const all_commands[] = {
#include "commands.inc"
    NULL};

typedef struct {
    char **words; /* what is left of argv */
    const Command *command;
    Call call;
    bool wants_help;
    bool wants_version;
} CommandLine;

static const char *usual_home(Arena *arena)
{
    const char *home = getenv("PBEM_HOME");
    if (home && *home)
        return home;
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data == '/')
        return string_format(arena, "%s/pbem", data);
    const char *user = getenv("HOME");
    return string_format(arena, "%s/.local/share/pbem", user && *user ? user : ".");
}

static const char *did_you_mean(Arena *arena, const char *dashes, const char *word, Strings names)
{
    const char *nearest = string_nearest(word, names.items, names.count);
    return nearest ? string_format(arena, " (did you mean %s%s?)", dashes, nearest) : "";
}

static bool read_command(CommandLine *line, const char *word, Error *error)
{
    Arena *arena = line->call.arena;
    Strings names = {0};
    for (const Command *const *command = all_commands; *command; command++) {
        if (string_equal((*command)->name, word)) {
            line->command = *command;
            return true;
        }
        PUSH(arena, names, (*command)->name);
    }
    return FAIL(error, ERROR_USAGE, "there is no command \"%s\"%s; see `pbem --help`", word,
                did_you_mean(arena, "", word, names));
}

static const Flag *find_flag(const CommandLine *line, const char *name, Error *error)
{
    Arena *arena = line->call.arena;
    const Command *command = line->command;
    Strings names = {0};
    PUSH(arena, names, "json");
    for (const Flag *flag = command ? command->flags : NULL; flag && flag->name; flag++) {
        if (string_equal(flag->name, name))
            return flag;
        PUSH(arena, names, flag->name);
    }
    const char *program = command ? string_format(arena, "pbem %s", command->name) : "pbem";
    error_set(error, ERROR_USAGE, "there is no flag --%s%s; see `%s --help`", name,
              did_you_mean(arena, "--", name, names), program);
    return NULL;
}

/* --name, --name VALUE or --name=VALUE. */
static bool read_own_flag(CommandLine *line, const char *word, Error *error)
{
    const char *name = word + strspn(word, "-");
    size_t size = strcspn(name, "=");
    const Flag *flag = find_flag(line, arena_copy(line->call.arena, name, size), error);
    if (!flag)
        return false;
    if (!flag->value && name[size])
        return FAIL(error, ERROR_USAGE, "--%s takes no value", flag->name);
    if (flag->value && !name[size] && !*line->words)
        return FAIL(error, ERROR_USAGE, "--%s needs its %s after it", flag->name, flag->value);

    GivenFlag given = {.name = flag->name, .value = ""};
    if (flag->value)
        given.value = name[size] ? name + size + 1 : *line->words++;
    PUSH(line->call.arena, line->call.flags, given);
    return true;
}

static bool read_flag(CommandLine *line, const char *word, Error *error)
{
    if (string_equal(word, "--help") || string_equal(word, "-h"))
        line->wants_help = true;
    else if (string_equal(word, "--version"))
        line->wants_version = true;
    else if (string_equal(word, "--json"))
        line->call.json = true;
    else if (!string_starts(word, "-C"))
        return read_own_flag(line, word, error);
    else if (word[2] || (*line->words && **line->words))
        line->call.home = word[2] ? word + 2 : *line->words++;
    else
        return FAIL(error, ERROR_USAGE, "-C needs the home folder after it");
    return true;
}

static bool read_words(CommandLine *line, Error *error)
{
    bool flags_ended = false;
    while (*line->words) {
        const char *word = *line->words++;
        if (!flags_ended && string_equal(word, "--")) {
            flags_ended = true;
        } else if (!flags_ended && word[0] == '-' && word[1]) {
            if (!read_flag(line, word, error))
                return false;
        } else if (line->command) {
            PUSH(line->call.arena, line->call.arguments, word);
        } else if (string_equal(word, "help")) {
            line->wants_help = true;
        } else if (!read_command(line, word, error)) {
            return false;
        }
    }
    return true;
}

static bool obey(CommandLine *line, Error *error)
{
    const Command *command = line->command;
    if (line->wants_version) {
        puts("pbem " PBEM_VERSION);
        return true;
    }
    if (!command) {
        help_print_overview(all_commands);
        return line->wants_help || FAIL(error, ERROR_USAGE, "name one of these commands");
    }
    if (line->wants_help) {
        help_print_command(line->call.arena, command);
        return true;
    }
    int count = line->call.arguments.count;
    if (count < command->fewest_arguments || count > command->most_arguments)
        return FAIL(error, ERROR_USAGE, "%s takes %s, but was given %d; see `pbem %s --help`",
                    command->name, command->most_arguments ? command->arguments : "no arguments",
                    count, command->name);
    return call_read_options(&line->call, error) && command->run(&line->call, error);
}

/* A pipe's reader may leave when it has had enough, as `head` does. */
static bool check_output(Error *error)
{
    struct stat status;
    return !ferror(stdout) ||
           (fstat(STDOUT_FILENO, &status) == 0 &&
            (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode))) ||
           FAIL(error, ERROR_TRY_LATER, "cannot write all of the output; is its disk full?");
}

int main(int count, char **words)
{
    /* A peer that hangs up, or a file that may not grow, is an error to report, not a death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(077);

    Arena *arena = arena_new();
    CommandLine line = {.words = words + (count > 0),
                        .call = {.arena = arena, .venue = &shell_venue, .home = usual_home(arena)}};
    Error error;
    bool worked = read_words(&line, &error) && obey(&line, &error);
    fflush(stdout);
    worked = worked && check_output(&error);
    if (!worked)
        host_warn("%s", error.message);
    arena_free(arena);
    return worked ? EXIT_SUCCESS : (int)error.kind;
}
