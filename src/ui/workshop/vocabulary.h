/* The words that may stand at a place in a monster's text, and what each means. They come from the
 * tables that the parser uses, and from what the text itself declares. The text need not be valid.
 */
#ifndef OWLBEAST_UI_WORKSHOP_VOCABULARY_H
#define OWLBEAST_UI_WORKSHOP_VOCABULARY_H

#include "world/rulebook.h"

enum { MOST_COMPLETIONS = 128 };

typedef struct {
    size_t start;         /* where in the text it would begin */
    char word[WORD_SIZE]; /* an action's may be two words */
    const char *suffix;   /* what always follows it, such as " = " */
    char form[NAME_SIZE]; /* how it is used, such as "rest N" */
    char help[NAME_SIZE];
} Term;

typedef struct {
    Term terms[MOST_COMPLETIONS];
    size_t count;
} Completions;

/* The terms that begin with what stands before the cursor. `rules` are those in force, for their
 * monsters and abilities. */
void vocabulary_complete(Span text, size_t cursor, const Rulebook *rules, Completions *completions);
/* The term under the cursor, or else the action or the key that the cursor is giving a value to.
 * False if there is none. */
bool vocabulary_explain(Span text, size_t cursor, const Rulebook *rules, Term *term);
/* Where the word that the cursor is in ends. */
size_t vocabulary_word_end(Span text, size_t cursor);

#endif
