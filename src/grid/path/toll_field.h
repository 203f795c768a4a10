/* The cost of the best route from every cell to one target, kept right while tolls come and go.
 *
 * When one toll changes, most costs do not. So where a Search would have to start again, this
 * repairs only the cells whose best routes went through that toll, or now can. */
#ifndef OWLBEAST_GRID_PATH_TOLL_FIELD_H
#define OWLBEAST_GRID_PATH_TOLL_FIELD_H

#include "grid/path/field.h"

typedef struct TollField TollField;

/* For the grid that the Fields search. It borrows them, uses their SCRATCH_OWN and counts in
 * their Work. It starts stale, with no tolls. NULL when memory runs out. */
TollField *toll_field_new(Fields *fields);
void toll_field_free(TollField *field);

/* Takes away every toll, and leaves the field stale until it is built. The target is walkable. */
void toll_field_aim(TollField *field, Moves moves, Pos target);
/* Searches the whole map. It is no longer stale, unless memory ran out or the Work was stopped. */
void toll_field_build(TollField *field);
/* Makes it stale, so that no effort goes into repairs. */
void toll_field_spoil(TollField *field);
/* A stale field still keeps its tolls, but its costs are not to be read. */
bool toll_field_is_stale(const TollField *field);

/* Sets a cell's toll, which is less than TOLL_CLOSED. Repair the field before reading any cost. */
void toll_field_set(TollField *field, Pos pos, uint16_t toll);
/* Puts the costs right after any number of tolls have been set. If that would take longer than to
 * build the field again, it goes stale instead. */
void toll_field_repair(TollField *field);
uint16_t toll_field_toll(const TollField *field, Pos cell);

/* What a Search with these tolls, a step of 1 and a mind for spikes would give. */
RouteCost toll_field_cost(const TollField *field, Pos cell);

#endif
