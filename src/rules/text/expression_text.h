/* Writes a parsed expression back out, in the one spelling that the program uses. */
#ifndef OWLBEAST_RULES_TEXT_EXPRESSION_TEXT_H
#define OWLBEAST_RULES_TEXT_EXPRESSION_TEXT_H

#include "world/kind.h"

/* May write a node's value in place of its text, and then returns true. */
typedef bool NodeFiller(const void *context, const Node *node, Buffer *out);

/* Parsing the text gives the same tree. */
void expression_write(const Kind *script, const Node *node, Buffer *out);
/* The same, but each node is first offered to `fill`. */
void expression_write_filled(const Kind *script, const Node *node, NodeFiller *fill,
                             const void *context, Buffer *out);
/* How a test or a measure starts: "hp", or "distance(s)". */
void expression_write_subject(const Kind *script, const Node *node, Buffer *out);
/* A glyph, a team or any other name. */
void expression_write_label(const Kind *script, int32_t label, Buffer *out);

#endif
