/* `owlbeast check`: loads each map and lists all that is wrong with it. */
#include "analysis/expect.h"
#include "analysis/lint.h"
#include "app/map_file.h"
#include "app/output.h"
#include "app/subcommand.h"

#include <inttypes.h>

static void add_json_list(const Report *found, Severity severity, Buffer *out) {
    const char *comma = "";
    buffer_printf(out, ",\"%s\":[", severity == SEVERITY_ERROR ? "errors" : "warnings");
    for (size_t i = 0; i < found->kept; i++) {
        if (found->problems[i].severity != severity)
            continue;
        char headline[FILE_NAME_SIZE + 2 * MESSAGE_SIZE];
        problem_headline(&found->problems[i], headline, sizeof headline);
        buffer_add(out, comma);
        buffer_add_json(out, headline);
        comma = ",";
    }
    buffer_add_char(out, ']');
}

static void add_json(const char *name, const Scenario *scenario, size_t met, const Report *found,
                     Buffer *out) {
    buffer_add(out, "{\"file\":");
    buffer_add_json(out, name);
    buffer_printf(out, ",\"ok\":%s", found->errors ? "false" : "true");
    if (scenario) {
        const Grid *grid = &scenario->grid;
        buffer_add(out, ",\"title\":");
        buffer_add_json(out, scenario->rules->title);
        buffer_printf(out,
                      ",\"format\":\"%s\",\"width\":%" PRId32 ",\"height\":%" PRId32
                      ",\"open\":%zu,\"actors\":%zu,\"goal\":\"%s\",\"met\":%zu",
                      scenario->origin.format, grid->width, grid->height, grid_count_walkable(grid),
                      scenario->start_count, GOAL_NAMES[scenario->rules->goal], met);
    }
    add_json_list(found, SEVERITY_WARNING, out);
    add_json_list(found, SEVERITY_ERROR, out);
    buffer_add(out, "}\n");
}

static ExitStatus check(const Options *options, Report *report) {
    Buffer out = {0};
    Report found = {0};
    bool all_valid = true;
    for (size_t i = 0; i < options->operands.count && output_write(&out, report); i++) {
        const char *name = options->operands.items[i];
        report_clear(&found);
        Scenario *scenario = map_file_read(name, options, &found);
        const size_t met =
            scenario && lint_scenario(scenario, &found) ? expect_check(scenario, &found) : 0;
        const bool valid = found.errors == 0;
        all_valid &= valid;
        output_problems(&found);
        if (options_has(options, OPTION_JSON))
            add_json(name, scenario, met, &found, &out);
        else if (valid)
            map_file_describe(scenario, met, &found, &out);
        scenario_free(scenario);
    }
    const ExitStatus status = output_finish(&out, report);
    return all_valid ? status : EXIT_BAD_INPUT;
}

const Subcommand CMD_CHECK = {
    .name = "check",
    .operand = "MAP...",
    .many = true,
    .help = "list each map's errors and warnings, and run its [expect]",
    .example = "check my.map",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_JSON),
    .run = check,
};
