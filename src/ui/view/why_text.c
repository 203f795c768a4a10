/* Styles the lines of an explanation for the why panel. */
#include "ui/view/why_text.h"

#include <inttypes.h>

enum { DETAIL_INDENT = 4, CONTINUED_INDENT = 6, NOTE_SIZE = FILE_NAME_SIZE + WORD_SIZE };

void why_text_add_gap(WhyText *panel) {
    if (panel->spacing == SPACING_ROOMY)
        lines_add(&panel->lines, NO_LEAD, STYLE_PLAIN, "");
}

/* How much of a long detail to put on one line: as far as its last ": " or " = " that fits, so that
 * no value is cut in two. 0 if there is no such place. */
static size_t find_break(const char *text, int room) {
    size_t found = 0;
    for (size_t i = 1; text[i] && (int)i <= room; i++)
        if (text[i] == ' ' &&
            (text[i - 1] == ':' || (text[i + 1] == '=' && !strstr(text + i, ": "))))
            found = i;
    return found;
}

/* The lines after the first are indented further, so that they do not look like new details. */
static void add_detail(Lines *lines, Style style, const char *text) {
    int indent = DETAIL_INDENT;
    while (canvas_measure(lines->canvas, span_of(text)) > lines->width - indent) {
        const size_t length = find_break(text, lines->width - indent);
        if (length == 0)
            break;
        lines_add_whole(lines, lead_of("", STYLE_PLAIN, indent), style, (Span){text, length});
        text += length + 1;
        indent = CONTINUED_INDENT;
    }
    lines_add(lines, lead_of("", STYLE_PLAIN, indent), style, text);
}

static void end_fold(WhyText *panel) {
    if (panel->folded == 0)
        return;
    char text[NOTE_SIZE];
    text_format(text, sizeof text, "%u line%s passed over", panel->folded,
                text_plural(panel->folded));
    lines_add(&panel->lines, lead_of_symbol(&panel->lines, SYMBOL_CROSS, STYLE_BAD), STYLE_DIM,
              text);
    panel->folded = 0;
}

/* Whether a line is to be left out. It counts those that are folded. */
static bool leaves_out(WhyText *panel, WhyRole role) {
    if (role == WHY_WORKING)
        return !panel->shows_detail;
    if (panel->spacing != SPACING_FOLDED || panel->is_in_trigger)
        return false;
    panel->folded += role == WHY_PASSED;
    return role == WHY_PASSED || role == WHY_UNREACHED || (role == WHY_DETAIL && panel->folded > 0);
}

static void add_line(void *context, WhyRole role, const char *text) {
    WhyText *panel = context;
    Lines *lines = &panel->lines;
    if (leaves_out(panel, role)) {
        panel->hides_detail = true;
        return;
    }
    end_fold(panel);
    if (role == WHY_WORKING) {
        add_detail(lines, STYLE_CYAN, text);
        return;
    }
    const bool leaves_rules = role >= WHY_CELLS && panel->last_role < WHY_CELLS;
    if (role != WHY_OUTCOME && !panel->is_in_trigger &&
        (panel->last_role == WHY_OUTCOME || leaves_rules))
        why_text_add_gap(panel);
    panel->last_role = role;
    if (role == WHY_FIRED)
        lines_add(lines, lead_of_symbol(lines, SYMBOL_POINTER, STYLE_GOOD), STYLE_GOOD, text);
    else if (role == WHY_PASSED)
        lines_add(lines, lead_of_symbol(lines, SYMBOL_CROSS, STYLE_BAD), STYLE_PLAIN, text);
    else if (role == WHY_UNREACHED)
        lines_add(lines, lead_of("", STYLE_DIM, 2), STYLE_DIM, text);
    else if (role == WHY_DETAIL)
        add_detail(lines, STYLE_PLAIN, text);
    else if (role == WHY_CELLS)
        lines_add_whole(lines, NO_LEAD, STYLE_TITLE, span_of(text));
    else
        lines_add(lines, NO_LEAD, role == WHY_OUTCOME ? STYLE_TITLE : STYLE_PLAIN, text);
    if ((role == WHY_FIRED || role == WHY_CELLS) && !panel->is_in_trigger)
        panel->rows_needed = lines->count;
}

void why_text_add(WhyText *panel, const Decision *decision) {
    panel->is_in_trigger = decision->is_trigger;
    explain_decision(decision, add_line, panel);
    end_fold(panel);
    if (decision->rule && !decision->is_trigger) {
        char text[NOTE_SIZE];
        text_format(text, sizeof text, "Fired: %s, line %" PRIu32 ".",
                    text_file_name(decision->self.kind->rules_file), decision->rule->line);
        add_line(panel, WHY_NOTE, text);
    }
}
