/* Publishes how each player's game stands, and counts its spectators. */
#include "app/account/live_games.h"

#include "app/disk/disk.h"
#include "descent/descent.h"

#include <fcntl.h>
#include <string.h>

enum { AUDIENCE_MODE = 0600 };

static const struct {
    const char *word;   /* in the file */
    const char *phrase; /* between the player's name and the game's */
} STATES[LIVE_COUNT] = {
    [LIVE_PLAYING] = {"playing", "is playing"},
    [LIVE_AT_STAIR] = {"stair", "is at a stair in"},
    [LIVE_WON] = {"won", "has won"},
    [LIVE_LOST] = {"lost", "has died in"},
    [LIVE_OVER] = {"over", "has finished"},
};

Path live_path(const Host *host, PlayerId id) {
    return host_path(host, "live/%s", player_id_text(id).text);
}

LiveState live_state_of(const Timeline *timeline) {
    const Status status = timeline->world->status;
    if (status == STATUS_WON)
        return descent_goes_on(timeline->world) ? LIVE_AT_STAIR : LIVE_WON;
    return status == STATUS_RUNNING ? LIVE_PLAYING : status == STATUS_LOST ? LIVE_LOST : LIVE_OVER;
}

bool live_publish(const Host *host, PlayerId id, const char *save_name, LiveState state) {
    const Path path = live_path(host, id);
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s\n", save_name, STATES[state].word);
    const bool ok = !text.failed && host_store(&path, buffer_span(&text), "", &(Report){0});
    buffer_free(&text);
    return ok;
}

/* Release 1 wrote no second line. */
static LiveState read_state(const Host *host, PlayerId id) {
    Buffer text = {0};
    LiveState found = LIVE_PLAYING;
    files_read(live_path(host, id).text, 1, &text, &(Report){0});
    Span rest = buffer_span(&text);
    span_cut(&rest, '\n');
    const Span word = span_cut(&rest, '\n');
    for (LiveState state = LIVE_PLAYING; state < LIVE_COUNT; state++)
        if (span_equals(word, STATES[state].word))
            found = state;
    buffer_free(&text);
    return found;
}

void live_describe(const Host *host, PlayerId id, const char *save, Buffer *out) {
    const char *name = text_file_name(save);
    Account account;
    out->failed |= !account_read_leniently(&account, host, id);
    buffer_printf(out, "%s %s %.*s", account.name, STATES[read_state(host, id)].phrase,
                  (int)strcspn(name, "."), name);
}

int live_open_audience(const Host *host) {
    return disk_open(host_path(host, "audience").text, O_RDWR | O_CREAT, AUDIENCE_MODE);
}

static off_t seat_of(PlayerId player, uint32_t seat) {
    return (off_t)(player * MOST_COUNTED_SPECTATORS + seat);
}

bool live_join_audience(int audience, PlayerId player) {
    for (uint32_t seat = 0; audience >= 0 && seat < MOST_COUNTED_SPECTATORS; seat++)
        if (disk_lock(audience, DISK_LOCK_TRY, seat_of(player, seat)))
            return true;
    return false;
}

void live_leave_audience(int audience) {
    if (audience >= 0)
        disk_unlock(audience, WHOLE_FILE);
}

uint32_t live_count_audience(int audience, PlayerId player) {
    uint32_t count = 0;
    for (uint32_t seat = 0; audience >= 0 && seat < MOST_COUNTED_SPECTATORS; seat++)
        count += disk_lock_holder(audience, seat_of(player, seat)) != 0;
    return count;
}
