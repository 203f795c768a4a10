/* Helpers for tests that load maps and examine the result. */
#include "support/maps.h"

#include "analysis/lint.h"
#include "load/write/write_map.h"
#include "rules/text/rule_text.h"

LoadRequest maps_request(const char *map) {
    return sim_request("test.map", strchr(map, '|') ? test_replace(map, "|", "\n") : map);
}

const char *maps_written(const Timeline *sim) {
    Buffer *text = test_buffer();
    write_map(sim->world->scenario, ALL_KINDS, true, text);
    return buffer_text(text);
}

const Kind *maps_kind(const Timeline *sim, char glyph) {
    const Kind *kind = sim->world->rules->kinds[kind_of_glyph((unsigned char)glyph)];
    ck_assert_ptr_nonnull(kind);
    return kind;
}

const char *maps_rules(const Timeline *sim, char glyph) {
    const Kind *kind = maps_kind(sim, glyph);
    Buffer *text = test_buffer();
    for (int32_t i = 0; i < kind->rule_count; i++) {
        buffer_add(text, i ? "|" : "");
        rule_write(kind, &kind->rules[i], text);
    }
    return buffer_text(text);
}

const char *maps_problems(LoadRequest request) {
    Report *report = test_alloc(sizeof *report);
    report_clear(report);
    Scenario *scenario = load_scenario(&request, report);
    ck_assert_int_eq(scenario == NULL, report->errors > 0);
    ck_assert(!scenario || lint_scenario(scenario, report));
    scenario_free(scenario);
    Buffer *text = test_buffer();
    for (size_t i = 0; i < report->kept; i++)
        buffer_printf(text, "%s\n", sim_problem(&report->problems[i]));
    return buffer_text(text);
}

char *maps_repeat(const char *text, size_t times) {
    const size_t length = strlen(text);
    char *all = test_alloc(length * times + 1);
    for (size_t i = 0; i < length * times; i++)
        all[i] = text[i % length];
    all[length * times] = '\0';
    return all;
}
