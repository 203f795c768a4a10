/* Fuzzes the replay reader, and then seeks through, retells and saves whatever it accepts. */
#include "timeline/replay.h"
#include "fuzz/fuzz.h"
#include "timeline/redecide.h"
#include "timeline/replay_line.h"

#include <inttypes.h>
#include <string.h>

enum { HASH_DIGITS = 16 };

static Timeline *read_text(Span text) {
    Report *report = fuzz_report();
    Timeline *game = replay_read(&(Source){.name = "a.replay", .text = text}, report);
    fuzz_check_report(report, game != NULL);
    return game;
}

/* Any change to an Effect spoils every later hash, and no mutation would guess the new ones. */
static void fix_hashes(Buffer *text) {
    const char *start = strstr(buffer_text(text), "\nstart;");
    const char *end = start ? strchr(start + 1, '\n') : NULL;
    Timeline *game = end ? read_text(span_between(text->bytes, end + 1)) : NULL;
    if (!game)
        return;
    Source rest = {.text = span_between(end + 1, span_end(buffer_span(text)))};
    for (Place line; source_next_line(&rest, &line);) {
        Span effects = line.text;
        const Span head = span_cut(&effects, ';');
        const bool is_turn = span_starts_with(head, "turn");
        if (effects.length < HASH_DIGITS || span_starts_with(head, "|") ||
            (is_turn && game->world->status != STATUS_RUNNING))
            continue;
        replay_read_effects(line, effects, is_turn ? ENTRY_TURN : ENTRY_EDIT, game->world,
                            &game->effects, fuzz_report());
        char hash[HASH_DIGITS + 1];
        text_format(hash, sizeof hash, "%016" PRIx64, game->world->hash);
        memcpy(text->bytes + (span_end(effects) - text->bytes) - HASH_DIGITS, hash, HASH_DIGITS);
    }
    timeline_free(game);
}

static uint64_t hash_at(const History *history, size_t moment) {
    return moment ? history_entry(history, moment - 1)->hash : history_start_hash(history);
}

static void watch(Timeline *game) {
    const History *history = game->history;
    for (size_t moment = history_length(history); moment > 0;) {
        moment /= 2;
        REQUIRE(timeline_seek(game, moment));
        REQUIRE(game->world->hash == hash_at(history, moment));
    }
    for (; timeline_has_future(game); game->moment++) {
        REQUIRE(redecide_entry(history, game->moment, game->world, game->fields, fuzz_observer(),
                               NULL));
        REQUIRE(game->world->hash == hash_at(history, game->moment + 1));
    }
    if (game->world->status == STATUS_RUNNING)
        REQUIRE(timeline_play(game, COMMAND_AUTO, (Observer){0}));
    fuzz_check_saving(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Span input = {(const char *)data, size};
    Timeline *game = read_text(input);
    Buffer mended = {0};
    if (!game) {
        buffer_add_span(&mended, input);
        fix_hashes(&mended);
        if (size > 0 && memcmp(mended.bytes, data, size) != 0)
            game = read_text(buffer_span(&mended));
    }
    if (game)
        watch(game);
    timeline_free(game);
    buffer_free(&mended);
    return 0;
}
