/* The villages on the map, which remember how they were treated. */
#pragma once

#include "engine/ubonga/scene.h"

/* The village in that square, standing or in ruins, or NULL. */
Village *village_at(const Post *post, Square square);

/* Standing, and not hostile. */
bool village_is_peaceful(const Village *village);
int village_count_friendly(const Post *post);

/* The nearest peaceful village that has not been asked to relieve that famine (0 for any). */
Village *village_nearest(const Post *post, Square square, int famine);

/* Marks a village of 12 + 2D6 warriors, in place of any that was there. NULL if the map has as
 * many as it can hold. */
Village *village_found(const Scene *scene, Square square, People people);

/* Marks a village of Dinko or hill people that is known only by report, unless a peaceful one is
 * there already. Returns its square: the next one along, if a hostile village is in the way. */
Square village_report(const Scene *scene, Square square);

/* The square of an event's "local village": a known one on a D6 of `known_upto` or less. */
Square village_for_event(const Scene *scene, int known_upto);

/* Changes the attitude of any village that stands in that square, and tells of it. */
void village_turn(const Scene *scene, Square square, Attitude attitude);
