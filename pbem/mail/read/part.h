/* One part of a mail: its type, its parameters and its content. */
#pragma once

#include "pbem/mail/read/headers.h"

typedef struct {
    const char *name; /* in lower case */
    const char *value;
} Parameter;

typedef struct Part Part;

struct Part {
    Headers headers;
    const char *type;           /* in lower case: "text/plain" */
    const char *disposition;    /* likewise, or "" */
    LIST(Parameter) parameters; /* of both of those */
    Bytes body;                 /* still encoded */
    LIST(Part *) children;      /* a multipart's parts, or the mail inside a message/rfc822 */
};

/* Fills the type, disposition and parameters from the headers. */
void part_describe(Arena *arena, Part *part);

/* The parameter's value, or "". */
const char *part_parameter(const Part *part, const char *name);

/* The file's name as one safe line, or "". */
const char *part_file_name(Arena *arena, const Part *part);

bool part_is_encoded(Arena *arena, const Part *part);

/* The body without its transfer encoding. */
Bytes part_content(Arena *arena, const Part *part);

/* The content as UTF-8, from at most `most_bytes` of it. */
char *part_text(Arena *arena, const Part *part, size_t most_bytes);

/* The first part of that type, looking into multiparts but not into enclosed mail; or NULL. */
const Part *part_find(const Part *part, const char *type);
