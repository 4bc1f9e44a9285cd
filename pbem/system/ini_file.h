/* An INI file, checked against a table of the keys that it may hold. It reads the same whatever its
 * encoding, line endings, letter case and spacing. No message quotes a value, or anything else that
 * could be part of a password. All failures are ERROR_SETTINGS. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *section;
    const char *name;
    bool verbatim;        /* the value is the rest of the line, with no comment after it */
    const char *mistaken; /* other programs' names for it, between spaces; or NULL */
} IniKey;

typedef struct {
    const char *value; /* NULL if it is absent or empty */
    int line;          /* 0 if it is absent */
} IniEntry;

typedef struct {
    const char *path;
    const IniKey *keys;
    int key_count;
    IniEntry *entries; /* one for each key */
} IniFile;

/* Fills the entries of a file whose path and keys are set. */
bool ini_file_read(Arena *arena, IniFile *file, Error *error);

/* An absent entry, if the table has no such key. */
IniEntry ini_file_get(const IniFile *file, const char *section, const char *name);

/* Puts the file and line before the message, and is false. Line 0 stands for the whole file. */
bool ini_file_blame(const IniFile *file, int line, Error *error);
