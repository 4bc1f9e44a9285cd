/* Rolls for where something is. It is never at the post. */
#pragma once

#include "engine/ubonga/scene.h"

/* A random square, from the printed location dice. */
Square locate_anywhere(const Scene *scene);

/* A random square within these columns and rows. */
Square locate_within(const Scene *scene, Square first, Square last);

/* A random square on a random edge of the map. */
Square locate_on_edge(const Scene *scene);

/* A square so many steps off in a random direction. */
Square locate_near(const Scene *scene, Square square, int steps);
