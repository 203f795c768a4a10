/* Counts the plays of the published maps, and finds their records. */
#include "app/guest/map_records.h"

#include "app/account/host_account.h"
#include "load/write/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp((*(MapRecord *const *)a)->map.text, (*(MapRecord *const *)b)->map.text);
}

/* Loads the map as it is played, with any actors that are added for that. */
static uint64_t edition_of(const Host *host, const MapName *name) {
    MapFile file;
    Report ignored = {0};
    Buffer added = {0};
    uint64_t edition = UINT64_MAX;
    Scenario *scenario = host_maps_open(host, name, &file, &ignored)
                             ? map_file_load(&file, DEFAULT_SEED, &added, &ignored)
                             : NULL;
    if (scenario)
        fingerprint_of(scenario, &edition);
    scenario_free(scenario);
    buffer_free(&added);
    map_file_close(&file);
    return edition;
}

/* As on the score tables: fewer turns, then more HP, then whoever was first. */
static bool beats(const Score *score, const Score *record) {
    return score->turns < record->turns ||
           (score->turns == record->turns && score->hp > record->hp);
}

static bool count_game(void *context, const Score *score, bool is_ranked) {
    const MapRecords *records = context;
    const MapRecord *wanted = &(MapRecord){.map = score->map};
    MapRecord **found = bsearch(&wanted, (void *)records->by_name, records->count,
                                sizeof(MapRecord *), compare_names);
    if (!found)
        return true;
    MapRecord *record = *found;
    record->plays++;
    if (!is_ranked)
        return true;
    if (!record->has_edition)
        record->edition = edition_of(records->host, &record->map);
    record->has_edition = true;
    if (score->fingerprint == record->edition &&
        (!record->has_record || beats(score, &record->record))) {
        record->record = *score;
        record->has_record = true;
    }
    return true;
}

MapRecords map_records_read(const Host *host, const ScoreBook *book, const Listing *maps) {
    MapRecords records = {.host = host};
    if (maps->count == 0)
        return records;
    records.items = calloc(maps->count, sizeof(MapRecord));
    records.by_name = (MapRecord **)calloc(maps->count, sizeof(MapRecord *));
    if (!records.items || !records.by_name)
        return records;
    records.count = maps->count;
    for (size_t i = 0; i < records.count; i++) {
        records.items[i].map = map_name_of_file(maps->paths[i]);
        records.by_name[i] = &records.items[i];
    }
    qsort((void *)records.by_name, records.count, sizeof(MapRecord *), compare_names);
    if (book)
        scores_visit(book, count_game, &records, &(Report){0});
    return records;
}

void map_records_free(MapRecords *records) {
    free(records->items);
    free((void *)records->by_name);
    *records = (MapRecords){0};
}

static void add_name(const Host *host, PlayerId id, Buffer *out) {
    Account account = {.name = "the host"};
    if (id != NO_PLAYER)
        out->failed |= !account_read_leniently(&account, host, id);
    buffer_printf(out, "by %s", account.name);
}

void map_records_describe(const MapRecords *records, size_t index, PlayerId reader,
                          const char *separator, Buffer *out) {
    const MapRecord *record = &records->items[index];
    const PlayerId owner = host_maps_owner(records->host, &record->map);
    add_name(records->host, owner, out);
    buffer_add(out, owner == reader ? " (you)" : "");
    if (record->plays > 0)
        buffer_printf(out, "%s%" PRIu64 " play%s", separator, record->plays,
                      text_plural(record->plays));
    if (!record->has_record)
        return;
    buffer_printf(out, "%srecord %" PRIu64 " turn%s ", separator, record->record.turns,
                  text_plural(record->record.turns));
    add_name(records->host, record->record.player, out);
}
