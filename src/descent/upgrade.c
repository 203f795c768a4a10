/* Reads the upgrades, and patches the descent's rules with them. */
#include "descent/upgrade.h"

#include "descent/paragraph.h"
#include "load/format/shipped.h"

#include <assert.h>
#include <string.h>

static void set_section(Upgrade *upgrade, Span section) {
    upgrade->section = section;
    Span name = section;
    const Span type = span_cut(&name, ' ');
    if (span_equals(type, "monster")) {
        const Span monster = paragraph_find(SHIPPED_DESCENT[0].text, section);
        if (!span_equals(paragraph_value(monster, "team"), "player"))
            upgrade->glyph = name.start[0];
        name = paragraph_value(monster, "name");
    }
    text_copy(upgrade->subject, sizeof upgrade->subject, name.length > 0 ? name : type);
}

static Upgrade read_upgrade(Paragraph paragraph) {
    Span body = paragraph.body;
    Upgrade upgrade = {.price = paragraph_number(body, "price"),
                       .heal = (int32_t)paragraph_number(body, "heal"),
                       .section = span_of("")};
    text_copy(upgrade.id, sizeof upgrade.id, paragraph.heading);
    text_copy(upgrade.name, sizeof upgrade.name, paragraph_value(body, "name"));
    text_copy(upgrade.about, sizeof upgrade.about, paragraph_value(body, "about"));
    while (body.length > 0) {
        Span line = span_cut(&body, '\n');
        const Span mark = span_cut(&line, ' ');
        if (span_equals(mark, "in")) {
            set_section(&upgrade, line);
        } else if (span_equals(mark, "+") || span_equals(mark, "-")) {
            assert(upgrade.change_count < UPGRADE_MAX_CHANGES);
            upgrade.changes[upgrade.change_count++] = (LineChange){span_equals(mark, "+"), line};
        }
    }
    return upgrade;
}

size_t upgrade_list(Upgrade upgrades[UPGRADE_MAX_COUNT]) {
    size_t count = 0;
    Span rest = SHIPPED_UPGRADES[0].text;
    for (Paragraph paragraph; paragraph_next(&rest, &paragraph);) {
        assert(count < UPGRADE_MAX_COUNT);
        upgrades[count++] = read_upgrade(paragraph);
    }
    return count;
}

bool upgrade_find(const char *id, Upgrade *upgrade) {
    const Span body = paragraph_find(SHIPPED_UPGRADES[0].text, span_of(id));
    if (body.length > 0)
        *upgrade = read_upgrade((Paragraph){span_of(id), body});
    return body.length > 0;
}

bool upgrade_is_held(const DescentRun *run, const char *id) {
    for (uint32_t i = 0; i < run->upgrade_count; i++)
        if (strcmp(run->upgrades[i], id) == 0)
            return true;
    return false;
}

/* Writes the added lines from changes[first] on, up to the next line that is taken out. */
static void write_added(const Upgrade *upgrade, size_t first, Buffer *out) {
    for (size_t i = first; i < upgrade->change_count && upgrade->changes[i].is_added; i++) {
        buffer_add_span(out, upgrade->changes[i].line);
        buffer_add_char(out, '\n');
    }
}

/* The held upgrades that edit the section which is being written. */
typedef struct {
    Upgrade upgrades[RUN_MAX_UPGRADES];
    size_t count;
    bool has_inserted; /* their lone `+` lines have been written */
} SectionPatch;

static void patch_begin(SectionPatch *patch, const DescentRun *run, Span heading) {
    patch->count = 0;
    patch->has_inserted = false;
    for (uint32_t i = 0; i < run->upgrade_count; i++) {
        Upgrade *upgrade = &patch->upgrades[patch->count];
        if (upgrade_find(run->upgrades[i], upgrade) && span_same(upgrade->section, heading))
            patch->count++;
    }
}

static void patch_insert(SectionPatch *patch, Buffer *out) {
    for (size_t i = 0; !patch->has_inserted && i < patch->count; i++)
        write_added(&patch->upgrades[i], 0, out);
    patch->has_inserted = true;
}

/* Writes what replaces a line. False if nothing does. */
static bool patch_replace(const SectionPatch *patch, Span line, Buffer *out) {
    for (const Upgrade *upgrade = patch->upgrades; upgrade < patch->upgrades + patch->count;
         upgrade++) {
        for (size_t i = 0; i < upgrade->change_count; i++) {
            if (!upgrade->changes[i].is_added && span_same(upgrade->changes[i].line, line)) {
                write_added(upgrade, i + 1, out);
                return true;
            }
        }
    }
    return false;
}

static void patch_line(SectionPatch *patch, Span line, Buffer *out) {
    if (line.length == 0 || span_starts_with(line, "when ") || span_starts_with(line, "otherwise"))
        patch_insert(patch, out);
    if (patch_replace(patch, line, out))
        return;
    buffer_add_span(out, line);
    /* A monster's sentence describes its old lines, so the upgrade's sentence amends it. */
    for (size_t i = 0; span_starts_with(line, "about = ") && i < patch->count; i++)
        buffer_printf(out, " %s%s", i == 0 ? "But now: " : "", patch->upgrades[i].about);
    buffer_add_char(out, '\n');
}

void upgrade_write_rules(const DescentRun *run, Buffer *out) {
    SectionPatch patch = {0};
    for (Span rest = SHIPPED_DESCENT[0].text; rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        Span heading = span_skip(line, 1);
        if (span_starts_with(line, "["))
            patch_begin(&patch, run, span_cut(&heading, ']'));
        patch_line(&patch, line, out);
    }
    patch_insert(&patch, out);
}
