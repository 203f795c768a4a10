/* Names, reads, lists and finds the games in the data folder. */
#include "app/store/saves.h"

#include "app/disk/disk.h"
#include "descent/descent.h"
#include "timeline/replay.h"
#include "timeline/replay_floor.h"
#include "timeline/replay_peek.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_NAME_TRIES = 1000, HEAD_SIZE = 256 };

/* Saves are named STEM.DATE-TIME.replay, and a stem holds no dot. */
static void name_stem(const Scenario *scenario, char stem[WORD_SIZE]) {
    const char *name = text_file_name(scenario->origin.file);
    text_copy(stem, WORD_SIZE, (Span){name, strcspn(name, ".")});
    if (!stem[0] || stem[0] == '<')
        text_copy(stem, WORD_SIZE, span_of("game"));
    if (scenario->floor.depth == 0 && strcmp(stem, DESCENT_NAME) == 0)
        text_copy(stem, WORD_SIZE, span_of(DESCENT_MAP_NAME));
}

bool saves_move_into(const Path *folder, const Scenario *scenario, Path *path) {
    char stem[WORD_SIZE];
    char stamp[WORD_SIZE] = "0";
    struct tm now;
    name_stem(scenario, stem);
    if (localtime_r(&(time_t){time(NULL)}, &now))
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &now);
    for (int number = 1; number <= MOST_NAME_TRIES; number++) {
        char suffix[WORD_SIZE] = "";
        Path name;
        if (number > 1)
            text_format(suffix, sizeof suffix, "-%d", number);
        if (!path_format(&name, "%s/%s.%s%s.replay", folder->text, stem, stamp, suffix))
            return false;
        if (files_move_unless_taken(path->text, name.text)) {
            *path = name;
            return true;
        }
        if (errno != EEXIST)
            return false;
    }
    return false;
}

bool saves_create(const DataFolder *data, const char *folder_name, const Scenario *scenario,
                  Span text, ScratchFile *file) {
    Path folder;
    Path beside;
    if (!data_folder_path(data, folder_name, &folder) || !files_make_folder(&folder) ||
        !path_format(&beside, "%s/.new", folder.text) ||
        !scratch_file_write(file, beside.text, text))
        return false;
    disk_lock(file->descriptor, DISK_LOCK_TRY, WHOLE_FILE);
    if (saves_move_into(&folder, scenario, &file->path))
        return true;
    scratch_file_discard(file);
    return false;
}

bool saves_add_replay(const DataFolder *data, const Timeline *timeline) {
    const Scenario *scenario = history_scenario(timeline->history);
    Buffer text = {0};
    ScratchFile file;
    replay_write(timeline, &text);
    errno = ENOMEM;
    const bool ok = !text.failed &&
                    saves_create(data, REPLAYS_FOLDER, scenario, buffer_span(&text), &file) &&
                    disk_close(file.descriptor);
    const int error = errno;
    buffer_free(&text);
    errno = error;
    return ok;
}

bool saves_began_in_release_1(const char *path) {
    char head[HEAD_SIZE];
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const size_t length = fread(head, 1, sizeof head, file);
    fclose(file);
    return replay_began_in_release_1((Span){head, length});
}

void saves_list(const DataFolder *data, Listing *listing) {
    Path folder;
    if (data_folder_path(data, SAVES_FOLDER, &folder))
        files_list(&folder, NEWEST_FIRST, listing);
}

/* Whether a save is a game of this map. Only the start of the file is parsed. Actors are not
 * compared, since the seed may have placed them. */
static bool is_of_map(const char *path, const Scenario *scenario) {
    Buffer text = {0};
    Report report = {0};
    const char *start = files_read(path, REPLAY_MAX_MIB, &text, &report)
                            ? strstr(buffer_text(&text), "\nstart;")
                            : NULL;
    start = start && replay_may_have_grid(buffer_text(&text), &scenario->grid) ? start : NULL;
    const char *end = start ? strchr(start + 1, '\n') : NULL;
    Timeline *head =
        end ? replay_read(&(Source){.name = path, .text = span_between(text.bytes, end + 1)},
                          &report)
            : NULL;
    const Scenario *saved = head ? head->world->scenario : NULL;
    const bool same = saved && grid_equals(&saved->grid, &scenario->grid) &&
                      saved->item_count == scenario->item_count &&
                      strcmp(saved->origin.file, text_file_name(scenario->origin.file)) == 0;
    timeline_free(head);
    buffer_free(&text);
    return same;
}

bool saves_find(const DataFolder *data, const Scenario *scenario, const char *except, Path *found) {
    Listing saves = {0};
    char stem[WORD_SIZE];
    bool any = false;
    name_stem(scenario, stem);
    saves_list(data, &saves);
    for (size_t i = 0; !any && i < saves.count; i++) {
        const char *name = text_file_name(saves.paths[i]);
        any = span_equals((Span){name, strcspn(name, ".")}, stem) &&
              strcmp(saves.paths[i], except) != 0 && is_of_map(saves.paths[i], scenario) &&
              path_format(found, "%s", saves.paths[i]);
    }
    listing_free(&saves);
    return any;
}

Timeline *saves_read(const char *path, Report *report) {
    Buffer bytes = {0};
    Timeline *timeline = NULL;
    if (files_read(path, REPLAY_MAX_MIB, &bytes, report))
        timeline =
            replay_read(&(Source){.name = files_label(path), .text = buffer_span(&bytes)}, report);
    buffer_free(&bytes);
    return timeline;
}
