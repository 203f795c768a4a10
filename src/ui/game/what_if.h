/* Changes to a paused game: an actor's HP, its kind's numbers, where it is, who is there. */
#ifndef OWLBEAST_UI_GAME_WHAT_IF_H
#define OWLBEAST_UI_GAME_WHAT_IF_H

#include "ui/game/game.h"

/* A number that can be dragged. The first is always the selected actor's HP. */
typedef struct {
    const char *name;
    Number value;
} WhatIfField;

enum { MOST_WHAT_IF_FIELDS = KIND_MAX_PARAMS + 2 };

extern const Binding WHAT_IF_KEYS[], PLACE_KEYS[];

/* Returns how many there are: none unless a living actor is selected. */
int32_t what_if_fields(const Game *game, WhatIfField fields[MOST_WHAT_IF_FIELDS]);
void what_if_open(Game *game);
/* For MODE_WHAT_IF and MODE_PLACE. */
void what_if_key(Game *game, Key key);
void what_if_place_key(Game *game, Key key);

#endif
