/* Turns what a map was called into a name that is safe anywhere. */
#include "app/store/map_name.h"

#include "descent/descent.h"
#include "load/format/shipped.h"

#include <string.h>

static Span stem_of(const char *text) {
    const char *dot = strrchr(text, '.');
    return dot && text_same_ignoring_case(dot, ".map") ? span_between(text, dot) : span_of(text);
}

/* False if anything but the case of its letters had to change. */
static bool make_safe(MapName *name, Span stem) {
    bool is_same = true;
    size_t length = 0;
    *name = (MapName){""};
    while (stem.length > 0 && length < MAP_NAME_LENGTH) {
        const uint32_t code = text_lower(utf8_take(&stem));
        const bool is_allowed = text_is_letter(code) || text_is_digit(code) || code == '_' ||
                                (code == '-' && length > 0);
        name->text[length++] = (char)(is_allowed ? code : '_');
        is_same &= is_allowed;
    }
    return is_same && length > 0 && stem.length == 0;
}

MapName map_name_of_file(const char *path) {
    MapName name;
    make_safe(&name, stem_of(text_file_name(path)));
    return name.text[0] && path[0] != '<' ? name : (MapName){"game"};
}

bool map_name_parse(MapName *name, const char *text) {
    return make_safe(name, stem_of(text));
}

void map_name_label(const char *path, char label[MAP_LABEL_SIZE]) {
    const Span stem = stem_of(text_file_name(path));
    const bool is_plain = path[0] == '<' || make_safe(&(MapName){""}, stem);
    text_copy(label, MAP_LABEL_SIZE, is_plain ? span_of("") : stem);
}

bool map_name_read(MapName *name, const char *text, Report *report) {
    return map_name_parse(name, text) ||
           report_error(report, place_of_file(NULL),
                        "'%.40s' is no map's name: that is 1 to %d of a-z, 0-9, - and _", text,
                        MAP_NAME_LENGTH);
}

MapName map_name_of_shipped(const Source *map, const Listing *own_maps) {
    const MapName plain = map_name_of_file(map->name);
    MapName name = plain;
    for (size_t i = 0; i < own_maps->count; i++)
        if (strcmp(map_name_of_file(own_maps->paths[i]).text, plain.text) == 0 &&
            shipped_yields_name(map))
            text_format(name.text, sizeof name.text, SHIPPED_PREFIX "%s", plain.text);
    return name;
}

MapName map_name_of(const Scenario *scenario) {
    const MapName name = map_name_of_file(scenario->origin.file);
    return scenario->floor.depth == 0 && strcmp(name.text, DESCENT_NAME) == 0
               ? (MapName){DESCENT_MAP_NAME}
               : name;
}
