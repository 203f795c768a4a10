/* Parses the words that follow a map's name in a guest's command. */
#include "app/host/map_words.h"

#include <string.h>

/* Removes the words up to the next option. The guest's shell may have left quotes around them. */
static Span cut_value(Span *rest) {
    Span value = span_cut_word(rest);
    for (Span ahead = *rest, word; (word = span_cut_word(&ahead)).length > 0; *rest = ahead) {
        if (span_starts_with(word, "--") && !span_contains(word, '='))
            break;
        value = span_between(value.start, span_end(word));
    }
    if (value.length > 1 && strchr("'\"", value.start[0]) && span_end(value)[-1] == value.start[0])
        value = (Span){value.start + 1, value.length - 2};
    return value;
}

static bool read_level(MapWords *words, Span text) {
    uint64_t level = 0;
    const bool ok = span_to_number(text, NUMBER_MAX, &level) && level > 0;
    words->import.level = (uint32_t)level;
    return ok;
}

static bool read_option(MapWords *words, Span name, Span value) {
    if (span_equals(name, "--from")) {
        words->from = words->from_text;
        return text_copy(words->from_text, sizeof words->from_text, value);
    }
    if (span_equals(name, "--walls")) {
        words->import.walls = words->walls_text;
        return text_copy(words->walls_text, sizeof words->walls_text, value);
    }
    /* A second --legend adds to the first. */
    const size_t used = strlen(words->legend_text);
    words->legend = words->legend_text;
    words->import.legends = (Strings){&words->legend, 1};
    if (!span_equals(name, "--legend") || used + value.length + 1 >= sizeof words->legend_text)
        return false;
    words->legend_text[used] = ' ';
    return text_copy(words->legend_text + used + (used > 0), value.length + 1, value);
}

bool map_words_read(MapWords *words, Span text, bool may_reread) {
    for (Span name; (name = span_cut_word(&text)).length > 0;) {
        if (!span_starts_with(name, "--")) {
            if (!read_level(words, name))
                return false;
            continue;
        }
        const Span value = cut_value(&text);
        const bool ok = span_equals(name, "--level")
                            ? read_level(words, value)
                            : may_reread && value.length > 0 && read_option(words, name, value);
        if (!ok)
            return false;
    }
    return true;
}

bool map_words_read_format(MapWords *words, Span text) {
    Span word = span_cut_word(&text);
    if (word.length == 0)
        return true;
    if (span_equals(word, "--format"))
        word = span_cut_word(&text);
    else if (span_starts_with(word, "--format="))
        word = span_skip(word, strlen("--format="));
    words->wants_csv = span_equals(word, "csv") || span_equals(word, "--csv");
    return (words->wants_csv || span_equals(word, "text")) && span_cut_word(&text).length == 0;
}

bool map_words_read_player(MapWords *words, Span text) {
    text_copy(words->player, sizeof words->player, span_cut_word(&text));
    return span_cut_word(&text).length == 0;
}

bool map_words_are_given(const MapWords *words) {
    return words->from || words->import.level || words->import.walls || words->legend;
}
