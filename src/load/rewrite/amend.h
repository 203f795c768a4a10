/* Changes what a file says by touching as few of its lines as will do, so that its comments, order
 * and spelling stay. Lines are matched by their key: the name before the `=`. All the rule lines of
 * a section count as one key, and so do all its triggers. */
#ifndef OWLBEAST_LOAD_REWRITE_AMEND_H
#define OWLBEAST_LOAD_REWRITE_AMEND_H

#include "world/rulebook.h"

/* Makes each change that leads from `before` to `after`, in the file that sections_owner picks.
 * Returns false if there is none. Give no files to ask only that. */
bool amend_files(Buffer *files, size_t count, const Rulebook *before, const Rulebook *after);
/* Sets one of the keys that stand above a file's first heading. An empty value removes the key. */
void amend_top_key(Buffer *file, const char *key, Span value);
/* Adds to a section the lines of a built-in monster's paragraph that it would inherit. */
void amend_with_inherited(Buffer *section, Span paragraph);
/* Takes out of an edited section each key that is as it was in `opened`, and that `own` never gave.
 * What is left is for the file that `own` came from, without what that file inherits. */
void amend_without_inherited(Buffer *section, Span opened, Span own);
/* Puts `heading`, which is a whole line or nothing, in place of the section's own. If there was
 * none, it goes first. The old one is added to `old`, unless that is NULL. */
void amend_heading(Buffer *section, Span heading, Buffer *old);

#endif
