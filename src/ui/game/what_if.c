/* The keys of the what-if panel, which changes a paused game. Each change is a history entry. */
#include "ui/game/what_if.h"

#include "base/int.h"
#include "load/text/scan.h"
#include "play/insight/rule_changes.h"
#include "play/what_if_field.h"
#include "ui/game/game_keys.h"

enum { COARSE_STEP = 10, COARSE_FROM = 20, PERCENT_STEP = 5 };

void what_if_open(Game *game) {
    game_finish_turn(game);
    game->play.step_mode = true;
    game->ui.mode = UI_WHAT_IF;
    game->ui.tracks_selection = true;
}

void what_if_clamp_row(Game *game) {
    game->ui.what_if_row =
        int_clamp(game->ui.what_if_row, 0, what_if_count_fields(&game->play) - 1);
}

/* Gives the chosen field, and returns how many there are. With none, it says why. */
static int32_t chosen_field(Game *game, WhatIfField *field) {
    what_if_clamp_row(game);
    if (!what_if_find_field(&game->play, game->ui.what_if_row, field))
        game_say(game, STYLE_WARNING, "Nobody is selected. Tab selects the next actor.");
    return what_if_count_fields(&game->play);
}

static bool has_living_selection(Game *game) {
    return chosen_field(game, &(WhatIfField){0}) > 0;
}

static bool tell_result(Game *game, PlayResult result, const Report *report) {
    if (result == PLAY_INVALID)
        game_say_error(game, report);
    return game_tell(game, result);
}

static bool apply_effect(Game *game, Effect effect) {
    Report report = {0};
    return tell_result(game, play_edit(&game->play, effect, &report), &report);
}

static bool apply_setting(Game *game, const char *setting) {
    Report report = {0};
    const Timeline *timeline = game->play.timeline;
    if (!tell_result(game, play_set(&game->play, setting, &report), &report))
        return false;
    const Rulebook *before = timeline->moment > 1
                                 ? history_entry(timeline->history, timeline->moment - 2)->rules
                                 : timeline->world->scenario->rules;
    if (play_starting_hp_differs(&game->play, before))
        game_say(game, STYLE_WARNING, "That is the HP of new ones. The HP dial changes this one.");
    else if (play_starting_vars_differ(&game->play, before))
        game_say(game, STYLE_WARNING,
                 "That is how new ones start. The var's own row changes this one.");
    return true;
}

/* Sets the chosen field from text. */
static bool set_field(Game *game, const char *text) {
    WhatIfField field;
    Report report = {0};
    return !what_if_find_field(&game->play, game->ui.what_if_row, &field) ||
           tell_result(game, what_if_set_field(&game->play, &field, text, &report), &report);
}

/* Large whole numbers move in tens, and land on them, so that a drag stops on a round gate. `top`
 * is not negative. */
static int64_t dragged(NumberForm form, int64_t top, int32_t way, bool by_one) {
    const bool large = form == NUMBER_WHOLE && top + way > COARSE_FROM - (way < 0);
    const int32_t step = by_one                   ? 1
                         : form == NUMBER_PERCENT ? PERCENT_STEP
                         : large                  ? COARSE_STEP
                                                  : 1;
    return way > 0 ? (top / step + 1) * step : (top - 1) / step * step;
}

/* `way` is 1 to raise the chosen field, and -1 to lower it. */
static Request drag(Game *game, int32_t way, bool by_one) {
    WhatIfField field;
    if (chosen_field(game, &field) == 0)
        return REQUEST_NONE;
    Number number = field.value;
    const int32_t sign = number.top < 0 ? -1 : 1;
    const bool is_cell = field.type == WHAT_IF_VAR_X || field.type == WHAT_IF_VAR_Y;
    const int64_t top =
        sign * dragged(number.form, (int64_t)sign * number.top, sign * way, by_one || is_cell);
    number.top = int_clamp(int_saturate(top), field.least, field.most);
    Buffer text = {0};
    number_write(number, &text);
    if (number.top != field.value.top)
        set_field(game, buffer_text(&text));
    buffer_free(&text);
    return REQUEST_NONE;
}

