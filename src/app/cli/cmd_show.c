/* `owlbeast show`: lists the shipped maps and answers, or prints one of them. */
#include "app/cli/subcommand.h"
#include "base/suggest.h"
#include "load/format/shipped.h"

#include <string.h>

static void add_names(const char *label, const Source *maps, Buffer *out) {
    Buffer names = {0};
    for (const Source *map = maps; map->name; map++)
        buffer_printf(&names, "%.*s ", (int)shipped_stem(map).length, map->name);
    columns_add_help_row(out, label, NULL, buffer_text(&names));
    out->failed |= names.failed;
    buffer_free(&names);
}

/* Each of these files starts with a comment that sums it up. */
static void add_rows(const char *heading, const Source *files, Buffer *out) {
    buffer_printf(out, "%s\n", heading);
    for (const Source *file = files; file->name; file++) {
        char name[WORD_SIZE];
        char summary[TITLE_SIZE];
        Span text = file->text;
        text_copy(name, sizeof name, shipped_stem(file));
        text_copy(summary, sizeof summary, span_skip(span_cut(&text, '\n'), strlen("; ")));
        columns_add_help_row(out, name, NULL, summary);
    }
    buffer_add_char(out, '\n');
}

static void add_list(Buffer *out) {
    buffer_add(out, "Maps:\n");
    add_names("examples", SHIPPED_MAPS, out);
    add_names("lessons", SHIPPED_LESSONS, out);
    add_names("classics", SHIPPED_CLASSICS, out);
    add_names("campaign", SHIPPED_CAMPAIGN, out);
    buffer_add_char(out, '\n');
    add_rows("Exercises and arenas:", SHIPPED_CONTESTS, out);
    add_rows("Answers:", SHIPPED_ANSWERS, out);
    buffer_add(out, "'owlbeast show NAME' prints one of these.\n");
}

static void refuse_name(const char *name, Report *report) {
    char wanted[2][WORD_SIZE];
    text_format(wanted[0], WORD_SIZE, "%s.map", name);
    text_format(wanted[1], WORD_SIZE, "%s.rules", name);
    Suggestion of_map = suggest_start(wanted[0]);
    Suggestion of_answer = suggest_start(wanted[1]);
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; *map_list; map_list++)
        for (const Source *map = *map_list; map->name; map++)
            suggest_offer(&of_map, map->name);
    for (const Source *answer = SHIPPED_ANSWERS; answer->name; answer++)
        suggest_offer(&of_answer, answer->name);
    report_error(report, place_of_file(name), "no shipped map or answer has that name");
    if (of_map.best || of_answer.best)
        suggest_fix(of_map.best ? &of_map : &of_answer, report);
    else
        report_fix(report, "'owlbeast show' lists them");
}

static ExitStatus show(const Options *options, Report *report) {
    Buffer out = {0};
    if (options->operands.count == 0) {
        add_list(&out);
        return output_finish(&out, report);
    }
    const char *name = options->operands.items[0];
    const Source *map = shipped_find(name);
    const Source *file = map ? map : shipped_find_on(SHIPPED_ANSWERS, name);
    if (file)
        buffer_add_span(&out, file->text);
    else
        refuse_name(name, report);
    return output_finish(&out, report);
}

const Subcommand CMD_SHOW = {
    .name = "show",
    .group = GROUP_UNDERSTAND,
    .operand = "[NAME]",
    .help = "list the shipped maps and answers, or print one",
    .example = "show duel-rusher",
    .run = show,
};
