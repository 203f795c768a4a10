/* Reads, writes and locks a hill's folder. */
#include "app/hill/hill_file.h"

#include "app/disk/disk.h"
#include "app/disk/tree.h"
#include "base/hash.h"
#include "load/answer/answer.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>

#define TABLE_MAGIC "owlbeast hill "

enum {
    LOCK_MODE = 0600,
    LOCK_OFFSETS = 1 << 30,
    TABLE_MAX_MIB = 64,
    MATCH_LINE_BYTES = 32, /* at most */
};

static const char *const STATE_NAMES[HILL_STATE_COUNT] = {"waiting", "judged", "refused"};

static Path path_in(const Hill *hill, const char *name, const char *suffix) {
    Path path;
    path_format(&path, "%s/%s%s", hill->folder.text, name, suffix);
    return path;
}

static Path answer_path(const Hill *hill, PlayerId player) {
    return path_in(hill, player_id_text(player).text, ANSWER_SUFFIX);
}

/* A file that has gone since the folder was listed is passed over. */
static bool read_answer(Hill *hill, const char *path, Report *report) {
    const PlayerId id =
        player_id_read(span_cut(&(Span){text_file_name(path), PLAYER_ID_DIGITS}, '.'));
    HillEntry *entry = &hill->entries[hill->count];
    if (id == NO_PLAYER || strcmp(answer_path(hill, id).text, path) != 0)
        return true;
    if (files_read(path, ANSWER_MAX_MIB, &entry->text, &(Report){0})) {
        hill->count++;
        return account_read_leniently(&entry->player, hill->host, id) || report_no_memory(report);
    }
    const bool lacks_memory = entry->text.failed;
    buffer_free(&entry->text);
    if (lacks_memory)
        return report_no_memory(report);
    return !files_exists(path) ||
           report_error(report, place_of_file(NULL), "this contest's answers cannot be read");
}

static bool cut_number(Span *line, uint64_t most, uint64_t *number) {
    return span_to_number(span_cut_word(line), most, number);
}

static bool cut_state(Span *line, HillState *state) {
    const Span word = span_cut_word(line);
    for (*state = HILL_WAITING; *state < HILL_STATE_COUNT; ++*state)
        if (span_equals(word, STATE_NAMES[*state]))
            return true;
    return false;
}

/* Returns the place of the entry that the line is for, or `count` if that text has gone. */
static size_t read_entry_line(Hill *hill, Span line) {
    const size_t place = hill_find_entry(hill, player_id_read(span_cut_word(&line)));
    HillEntry *entry = &hill->entries[place];
    uint64_t hash;
    HillState state;
    if (place == hill->count || !cut_number(&line, UINT64_MAX, &hash) ||
        hash != hash_text(buffer_span(&entry->text)) || !cut_state(&line, &state) ||
        !cut_number(&line, UINT64_MAX, &entry->met) ||
        !cut_number(&line, UINT64_MAX, &entry->points))
        return hill->count;
    entry->state = state;
    return place;
}

/* `places` has a place in the hill for each entry line so far. */
static void read_match_line(Hill *hill, Span line, const size_t *places, size_t place_count) {
    uint64_t seated[MOST_SEATS];
    HillMatch match;
    for (size_t seat = 0; seat < MOST_SEATS; seat++)
        if (!cut_number(&line, UINT32_MAX, &seated[seat]) || seated[seat] >= place_count ||
            places[seated[seat]] == hill->count)
            return;
    if (!cut_state(&line, &match.state))
        return;
    for (size_t i = 0; i < GAME_RESULT_COUNT; i++) {
        uint64_t count;
        if (!cut_number(&line, hill->contest.setup.runs, &count))
            return;
        match.counts[i] = (uint32_t)count;
    }
    *hill_match(hill, places[seated[0]], places[seated[1]]) = match;
}

/* Whatever cannot be read is left waiting, and so is played again. */
static bool read_table(Hill *hill, Span rest, Report *report) {
    size_t places[MOST_ENTRIES];
    size_t place_count = 0;
    uint64_t number;
    Span line = span_cut(&rest, '\n');
    if (!span_starts_with(line, TABLE_MAGIC) ||
        !span_to_number(span_skip(line, strlen(TABLE_MAGIC)), UINT64_MAX, &number))
        return true;
    if (number > HILL_TABLE_VERSION)
        return report_error(report, place_of_file(NULL),
                            "this contest's results were stored by a later owlbeast");
    line = span_cut(&rest, '\n');
    if (!span_equals(span_cut_word(&line), "edition") || !cut_number(&line, UINT64_MAX, &number))
        return true;
    hill->map_is_changed = number != hill->edition;
    while (!hill->map_is_changed && span_contains(rest, '\n')) {
        line = span_cut(&rest, '\n');
        const Span word = span_cut_word(&line);
        if (span_equals(word, "entry") && place_count < MOST_ENTRIES)
            places[place_count++] = read_entry_line(hill, line);
        else if (span_equals(word, "match"))
            read_match_line(hill, line, places, place_count);
    }
    return true;
}

