/* What a report shows of a campaign. */
#pragma once

#include "engine/ubonga/state.h"

/* For templates/ubonga/. A spectator sees only the league. */
Json *ubonga_view(const Desk *desk);

/* Puts each good, with "mouths" and "days_of_food". */
void ubonga_put_goods(Json *object, const Stores *stores, int mouths);

/* Puts "parties" and "missions". */
void ubonga_put_field(Json *view, const Desk *desk, const Post *post);

/* The known part of the map, with a margin: its top left and bottom right squares. */
typedef struct {
    Square first;
    Square last;
} Window;

Window ubonga_window(const Post *post);

/* Puts the lines of the text map. */
void ubonga_put_chart(Arena *arena, Json *lines, const Post *post);

/* The picture "map". */
void ubonga_draw(const Desk *desk, const Json *events, Pictures *pictures);
