/* A party's day: move, terrain, stream, trail, inhabitants, its mission, hunting and supplies. */
#pragma once

#include "engine/ubonga/scene.h"

void march_day(const Scene *scene);
