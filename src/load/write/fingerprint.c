/* Hashes a map as it would be written, less its words and its defaults. */
#include "load/write/fingerprint.h"

#include "base/array.h"
#include "base/hash.h"
#include "load/write/write_map.h"

static bool bears_on_play(Span line, Span defaults) {
    static const char *const words[] = {
        "version = ", "title = ", "brief = ", "try = ", "par = ", "about = "};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_starts_with(line, words[i]))
            return false;
    while (span_contains(line, '=') && defaults.length > 0)
        if (span_same(span_cut(&defaults, '\n'), line))
            return false;
    return true;
}

bool fingerprint_of(const Scenario *scenario, uint64_t *edition) {
    Rulebook *blank = rulebook_new();
    Buffer defaults = {.failed = !blank};
    Buffer text = {0};
    if (blank)
        write_rules(blank, kind_bit(KIND_PLAYER), &defaults);
    write_map(scenario, scenario_kinds(scenario), false, &text);
    uint64_t hash = 0;
    for (Span rest = buffer_span(&text); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (bears_on_play(line, buffer_span(&defaults)))
            hash = hash_mix(hash, hash_text(line));
    }
    *edition = hash >> 32;
    const bool ok = !defaults.failed && !text.failed;
    rulebook_free(blank);
    buffer_free(&defaults);
    buffer_free(&text);
    return ok;
}
