/* The members of a turn's JSON object that describe the game's state. */
#ifndef OWLBEAST_APP_HEADLESS_WORLD_JSON_H
#define OWLBEAST_APP_HEADLESS_WORLD_JSON_H

#include "base/json.h"
#include "world/world.h"

/* Adds "actors": the living, with all of their state that another program would need. */
void world_json_add_actors(const World *world, Json *json);
/* Adds "grid": the terrain and the items that are left, a string for each row. */
void world_json_add_grid(const World *world, Json *json);
/* Adds what turn 0 alone gives: the seed, the way of moving and the grid. */
void world_json_add_start(const World *world, Json *json);

#endif
