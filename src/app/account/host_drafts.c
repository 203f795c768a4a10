/* Stores a guest's drafts, within the caps. */
#include "app/account/host_drafts.h"

#include "app/account/host_account.h"
#include "app/disk/disk.h"
#include "app/host/host_maps.h"
#include "app/store/daily_name.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { NUMBER_ROOM = 4 }; /* characters left free in a copy's name, for "-999" */

static const char *const SUFFIXES[] = {[DRAFT_MAP] = ".map", [DRAFT_RULE_TEXT] = ".text"};

static Path drafts_folder(const GuestDrafts *drafts) {
    return account_file(drafts->host, drafts->owner, "drafts");
}

static Path draft_path(const GuestDrafts *drafts, const MapName *name, DraftPart part) {
    Path path;
    path_format(&path, "%s/%s%s", drafts_folder(drafts).text, name->text, SUFFIXES[part]);
    return path;
}

void host_drafts_list(const GuestDrafts *drafts, DraftPart part, Listing *listing) {
    const Path folder = drafts_folder(drafts);
    files_list(&folder, NEWEST_FIRST, listing);
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        const char *dot = strchr(text_file_name(listing->paths[i]), '.');
        if (dot && strcmp(dot, SUFFIXES[part]) == 0)
            listing->paths[kept++] = listing->paths[i];
        else
            free(listing->paths[i]);
    }
    listing->count = kept;
}

MapName host_drafts_name_of(const char *path) {
    Span file = span_of(text_file_name(path));
    char stem[NAME_SIZE];
    text_copy(stem, sizeof stem, span_cut(&file, '.'));
    return map_name_of_file(stem);
}

uint64_t host_drafts_bytes(const GuestDrafts *drafts) {
    const Path folder = drafts_folder(drafts);
    Listing files = {0};
    uint64_t bytes = 0;
    files_list(&folder, BY_NAME, &files);
    for (size_t i = 0; i < files.count; i++)
        bytes += files_bytes_taken(files.paths[i]);
    listing_free(&files);
    return bytes;
}

bool host_drafts_have(const GuestDrafts *drafts, const MapName *name, DraftPart part) {
    return files_exists(draft_path(drafts, name, part).text);
}

static bool report_no_draft(const MapName *name, Report *report) {
    return report_error(report, place_of_file(NULL),
                        "you have no draft called %s; 'drafts' lists them", name->text);
}

bool host_drafts_read(const GuestDrafts *drafts, const MapName *name, DraftPart part, Buffer *text,
                      Report *report) {
    if (!host_drafts_have(drafts, name, part))
        return report_no_draft(name, report);
    /* The report of files_read would hold the path. */
    return files_read(draft_path(drafts, name, part).text, SOURCE_MAX_MIB, text, &(Report){0}) ||
           report_error(report, place_of_file(NULL), "the draft %s cannot be read", name->text);
}

static bool may_grow_by(const GuestDrafts *drafts, uint64_t bytes, Report *report) {
    const uint32_t most = drafts->host->caps.of[CAP_DRAFTS_KIB];
    if (host_drafts_bytes(drafts) + bytes <= (uint64_t)most << 10)
        return true;
    report_error(report, place_of_file(NULL),
                 "your drafts are at this server's cap of %" PRIu32 " KiB", most);
    return report_fix(report, "delete one first");
}

bool host_drafts_may_add(const GuestDrafts *drafts, Report *report) {
    const uint32_t most = drafts->host->caps.of[CAP_DRAFTS];
    Listing maps = {0};
    host_drafts_list(drafts, DRAFT_MAP, &maps);
    const size_t count = maps.count;
    listing_free(&maps);
    if (count < most)
        return may_grow_by(drafts, files_bytes_counted(0), report);
    if (most == 0)
        return report_error(report, place_of_file(NULL), "this server keeps no drafts");
    report_error(report, place_of_file(NULL), "you are at this server's cap of %" PRIu32 " draft%s",
                 most, text_plural(most));
    return report_fix(report, "delete one first");
}

