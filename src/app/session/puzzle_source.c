/* Resumes a puzzle, or makes it. */
#include "app/session/puzzle_source.h"

#include "analysis/puzzle/puzzle.h"
#include "app/store/saves.h"

const char *puzzle_source_find_save(PuzzleId id, const Listing *saves) {
    char stem[WORD_SIZE];
    puzzle_id_stem(id, stem);
    for (size_t i = 0; i < saves->count; i++) {
        Span name = span_of(text_file_name(saves->paths[i]));
        if (span_equals(span_cut(&name, '.'), stem))
            return saves->paths[i];
    }
    return NULL;
}

/* A save that cannot be read is passed over, and left where it is: the menu's list of saved games
 * says what is wrong with it. */
static Timeline *resume(PuzzleId id, const DataFolder *data, Path *save) {
    Listing saves = {0};
    saves_list(data, &saves);
    const char *path = puzzle_source_find_save(id, &saves);
    Timeline *timeline =
        path && path_format(save, "%s", path) ? saves_read(path, &(Report){0}) : NULL;
    listing_free(&saves);
    return timeline;
}

Timeline *puzzle_source_open(PuzzleId id, const DataFolder *data, Work *work, Path *save,
                             Report *report) {
    Timeline *timeline = resume(id, data, save);
    if (timeline)
        return timeline;
    save->text[0] = '\0';
    Scenario *scenario = puzzle_load(id, work, report);
    timeline = scenario ? timeline_new(scenario) : NULL;
    if (scenario && !timeline)
        report_no_memory(report);
    return timeline;
}