static Request drag_down(Game *game) {
    return drag(game, -1, game->ui.key == '-');
}

static Request drag_up(Game *game) {
    return drag(game, 1, game->ui.key == '+');
}

static Request choose_field(Game *game, int32_t way) {
    const int32_t count = chosen_field(game, &(WhatIfField){0});
    if (count > 0)
        game->ui.what_if_row = (game->ui.what_if_row + count + way) % count;
    return REQUEST_NONE;
}

static Request choose_previous_field(Game *game) {
    return choose_field(game, -1);
}

static Request choose_next_field(Game *game) {
    return choose_field(game, 1);
}

/* A digit opens the prompt too, and is its first character. */
static Request type_value(Game *game) {
    WhatIfField field;
    if (chosen_field(game, &field) == 0)
        return REQUEST_NONE;
    char label[PROMPT_SIZE];
    text_format(label, sizeof label, "%s =", field.name);
    game_ask(game, label, "", set_field);
    if (game->ui.key != INPUT_ENTER)
        prompt_key(&game->ui.prompt, game->ui.key);
    return REQUEST_NONE;
}

static Request ask_for_setting(Game *game) {
    game_ask(game, "Set:", "KEY=VALUE, such as moves=4, goal=none or o.max-hp=900.", apply_setting);
    return REQUEST_NONE;
}

static void begin_placing(Game *game, KindId kind) {
    const World *world = game->play.timeline->world;
    game->ui.mode = game->ui.mode_after_prompt = UI_PLACE;
    game->ui.placing = kind;
    game->ui.mode_after_placing = UI_WHAT_IF;
    game->ui.cursor =
        game->play.selected == NO_ACTOR ? (Pos){0, 0} : world->actors[game->play.selected].pos;
}

static bool read_monster_glyph(Game *game, const char *text) {
    const Rulebook *rules = game->play.timeline->world->rules;
    Place at = place_of_option("what-if", text);
    const KindId kind = kind_of_glyph(scan_next(&at));
    if (kind == KIND_NONE || kind == KIND_PLAYER || !rules->kinds[kind] || scan_peek(&at)) {
        game_say(game, STYLE_BAD, "No monster has that glyph. Esc and then A makes one.");
        return false;
    }
    begin_placing(game, kind);
    return true;
}

static bool has_room_for_monster(Game *game) {
    const uint32_t most = game->play.caps.monsters;
    if (!play_has_room_for_monster(&game->play))
        game_say(game, STYLE_BAD, "This game has reached the server's cap of %u monster%s.",
                 (unsigned)most, text_plural(most));
    return play_has_room_for_monster(&game->play);
}

bool what_if_place(Game *game, KindId kind, Pos cell) {
    if (!has_room_for_monster(game))
        return false;
    begin_placing(game, kind);
    game->ui.cursor = cell;
    game->ui.mode_after_placing = UI_MAP;
    game_say(game, STYLE_GOOD, "Choose a cell for the %s.",
             game->play.timeline->world->rules->kinds[kind]->name);
    return true;
}

static Request add_monster(Game *game) {
    if (!has_room_for_monster(game))
        return REQUEST_NONE;
    Buffer guide = {0};
    rulebook_list_monsters(game->play.timeline->world->rules, &guide);
    game_ask(game, "Add which glyph?", buffer_text(&guide), read_monster_glyph);
    buffer_free(&guide);
    return REQUEST_NONE;
}

static Request move_actor(Game *game) {
    if (has_living_selection(game))
        begin_placing(game, KIND_NONE);
    return REQUEST_NONE;
}

static Request remove_actor(Game *game) {
    if (has_living_selection(game))
        apply_effect(game, (Effect){.type = EFFECT_HP, .actor = game->play.selected, .hp = 0});
    return REQUEST_NONE;
}

