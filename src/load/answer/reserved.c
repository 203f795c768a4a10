/* Finds the names that an answer must leave alone, by going through the words of the map's lines.
 */
#include "load/answer/reserved.h"

#include "load/answer/allowed.h"
#include "load/rules/read_test.h"
#include "rules/function.h"

#include <string.h>

typedef struct {
    const ScenarioBuilder *builder;
    KindId seat;
    Buffer *names; /* each is followed by a space */
} Gathering;

/* Which of a line's words could be a name of the seat's. */
typedef enum {
    IN_SEAT,    /* any word, since the line is read as the seat's own */
    IN_ABILITY, /* any var, since an ability reads those of its user */
    IN_OTHER,   /* a var after a dot, as in `target.armour` */
} LineScope;

static void gather_line(Gathering *gathering, Place at, LineScope scope);

bool reserved_has(const Buffer *names, const char *name) {
    for (Span rest = buffer_span(names); rest.length > 0;)
        if (span_equals(span_cut(&rest, ' '), name))
            return true;
    return false;
}

static bool is_word_of_the_language(const char *name) {
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row))
        if (strcmp(row->name, name) == 0)
            return true;
    return read_condition_named(name) || strcmp(name, "count") == 0 || strcmp(name, "sum") == 0;
}

static bool is_var_of_anyone(const Rulebook *rules, const char *name) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id] && kind_find_var(rules->kinds[id], name) != NO_INDEX)
            return true;
    return false;
}

static bool has_meaning_in_seat(const Kind *seat, const char *name) {
    const int32_t param = kind_find_param(seat, name);
    return (param != NO_INDEX && param_has_value(&seat->params[param])) ||
           kind_find_var(seat, name) != NO_INDEX || kind_find_let(seat, name) != NO_INDEX ||
           is_word_of_the_language(name);
}

/* The names that a reserved var or let is worked out from are reserved too. */
static void reserve(Gathering *gathering, const char *name) {
    const Rulebook *rules = gathering->builder->rules;
    if (gathering->names->failed || reserved_has(gathering->names, name) ||
        allowed_by_map(&rules->seats, name))
        return;
    buffer_printf(gathering->names, "%s ", name);
    const ScriptText *text = &gathering->builder->scripts[gathering->seat];
    const int32_t var = kind_find_var(rules->kinds[gathering->seat], name);
    const int32_t let = kind_find_let(rules->kinds[gathering->seat], name);
    if (var != NO_INDEX)
        gather_line(gathering, text->vars[var], IN_SEAT);
    if (let != NO_INDEX)
        gather_line(gathering, text->lets[let], IN_SEAT);
}

static void gather_line(Gathering *gathering, Place at, LineScope scope) {
    const Rulebook *rules = gathering->builder->rules;
    for (bool follows_dot = false; scan_peek(&at);) {
        Word word;
        if (!scan_word(&at, &word)) {
            follows_dot = scan_next(&at) == '.';
            continue;
        }
        if (((follows_dot || scope == IN_ABILITY) && is_var_of_anyone(rules, word.text)) ||
            (scope == IN_SEAT && has_meaning_in_seat(rules->kinds[gathering->seat], word.text)))
            reserve(gathering, word.text);
        follows_dot = false;
    }
}

static void gather_script(Gathering *gathering, ScriptId id) {
    const Rulebook *rules = gathering->builder->rules;
    const ScriptText *text = &gathering->builder->scripts[id];
    const LineScope scope = id == gathering->seat   ? IN_SEAT
                            : script_is_ability(id) ? IN_ABILITY
                                                    : IN_OTHER;
    for (int32_t i = 0; i < text->trigger_count; i++)
        gather_line(gathering, text->triggers[i].place, scope);
    /* A seat's rule lines are about to be replaced. */
    const bool is_seat = id < KIND_COUNT && (rulebook_seats(rules) & kind_bit(id));
    for (int32_t i = 0; !is_seat && i < text->rule_count; i++)
        gather_line(gathering, text->rules[i], scope);
    for (int32_t i = 0; scope != IN_SEAT && i < rules->kinds[id]->var_count; i++)
        gather_line(gathering, text->vars[i], scope);
    for (int32_t i = 0; scope != IN_SEAT && i < rules->kinds[id]->let_count; i++)
        gather_line(gathering, text->lets[i], scope);
}

/* Lines such as `name = goes home` and `commands = n n` hold no expression. */
static void gather_expectations(Gathering *gathering) {
    for (Span rest = buffer_span(&gathering->builder->expectations); rest.length > 0;) {
        Place at = {.text = span_cut(&rest, '\n')};
        span_cut(&at.text, ' '); /* the line's number */
        Place ahead = at;
        if (!scan_key(&ahead, "name") && !scan_key(&ahead, "commands"))
            gather_line(gathering, at, IN_SEAT);
    }
}

void reserved_gather(const ScenarioBuilder *builder, KindId seat, Buffer *names) {
    Gathering gathering = {builder, seat, names};
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (builder->rules->kinds[id])
            gather_script(&gathering, id);
    if (builder->rules->goal == GOAL_WHEN)
        gather_line(&gathering, builder->goal_condition, seat == KIND_PLAYER ? IN_SEAT : IN_OTHER);
    gather_expectations(&gathering);
}
