/* Sends each key to the part of the game screen that has the keyboard. */
#include "ui/game/game_keys.h"

#include "ui/game/auto_run.h"
#include "ui/game/forecasts.h"
#include "ui/game/what_if.h"
#include "ui/widgets/page.h"

/* How much of the user's keymap applies. */
typedef enum { REMAP_NOTHING, REMAP_DIRECTIONS, REMAP_ALL } Remapping;

typedef struct {
    const KeyTable *keys;      /* or NULL */
    GameKeyHandler *otherwise; /* takes any key that is not in the table; may be NULL */
    Remapping remapping;
    bool takes_text; /* it takes pasted text too, and typing leaves the notice in place */
} UiModeSpec;

static Request call_handler(Game *game, const GameKey *row) {
    if (!play_allows(&game->play, row->needs)) {
        game_tell(game, PLAY_NOT_ALLOWED);
        return REQUEST_NONE;
    }
    if (!(row->flags & KEY_KEEPS_RUNNING))
        game_pause(game);
    return row->handler ? row->handler(game) : row->request;
}

static Request try_map_key_in_what_if(Game *game) {
    what_if_clamp_row(game);
    game->ui.key = keymap_usual(game->ui.keymap, game->ui.key);
    const GameKey *row = keys_find(&MAP_KEYS, game->ui.key);
    return row && (row->flags & KEY_IN_WHAT_IF) ? call_handler(game, row) : REQUEST_NONE;
}

static Request type_at_prompt(Game *game) {
    GameUi *ui = &game->ui;
    const PromptState state = prompt_key(&ui->prompt, ui->key);
    if (state == PROMPT_OPEN)
        return REQUEST_NONE;
    notice_clear(&ui->notice);
    if (state == PROMPT_CANCELLED || ui->read_prompt(game, ui->prompt.text))
        ui->mode = ui->mode_after_prompt;
    return REQUEST_NONE;
}

static Request give_direction(Game *game) {
    const Key key = game->ui.key;
    const Direction direction = key == '.' ? DIR_STAY : keys_direction(text_lower(key));
    game->ui.mode = UI_MAP;
    if (direction != DIR_COUNT)
        game->ui.read_direction(game, direction);
    return REQUEST_NONE;
}

/* Space scrolls a briefing to its end and then closes it, so that one key leads into a lesson. */
static Request scroll_or_close_page(Game *game) {
    GameUi *ui = &game->ui;
    const bool has_read_all =
        ui->key == ' ' && ui->mode == UI_BRIEFING && !game->view.page_has_more;
    const bool asks_for_rules = ui->mode == UI_BRIEFING && !ui->shows_rule_lines &&
                                keymap_usual(ui->keymap, ui->key) == 'i';
    if (asks_for_rules)
        ui->shows_rule_lines = true;
    else if (has_read_all || !page_key(&game->view.page_scroll, ui->key))
        ui->mode = ui->mode_after_page;
    return REQUEST_NONE;
}

static const UiModeSpec UI_MODES[UI_MODE_COUNT] = {
    [UI_MAP] = {.keys = &MAP_KEYS, .remapping = REMAP_ALL},
    [UI_LOOK] = {.keys = &LOOK_KEYS, .remapping = REMAP_DIRECTIONS},
    [UI_WHAT_IF] = {.keys = &WHAT_IF_KEYS, .otherwise = try_map_key_in_what_if},
    [UI_PLACE] = {.keys = &PLACE_KEYS, .remapping = REMAP_DIRECTIONS},
    [UI_PROMPT] = {.otherwise = type_at_prompt, .takes_text = true},
    [UI_DIRECTION] = {.otherwise = give_direction, .remapping = REMAP_DIRECTIONS},
    [UI_CONFIRM] = {.otherwise = forecasts_take_answer},
    [UI_HELP] = {.otherwise = scroll_or_close_page},
    [UI_MESSAGES] = {.otherwise = scroll_or_close_page},
    [UI_BRIEFING] = {.otherwise = scroll_or_close_page},
    [UI_STAIR] = {.keys = &STAIR_KEYS, .remapping = REMAP_DIRECTIONS},
    [UI_STAIR_DETAILS] = {.otherwise = scroll_or_close_page},
    [UI_SUMMARY] = {.keys = &SUMMARY_KEYS},
};

const KeyTable *game_key_table(const Game *game) {
    const KeyTable *keys = UI_MODES[game->ui.mode].keys;
    if (keys && keys != &MAP_KEYS)
        return keys;
    return game->play.mode == PLAY_MODE_SPECTATE ? &SPECTATOR_KEYS : &MAP_KEYS;
}

static Key remap(const Keymap *keymap, Remapping remapping, Key typed) {
    const Key usual = keymap_usual(keymap, typed);
    const bool applies = remapping == REMAP_ALL ||
                         (remapping == REMAP_DIRECTIONS && keys_direction(usual) != DIR_COUNT);
    return applies ? usual : typed;
}

Request game_key(Game *game, Key key) {
    GameUi *ui = &game->ui;
    const UiModeSpec *mode = &UI_MODES[ui->mode];
    if (!mode->takes_text) {
        if (key & INPUT_PASTED)
            return REQUEST_NONE;
        notice_clear(&ui->notice);
        ui->shows_hint = false;
    }
    ui->key = remap(ui->keymap, mode->remapping, key);
    /* Any key stops run-until, and only `q` then does its own job as well. */
    if (auto_run_interrupt(game) && ui->key != 'q')
        return REQUEST_NONE;
    const GameKey *row = mode->keys ? keys_find(game_key_table(game), ui->key) : NULL;
    if (row)
        return call_handler(game, row);
    return mode->otherwise ? mode->otherwise(game) : REQUEST_NONE;
}
