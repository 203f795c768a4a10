/* Reads a save again and again while another process is writing it. */
#include "app/store/follower.h"

#include "app/common/files.h"
#include "timeline/replay.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

Follower follower_start(void) {
    return (Follower){.descriptor = -1};
}

void follower_end(Follower *follower) {
    if (follower->descriptor >= 0)
        close(follower->descriptor);
    buffer_free(&follower->known);
    *follower = follower_start();
}

void follower_aim(Follower *follower, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 ||
        (follower->descriptor >= 0 && status.st_ino == follower->seen.st_ino))
        return;
    if (follower->descriptor >= 0)
        close(follower->descriptor);
    follower->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    follower->seen = status;
    follower->unsure = true;
}

static bool may_have_changed(Follower *follower) {
    const struct stat before = follower->seen;
    const bool was_unsure = follower->unsure;
    if (fstat(follower->descriptor, &follower->seen) != 0)
        return false;
    const struct stat *now = &follower->seen;
    follower->unsure = now->st_size != before.st_size ||
                       now->st_mtim.tv_sec != before.st_mtim.tv_sec ||
                       now->st_mtim.tv_nsec != before.st_mtim.tv_nsec;
    return follower->unsure || was_unsure;
}

/* The length of all but the end line; 0 if the writer has not got that far. */
static size_t length_before_end(Span text) {
    if (text.length == 0 || span_end(text)[-1] != '\n')
        return 0;
    size_t length = text.length - 1;
    while (length > 0 && text.start[length - 1] != '\n')
        length--;
    return span_starts_with(span_skip(text, length), "end ") ? length : 0;
}

static Timeline *take_in(Follower *follower, Timeline *current, Span text) {
    const Span known = buffer_span(&follower->known);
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
    buffer_clear(&follower->known);
    if (timeline)
        buffer_add_span(&follower->known, (Span){text.start, length});
    return timeline;
}

Timeline *follower_poll(Follower *follower, Timeline *current) {
    if (!may_have_changed(follower) || lseek(follower->descriptor, 0, SEEK_SET) != 0)
        return NULL;
    Buffer text = {0};
    Timeline *timeline = files_read_all(follower->descriptor, (size_t)REPLAY_MAX_MIB << 20, &text)
                             ? take_in(follower, current, buffer_span(&text))
                             : NULL;
    buffer_free(&text);
    return timeline;
}
