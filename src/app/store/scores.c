/* The xlogfile: one line of tab-separated key=value fields for each game that has ended. */
#include "app/store/scores.h"

#include "app/disk/disk.h"
#include "app/store/daily_name.h"
#include "app/store/wall_clock.h"
#include "base/array.h"
#include "base/version.h"
#include "descent/descent.h"
#include "load/write/fingerprint.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCORES_FILE "xlogfile"
enum { SCORES_VERSION = 1, SCORES_MODE = 0666, AT_CAP = -1, TAIL_BYTES = 16384 };

static void write_aids(AidSet aids, Buffer *out) {
    const char *before = "\taids=";
    for (Aid aid = AID_REWIND; aid < AID_COUNT; aid++) {
        if (aids & AID_BIT(aid)) {
            buffer_printf(out, "%s%s", before, AID_NAMES[aid]);
            before = ",";
        }
    }
}

/* The seed of a day's descent is secret, so its date stands in for it. */
static uint64_t listed_seed(const Scenario *scenario) {
    return descent_day(scenario) ? descent_day(scenario) : scenario->seed;
}

bool scores_would_rank(const Timeline *timeline) {
    const World *world = timeline->world;
    return (world->status == STATUS_WON || world->scenario->floor.depth > 0) && !timeline->aids &&
           timeline->moment == world->turn;
}

static void write_line(const ScoreBook *book, const Timeline *timeline, ReplayKey replay,
                       Buffer *out) {
    const World *world = timeline->world;
    const ActorId player = world_player(world);
    const uint32_t depth = world->scenario->floor.depth;
    uint64_t fingerprint =
        descent_began_in_release_1(world->scenario) ? DESCENT_EDITION_RELEASE_1 : DESCENT_EDITION;
    out->failed |= !depth && !fingerprint_of(world->scenario, &fingerprint);
    buffer_printf(
        out, "format=%d\tversion=%s\tname=%s\tplayer=%s\tmap=%s\tedition=%" PRIu64, SCORES_VERSION,
        OWLBEAST_VERSION, score_book_is_shared(book) ? book->player_name : "you",
        player_id_text(book->player).text, map_name_of(world->scenario).text, fingerprint);
    buffer_printf(out,
                  "\tseed=%" PRIu64 "\tstatus=%s\tturns=%" PRIu32 "\thp=%" PRId32
                  "\twhatifs=%zu\tendtime=%jd",
                  listed_seed(world->scenario), STATUS_NAMES[world->status], world->turn,
                  player == NO_ACTOR ? 0 : world->actors[player].hp, timeline->moment - world->turn,
                  (intmax_t)wall_clock_now());
    if (depth)
        buffer_printf(out, "\tdepth=%" PRIu32 "\tpoints=%" PRIu32, depth, descent_score(world));
    if (scores_would_rank(timeline))
        buffer_printf(out, "\treplay=%" PRIu64, replay);
    write_aids(timeline->aids, out);
    char label[MAP_LABEL_SIZE];
    map_name_label(world->scenario->origin.file, label);
    if (label[0] && !depth)
        buffer_printf(out, "\tlabel=%s", label);
    buffer_add_char(out, '\n');
}

/* A text editor may leave the file so, and so may a write that failed. */
static bool lacks_last_newline(int file, off_t size) {
    char last;
    return size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
}

/* Returns 0, AT_CAP or an errno. After a failed write, the file is cut back to what it was. */
static int append_line(int file, uint64_t most_bytes, Span line) {
    const off_t size = lseek(file, 0, SEEK_END);
    const Span gap = span_of(lacks_last_newline(file, size) ? "\n" : "");
    if (most_bytes && (uint64_t)size + gap.length + line.length > most_bytes)
        return AT_CAP;
    const bool is_written = disk_write(file, gap) && disk_write(file, line);
    if (is_written && disk_sync(file))
        return 0;
    const int error = errno;
    /* A whole line that cannot be taken back is listed after all. */
    return disk_truncate(file, size) || !is_written ? error : 0;
}

