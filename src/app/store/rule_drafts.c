/* Reads and writes the drafts of monsters' texts. */
#include "app/store/rule_drafts.h"

#include "app/disk/disk.h"
#include "app/disk/file_time.h"
#include "base/hash.h"
#include "load/rewrite/sections.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_MAGIC "owlbeast draft "
#define DRAFT_SUFFIX ".draft"

enum { HASH_DIGITS = 16, MOST_SET_ASIDE = 1000 };

static bool name_in_drafts(const DataFolder *data, uint64_t hash, const char *name, Path *path) {
    Path folder;
    *path = (Path){""};
    return data_folder_path(data, "drafts", &folder) &&
           path_format(path, "%s/%016" PRIx64 "-%.100s", folder.text, hash, text_file_name(name));
}

bool drafts_path_for(const DataFolder *data, const char *map_path, uint32_t level, Path *path) {
    Path folder;
    path_resolve(path_folder(map_path).text, &folder);
    const uint64_t hash = hash_mix(hash_text(span_of(folder.text)), level ? level : 1);
    return name_in_drafts(data, hash, map_path, path);
}

bool drafts_set_aside(const char *path, Path *aside) {
    bool is_named = path_format(aside, "%s.bad", path);
    for (int number = 2; is_named && files_exists(aside->text) && number < MOST_SET_ASIDE; number++)
        is_named = path_format(aside, "%s.%d.bad", path, number);
    return is_named && files_move_unless_taken(path, aside->text);
}

void rule_drafts_of_file(RuleDrafts *drafts, const DataFolder *data, const char *map_path,
                         uint32_t level) {
    Path path;
    rule_drafts_free(drafts);
    path_format(&drafts->map_path, "%s", map_path);
    if (drafts_path_for(data, map_path, level, &path))
        path_format(&drafts->path, "%s" DRAFT_SUFFIX, path.text);
}

void rule_drafts_of_name(RuleDrafts *drafts, const DataFolder *data, const char *name,
                         bool is_shipped) {
    Path path;
    rule_drafts_free(drafts);
    if (!name_in_drafts(data, 0, name, &path) ||
        !path_format(&drafts->path, "%s" DRAFT_SUFFIX, path.text))
        return;
    const Path folder = path_folder(path.text);
    const Span wanted = span_skip(span_of(text_file_name(drafts->path.text)), HASH_DIGITS);
    Listing all = {0};
    if (!is_shipped)
        files_list(&folder, NEWEST_FIRST, &all);
    size_t i = 0;
    while (i < all.count &&
           !span_same(span_skip(span_of(text_file_name(all.paths[i])), HASH_DIGITS), wanted))
        i++;
    if (i < all.count)
        path_format(&drafts->path, "%s", all.paths[i]);
    listing_free(&all);
}

void rule_drafts_of_guest(RuleDrafts *drafts, const WorkshopStore *store, MapName map) {
    rule_drafts_free(drafts);
    drafts->store = store;
    drafts->map = map;
}

static void free_texts(Buffer texts[KIND_COUNT]) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        buffer_free(&texts[id]);
}

void rule_drafts_free(RuleDrafts *drafts) {
    free_texts(drafts->texts);
    memset(drafts, 0, sizeof *drafts);
}

KindId rule_drafts_first(const RuleDrafts *drafts) {
    KindId kind = 0;
    while (kind < KIND_COUNT && drafts->texts[kind].length == 0)
        kind++;
    return kind;
}

bool rule_drafts_are_stored(const RuleDrafts *drafts) {
    return drafts->store || drafts->path.text[0];
}

bool rule_drafts_predate_map(const RuleDrafts *drafts) {
    struct stat draft;
    struct stat map;
    return stat(drafts->path.text, &draft) == 0 && stat(drafts->map_path.text, &map) == 0 &&
           file_time_compare(&draft, &map) < 0;
}

typedef enum { DRAFT_READ, DRAFT_DAMAGED, DRAFT_TOO_NEW } DraftReading;

static DraftReading parse(Span file, Buffer texts[KIND_COUNT]) {
    if (file.length == 0)
        return DRAFT_READ;
    const Span first = span_cut(&file, '\n');
    uint64_t version;
    if (!span_starts_with(first, DRAFT_MAGIC) ||
        !span_to_number(span_skip(first, strlen(DRAFT_MAGIC)), UINT32_MAX, &version))
        return DRAFT_DAMAGED;
    if (version > RULE_DRAFTS_VERSION)
        return DRAFT_TOO_NEW;
    if (!utf8_is_valid(file) || span_contains(file, '\0'))
        return DRAFT_DAMAGED;
    for (KindId kind = KIND_NONE; file.length > 0;) {
        const Span line = span_cut(&file, '\n');
        if (span_starts_with(line, "text ") && line.length == strlen("text G"))
            kind = kind_of_glyph((unsigned char)span_end(line)[-1]);
        else if (kind != KIND_NONE && span_starts_with(line, SOURCE_QUOTE_MARK))
            source_unquote(line, &texts[kind]);
        else
            return DRAFT_DAMAGED;
    }
    return DRAFT_READ;
}

