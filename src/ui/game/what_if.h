/* The what-if panel, which changes an actor's HP, its kind's numbers, its place, or who exists. */
#ifndef OWLBEAST_UI_GAME_WHAT_IF_H
#define OWLBEAST_UI_GAME_WHAT_IF_H

#include "ui/game/game.h"

/* A number that can be dragged. The first is always the selected actor's HP. */
typedef struct {
    const char *name;
    Number value;
} WhatIfField;

enum { MOST_WHAT_IF_FIELDS = KIND_MAX_PARAMS + 2 };

/* Returns how many there are: none unless a living actor is selected. */
int32_t what_if_fields(const Game *game, WhatIfField fields[MOST_WHAT_IF_FIELDS]);
void what_if_open(Game *game);
/* Brings the chosen row into range, since a turn or a rewind can take fields away. */
void what_if_clamp_row(Game *game);

#endif