/* The lock keeps one game's cutting back from taking another's line with it. Where there are no
 * locks, O_APPEND still keeps the lines apart. While we wait for the lock, scores_remove may put a
 * new file in place of the one that we opened, which then has no name. */
static int open_locked(const Path *path) {
    for (;;) {
        const int file = disk_open(path->text, O_RDWR | O_CREAT | O_APPEND, SCORES_MODE);
        struct stat status;
        if (file < 0 || !disk_lock(file, DISK_LOCK_WAIT, WHOLE_FILE) || fstat(file, &status) != 0 ||
            status.st_nlink > 0)
            return file;
        disk_close(file);
    }
}

static int append(const ScoreBook *book, Span line) {
    Path path;
    if (!data_folder_path(book->data, SCORES_FILE, &path) || !files_make_folder_for(path.text))
        return errno;
    const int file = open_locked(&path);
    if (file < 0)
        return errno;
    const int error = append_line(file, book->most_bytes, line);
    disk_close(file);
    return error;
}

bool scores_add(const ScoreBook *book, const Timeline *timeline, ReplayKey replay, Report *report) {
    Buffer line = {0};
    write_line(book, timeline, replay, &line);
    const int error = line.failed ? ENOMEM : append(book, buffer_span(&line));
    buffer_free(&line);
    if (error == 0)
        return true;
    report_error(report, place_of_file(NULL), "the score is not listed: %s",
                 error == AT_CAP ? "the score file is at its cap" : strerror(error));
    errno = error == AT_CAP ? EFBIG : error;
    return false;
}

static Span field_of(Span line, const char *key) {
    while (line.length > 0) {
        Span value = span_cut(&line, '\t');
        if (span_equals(span_cut(&value, '='), key))
            return value;
    }
    return span_of("");
}

static bool number_of(Span line, const char *key, uint64_t *number) {
    return span_to_number(field_of(line, key), UINT64_MAX, number);
}

/* False for a game that had aid or was neither won nor lost, and for a line that is damaged or in a
 * later format. */
static bool read_score(Span line, Score *score) {
    uint64_t format;
    text_copy(score->map.text, sizeof score->map.text, field_of(line, "map"));
    text_copy(score->label, sizeof score->label, field_of(line, "label"));
    score->player = player_id_read(field_of(line, "player"));
    score->won = span_equals(field_of(line, "status"), STATUS_NAMES[STATUS_WON]);
    score->day = daily_of_name(score->map.text).day;
    score->predates_replays = !number_of(line, "replay", &score->replay);
    const bool is_lost = span_equals(field_of(line, "status"), STATUS_NAMES[STATUS_LOST]);
    const bool is_descent =
        number_of(line, "depth", &score->depth) && number_of(line, "points", &score->points);
    if (!is_descent)
        score->depth = 0;
    return number_of(line, "format", &format) && format <= SCORES_VERSION &&
           (score->won || is_lost || is_descent) && field_of(line, "aids").length == 0 &&
           span_equals(field_of(line, "whatifs"), "0") && score->player != NO_PLAYER &&
           number_of(line, "edition", &score->fingerprint) &&
           number_of(line, "turns", &score->turns) && number_of(line, "hp", &score->hp) &&
           number_of(line, "seed", &score->seed) && number_of(line, "endtime", &score->ended);
}

static bool refuse_reading(Report *report) {
    return report_error(report, place_of_file(NULL), "the scores cannot be read: %s",
                        strerror(errno));
}

bool scores_visit(const ScoreBook *book, ScoreVisitor *visit, void *context, Report *report) {
    Path path;
    if (!data_folder_path(book->data, SCORES_FILE, &path))
        return true;
    FILE *file = fopen(path.text, "r");
    if (!file)
        return errno == ENOENT || refuse_reading(report);
    char *line = NULL;
    size_t size = 0;
    bool ok = true;
    for (ssize_t length; ok && (length = getline(&line, &size, file)) > 0;) {
        Score score = {0};
        const bool is_sound = read_score(span_cut(&(Span){line, (size_t)length}, '\n'), &score);
        ok = visit(context, &score, is_sound && (score.won || score.depth)) ||
             report_no_memory(report);
    }
    ok = ok && (feof(file) || refuse_reading(report));
    free(line);
    fclose(file);
    return ok;
}

