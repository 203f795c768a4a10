/* Makes the help's reference to the rule language, from the tables that the parser uses. */
#include "ui/view/view_reference.h"

#include "rules/condition.h"
#include "rules/function.h"

enum { NAME_COLUMNS = 19, ROOMY_WIDTH = 60, HANGING_INDENT = 4 };

/* The meaning goes beside the form if there is room, and otherwise under it. */
static void add_entry(Lines *lines, const char *form, const char *meaning) {
    const bool is_roomy = lines->width >= ROOMY_WIDTH;
    const bool fits_beside = is_roomy && strlen(form) < NAME_COLUMNS;
    if (!fits_beside)
        lines_add(lines, NO_LEAD, STYLE_KEY, form);
    lines_add(lines,
              lead_of(fits_beside ? form : "", STYLE_KEY, is_roomy ? NAME_COLUMNS : HANGING_INDENT),
              STYLE_PLAIN, meaning);
}

void view_reference_form(const ActionSpec *action, char form[NAME_SIZE]) {
    const char *pattern = action->pattern                     ? action->pattern
                          : action->takes_amount              ? "N"
                          : action->argument == ARGUMENT_MODE ? "MODE"
                                                              : "";
    text_format(form, NAME_SIZE, "%s%s%s", action->name, pattern[0] ? " " : "", pattern);
}

static void add_actions(Lines *lines, bool effects) {
    for (const ActionSpec *const *row = ACTIONS; *row; row++) {
        const ActionSpec *action = *row;
        char form[NAME_SIZE];
        view_reference_form(action, form);
        if (action->is_effect == effects)
            add_entry(lines, form, action->help);
    }
}

static void add_events(Lines *lines) {
    for (RuleEvent event = EVENT_HIT; event < EVENT_COUNT; event++) {
        char form[NAME_SIZE];
        text_format(form, sizeof form, "on %s%s", EVENT_NAMES[event],
                    event == EVENT_BECOME ? " MODE" : "");
        add_entry(lines, form, EVENT_HELP[event]);
    }
}

/* The forms that the grammar itself gives, and that are in no table. */
static void add_lines(Lines *lines) {
    add_entry(lines, "when C: ACTION",
              "the first line whose C holds and whose action applies takes the turn");
    add_entry(lines, "otherwise: ACTION", "the same, with no condition");
    add_entry(lines, "var NAME = V",
              "a number or point that each actor keeps, worked out at its birth");
    add_entry(lines, "let NAME = V", "a value that is worked out afresh at each use");
    add_entry(lines, "on EVENT when C: EFFECTS",
              "a trigger, which runs whoever's turn it is; `when C` may be left out");
}

static void add_values(Lines *lines) {
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row))
        if (row->usage)
            add_entry(lines, row->usage, row->help);
    add_entry(lines, "if C then A else B", "A if the condition holds, and otherwise B");
    add_entry(lines, "count(G within N where C)",
              "how many others there are; both parts may be left out, and in C each is `other`");
    add_entry(lines, "sum(V for G within N where C)", "the same, adding up numbers or points");
}

void view_add_reference(Lines *lines) {
    lines_add_heading(lines, "Actions");
    lines_add(lines, NO_LEAD, STYLE_DIM,
              "C is a condition, N a number, P and Q points, V any value, WHO an actor, and G a "
              "glyph or a team.");
    add_actions(lines, false);
    lines_add_heading(lines, "Effects, which take no time");
    add_actions(lines, true);
    lines_add_heading(lines, "Conditions, joined by and, or, not");
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        add_entry(lines, (*row)->name, (*row)->help);
    lines_add_heading(lines, "Values");
    add_values(lines);
    lines_add_heading(lines, "Events");
    add_events(lines);
    lines_add_heading(lines, "Lines that are made of these");
    add_lines(lines);
}
