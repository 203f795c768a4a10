/* Reads and writes the progress file. */
#include "app/progress.h"

#include "app/files.h"
#include "app/key_file.h"
#include "base/array.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PROGRESS_FILE "progress"

void progress_free(Progress *progress) {
    free(progress->feats);
    *progress = (Progress){0};
}

/* The count, if there is none. */
static size_t index_of(const Progress *progress, Span name) {
    size_t index = 0;
    while (index < progress->count && !span_equals(name, progress->feats[index].name))
        index++;
    return index;
}

const Feat *progress_find(const Progress *progress, Span name) {
    const size_t index = index_of(progress, name);
    return index < progress->count ? &progress->feats[index] : NULL;
}

bool feat_beats(const Feat *a, const Feat *b) {
    return a->hinted != b->hinted ? b->hinted : a->turns < b->turns;
}

static bool keep(Progress *progress, const Feat *feat, Report *report) {
    const size_t index = index_of(progress, span_of(feat->name));
    if (index < progress->count) {
        if (feat_beats(feat, &progress->feats[index]))
            progress->feats[index] = *feat;
        return true;
    }
    Feat *feats =
        array_reserve(progress->feats, &progress->capacity, progress->count + 1, sizeof *feats);
    if (!feats)
        return report_no_memory(report);
    progress->feats = feats;
    feats[progress->count++] = *feat;
    return true;
}

/* `won = 14 hinted NAME`, `won = 12 NAME` or `opened = NAME`. */
static bool read_feat(void *context, const Word *key, Place *value, Report *report) {
    const bool won = strcmp(key->text, "won") == 0;
    uint64_t turns = 0;
    Feat feat = {0};
    if (!won && strcmp(key->text, "opened") != 0)
        return report_error(report, key->place, "unknown key '%s'", key->text);
    if (won && !scan_whole(value, 1, UINT32_MAX, &turns, report))
        return false;
    feat.turns = (uint32_t)turns;
    feat.hinted = won && scan_keyword(value, "hinted");
    return scan_text(value, feat.name, sizeof feat.name, report) && keep(context, &feat, report);
}

bool progress_read(Progress *progress, const Options *options, Report *report) {
    Path path;
    return !files_data_folder(options, PROGRESS_FILE, &path) ||
           key_file_read(path.text, read_feat, progress, report);
}

static bool write_file(const Progress *progress, const Options *options, Report *report) {
    Buffer text = {0};
    Path path;
    buffer_printf(&text, "version = %d\n", KEY_FILE_VERSION);
    for (size_t i = 0; i < progress->count; i++) {
        const Feat *feat = &progress->feats[i];
        if (feat->turns)
            buffer_printf(&text, "won = %" PRIu32 " %s%s\n", feat->turns,
                          feat->hinted ? "hinted " : "", feat->name);
        else
            buffer_printf(&text, "opened = %s\n", feat->name);
    }
    errno = ENOMEM;
    const bool ok =
        (!text.failed && files_data_folder(options, PROGRESS_FILE, &path) &&
         files_make_folder_for(path.text) && files_write(path.text, buffer_span(&text))) ||
        report_error(report, place_of_file(NULL), "your progress cannot be saved: %s",
                     strerror(errno));
    buffer_free(&text);
    return ok;
}

bool progress_note(const Options *options, const Feat *feat, Feat *before, Report *report) {
    Progress progress = {0};
    bool ok = progress_read(&progress, options, report);
    const size_t index = index_of(&progress, span_of(feat->name));
    *before = index < progress.count ? progress.feats[index] : (Feat){0};
    if (ok && (index == progress.count || feat_beats(feat, before)))
        ok = keep(&progress, feat, report) && write_file(&progress, options, report);
    progress_free(&progress);
    return ok;
}