bool hill_read(Hill *hill, Report *report) {
    Listing files = {0};
    Buffer table = {0};
    files_list(&hill->folder, BY_NAME, &files);
    bool ok = listing_is_whole(&files, report) &&
              (hill_reset(hill, files.count) || report_no_memory(report));
    for (size_t i = 0; ok && i < files.count; i++)
        ok = strlen(text_file_name(files.paths[i])) < PLAYER_ID_DIGITS ||
             read_answer(hill, files.paths[i], report);
    if (ok && files_read(path_in(hill, "table", "").text, TABLE_MAX_MIB, &table, &(Report){0}))
        ok = read_table(hill, buffer_span(&table), report);
    ok = ok && (!table.failed || report_no_memory(report));
    buffer_free(&table);
    listing_free(&files);
    return ok;
}

bool hill_write_table(const Hill *hill, Report *report) {
    const Path path = path_in(hill, "table", "");
    Buffer text = {0};
    buffer_printf(&text, TABLE_MAGIC "%d\nedition %" PRIu64 "\n", HILL_TABLE_VERSION,
                  hill->edition);
    for (const HillEntry *entry = hill->entries; entry < hill->entries + hill->count; entry++)
        buffer_printf(&text, "entry %s %" PRIu64 " %s %" PRIu64 " %" PRIu64 "\n",
                      player_id_text(entry->player.id).text, hash_text(buffer_span(&entry->text)),
                      STATE_NAMES[entry->state], entry->met, entry->points);
    for (size_t first = 0; first < hill->count; first++) {
        for (size_t second = 0; second < hill->count; second++) {
            const HillMatch *match = hill_match(hill, first, second);
            if (match->state != HILL_WAITING)
                buffer_printf(&text, "match %zu %zu %s %" PRIu32 " %" PRIu32 " %" PRIu32 "\n",
                              first, second, STATE_NAMES[match->state],
                              match->counts[FIRST_SEAT_WON], match->counts[SECOND_SEAT_WON],
                              match->counts[SEATS_DREW]);
        }
    }
    const bool ok = text.failed ? report_no_memory(report)
                                : host_store(&path, buffer_span(&text), "the standings", report);
    buffer_free(&text);
    return ok;
}

static bool add_bytes(void *context, const Path *path, const struct stat *status) {
    if (S_ISDIR(status->st_mode))
        return files_visit(path, add_bytes, context);
    *(uint64_t *)context += files_bytes_counted((uint64_t)status->st_size);
    return true;
}

/* A player can always replace their answer with one that takes no more of the disk. */
static bool has_room(const Hill *hill, const Path *path, size_t length) {
    const Path all = host_path(hill->host, HILLS_FOLDER);
    struct stat old;
    uint64_t bytes = files_bytes_counted(length);
    if (stat(path->text, &old) == 0 && bytes <= files_bytes_counted((uint64_t)old.st_size))
        return true;
    if (hill_is_arena(hill))
        bytes += (uint64_t)MOST_SEATS * hill->count * MATCH_LINE_BYTES;
    files_visit(&all, add_bytes, &bytes);
    return bytes <= (uint64_t)hill->host->caps.of[CAP_HILLS_KIB] << 10;
}

bool hill_write_answer(const Hill *hill, const HillEntry *entry, Report *report) {
    const Path path = answer_path(hill, entry->player.id);
    if (!has_room(hill, &path, entry->text.length))
        return report_error(report, place_of_file(NULL),
                            "the contests have reached this server's cap of %" PRIu32 " KiB",
                            hill->host->caps.of[CAP_HILLS_KIB]);
    return host_store(&path, buffer_span(&entry->text), "the answer", report);
}

bool hill_remove_answer(const Hill *hill, PlayerId player, Report *report) {
    if (disk_remove(answer_path(hill, player).text))
        return true;
    if (errno == ENOENT)
        return report_error(report, place_of_file(NULL), "you have no answer in %s",
                            hill->name.text);
    return report_error(report, place_of_file(NULL), "the answer cannot be removed: %s",
                        strerror(errno));
}

/* All hills share one lock file, in which each has the byte that its folder's name hashes to. */
bool hill_try_lock(Hill *hill, Report *report) {
    const Path path = host_path(hill->host, "hill-locks");
    const uint64_t byte = hash_text(span_of(text_file_name(hill->folder.text))) % LOCK_OFFSETS;
    hill->lock = disk_open(path.text, O_RDWR | O_CREAT, LOCK_MODE);
    if (hill->lock >= 0 && disk_lock(hill->lock, DISK_LOCK_TRY, (off_t)byte))
        return true;
    if (errno != EAGAIN)
        report_error(report, place_of_file(NULL), "this contest cannot be locked: %s",
                     strerror(errno));
    hill_unlock(hill);
    return false;
}

void hill_unlock(Hill *hill) {
    if (hill->lock >= 0)
        disk_close(hill->lock);
    hill->lock = -1;
}
