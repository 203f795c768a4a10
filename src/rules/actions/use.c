/* `use ABILITY toward P`. This only picks the ability and the aim. The ability's own lines are then
 * read by turn/read_lines.c, just as they are for the player's command. */
#include "rules/action.h"
#include "rules/evaluate.h"
#include "rules/function.h"

/* The step that leads most nearly to a cell. With `moves = 4` it is along the longer axis. */
static Pos step_toward(const Situation *situation, Value cell) {
    const int64_t across = (int64_t)cell.x - situation->self.pos.x;
    const int64_t down = (int64_t)cell.y - situation->self.pos.y;
    const Pos step = {int_sign(int_saturate(across)), int_sign(int_saturate(down))};
    if (!situation->world->rules->moves.four_way)
        return step;
    return across * step.x >= down * step.y ? (Pos){step.x, 0} : (Pos){0, step.y};
}

/* `toward ne` names a direction, and not the cell at 1,-1. */
static bool is_compass_word(const Node *node) {
    return node->type == NODE_FUNCTION &&
           (node->function->constant.x || node->function->constant.y);
}

static RuleOutcome use(const Situation *situation, Decision *decision) {
    const Kind *kind = situation->self.kind;
    const Rulebook *rules = situation->world->rules;
    const int32_t toward = situation->rule->arguments[0];
    const ScriptId wanted =
        rulebook_find_ability(rules, kind_label(kind, situation->rule->label)->text);
    const Value cell =
        toward == NO_INDEX ? value_cell(situation->self.pos) : evaluate_argument(situation, toward);
    if (cell.absence)
        return cell.absence;
    const bool is_direction = toward != NO_INDEX && is_compass_word(&kind->nodes[toward]);
    decision->bookmark.aim = is_direction ? value_pos(cell) : step_toward(situation, cell);
    decision->ability = 0;
    while (kind->abilities[decision->ability] != wanted)
        decision->ability++; /* the parser has checked that it has this one */
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_USE = {
    .name = "use",
    .help = "use one of its abilities, aimed at a cell",
    .activity = ACTIVITY_ACTING,
    .argument = ARGUMENT_ABILITY,
    .pattern = "NAME toward P",
    .may_decline = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = use,
};
