/* Shows upgrades, and their edits to the rules as diffs. */
#include "descent/paragraph.h"
#include "ui/view/view_descent.h"

#include <string.h>

enum { MARK_WIDTH = 2, ABOUT_INDENT = 2 };

/* The whole words of `line` that lie between what it shares with `other` at its start and at its
 * end. If they share nothing, it is empty, since marking the whole line would say nothing. */
static Span differing_words(Span line, Span other) {
    const size_t shorter = line.length < other.length ? line.length : other.length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && line.start[head] == other.start[head])
        head++;
    while (head > 0 && line.start[head - 1] != ' ')
        head--;
    while (head + tail < shorter &&
           span_end(line)[-1 - (ptrdiff_t)tail] == span_end(other)[-1 - (ptrdiff_t)tail])
        tail++;
    while (tail > 0 && !strchr(" :,", span_end(line)[-(ptrdiff_t)tail]))
        tail--;
    return (Span){line.start + head, head + tail > 0 ? line.length - head - tail : 0};
}

static void add_line(char mark, Style style, Span line, Span marked, int indent, Lines *lines) {
    Lead lead = lead_of("", style, indent + MARK_WIDTH);
    text_format(lead.text, sizeof lead.text, "%*s%c", indent, "", mark);
    lines_add_marked(lines, lead, style, line, marked);
}

static void add_context(Span line, int indent, Lines *lines) {
    add_line(' ', STYLE_DIM, line, (Span){line.start, 0}, indent, lines);
}

/* The change with which one is to be compared, if one line replaces exactly one other; or NULL. */
static const LineChange *partner_of(const Upgrade *upgrade, size_t index) {
    const LineChange *changes = upgrade->changes;
    const size_t count = upgrade->change_count;
    if (changes[index].is_added && index == 0)
        return NULL;
    const size_t old = index - changes[index].is_added;
    const bool is_pair = !changes[old].is_added && old + 1 < count && changes[old + 1].is_added &&
                         (old + 2 == count || !changes[old + 2].is_added);
    return is_pair ? &changes[index == old ? old + 1 : old] : NULL;
}

/* A patch inserts a line in the middle of a rule by taking out its neighbour and putting it back.
 */
static bool is_put_back(const Upgrade *upgrade, const LineChange *change) {
    for (size_t i = 0; i < upgrade->change_count; i++)
        if (upgrade->changes[i].is_added != change->is_added &&
            span_same(upgrade->changes[i].line, change->line))
            return true;
    return false;
}

static void add_change(const Upgrade *upgrade, size_t index, int indent, Lines *lines) {
    const LineChange *change = &upgrade->changes[index];
    const LineChange *partner = partner_of(upgrade, index);
    if (is_put_back(upgrade, change)) {
        if (change->is_added)
            add_context(change->line, indent, lines);
        return;
    }
    add_line(change->is_added ? '+' : '-', change->is_added ? STYLE_GOOD : STYLE_BAD, change->line,
             differing_words(change->line, partner ? partner->line : span_of("")), indent, lines);
}

/* The lines of the upgrade's section, as they are once the run holds it. They live in `rules`. */
static Span section_after(const DescentRun *run, const Upgrade *upgrade, Buffer *rules) {
    DescentRun after = *run;
    if (!upgrade_is_held(run, upgrade->id) && after.upgrade_count < COUNT_OF(after.upgrades))
        text_copy(after.upgrades[after.upgrade_count++], WORD_SIZE, span_of(upgrade->id));
    upgrade_write_rules(&after, rules);
    return paragraph_find(buffer_span(rules), upgrade->section);
}

void view_add_changes(const DescentRun *run, const Upgrade *upgrade, int indent, Lines *lines) {
    bool only_adds = upgrade->change_count > 0;
    for (size_t i = 0; i < upgrade->change_count; i++) {
        add_change(upgrade, i, indent, lines);
        only_adds &= upgrade->changes[i].is_added;
    }
    if (!only_adds)
        return;
    Buffer rules = {0};
    Span rest = section_after(run, upgrade, &rules);
    const Span last = upgrade->changes[upgrade->change_count - 1].line;
    while (rest.length > 0 && !span_same(span_cut(&rest, '\n'), last))
        continue;
    if (rest.length > 0)
        add_context(span_cut(&rest, '\n'), indent, lines);
    buffer_free(&rules);
}

/* The index of the change that adds this line, or `change_count` if none does. */
static size_t find_added(const Upgrade *upgrade, Span line) {
    size_t index = 0;
    while (index < upgrade->change_count &&
           !(upgrade->changes[index].is_added && span_same(upgrade->changes[index].line, line)))
        index++;
    return index;
}

/* Comments, and the keys that do not bear on play. */
static bool is_left_out(Span line) {
    static const char *const starts[] = {";", "name =", "about =", "colour =", "like ="};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (span_starts_with(line, starts[i]))
            return true;
    return false;
}

void view_add_edited_rule(const DescentRun *run, const Upgrade *upgrade, int indent, Lines *lines) {
    Buffer rules = {0};
    for (Span rest = section_after(run, upgrade, &rules); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        const size_t index = find_added(upgrade, line);
        if (index == upgrade->change_count) {
            if (!is_left_out(line))
                add_context(line, indent, lines);
            continue;
        }
        if (index > 0 && !upgrade->changes[index - 1].is_added)
            add_change(upgrade, index - 1, indent, lines);
        add_change(upgrade, index, indent, lines);
    }
    buffer_free(&rules);
}

void view_add_edits_of(const DescentRun *run, const char *section, int indent, Lines *lines) {
    for (uint32_t i = 0; i < run->upgrade_count; i++) {
        Upgrade upgrade;
        char text[TITLE_SIZE];
        if (!upgrade_find(run->upgrades[i], &upgrade) || !span_equals(upgrade.section, section))
            continue;
        text_format(text, sizeof text, "Rewritten by your upgrade, %s:", upgrade.name);
        lines_add(lines, lead_of("", STYLE_PLAIN, indent), STYLE_KEY, text);
        view_add_changes(run, &upgrade, indent, lines);
    }
}

void view_add_upgrades(const DescentRun *run, Lines *lines) {
    lines_add_heading(lines, run->upgrade_count ? "Your upgrades" : "You have no upgrades.");
    for (uint32_t i = 0; i < run->upgrade_count; i++) {
        Upgrade upgrade;
        char text[TITLE_SIZE];
        if (upgrade_find(run->upgrades[i], &upgrade))
            text_format(text, sizeof text, "%s: %s", upgrade.name, upgrade.about);
        else
            text_copy(text, sizeof text, span_of(run->upgrades[i]));
        lines_add(lines, lead_of("", STYLE_PLAIN, ABOUT_INDENT), STYLE_PLAIN, text);
    }
}
