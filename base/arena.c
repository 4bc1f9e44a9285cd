#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* AddressSanitizer sees an overrun only if each allocation is a block of its own. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { SHARE_BLOCKS = false };
#else
enum { SHARE_BLOCKS = true };
#endif

/* Most arenas serve one small job, and a block costs the time to clear it. */
enum { FIRST_BLOCK_SIZE = 2 * 1024, BLOCK_SIZE = 32 * 1024 };
enum { ALIGNMENT = alignof(max_align_t), EXIT_TRY_LATER = 75 };

typedef struct Slab {
    struct Slab *older;
    max_align_t data[];
} Slab;

typedef struct Deferred {
    struct Deferred *older;
    void (*release)(void *);
    void *thing;
} Deferred;

struct Arena {
    Slab *shared; /* the block being handed out in pieces; it outlives a reset */
    size_t room;
    size_t used;
    Slab *full;
    Deferred *deferred;
};

_Noreturn void out_of_memory(void)
{
    static const char message[] = "pbem: out of memory\n";
    ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _Exit(EXIT_TRY_LATER);
}

static void *zeroed(size_t header, size_t size)
{
    void *memory = size < PTRDIFF_MAX - header ? calloc(1, header + size) : NULL;
    if (!memory)
        out_of_memory();
    return memory;
}

static void retire(Arena *arena, Slab *block)
{
    block->older = arena->full;
    arena->full = block;
}

Arena *arena_new(void)
{
    return zeroed(0, sizeof(Arena));
}

static void release_all_but_shared(Arena *arena)
{
    for (Deferred *deferred = arena->deferred; deferred; deferred = deferred->older)
        deferred->release(deferred->thing);
    arena->deferred = NULL;

    while (arena->full) {
        Slab *older = arena->full->older;
        free(arena->full);
        arena->full = older;
    }
}

void arena_reset(Arena *arena)
{
    release_all_but_shared(arena);
    if (arena->shared)
        memset(arena->shared->data, 0, arena->used);
    arena->used = 0;
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    release_all_but_shared(arena);
    free(arena->shared);
    free(arena);
}

void *arena_alloc(Arena *arena, size_t size)
{
    if (!SHARE_BLOCKS || size > BLOCK_SIZE / 4) {
        Slab *block = zeroed(sizeof(Slab), size);
        retire(arena, block);
        return block->data;
    }

    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->shared || arena->used + size > arena->room) {
        arena->room = arena->shared || size > FIRST_BLOCK_SIZE ? BLOCK_SIZE : FIRST_BLOCK_SIZE;
        if (arena->shared)
            retire(arena, arena->shared);
        arena->shared = zeroed(sizeof(Slab), arena->room);
        arena->used = 0;
    }
    void *memory = (char *)arena->shared->data + arena->used;
    arena->used += size;
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, size + 1);
    if (size > 0)
        memcpy(copy, data, size);
    return copy;
}

void arena_defer(Arena *arena, void (*release)(void *), void *thing)
{
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){.older = arena->deferred, .release = release, .thing = thing};
    arena->deferred = deferred;
}

static void free_child(void *child)
{
    arena_free(child);
}

Arena *arena_child(Arena *parent)
{
    Arena *child = arena_new();
    arena_defer(parent, free_child, child);
    return child;
}

void *arena_make_room(Arena *arena, void *items, size_t item_size, int count, int *room)
{
    if (count < *room)
        return items;
    *room = count < 4 ? 4 : 2 * count;
    void *larger = arena_alloc(arena, item_size * (size_t)*room);
    if (count > 0)
        memcpy(larger, items, item_size * (size_t)count);
    return larger;
}
