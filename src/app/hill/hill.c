/* Opens a hosted contest, and answers questions about its entries. */
#include "app/hill/hill.h"

#include "app/disk/disk.h"
#include "base/hash.h"
#include "base/version.h"
#include "load/format/shipped.h"

#include <stdlib.h>

static Path find_folder(const Hill *hill) {
    const Host *host = hill->host;
    const char *name = hill->name.text;
    if (files_exists(host_path(host, "maps/%s.map", name).text))
        return host_maps_hill_folder(host, &hill->name, hill->owner);
    const Source *shipped = shipped_find(name);
    return host_path(host, HILLS_FOLDER "/%s.shipped",
                     map_name_of_file(shipped ? shipped->name : name).text);
}

bool hill_find(Hill *hill, const Host *host, const char *name, Report *report) {
    *hill = (Hill){.host = host, .lock = -1};
    if (!map_name_read(&hill->name, name, report) ||
        !host_maps_open(host, &hill->name, &hill->map, report))
        return false;
    const bool is_upload = files_exists(host_path(host, "maps/%s.map", hill->name.text).text);
    hill->owner = is_upload ? host_maps_owner(host, &hill->name) : NO_PLAYER;
    hill->folder = find_folder(hill);
    return true;
}

bool hill_open(Hill *hill, const Host *host, const char *name, Report *report) {
    if (!hill_find(hill, host, name, report))
        return false;
    const Source map = {.name = hill->map.path.text, .text = buffer_span(&hill->map.bytes)};
    const uint32_t *caps = host->caps.of;
    hill->edition = hash_mix(hash_mix(hash_text(map.text), hash_text(span_of(OWLBEAST_VERSION))),
                             (uint64_t)caps[CAP_TURN_COST] << 32 | caps[CAP_CHECK_COST]);
    Report opening = {0}; /* the map's warnings are no concern of those who enter */
    if (contest_open(&hill->contest,
                     (ContestSetup){.map = map, .seed = DEFAULT_SEED, .turns = HILL_TURNS},
                     &opening))
        return true;
    report_add_once(report, report_first_error(&opening));
    return false;
}

static void free_entries(Hill *hill) {
    for (size_t i = 0; i < hill->count; i++)
        buffer_free(&hill->entries[i].text);
    free(hill->entries);
    free(hill->matches);
    hill->entries = NULL;
    hill->matches = NULL;
    hill->count = hill->room = 0;
}

void hill_close(Hill *hill) {
    if (hill->lock >= 0)
        disk_close(hill->lock);
    hill->lock = -1;
    free_entries(hill);
    contest_close(&hill->contest);
    map_file_close(&hill->map);
}

bool hill_reset(Hill *hill, size_t count) {
    free_entries(hill);
    hill->room = count + 1;
    hill->entries = calloc(hill->room, sizeof *hill->entries);
    hill->matches = calloc(hill->room * hill->room, sizeof *hill->matches);
    return hill->entries && hill->matches;
}

size_t hill_find_entry(const Hill *hill, PlayerId player) {
    size_t place = 0;
    while (place < hill->count && hill->entries[place].player.id != player)
        place++;
    return place;
}

bool hill_shows_text(const Hill *hill, const HillEntry *entry, PlayerId viewer) {
    return viewer == entry->player.id || viewer == hill->owner;
}

bool hill_can_meet(const Hill *hill, size_t first, size_t second) {
    return hill_is_arena(hill) && first != second && hill->entries[first].state == HILL_JUDGED &&
           hill->entries[second].state == HILL_JUDGED;
}

size_t hill_count_waiting(const Hill *hill) {
    size_t waiting = 0;
    for (size_t i = 0; i < hill->count; i++) {
        waiting += hill->entries[i].state == HILL_WAITING;
        for (size_t j = 0; j < hill->count; j++)
            waiting += hill_can_meet(hill, i, j) && hill_match(hill, i, j)->state == HILL_WAITING;
    }
    return waiting;
}

Standing hill_standing(const Hill *hill, size_t entry) {
    Standing standing = {0};
    for (size_t other = 0; other < hill->count; other++) {
        for (size_t seat = 0; hill_can_meet(hill, entry, other) && seat < MOST_SEATS; seat++) {
            const HillMatch *match =
                seat == 0 ? hill_match(hill, entry, other) : hill_match(hill, other, entry);
            Pairing pairing = {0};
            memcpy(pairing.counts, match->counts, sizeof pairing.counts);
            standing_add(&standing, &pairing, seat);
        }
    }
    return standing;
}
