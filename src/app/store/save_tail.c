/* Keeps up with a save that another process is writing. */
#include "app/store/save_tail.h"

#include "app/disk/file_time.h"
#include "app/disk/files.h"
#include "timeline/replay.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

SaveTail save_tail_start(void) {
    return (SaveTail){.descriptor = -1};
}

void save_tail_end(SaveTail *tail) {
    if (tail->descriptor >= 0)
        close(tail->descriptor);
    buffer_free(&tail->known);
    *tail = save_tail_start();
}

void save_tail_open(SaveTail *tail, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || (tail->descriptor >= 0 && status.st_ino == tail->seen.st_ino))
        return;
    if (tail->descriptor >= 0)
        close(tail->descriptor);
    tail->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    tail->seen = status;
    tail->unsure = true;
}

static bool may_have_changed(SaveTail *tail) {
    const struct stat before = tail->seen;
    const bool was_unsure = tail->unsure;
    if (fstat(tail->descriptor, &tail->seen) != 0)
        return false;
    const struct stat *now = &tail->seen;
    tail->unsure = now->st_size != before.st_size || file_time_compare(now, &before) != 0;
    return tail->unsure || was_unsure;
}

/* The length of the text without its end line, or 0 if the end line has not been written yet. */
static size_t length_before_end(Span text) {
    if (text.length == 0 || span_end(text)[-1] != '\n')
        return 0;
    size_t length = text.length - 1;
    while (length > 0 && text.start[length - 1] != '\n')
        length--;
    return span_starts_with(span_skip(text, length), "end ") ? length : 0;
}

static Timeline *update_timeline(SaveTail *tail, Timeline *current, Span text) {
    const Span known = buffer_span(&tail->known);
    const size_t length = length_before_end(text);
    Report report = {0};
    if (length == 0)
        return NULL;
    Timeline *timeline = NULL;
    if (current && known.length > 0 && known.length <= length &&
        memcmp(known.start, text.start, known.length) == 0)
        timeline =
            replay_read_more(current, &(Source){.name = "", .text = span_skip(text, known.length)},
                             &report)
                ? current
                : NULL;
    else
        timeline = replay_read(&(Source){.name = "", .text = text}, &report);
    buffer_clear(&tail->known);
    if (timeline)
        buffer_add_span(&tail->known, (Span){text.start, length});
    return timeline;
}

Timeline *save_tail_poll(SaveTail *tail, Timeline *current) {
    if (!may_have_changed(tail) || lseek(tail->descriptor, 0, SEEK_SET) != 0)
        return NULL;
    Buffer text = {0};
    Timeline *timeline = files_read_all(tail->descriptor, (size_t)REPLAY_MAX_MIB << 20, &text)
                             ? update_timeline(tail, current, buffer_span(&text))
                             : NULL;
    buffer_free(&text);
    return timeline;
}
