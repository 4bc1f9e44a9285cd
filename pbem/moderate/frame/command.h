/* What a command is, and what it has to work with. Each file in moderate/commands/ or
 * cli/commands/ defines one, as `const Command <file name>_command`; the build lists them. */
#pragma once

#include "base/json.h"
#include "engine/core/rules.h"

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what it takes, such as "TEXT"; NULL for a switch */
    const char *help;
} Flag;

typedef struct {
    const char *name;
    const char *value;
} GivenFlag;

typedef struct Venue Venue;

typedef struct {
    Arena *arena;
    const Venue *venue; /* the command line, or a mail */
    void *context;      /* the venue's own */
    const char *home;   /* from -C, PBEM_HOME or the XDG data folder; it may not exist */
    Strings arguments;
    LIST(GivenFlag) flags;
    const void *prepared; /* what a command has read before it opens the home */
    bool json;            /* --json, which every command takes */
} Call;

typedef enum { GROUP_SET_UP, GROUP_RUN, GROUP_MODERATE, GROUP_AUDIT, GROUP_TRY } CommandGroup;

typedef struct {
    const char *name;
    CommandGroup group;
    const char *arguments; /* as --help shows them: "GAME PLAYER", or "" */
    int fewest_arguments;
    int most_arguments;
    const char *summary;  /* one line, with no capital or full stop */
    const char *help;     /* more for its own --help, in lines under 80 columns; or NULL */
    const Flag *flags;    /* ends with a NULL name; or NULL */
    bool is_for_one_turn; /* by mail, it lapses if that turn ends before it is confirmed */
    bool tells_secrets;   /* by mail it needs a CONFIRM, though it changes nothing */
    bool (*run)(Call *call, Error *error);
} Command;
