/* The state that the readers of rule lines share, and the making of nodes.
 *
 * A function that makes a node returns its index. One that fails returns NO_INDEX or false, having
 * reported why, unless the line must wait for a declaration or uses one that has failed. */
#ifndef OWLBEAST_LOAD_RULES_PARSER_H
#define OWLBEAST_LOAD_RULES_PARSER_H

#include "load/format/builder.h"
#include "load/text/scan.h"
#include "rules/function.h"

enum {
    RULE_MAX_NESTING = 16,
    /* Nodes in one line once its lets are written out. Without a limit, thirty lets that each use
     * the last one twice would take a thousand million steps. */
    RULE_MAX_SIZE = 4096,
};

/* One var or let. */
typedef struct {
    ScriptId script;
    bool is_var;
    int32_t index;
} DeclarationId;

typedef struct {
    enum { NOT_BEGUN, BEGUN, COMPILED, FAILED } progress;
    unsigned scope_used;
    int32_t size;
    bool was_taken_for_number; /* by `WHO.NAME` in its own first value */
} DeclarationState;

/* What lasts from line to line. */
typedef struct {
    ScenarioBuilder *builder;
    Report scratch; /* each line's error goes here first */
    DeclarationState declarations[SCRIPT_COUNT][KIND_MAX_VARS + KIND_MAX_LETS];
    int32_t test_counts[SCRIPT_COUNT];
    Place label_places[SCRIPT_COUNT][KIND_MAX_LABELS]; /* where each was first used */
    size_t node_offsets[KIND_MAX_NODES];               /* where each node of this line starts */
} Compiler;

/* A cursor in one line. */
typedef struct {
    Compiler *compiler;
    const Rulebook *rules;
    Report *report;
    ScriptId id;
    Kind *kind;
    Place at;
    int32_t depth, size;
    unsigned scope, scope_used; /* sets of Scope: what may be used here, and what has been */
    const char *wanted;         /* for "expected a point" */
    size_t test_offset;         /* where the latest condition starts */
    bool is_waiting;            /* it has met `awaited`, which must be compiled first */
    DeclarationId awaited;
} Parser;

/* A point to go back to, to read the same text another way. */
typedef struct {
    Place at;
    int32_t size, node_count, label_count, point_count, leading_count, test_count;
} ParserMark;

Parser parser_begin(Compiler *compiler, ScriptId id, Place at);
ParserMark parser_mark(const Parser *parser);
/* Forgets all that was made since the mark, and any error. */
void parser_rewind(Parser *parser, ParserMark mark);
DeclarationState *parser_declaration(Compiler *compiler, DeclarationId id);

/* A Node of that type with no parts. */
Node parser_node(NodeType type, ValueType value_type);
/* `start` is the offset in the line at which the node's text starts. */
int32_t parser_add_node(Parser *parser, Node node, size_t start);
bool parser_grow(Parser *parser, int32_t nodes);
bool parser_add_label(Parser *parser, Label label, Place place, int32_t *number);
bool parser_add_point(Parser *parser, Rule *rule, Pos point);
Place parser_place_of(const Parser *parser, int32_t node);

/* The index of a param that has a value, or NO_INDEX. */
int32_t parser_find_param(const Parser *parser, const char *name);
/* Whether the script has a param, var or let of that name, which hides any function. */
bool parser_declares(const Parser *parser, const char *name);
/* Passes a sign, or reports that it was expected. */
bool parser_expect(Parser *parser, const char *sign);
bool parser_expect_word(Parser *parser, const char *word);

static inline Node *parser_at(const Parser *parser, int32_t node) {
    return &parser->kind->nodes[node];
}

#endif
