/* The numbers about one actor that a what-if can change, and how each is changed. */
#ifndef OWLBEAST_PLAY_WHAT_IF_FIELD_H
#define OWLBEAST_PLAY_WHAT_IF_FIELD_H

#include "play/turns.h"

typedef enum {
    WHAT_IF_HP,
    WHAT_IF_VAR,   /* one that holds a number */
    WHAT_IF_VAR_X, /* the two parts of one that holds a point */
    WHAT_IF_VAR_Y,
    WHAT_IF_KIND,    /* a param or a key of its kind */
    WHAT_IF_ABILITY, /* a param or a key of one of its abilities */
} WhatIfType;

typedef struct {
    WhatIfType type;
    char name[NAME_SIZE + WORD_SIZE]; /* "gate", "nest.x" or "kick.cooldown" */
    Number value;
    int32_t least, most; /* of `value.top` */
    int32_t slot;        /* of a var */
} WhatIfField;

/* The fields of the selected actor are its HP, its vars, its kind's params and damage, and then
 * those of each ability. There are none unless it is alive. */
int32_t what_if_count_fields(const Play *play);
/* False if there are not that many. */
bool what_if_find_field(const Play *play, int32_t index, WhatIfField *field);
/* Sets a field from text. Either part of a point also takes a whole point, such as "3,-1". */
PlayResult what_if_set_field(Play *play, const WhatIfField *field, const char *text,
                             Report *report);

#endif
