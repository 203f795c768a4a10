/* The state that the readers of rule lines share, and the making of nodes. */
#include "load/rules/parser.h"

#include <string.h>

Parser parser_begin(Compiler *compiler, ScriptId id, Place at) {
    report_clear(&compiler->scratch);
    return (Parser){.compiler = compiler,
                    .rules = compiler->builder->rules,
                    .report = &compiler->scratch,
                    .id = id,
                    .kind = compiler->builder->rules->kinds[id],
                    .at = at,
                    .scope = SCOPE_TALLY | (script_is_ability(id) ? SCOPE_AIM : 0),
                    .wanted = "a value",
                    .test_offset = SIZE_MAX};
}

ParserMark parser_mark(const Parser *parser) {
    const Kind *kind = parser->kind;
    return (ParserMark){parser->at,
                        parser->size,
                        kind->node_count,
                        kind->label_count,
                        kind->point_count,
                        kind->leading_count,
                        parser->compiler->test_counts[parser->id]};
}

void parser_rewind(Parser *parser, ParserMark mark) {
    Kind *kind = parser->kind;
    parser->at = mark.at;
    parser->size = mark.size;
    kind->node_count = mark.node_count;
    kind->label_count = mark.label_count;
    kind->point_count = mark.point_count;
    kind->leading_count = mark.leading_count;
    parser->compiler->test_counts[parser->id] = mark.test_count;
    report_clear(parser->report);
}

DeclarationState *parser_declaration(Compiler *compiler, DeclarationId id) {
    return &compiler->declarations[id.script][id.index + (id.is_var ? 0 : KIND_MAX_VARS)];
}

Node parser_node(NodeType type, ValueType value_type) {
    return (Node){type, value_type, .parts = {NO_INDEX, NO_INDEX, NO_INDEX}};
}

bool parser_grow(Parser *parser, int32_t nodes) {
    parser->size += nodes;
    return parser->size <= RULE_MAX_SIZE ||
           report_error(parser->report, parser->at,
                        "with its lets written out, this line is too large; the limit is %d parts",
                        RULE_MAX_SIZE);
}

static bool has_room_for(Parser *parser, NodeType type) {
    int32_t *tests = &parser->compiler->test_counts[parser->id];
    if (type <= NODE_TEST && (*tests)++ == KIND_MAX_TESTS)
        return report_error(
            parser->report, parser->at,
            "too many conditions; the limit is %d tests and joining words in a monster",
            KIND_MAX_TESTS);
    if (parser->kind->node_count == KIND_MAX_NODES)
        return report_error(parser->report, parser->at,
                            "too many parts of expressions; the limit is %d in a monster",
                            KIND_MAX_NODES);
    return parser_grow(parser, 1);
}

int32_t parser_add_node(Parser *parser, Node node, size_t start) {
    Kind *kind = parser->kind;
    if (!has_room_for(parser, node.type))
        return NO_INDEX;
    parser->compiler->node_offsets[kind->node_count] = start;
    kind->nodes[kind->node_count] = node;
    return kind->node_count++;
}

bool parser_add_label(Parser *parser, Label label, Place place, int32_t *number) {
    Kind *kind = parser->kind;
    for (*number = 1; *number <= kind->label_count; ++*number)
        if (kind_label(kind, *number)->type == label.type &&
            strcmp(kind_label(kind, *number)->text, label.text) == 0)
            return true;
    if (kind->label_count == KIND_MAX_LABELS)
        return report_error(parser->report, place,
                            "too many modes and targets; the limit is %d for each monster",
                            KIND_MAX_LABELS);
    parser->compiler->label_places[parser->id][kind->label_count] = place;
    kind->labels[kind->label_count++] = label;
    return true;
}

bool parser_add_point(Parser *parser, Rule *rule, Pos point) {
    Kind *kind = parser->kind;
    if (kind->point_count == KIND_MAX_POINTS)
        return report_error(parser->report, parser->at,
                            "too many waypoints and steps; the limit is %d for each monster",
                            KIND_MAX_POINTS);
    rule->first_point = rule->point_count++ == 0 ? kind->point_count : rule->first_point;
    kind->points[kind->point_count++] = point;
    return true;
}

Place parser_place_of(const Parser *parser, int32_t node) {
    Place place = parser->at;
    place.offset = parser->compiler->node_offsets[node];
    return place;
}

int32_t parser_find_param(const Parser *parser, const char *name) {
    const int32_t index = kind_find_param(parser->kind, name);
    return index != NO_INDEX && param_has_value(&parser->kind->params[index]) ? index : NO_INDEX;
}

bool parser_declares(const Parser *parser, const char *name) {
    return parser_find_param(parser, name) != NO_INDEX ||
           kind_find_var(parser->kind, name) != NO_INDEX ||
           kind_find_let(parser->kind, name) != NO_INDEX;
}

static bool refuse_for_want_of(Parser *parser, const char *text) {
    char quoted[WORD_SIZE];
    text_format(quoted, sizeof quoted, "'%s'", text);
    return scan_expected(&parser->at, quoted, parser->report);
}

bool parser_expect(Parser *parser, const char *sign) {
    return scan_sign(&parser->at, sign) || refuse_for_want_of(parser, sign);
}

bool parser_expect_word(Parser *parser, const char *word) {
    return scan_keyword(&parser->at, word) || refuse_for_want_of(parser, word);
}