MapName host_drafts_name_copy(const GuestDrafts *drafts, const MapName *original) {
    char stem[MAP_NAME_LENGTH + 1 - NUMBER_ROOM];
    MapName name;
    text_format(stem, sizeof stem, "%s%s",
                span_starts_with(span_of(original->text), "my-") ? "" : "my-", original->text);
    text_copy(name.text, sizeof name.text, span_of(stem));
    for (int number = 2;
         host_drafts_have(drafts, &name, DRAFT_MAP) || host_maps_exists(drafts->host, &name);
         number++) {
        char ending[WORD_SIZE];
        text_format(ending, sizeof ending, "-%d", number);
        text_format(name.text, sizeof name.text, "%.*s%s", (int)(MAP_NAME_LENGTH - strlen(ending)),
                    stem, ending);
    }
    return name;
}

/* A file that does not grow may be written even past the cap, which the operator may have lowered.
 */
static bool write_part(const GuestDrafts *drafts, const MapName *name, DraftPart part, Span text,
                       Report *report) {
    const Path path = draft_path(drafts, name, part);
    const uint64_t before = files_bytes_taken(path.text);
    const uint64_t after = files_bytes_counted(text.length);
    if (!account_exists(drafts->host, drafts->owner))
        return report_error(report, place_of_file(NULL), "your account has been removed");
    return (after <= before || may_grow_by(drafts, after - before, report)) &&
           host_store(&path, text, "the draft", report);
}

bool host_drafts_store(const GuestDrafts *drafts, const MapName *name, Span text, Report *report) {
    const uint32_t most = drafts->host->caps.of[CAP_MAP_KIB];
    if (text.length > (size_t)most << 10)
        return report_error(report, place_of_file(NULL),
                            "the map is past this server's cap of %" PRIu32 " KiB", most);
    return (host_drafts_have(drafts, name, DRAFT_MAP) || host_drafts_may_add(drafts, report)) &&
           write_part(drafts, name, DRAFT_MAP, text, report);
}

static bool remove_part(const GuestDrafts *drafts, const MapName *name, DraftPart part,
                        Report *report) {
    return disk_remove(draft_path(drafts, name, part).text) || errno == ENOENT ||
           report_error(report, place_of_file(NULL), "the draft cannot be removed: %s",
                        strerror(errno));
}

bool host_drafts_remove(const GuestDrafts *drafts, const MapName *name, Report *report) {
    if (!host_drafts_have(drafts, name, DRAFT_MAP) &&
        !host_drafts_have(drafts, name, DRAFT_RULE_TEXT))
        return report_no_draft(name, report);
    return remove_part(drafts, name, DRAFT_RULE_TEXT, report) &&
           remove_part(drafts, name, DRAFT_MAP, report);
}

bool host_drafts_parse_word(const char *word, MapName *name) {
    const char *dot = strchr(word, '.');
    char stem[NAME_SIZE];
    return dot && strcmp(dot, DRAFT_WORD_SUFFIX) == 0 &&
           text_copy(stem, sizeof stem, span_between(word, dot)) && map_name_parse(name, stem);
}

static bool read_rule_text(void *context, const MapName *map, Buffer *text, Report *report) {
    return !host_drafts_have(context, map, DRAFT_RULE_TEXT) ||
           host_drafts_read(context, map, DRAFT_RULE_TEXT, text, report);
}

static bool write_rule_text(void *context, const MapName *map, Span text, Report *report) {
    return text.length > 0 ? write_part(context, map, DRAFT_RULE_TEXT, text, report)
                           : remove_part(context, map, DRAFT_RULE_TEXT, report);
}

/* A game's first save makes a new draft, so that it cannot replace other work. */
static bool save_map(void *context, MapName *map, Span text, Report *report) {
    GuestDrafts *drafts = context;
    if (daily_of_name(map->text).day >= daily_today())
        return report_error(report, place_of_file(NULL),
                            "a game of the day cannot be copied until its day has ended");
    *map = drafts->game_copy.text[0] ? drafts->game_copy : host_drafts_name_copy(drafts, map);
    if (!host_drafts_store(drafts, map, text, report))
        return false;
    drafts->game_copy = *map;
    return true;
}

void host_drafts_init(GuestDrafts *drafts, const Host *host, PlayerId owner) {
    *drafts = (GuestDrafts){.host = host,
                            .owner = owner,
                            .store = {.context = drafts,
                                      .read_draft = read_rule_text,
                                      .write_draft = write_rule_text,
                                      .save_map = save_map,
                                      .advice = " It is a private draft, in the menu's Workshop."}};
}
