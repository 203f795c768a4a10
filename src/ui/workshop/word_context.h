/* Works out what sort of word belongs at the cursor, from the part of its line that is before it.
 */
#ifndef OWLBEAST_UI_WORKSHOP_WORD_CONTEXT_H
#define OWLBEAST_UI_WORKSHOP_WORD_CONTEXT_H

#include "load/format/setting.h"

typedef enum {
    WANTS_NOTHING, /* or nothing but a line's first word, or an action's name */
    WANTS_VALUE,
    WANTS_FIELD, /* after a dot */
    WANTS_EVENT,
    WANTS_MODE,
    WANTS_ABILITY,
    WANTS_MODEL,   /* after `like =` */
    WANTS_SETTING, /* the value of a key */
    WANTS_SECTION,
} Wanted;

/* The offsets are into the whole text. */
typedef struct {
    bool is_in_comment;
    size_t line;   /* of the line's first word */
    size_t clause; /* of the action that the cursor is in; 0 if it is in none */
    size_t word;   /* of the word that the cursor is in or just after */
    Wanted wanted;
    const Setting *setting; /* for WANTS_SETTING */
} WordContext;

WordContext word_context_at(Span text, size_t cursor);
bool word_context_is_word_byte(char byte);

#endif
