/* Compiles the lines that a builder has kept, once every layer has been read. */
#ifndef OWLBEAST_LOAD_RULES_COMPILE_H
#define OWLBEAST_LOAD_RULES_COMPILE_H

#include "load/format/builder.h"

/* What is being done to rules that had been compiled before. */
typedef struct {
    Place place;  /* the new text; an error that it causes in an older line is reported here */
    KindId asker; /* if the text is a condition, the kind that is to read it; or else KIND_NONE */
} RulesChange;

/* Reports every error, and settles the rulebook. After an error, the rules must not be played or
 * written. `change` is NULL for a map or a rules file. */
void compile_rules(ScenarioBuilder *builder, const RulesChange *change);

#endif