static bool refuse(const RuleDrafts *drafts, DraftReading reading, Report *report) {
    const Place nowhere = place_of_file(NULL);
    Path aside;
    if (reading == DRAFT_TOO_NEW)
        return report_error(report, nowhere,
                            "this map's draft needs a newer owlbeast, so it is left alone");
    if (drafts->store)
        return report_error(report, nowhere, "this map's draft is damaged");
    if (!drafts_set_aside(drafts->path.text, &aside))
        return files_refuse(drafts->path.text, "set this damaged draft aside", report);
    return report_error(report, nowhere, "a draft could not be read; it is in %s", aside.text);
}

bool rule_drafts_read(RuleDrafts *drafts, Report *report) {
    if (!rule_drafts_are_stored(drafts))
        return true;
    const WorkshopStore *store = drafts->store;
    Buffer file = {0};
    Buffer texts[KIND_COUNT] = {{0}};
    bool ok = store ? store->read_draft(store->context, &drafts->map, &file, report)
                    : files_is_absent(drafts->path.text) ||
                          files_read(drafts->path.text, SOURCE_MAX_MIB, &file, report);
    const DraftReading reading = ok ? parse(buffer_span(&file), texts) : DRAFT_READ;
    ok = ok && (reading == DRAFT_READ || refuse(drafts, reading, report));
    for (KindId id = 0; ok && id < KIND_COUNT; id++)
        ok = !texts[id].failed || report_no_memory(report);
    for (KindId id = 0; ok && id < KIND_COUNT; id++) {
        if (drafts->unwritten & kind_bit(id))
            continue;
        const Buffer old = drafts->texts[id];
        drafts->texts[id] = texts[id];
        texts[id] = old;
    }
    free_texts(texts);
    buffer_free(&file);
    return ok;
}

static bool write_file(const RuleDrafts *drafts, const Buffer *file, Report *report) {
    const char *path = drafts->path.text;
    if (file->failed)
        return report_no_memory(report);
    if (drafts->store)
        return drafts->store->write_draft(drafts->store->context, &drafts->map, buffer_span(file),
                                          report);
    if (file->length == 0)
        return disk_remove(path) || errno == ENOENT || files_refuse(path, "remove it", report);
    return (files_make_folder_for(path) || files_refuse(path, "write it", report)) &&
           files_store(path, file, report);
}

bool rule_drafts_has(const RuleDrafts *drafts, KindId kind, Span text) {
    return span_same(sections_trim(buffer_span(&drafts->texts[kind])), sections_trim(text));
}

static bool write_texts(RuleDrafts *drafts, Report *report) {
    Buffer file = {0};
    for (KindId id = 0; id < KIND_COUNT; id++) {
        file.failed |= drafts->texts[id].failed;
        if (drafts->texts[id].length == 0)
            continue;
        if (file.length == 0)
            buffer_printf(&file, DRAFT_MAGIC "%d\n", RULE_DRAFTS_VERSION);
        buffer_printf(&file, "text %c\n", kind_glyph(id));
        source_quote(buffer_span(&drafts->texts[id]), &file);
    }
    const bool is_written = !rule_drafts_are_stored(drafts) || write_file(drafts, &file, report);
    drafts->unwritten = is_written ? 0 : drafts->unwritten;
    buffer_free(&file);
    return is_written;
}

bool rule_drafts_flush(RuleDrafts *drafts, Report *report) {
    return !drafts->unwritten || (rule_drafts_read(drafts, report) && write_texts(drafts, report));
}

bool rule_drafts_keep(RuleDrafts *drafts, KindId kind, Span text, Report *report) {
    const bool is_read = rule_drafts_read(drafts, report);
    if (!rule_drafts_has(drafts, kind, text)) {
        text = sections_trim(text);
        buffer_free(&drafts->texts[kind]);
        if (text.length > 0)
            buffer_printf(&drafts->texts[kind], "%.*s\n", (int)text.length, text.start);
        drafts->unwritten |= kind_bit(kind);
    }
    return is_read && (!drafts->unwritten || write_texts(drafts, report));
}