typedef struct {
    const MapName *map; /* or NULL for all */
    Scores *scores;
} Collector;

static bool collect(void *context, const Score *score, bool is_ranked) {
    const Collector *collector = context;
    Scores *scores = collector->scores;
    if (!is_ranked || (collector->map && strcmp(collector->map->text, score->map.text) != 0))
        return true;
    Score *items =
        array_reserve(scores->items, &scores->capacity, scores->count + 1, sizeof *score);
    if (!items)
        return false;
    scores->items = items;
    items[scores->count] = *score;
    items[scores->count].order = scores->count;
    scores->count++;
    return true;
}

bool scores_read(const ScoreBook *book, const MapName *map, Scores *scores, Report *report) {
    return scores_visit(book, collect, &(Collector){map, scores}, report);
}

size_t scores_read_latest(const ScoreBook *book, Score *latest, size_t most) {
    Path path;
    const int file = data_folder_path(book->data, SCORES_FILE, &path)
                         ? open(path.text, O_RDONLY | O_CLOEXEC)
                         : -1;
    if (file < 0)
        return 0;
    char tail[TAIL_BYTES];
    const off_t size = lseek(file, 0, SEEK_END);
    const off_t start = size > TAIL_BYTES ? size - TAIL_BYTES : 0;
    const ssize_t length = pread(file, tail, sizeof tail, start);
    close(file);
    Span rest = {tail, length > 0 ? (size_t)length : 0};
    size_t count = 0;
    if (start > 0) /* the first line may be only part of one */
        span_cut(&rest, '\n');
    while (rest.length > 0 && most > 0) {
        Score score = {0};
        if (!read_score(span_cut(&rest, '\n'), &score))
            continue;
        count += count < most;
        memmove(latest + 1, latest, (count - 1) * sizeof *latest);
        latest[0] = score;
    }
    return count;
}

bool scores_have_descent(const ScoreBook *book, const Timeline *timeline) {
    const World *world = timeline->world;
    const MapName map = map_name_of(world->scenario);
    Scores scores = {0};
    /* If the file cannot be read, it is better to leave a score out than to list it twice. */
    bool is_listed = !scores_read(book, &map, &scores, &(Report){0});
    for (size_t i = 0; i < scores.count; i++) {
        const Score *score = &scores.items[i];
        is_listed |= score->player == book->player && score->seed == listed_seed(world->scenario) &&
                     score->depth == world->scenario->floor.depth && score->turns == world->turn &&
                     score->points == descent_score(world);
    }
    free(scores.items);
    return is_listed;
}

static bool store_without(int file, const Path *path, const char *key, const char *value) {
    Buffer all = {0};
    Buffer kept = {0};
    bool ok = files_read_all(file, SIZE_MAX, &all);
    for (Span rest = buffer_span(&all); rest.length > 0;) {
        const char *start = rest.start;
        if (!span_equals(field_of(span_cut(&rest, '\n'), key), value))
            buffer_add_span(&kept, span_between(start, rest.start));
    }
    ok = ok && !kept.failed &&
         (kept.length == all.length || files_write(path->text, buffer_span(&kept)));
    buffer_free(&all);
    buffer_free(&kept);
    return ok;
}

bool scores_remove(const DataFolder *data, const char *key, const char *value, Report *report) {
    Path path;
    if (!data_folder_path(data, SCORES_FILE, &path) || !files_exists(path.text))
        return true;
    const int file = open_locked(&path);
    const bool ok = (file >= 0 && store_without(file, &path, key, value)) ||
                    report_error(report, place_of_file(NULL), "the scores cannot be removed: %s",
                                 strerror(errno));
    if (file >= 0)
        disk_close(file);
    return ok;
}
