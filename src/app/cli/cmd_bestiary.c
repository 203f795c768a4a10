/* `owlbeast bestiary`: lists the built-in monsters, or prints one as it is written. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "load/format/shipped.h"

#include <inttypes.h>
#include <string.h>

/* A monster's entry is a paragraph of the file, and its first line is a comment that sums it up. */
static Span entry_of(const Kind *kind) {
    const Span all = SHIPPED_MONSTERS[0].text;
    char heading[WORD_SIZE];
    text_format(heading, sizeof heading, "[monster %c]", kind->glyph);
    Span entry = {all.start, 0};
    bool found = false;
    for (Span rest = all; rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (line.length == 0 && found)
            break;
        found |= span_equals(line, heading);
        entry = span_between(line.length ? entry.start : rest.start, rest.start);
    }
    return entry;
}

static void add_list(const Rulebook *rules, Buffer *out) {
    buffer_add(out, "   Name               HP Hit\n");
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (!kind)
            continue;
        Span entry = entry_of(kind);
        const Span summary = span_skip(span_cut(&entry, '\n'), strlen("; "));
        buffer_printf(out, "%c  %-16s %4" PRId32 " %3" PRId32 "  %.*s\n", kind->glyph, kind->name,
                      kind->hp, kind->damage, (int)summary.length, summary.start);
    }
    buffer_add(out, "\n'owlbeast bestiary wolf' prints one, ready to copy into a map.\n");
}

static bool add_entry(const Rulebook *rules, const char *name, Buffer *out, Report *report) {
    const Kind *kind = rulebook_find(rules, name, 0, place_of_file(NULL), report);
    if (kind)
        buffer_add_span(out, entry_of(kind));
    return kind != NULL;
}

static ExitStatus bestiary(const Options *options, Report *report) {
    Rulebook *rules = load_written_rules(&SHIPPED_MONSTERS[0], report);
    Buffer out = {0};
    if (rules && options->operands.count == 0)
        add_list(rules, &out);
    for (size_t i = 0; rules && i < options->operands.count && report->errors == 0; i++) {
        buffer_add(&out, i ? "\n" : "");
        if (!add_entry(rules, options->operands.items[i], &out, report))
            buffer_clear(&out);
    }
    rulebook_free(rules);
    return output_finish(&out, report);
}

const Subcommand CMD_BESTIARY = {
    .name = "bestiary",
    .operand = "[NAME...]",
    .many = true,
    .help = "list the built-in monsters, or print one's source",
    .example = "bestiary wolf",
    .run = bestiary,
};
