/* Files and folders. What the program creates is private to its owner: main sets the umask. */
#pragma once

#include "base/text.h"

/* `path` if it is absolute, else `folder`/`path`. */
const char *path_from(Arena *arena, const char *folder, const char *path);

bool file_exists(const char *path);

/* The whole file, or standard input for "-". Fails with ERROR_DATA, also past `limit` bytes. */
bool file_read(Arena *arena, const char *path, size_t limit, Bytes *content, Error *error);

/* A file that a person typed, in whatever charset their editor saved it: see charset.h. */
const char *file_read_typed(Arena *arena, const char *path, Error *error);

/* Writes to an open file. False leaves the cause in errno. */
bool file_write_all(int file, Bytes content);

/* Replaces the file whole or not at all. Fails with ERROR_TRY_LATER. */
bool file_write(Arena *arena, const char *path, Bytes content, Error *error);

/* Makes the folder and any parents that it lacks. Fails with ERROR_TRY_LATER. */
bool folder_make(Arena *arena, const char *path, Error *error);
