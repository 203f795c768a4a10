/* Looks up the maps that are compiled into the program. */
#include "load/format/shipped.h"

#include <string.h>

const Source *const SHIPPED_MAP_LISTS[] = {SHIPPED_MAPS,     SHIPPED_CAMPAIGN, SHIPPED_LESSONS,
                                           SHIPPED_CLASSICS, SHIPPED_CONTESTS, NULL};

/* The maps of release 1, whose names came before a user's own. Never add to it. */
static const char FIRST_MAPS[] =
    "arena burrow chase classic elder evade gate ghosts hound mending pincer ring wolves "
    "01-first-steps 02-cornered 03-safe-square 04-spikes 05-plug 06-troll 07-cold-trail "
    "08-night-watch 09-herding 10-leash 11-ambush 12-feint 13-bishop 14-pack 15-stampede "
    "1-jitter 2-parity 3-gate 4-flicker 5-evading 6-paths 7-safety 8-packs";

enum { HEADING_SIZE = 32 };

const char *const BUILT_IN_ABILITIES[] = {"shove", "throw", "decoy", "leap", NULL};

size_t shipped_count(const Source *map_list) {
    size_t count = 0;
    while (map_list[count].name)
        count++;
    return count;
}

Span shipped_stem(const Source *map) {
    return (Span){map->name, strcspn(map->name, ".")};
}

bool shipped_yields_name(const Source *map) {
    for (Span rest = span_of(FIRST_MAPS); rest.length > 0;)
        if (span_same(span_cut_word(&rest), shipped_stem(map)))
            return false;
    return true;
}

const Source *shipped_find_on(const Source *map_list, const char *name) {
    const bool has_prefix = span_starts_with(span_of(name), SHIPPED_PREFIX);
    const char *bare = has_prefix ? name + strlen(SHIPPED_PREFIX) : name;
    for (const Source *map = map_list; map->name; map++)
        if ((strcmp(bare, map->name) == 0 || span_equals(shipped_stem(map), bare)) &&
            (!has_prefix || shipped_yields_name(map)))
            return map;
    return NULL;
}

const Source *shipped_find(const char *name) {
    const Source *map = NULL;
    for (const Source *const *map_list = SHIPPED_MAP_LISTS; !map && *map_list; map_list++)
        map = shipped_find_on(*map_list, name);
    return map;
}

Source shipped_paragraph(const Source *file, const char *heading) {
    Source paragraph = *file;
    Source rest = *file;
    bool is_found = false;
    for (Place line; source_next_line(&rest, &line) && !(is_found && line.text.length == 0);) {
        is_found |= span_equals(line.text, heading);
        if (line.text.length == 0)
            paragraph = rest;
        paragraph.text = span_between(paragraph.text.start, rest.text.start);
    }
    paragraph.text.length = is_found ? paragraph.text.length : 0;
    return paragraph;
}

Source shipped_ability(const char *name) {
    const char *const *known = BUILT_IN_ABILITIES;
    while (*known && !text_same_ignoring_case(*known, name))
        known++;
    if (!*known)
        return (Source){.text = span_of("")};
    char heading[HEADING_SIZE];
    text_format(heading, sizeof heading, "[ability %s]", *known);
    return shipped_paragraph(&SHIPPED_ABILITIES[0], heading);
}

Source shipped_decoy_monster(void) {
    return shipped_paragraph(&SHIPPED_ABILITIES[0], "[monster d]");
}