static Request close_panel(Game *game) {
    game_return_to_map(game);
    return REQUEST_NONE;
}

static Request move_cursor(Game *game) {
    game_move_cursor(game);
    return REQUEST_NONE;
}

static Request end_placing(Game *game) {
    game->ui.mode = game->ui.mode_after_placing;
    return game->ui.mode == UI_MAP ? REQUEST_AFTER_PLACING : REQUEST_NONE;
}

static Request place_here(Game *game) {
    const World *world = game->play.timeline->world;
    const KindId kind = game->ui.placing;
    Effect effect = {.type = EFFECT_MOVE, .actor = game->play.selected, .pos = game->ui.cursor};
    if (kind != KIND_NONE) {
        effect.type = EFFECT_ADD;
        effect.actor = world->actor_count;
        effect.kind = kind;
        effect.hp = world->rules->kinds[kind]->hp;
    }
    if (!apply_effect(game, effect))
        return REQUEST_NONE;
    game_select(game, effect.actor);
    return end_placing(game);
}

/* clang-format off */
static const GameKey WHAT_IF_ROWS[] = {
    {{.keys = {INPUT_UP, 'k'}, .help = {"Up Down", "choose a number"}},
     .handler = choose_previous_field},
    {{.keys = {INPUT_DOWN, 'j'}}, .handler = choose_next_field},
    {{.keys = {INPUT_LEFT, 'h'}, .help = {"Left Right", "drag it"},
      .tips = {{"Left Right", "drag", WHEN_ALWAYS}}},
     .handler = drag_down},
    {{.keys = {INPUT_RIGHT, 'l'}}, .handler = drag_up},
    {{.keys = {'-'}, .help = {"- +", "change it by one"}}, .handler = drag_down},
    {{.keys = {'+'}}, .handler = drag_up},
    {{.keys = {INPUT_ENTER, KEYS_ANY_DIGIT},
      .help = {"Enter", "type a value (or just start typing)"},
      .tips = {{"Enter", "type", WHEN_ALWAYS}}},
     .handler = type_value},
    {{.keys = {'m'}, .help = {"m", "move the selected actor"},
      .tips = {{"m", "move", WHEN_ALWAYS}}},
     .handler = move_actor},
    {{.keys = {'a'}, .help = {"a", "add a monster"}, .tips = {{"a", "add", WHEN_ALWAYS}}},
     .handler = add_monster},
    {{.keys = {'d'}, .help = {"d", "remove the selected actor"},
      .tips = {{"d", "remove", WHEN_ALWAYS}}},
     .handler = remove_actor},
    {{.keys = {'='}, .help = {"=", "change any setting, as --set does"},
      .tips = {{"=", "set", WHEN_ALWAYS}}},
     .handler = ask_for_setting},
    {{.keys = {INPUT_ESCAPE, 'w', 'q'},
      .help = {"Esc", "close; Tab, Space, [ and ] work while it is open"},
      .tips = {{"Esc", "close", WHEN_ALWAYS}}},
     .handler = close_panel},
};

static const GameKey PLACE_ROWS[] = {
    {{.keys = {KEYS_ANY_DIRECTION}, .tips = {{"arrows", "choose a cell", WHEN_ALWAYS}}},
     .handler = move_cursor},
    {{.keys = {INPUT_ENTER, ' ', '.'}, .tips = {{"Enter", "put it here", WHEN_ALWAYS}}},
     .handler = place_here},
    {{.keys = {INPUT_ESCAPE, 'q'}, .tips = {{"Esc", "cancel", WHEN_ALWAYS}}},
     .handler = end_placing},
};
/* clang-format on */

const KeyTable WHAT_IF_KEYS = KEY_TABLE(WHAT_IF_ROWS);
const KeyTable PLACE_KEYS = KEY_TABLE(PLACE_ROWS);
