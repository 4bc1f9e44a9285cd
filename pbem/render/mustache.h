/* Mustache, without lambdas or delimiter changes. Beyond the specification, zero and the empty
 * string are false, the suffixes _is_one and _has_any ask about a number and a list, and _s
 * gives a number's plural ending. No template can make rendering run away: its depth, steps and
 * output are all bounded. */
#pragma once

#include "base/json.h"

enum {
    MUSTACHE_DEPTH_LIMIT = 64,
    MUSTACHE_STEP_LIMIT = 2 * 1000 * 1000,
    MUSTACHE_OUTPUT_LIMIT = 8 * 1024 * 1024,
};

#define MUSTACHE_IS_ONE "_is_one"
#define MUSTACHE_HAS_ANY "_has_any"
#define MUSTACHE_PLURAL "_s"

typedef enum {
    TAG_TEXT,
    TAG_LINE_START, /* where an indented partial gets its indentation */
    TAG_VALUE,
    TAG_RAW_VALUE,
    TAG_SECTION,
    TAG_INVERTED,
    TAG_PARTIAL,
} TagKind;

typedef struct {
    TagKind kind;
    int line;
    const char *text;   /* the text itself, or the name in the tag */
    size_t size;        /* of `text` */
    int end;            /* of a section: the index of the first tag after it */
    const char *indent; /* of a partial that stands alone on its line; or NULL */
} Tag;

typedef struct {
    const char *file; /* for messages */
    LIST(Tag) tags;
} Mustache;

typedef struct {
    void (*escape)(Text *output, const char *value);
    const Mustache *(*find_partial)(void *context, const char *name); /* NULL renders nothing */
    void *context;
} MustacheSetting;
