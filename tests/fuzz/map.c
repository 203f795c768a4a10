/* Fuzzes the map reader, the importers, the linter and the writer. The input is a file. A last byte
 * of 0x80 or more is not part of it, and picks the options. */
#include "analysis/lint.h"
#include "base/array.h"
#include "fuzz/fuzz.h"
#include "load/import/dialect.h"
#include "load/rules/read_expect.h"
#include "load/write/splice_grid.h"

enum { HAS_OPTIONS = 0x80, MOST_CELLS = 1 << 14 };

static void choose_options(unsigned choice, LoadRequest *request, Buffer *additions) {
    static const char *const names[] = {"a.map", "a.lay", "a.xsb", "a.csv"};
    size_t formats = 0;
    while (DIALECTS[formats].name)
        formats++;
    const size_t source = (choice & 0x1F) % (COUNT_OF(names) + formats);
    if (source < COUNT_OF(names))
        request->map.name = names[source];
    else
        request->from = DIALECTS[source - COUNT_OF(names)].name;
    static const char *const legends[] = {"1=wall S=player G=h", "space=wall #=floor .=player"};
    request->import.walls = choice % 3 == 1 ? "1,3-9" : NULL;
    if (choice % 5 < COUNT_OF(legends))
        request->import.legends = (Strings){&legends[choice % 5], 1};
    request->import.level = choice & 0x20 ? 2 : 0;
    request->additions = choice & 0x40 ? additions : NULL;
}

/* The editor can save a grid that it has not changed. */
static void check_splice(const Source *file) {
    Report *report = fuzz_report();
    ScenarioBuilder *builder = splice_grid_read(file, report);
    REQUIRE(builder);
    Buffer saved = {0};
    REQUIRE(splice_grid(file, &builder->glyphs, &saved, report));
    buffer_free(&saved);
    builder_free(builder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    LoadRequest request = {.map = {.name = "a.txt", .text = {(const char *)data, size}}, .seed = 1};
    Buffer additions = {0};
    if (size > 0 && data[size - 1] >= HAS_OPTIONS)
        choose_options(data[--request.map.text.length], &request, &additions);
    Report *report = fuzz_report();
    Scenario *scenario = load_scenario(&request, report);
    fuzz_check_report(report, scenario != NULL);
    if (scenario && grid_size(&scenario->grid) <= MOST_CELLS) {
        fuzz_check_report(report, lint_scenario(scenario, report));
        fuzz_check_written(scenario);
        Expectation expectation;
        for (Span rest = buffer_span(&scenario->expectations);
             expect_read(scenario, &rest, &expectation, report);)
            expectation_free(&expectation);
        if (scenario->origin.grid_line > 0 && request.import.legends.count == 0)
            check_splice(&request.map);
    }
    scenario_free(scenario);
    buffer_free(&additions);
    return 0;
}
