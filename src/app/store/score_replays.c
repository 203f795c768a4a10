/* Keeps a copy of each game that goes on a score table, within a cap for each player. */
#include "app/store/score_replays.h"

#include "app/disk/disk.h"
#include "app/disk/entropy.h"
#include "app/store/score_ranks.h"
#include "timeline/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FOLDER "scored"
#define EXTENSION "replays"
enum { OWN_MACHINE_MIB = 256 };

static bool find_folder(const ScoreBook *book, PlayerId player, Path *folder) {
    char name[NAME_SIZE] = FOLDER;
    if (score_book_is_shared(book))
        text_format(name, sizeof name, "players/%s/" FOLDER, player_id_text(player).text);
    return data_folder_path(book->data, name, folder);
}

static bool find_file(const ScoreBook *book, PlayerId player, ReplayKey key, Path *path) {
    Path folder;
    return find_folder(book, player, &folder) &&
           path_format(path, "%s/%" PRIu64 "." EXTENSION, folder.text, key);
}

static bool find_floor(const ScoreBook *book, const char *save, uint32_t depth, Path *path) {
    Path folder;
    return save[0] && find_folder(book, book->player, &folder) &&
           path_format(path, "%s/%s.floor-%" PRIu32, folder.text, text_file_name(save), depth);
}

/* Returns the bytes that this frees. */
static uint64_t remove_file(const char *path) {
    const uint64_t bytes = files_bytes_taken(path);
    return disk_remove(path) ? bytes : 0;
}

/* A floor that has been set aside has no score yet, and so is not beaten. */
static bool is_beaten(const char *path, const Scores *shown) {
    Span extension = span_of(text_file_name(path));
    ReplayKey key;
    if (!span_to_number(span_cut(&extension, '.'), UINT64_MAX, &key) ||
        !span_equals(extension, EXTENSION))
        return false;
    for (size_t i = 0; i < shown->count; i++)
        if (shown->items[i].replay == key)
            return false;
    return true;
}

/* Removes all the beaten games at once, so that the score file is seldom read for this. */
static uint64_t remove_beaten(const ScoreBook *book, const Listing *files) {
    Scores shown = {0};
    uint64_t freed = 0;
    if (score_ranks_read(book, NULL, RANKS_FOR_ONE, &shown, &(Report){0}))
        for (size_t i = 0; i < files->count; i++)
            freed += is_beaten(files->paths[i], &shown) ? remove_file(files->paths[i]) : 0;
    free(shown.items);
    return freed;
}

static bool make_room(const ScoreBook *book, uint64_t needed) {
    const uint64_t most =
        score_book_is_shared(book) ? book->most_replay_bytes : (uint64_t)OWN_MACHINE_MIB << 20;
    Listing files = {0};
    Path folder;
    uint64_t total = needed;
    errno = EFBIG;
    if (needed > most || !find_folder(book, book->player, &folder) || !files_make_folder(&folder))
        return false;
    files_list(&folder, NEWEST_FIRST, &files);
    for (size_t i = 0; i < files.count; i++)
        total += files_bytes_taken(files.paths[i]);
    if (total > most)
        total -= remove_beaten(book, &files);
    for (size_t i = files.count; total > most && i > 0; i--)
        total -= remove_file(files.paths[i - 1]);
    listing_free(&files);
    return total <= most;
}

/* Adds the game to `text`, writes all of that to the file, and frees it. */
static bool store(const ScoreBook *book, const Path *path, const Timeline *timeline, Buffer *text) {
    replay_write(timeline, text);
    errno = ENOMEM;
    const bool ok = !text->failed && make_room(book, files_bytes_counted(text->length)) &&
                    files_write(path->text, buffer_span(text));
    const int error = errno;
    buffer_free(text);
    errno = error;
    return ok;
}

void score_replays_keep_floor(const ScoreBook *book, const Timeline *timeline, const char *save) {
    Path path;
    if (!timeline->aids && find_floor(book, save, timeline->world->scenario->floor.depth, &path))
        store(book, &path, timeline, &(Buffer){0});
}

/* Adds the floors that were set aside to `text`. */
static void add_floors(const ScoreBook *book, const char *save, uint32_t last, Buffer *text) {
    for (uint32_t depth = 1; depth < last; depth++) {
        Path path;
        Buffer floor = {0};
        if (find_floor(book, save, depth, &path) &&
            files_read(path.text, REPLAY_MAX_MIB, &floor, &(Report){0}))
            buffer_add_span(text, buffer_span(&floor));
        text->failed |= floor.failed;
        buffer_free(&floor);
    }
}

static void remove_floors(const ScoreBook *book, const char *save, uint32_t last) {
    Path path;
    for (uint32_t depth = 1; depth < last; depth++)
        if (find_floor(book, save, depth, &path))
            disk_remove(path.text);
}

/* Keys are random, so that a line whose replay has been removed never finds a later game. */
ReplayKey score_replays_add(const ScoreBook *book, const Timeline *timeline, const char *save) {
    ReplayKey key;
    Path path;
    Buffer text = {0};
    if (!entropy_read(&key) || !find_file(book, book->player, key, &path))
        return NO_REPLAY;
    const uint32_t depth = timeline->world->scenario->floor.depth;
    add_floors(book, save, depth, &text);
    if (!text.failed) /* first, so that they do not count against the cap twice */
        remove_floors(book, save, depth);
    return store(book, &path, timeline, &text) ? key : NO_REPLAY;
}

void score_replays_remove(const ScoreBook *book, ReplayKey key) {
    Path path;
    if (key != NO_REPLAY && find_file(book, book->player, key, &path))
        disk_remove(path.text);
}

bool score_replays_exist(const ScoreBook *book, const Score *score) {
    Path path;
    return score->replay != NO_REPLAY && find_file(book, score->player, score->replay, &path) &&
           files_exists(path.text);
}

bool score_replays_read(const ScoreBook *book, const Score *score, Buffer *text, Report *report) {
    const Place nowhere = place_of_file(NULL);
    Path path;
    if (score->replay == NO_REPLAY)
        return report_error(report, nowhere,
                            score->predates_replays
                                ? "This score is from release 1, which kept no replay with it."
                                : "This score has no replay: it could not be stored.");
    if (!score_replays_exist(book, score))
        return report_error(report, nowhere,
                            "This replay has given way to newer ones, at the cap.");
    return (find_file(book, score->player, score->replay, &path) &&
            files_read(path.text, REPLAY_MAX_MIB, text, &(Report){0})) ||
           report_error(report, nowhere, "This replay cannot be read.");
}
