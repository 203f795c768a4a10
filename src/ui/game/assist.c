/* Puts into words what came of running, exploring or asking for a hint. */
#include "ui/game/assist.h"

#include "play/assist/travel.h"
#include "ui/game/forecasts.h"

#include <inttypes.h>

static void tell_of_trip(Game *game, Trip trip, bool walks) {
    const World *world = game->play.timeline->world;
    if (walks && trip.turns > 0)
        game->ui.tracks_selection = false;
    game_tell(game, trip.result);
    switch (trip.end) {
    case TRIP_PAUSED:
        break;
    case TRIP_HUNTED:
        game_say(game, STYLE_WARNING, "You cannot explore while the %s is after you.",
                 world_kind_of(world, trip.monster)->name);
        break;
    case TRIP_LEADS_BACK:
        game_say(game, STYLE_WARNING,
                 "The only way on leads back to the %s. Explore again to take it.",
                 world_kind_of(world, trip.monster)->name);
        break;
    case TRIP_BLOCKED:
        game_say(game, STYLE_WARNING, "The %s is in the way.",
                 world_kind_of(world, trip.monster)->name);
        break;
    case TRIP_AT_EXIT:
        game_say(game, STYLE_PLAIN, "There is no more to explore. The exit is beside you.");
        break;
    case TRIP_NOTHING_NEW:
        game_say(game, STYLE_PLAIN, "There is no clear way to anything new.");
        break;
    }
}

void assist_run(Game *game, Direction direction) {
    if (forecasts_allow(game, direction))
        tell_of_trip(game, travel_run(&game->play, direction, game->ui.work),
                     direction != DIR_STAY);
}

void assist_explore(Game *game) {
    Play *play = &game->play;
    const bool is_warned = game->ui.warned_of_way_back == play->timeline->moment + 1;
    const Trip trip = is_warned ? travel_explore_boldly(play, game->ui.work)
                                : travel_explore(play, game->ui.work);
    game->ui.warned_of_way_back = trip.end == TRIP_LEADS_BACK ? play->timeline->moment + 1 : 0;
    tell_of_trip(game, trip, true);
}

/* "use kick to the east", "go east (l)" or "wait (.)". */
static void write_move(const Game *game, const Hint *hint, Buffer *out) {
    const Rulebook *rules = play_world(&game->play)->rules;
    const bool stays = hint->direction == DIR_STAY;
    const char *way = stays ? "" : direction_name(hint->direction);
    char key[KEY_LABEL_SIZE] = {"ykuh.lbjn"[hint->direction]};
    keymap_relabel(game->ui.keymap, key, key);
    if (hint->ability == NO_INDEX)
        buffer_printf(out, "%s%s (%s)",
                      stays           ? "wait"
                      : hint->strikes ? "strike "
                                      : "go ",
                      way, key);
    else
        buffer_printf(out, "use %s%s%s",
                      rulebook_ability(rules, rules->kinds[KIND_PLAYER], hint->ability)->name,
                      stays ? "" : " to the ", way);
}

static void show_move(Game *game, const Hint *hint) {
    Buffer move = {0};
    write_move(game, hint, &move);
    game->ui.cursor = hint->cell;
    game->ui.shows_hint = true;
    game_say(game, STYLE_GOOD, "Hint: %s. That way you can win in %zu turn%s.", buffer_text(&move),
             hint->turns_to_win, text_plural(hint->turns_to_win));
    buffer_free(&move);
}

static void tell_how_far_back(Game *game, const Hint *hint) {
    char times[WORD_SIZE] = "once";
    if (hint->entries_back > 1)
        text_format(times, sizeof times, "%zu times", hint->entries_back);
    game_say(game, STYLE_WARNING,
             "Hint: there is no win from here. There is one from turn %" PRIu32 ": press [ %s.",
             hint->turn, times);
}

void assist_hint(Game *game) {
    const Hint hint = hint_find(&game->play, &game->ui.hints, game->ui.work);
    switch (hint.type) {
    case HINT_MOVE:
        show_move(game, &hint);
        break;
    case HINT_GO_BACK:
        tell_how_far_back(game, &hint);
        break;
    case HINT_NO_WIN:
        game_say(game, STYLE_WARNING, "Hint: there is no win from here.%s",
                 hint.entries_back ? " Go back with [, or start again with r." : "");
        break;
    case HINT_NOT_FOUND:
        game_say(game, STYLE_WARNING,
                 "No hint: a short search found no win from here. Try again a few turns back.");
        break;
    case HINT_NOTHING_TO_WIN:
        game_say(game, STYLE_WARNING, "No hint: %s.", solve_end_text(hint.end));
        break;
    case HINT_ALREADY_WON:
        game_say(game, STYLE_GOOD, "You have won already.");
        break;
    case HINT_FAILED:
        game_tell(game, hint.result);
        break;
    }
}
