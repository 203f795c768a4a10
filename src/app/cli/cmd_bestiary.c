/* `owlbeast bestiary`: lists the built-in monsters, or prints a monster or an ability. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "load/format/shipped.h"

#include <inttypes.h>
#include <string.h>

static Span entry_of(const Kind *kind) {
    char heading[WORD_SIZE];
    text_format(heading, sizeof heading, "[monster %c]", kind->glyph);
    return shipped_paragraph(&SHIPPED_MONSTERS[0], heading).text;
}

static Span summary_of(Span entry) {
    return span_skip(span_cut(&entry, '\n'), strlen("; "));
}

static void add_list(const Rulebook *rules, Buffer *out) {
    buffer_add(out, "   Name               HP Hit\n");
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (!kind)
            continue;
        const Span summary = summary_of(entry_of(kind));
        buffer_printf(out, "%c  %-16s %4" PRId32 " %3" PRId32 "  %.*s\n", kind->glyph, kind->name,
                      kind->hp, kind->damage, (int)summary.length, summary.start);
    }
    buffer_add(out, "\n'owlbeast bestiary wolf' prints one, ready to copy into a map.\n"
                    "It prints the built-in abilities too:");
    for (const char *const *name = BUILT_IN_ABILITIES; *name; name++)
        buffer_printf(out, " %s%s", *name, name[1] ? "," : ".\n");
}

static bool add_ability(const char *name, Buffer *out) {
    const Span ability = shipped_ability(name).text;
    buffer_add_span(out, ability);
    if (text_same_ignoring_case(name, "decoy")) {
        buffer_add(out, "glyph = d\n\n");
        buffer_add_span(out, shipped_decoy_monster().text);
    }
    return ability.length > 0;
}

static bool add_entry(const Rulebook *rules, const char *name, Buffer *out, Report *report) {
    if (add_ability(name, out))
        return true;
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
    .group = GROUP_UNDERSTAND,
    .operand = "[NAME...]",
    .many = true,
    .help = "list the built-in monsters, or print one's source",
    .example = "bestiary wolf",
    .run = bestiary,
};
