/* Sets a fight up from the state, and carries its result back: casualties, ammunition, a routed
 * party. The diary gets a few lines, and `replay` the rest. */
#pragma once

#include "engine/ubonga/combat/enemy.h"
#include "engine/ubonga/scene.h"

enum { ROOM_IN_HOUSE = 6, ROOM_IN_BARRACKS = 12 }; /* for soldiers to fire from */

/* The scene's party fights. If it loses, it drops half its stores and makes for home. A fight that
 * kills everyone in its care does not count as won. */
Engagement battle_in_field(const Scene *scene, const Enemy *enemy);

/* How an attack finds the post. */
typedef struct {
    bool alerted;    /* so the sentries need not roll */
    bool asleep;     /* all but the sentries lose a round, unless drilled */
    bool at_night;   /* which counts as rough ground */
    bool barricades; /* where there is no stockade */
    bool for_boats;
    bool commanded_from_house; /* so the lieutenant is not in the fight */
    int caught_outside;        /* privates, ambushed so many `inches` out */
    int inches;
    int sally; /* the soldiers who go out to them */
} Alarm;

/* True if the sentries see an attack coming. */
bool battle_warning(const Scene *scene);

Engagement battle_at_post(const Scene *scene, const Enemy *enemy, Alarm alarm);

/* So many soldiers go out from the post, and fight in the open by night. */
Engagement battle_in_village(const Scene *scene, const Enemy *enemy, int soldiers);
