/* Files for a test to work on. */
#pragma once

#include "base/text.h"

/* An empty folder, which goes with the arena. */
const char *test_folder(Arena *arena);

/* Writes `folder`/`name`, and returns that path. */
const char *test_file(Arena *arena, const char *folder, const char *name, const char *content);
