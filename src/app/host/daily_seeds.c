/* Draws, stores and reads the seeds of a host's daily games. Each game has a seed of its own, so
 * that nothing about one can be worked out from the other. */
#include "app/host/daily_seeds.h"

#include "analysis/puzzle/puzzle.h"
#include "app/disk/disk.h"
#include "app/disk/entropy.h"
#include "app/host/host_log.h"
#include "app/store/conf_file.h"
#include "descent/descent.h"
#include "load/load.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LOCK_MODE = 0600, MOST_PUZZLE_SEEDS = 4 };

typedef struct {
    uint64_t value;
    bool is_known;
} Seed;

static Path day_path(const Host *host, Daily daily, const char *extension) {
    return host_path(host, "days/%s.%s", daily_name(daily).text, extension);
}

static bool report_cause(const char *what, Report *report) {
    return report_error(report, place_of_file(NULL), "%s: %s", what, strerror(errno));
}

/* A parser's error would quote the line, and so the seed. */
static bool report_damage(const Host *host, const Path *path, Report *report) {
    host_log(host, "daily", "days/%s cannot be read", text_file_name(path->text));
    return report_error(report, place_of_file(NULL), "the server's copy of this game is damaged");
}

static bool read_line(void *context, const Word *name, Place *value, Report *report) {
    Seed *seed = context;
    seed->is_known =
        strcmp(name->text, "seed") == 0 && scan_whole(value, 0, UINT64_MAX, &seed->value, report);
    return seed->is_known;
}

static bool draw_seed(const Host *host, Daily daily, uint64_t *seed, Report *report) {
    const Path path = day_path(host, daily, "seed");
    char text[NAME_SIZE];
    if (!entropy_read(seed))
        return report_cause("the server has no random numbers", report);
    const int length =
        snprintf(text, sizeof text, "version = %d\nseed = %" PRIu64 "\n", CONF_FILE_VERSION, *seed);
    if (!host_store(&path, (Span){text, (size_t)length}, "today's game", report))
        return false;
    host_log(host, "daily", "drew the seed of %s", daily_name(daily).text);
    return true;
}

static bool find_seed(const Host *host, Daily daily, uint64_t *value, Report *report) {
    const Path path = day_path(host, daily, "seed");
    Seed seed = {0};
    if (!files_exists(path.text))
        return draw_seed(host, daily, value, report);
    const bool ok = conf_file_read(path.text, read_line, &seed, &(Report){0}) && seed.is_known;
    *value = seed.value;
    return ok || report_damage(host, &path, report);
}

static Scenario *load_descent(const Host *host, Daily daily, Report *report) {
    uint64_t seed;
    Scenario *scenario = find_seed(host, daily, &seed, report)
                             ? descent_floor(seed, (Floor){.depth = 1}, DESCENT_HP, report)
                             : NULL;
    if (scenario)
        descent_set_day(scenario, daily.day);
    return scenario;
}

/* A seed that gives no puzzle is replaced. Nobody can have played it. */
static bool make_puzzle(const Host *host, Daily daily, const Path *path, Report *report) {
    PuzzleId id = puzzle_id_of_day(daily.day);
    Buffer text = {0};
    bool ok = find_seed(host, daily, &id.seed, report);
    for (int seeds = 1; ok && !puzzle_write(id, NULL, &text, &(Report){0}); seeds++)
        ok = seeds < MOST_PUZZLE_SEEDS
                 ? draw_seed(host, daily, &id.seed, report)
                 : report_error(report, place_of_file(NULL), "today's puzzle cannot be made");
    ok = ok && host_store(path, buffer_span(&text), "today's puzzle", report);
    buffer_free(&text);
    return ok;
}

/* The puzzle is kept as a map, so that it is searched for once, and stays the same all day even if
 * the program is upgraded. */
static Scenario *load_puzzle(const Host *host, Daily daily, Report *report) {
    const Path path = day_path(host, daily, "map");
    Buffer text = {0};
    Scenario *scenario = NULL;
    if (!files_exists(path.text) && !make_puzzle(host, daily, &path, report))
        return NULL;
    if (files_read(path.text, 1, &text, &(Report){0}))
        scenario = load_written_map(
            &(Source){.name = text_file_name(path.text), .text = buffer_span(&text)}, &(Report){0});
    if (!scenario)
        report_damage(host, &path, report);
    buffer_free(&text);
    return scenario;
}

/* Making a puzzle takes too long for host_lock, which every login needs, so days/ has its own. */
Scenario *daily_seeds_load(const Host *host, Daily daily, Report *report) {
    const Path path = host_path(host, "days/.lock");
    const int lock =
        files_make_folder_for(path.text) ? disk_open(path.text, O_RDWR | O_CREAT, LOCK_MODE) : -1;
    Scenario *scenario = NULL;
    if (lock < 0 || !disk_lock(lock, DISK_LOCK_WAIT, WHOLE_FILE))
        report_cause("today's game cannot be opened", report);
    else if (daily.kind == DAILY_PUZZLE)
        scenario = load_puzzle(host, daily, report);
    else
        scenario = load_descent(host, daily, report);
    if (lock >= 0)
        disk_close(lock);
    return scenario;
}
