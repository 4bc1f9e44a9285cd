/* Temporary folders for tests. */
#pragma once

#include "base/arena.h"

/* A new folder, which is deleted with all that it holds when the arena is freed. */
const char *scratch_folder(Arena *arena);
