/* Reads and writes legends. */
#include "load/format/legend.h"

#include "base/suggest.h"
#include "load/text/scan.h"
#include "world/scenario.h"

#include <string.h>

static const struct {
    char glyph;
    const char *name;
} NOT_TERRAIN[] = {{GLYPH_GEM, "gem"}, {GLYPH_POTION, "potion"}, {'@', "player"}};

char legend_named_meaning(size_t index) {
    if (index < TERRAIN_COUNT)
        return TERRAINS[index].glyph;
    if (index - TERRAIN_COUNT < COUNT_OF(NOT_TERRAIN))
        return NOT_TERRAIN[index - TERRAIN_COUNT].glyph;
    return MEANING_NONE;
}

const char *legend_meaning_name(char meaning, char spare[2]) {
    const Terrain terrain = terrain_of_glyph((unsigned char)meaning);
    if (terrain != TERRAIN_COUNT) {
        /* A meaning is one word, so "tall grass" is "grass". */
        const char *space = strrchr(TERRAINS[terrain].name, ' ');
        return space ? space + 1 : TERRAINS[terrain].name;
    }
    for (size_t i = 0; i < COUNT_OF(NOT_TERRAIN); i++)
        if (NOT_TERRAIN[i].glyph == meaning)
            return NOT_TERRAIN[i].name;
    spare[0] = meaning;
    spare[1] = '\0';
    return spare;
}

const char *legend_symbol_name(const char *symbol) {
    return strcmp(symbol, " ") == 0 ? "space" : symbol;
}

static size_t find_entry(const Legend *legend, const char *symbol) {
    size_t index = 0;
    while (index < legend->count && strcmp(legend->entries[index].symbol, symbol) != 0)
        index++;
    return index;
}

LegendEntry *legend_find(Legend *legend, const char *symbol) {
    const size_t index = find_entry(legend, symbol);
    return index < legend->count ? &legend->entries[index] : NULL;
}

char legend_meaning(const Legend *legend, const char *symbol) {
    const size_t index = find_entry(legend, symbol);
    if (index == legend->count)
        return MEANING_NONE;
    return legend->entries[index].meaning;
}

LegendEntry *legend_set(Legend *legend, const char *symbol, char meaning) {
    const size_t index = find_entry(legend, symbol);
    if (index == LEGEND_CAPACITY)
        return NULL;
    LegendEntry *entry = &legend->entries[index];
    if (index == legend->count) {
        legend->count++;
        *entry = (LegendEntry){0};
        text_copy(entry->symbol, sizeof entry->symbol, span_of(symbol));
    }
    entry->meaning = meaning;
    return entry;
}

bool legend_equals(const Legend *a, const Legend *b) {
    for (size_t i = 0; i < a->count; i++)
        if (legend_meaning(b, a->entries[i].symbol) != a->entries[i].meaning)
            return false;
    return a->count == b->count;
}

void legend_write(const Legend *legend, size_t most, Buffer *out) {
    for (size_t i = 0; i < legend->count && i < most; i++) {
        char spare[2];
        buffer_printf(out, "%s%s=%s", i ? " " : "", legend_symbol_name(legend->entries[i].symbol),
                      legend_meaning_name(legend->entries[i].meaning, spare));
    }
    if (legend->count > most)
        buffer_printf(out, " and %zu more", legend->count - most);
}

/* Moves past the bytes that are in `set`, or with `inside` false those that are not. */
static Span take_bytes(Place *at, const char *set, bool inside) {
    const Span rest = scan_rest(at);
    size_t length = 0;
    while (length < rest.length && (strchr(set, rest.start[length]) != NULL) == inside)
        length++;
    at->offset += length;
    return (Span){rest.start, length};
}

/* Reads up to the `=`, and folds full-width forms as a map's cells are folded. */
static bool read_symbol(Place *at, char symbol[SYMBOL_SIZE], Report *report) {
    const Place start = *at;
    at->offset++; /* the symbol may itself be `=` */
    take_bytes(at, "= \t\n", false);
    if (span_starts_with(scan_rest(at), "=="))
        at->offset++;
    Span text = span_between(scan_rest(&start).start, scan_rest(at).start);
    take_bytes(at, " ", true);
    if (!span_starts_with(scan_rest(at), "=")) {
        report_error(report, start, "expected SYMBOL=MEANING, not '%.*s'", (int)text.length,
                     text.start);
        return report_fix(report, "write it as in --legend '*=wall S=player space=floor'");
    }
    at->offset++;
    size_t length = 0;
    while (text.length > 0) {
        if (length + UTF8_MAX_BYTES >= SYMBOL_SIZE)
            return report_error(report, start, "this is too long to be one cell of a map");
        const uint32_t code = scan_take(&text);
        if (code != EMOJI_SELECTOR)
            length += utf8_encode(code, symbol + length);
    }
    symbol[length] = '\0';
    if (text_same_ignoring_case(symbol, "space"))
        text_copy(symbol, SYMBOL_SIZE, span_of(" "));
    return true;
}

/* A meaning is given by its name or by our glyph for it. */
static char read_meaning(Place *at, Report *report) {
    take_bytes(at, " ", true);
    const Place start = *at;
    char word[WORD_SIZE];
    text_copy(word, sizeof word, take_bytes(at, ", \t\n", false));
    if (span_starts_with(scan_rest(at), ","))
        at->offset++;
    if (text_is_letter((unsigned char)word[0]) && !word[1])
        return word[0];
    Suggestion suggestion = suggest_start(word);
    char meaning;
    for (size_t i = 0; (meaning = legend_named_meaning(i)); i++) {
        char spare[2];
        const char *name = legend_meaning_name(meaning, spare);
        if (text_same_ignoring_case(word, name) || (word[0] == meaning && !word[1]))
            return meaning;
        suggest_offer(&suggestion, name);
    }
    report_error(report, start, "unknown meaning '%s'", word);
    if (suggestion.best)
        suggest_fix(&suggestion, report);
    else
        report_fix(report, "use a monster's glyph, or one of: %s", suggestion.choices);
    return MEANING_NONE;
}

bool legend_parse(Legend *legend, Place at, Report *report) {
    for (take_bytes(&at, " \t\n", true); scan_rest(&at).length; take_bytes(&at, " \t\n", true)) {
        const Place start = at;
        char symbol[SYMBOL_SIZE];
        if (!read_symbol(&at, symbol, report))
            return false;
        const char meaning = read_meaning(&at, report);
        if (meaning == MEANING_NONE)
            return false;
        if (!legend_set(legend, symbol, meaning))
            return report_error(report, start, "too many symbols; the limit is %d",
                                LEGEND_CAPACITY);
    }
    return true;
}
