/* The keys of the look cursor, which describes any cell and selects whoever stands there. */
#include "ui/game/game_keys.h"

static Request look_around(Game *game) {
    game_move_cursor(game);
    const ActorId there = world_actor_at(play_world(&game->play), game->ui.cursor);
    if (there != NO_ACTOR && play_sees(&game->play, game->ui.cursor))
        game_select(game, there);
    return REQUEST_NONE;
}

static Request look_at_next_monster(Game *game) {
    const Play *play = &game->play;
    game_select_next(game, false);
    const Actor *actors = play_world(play)->actors;
    if (play->selected != NO_ACTOR && play_sees(play, actors[play->selected].pos))
        game->ui.cursor = actors[play->selected].pos;
    return REQUEST_NONE;
}

static Request stop_looking(Game *game) {
    game_return_to_map(game);
    return REQUEST_NONE;
}

/* clang-format off */
static const GameKey LOOK_ROWS[] = {
    {{.keys = {KEYS_ANY_DIRECTION}, .tips = {{"arrows", "look around", WHEN_ALWAYS}}},
     .handler = look_around},
    {{.keys = {INPUT_TAB}, .tips = {{"Tab", "next monster", WHEN_ALWAYS}}},
     .handler = look_at_next_monster},
    {{.keys = {INPUT_ESCAPE, INPUT_ENTER, 'x', 'q'}, .tips = {{"Esc", "done", WHEN_ALWAYS}}},
     .handler = stop_looking},
};
/* clang-format on */
const KeyTable LOOK_KEYS = KEY_TABLE(LOOK_ROWS);
