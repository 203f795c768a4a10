/* Reads what a condition or an action is given: numbers, targets, modes, cells and steps. */
#ifndef OWLBEAST_LOAD_FORMAT_READ_ARGUMENT_H
#define OWLBEAST_LOAD_FORMAT_READ_ARGUMENT_H

#include "load/format/builder.h"

/* A cursor in one rule line of one kind. */
typedef struct {
    ScenarioBuilder *builder;
    Report *report;
    KindId id;
    Kind *kind;
    Place at;
    int32_t depth;
} Parser;

/* Each is false after reporting an error. */
bool read_operand(Parser *parser, NumberUse use, Operand *operand);
/* A glyph or a team, up to a ')' or the end of the line. */
bool read_target(Parser *parser, int32_t *label);
bool read_mode(Parser *parser, int32_t *label);
/* All that follows the name of the rule's action. */
bool read_action_arguments(Parser *parser, Rule *rule);

#endif
