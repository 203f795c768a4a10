/* Changes to a paused game. Each becomes an entry in its history. */
#include "ui/game/what_if.h"

#include "base/int.h"
#include "load/format/builder.h"
#include "load/format/scan.h"
#include "load/load.h"
#include "ui/game/game_keys.h"

enum { COARSE_STEP = 10, COARSE_FROM = 20, PERCENT_STEP = 5 };

typedef enum {
    DO_PREVIOUS_FIELD = 1,
    DO_NEXT_FIELD,
    DO_LOWER,
    DO_RAISE,
    DO_LOWER_BY_ONE,
    DO_RAISE_BY_ONE,
    DO_TYPE,
    DO_MOVE,
    DO_ADD,
    DO_REMOVE,
    DO_SET,
    DO_CLOSE,
    DO_CURSOR,
    DO_PLACE,
} WhatIfAction;

const Binding WHAT_IF_KEYS[] = {
    {{INPUT_UP, 'k'}, DO_PREVIOUS_FIELD, "Up Down", "choose a number", NULL, 0},
    {{INPUT_DOWN, 'j'}, DO_NEXT_FIELD, NULL, NULL, NULL, 0},
    {{INPUT_LEFT, 'h'}, DO_LOWER, "Left Right", "drag it", "drag", HINT_ALWAYS},
    {{INPUT_RIGHT, 'l'}, DO_RAISE, NULL, NULL, NULL, 0},
    {{'-'}, DO_LOWER_BY_ONE, "- +", "change it by one", NULL, 0},
    {{'+'}, DO_RAISE_BY_ONE, NULL, NULL, NULL, 0},
    {{INPUT_ENTER}, DO_TYPE, "Enter", "type a value (or just start typing)", "type", HINT_ALWAYS},
    {{'m'}, DO_MOVE, "m", "move the selected actor", "move", HINT_ALWAYS},
    {{'a'}, DO_ADD, "a", "add a monster", "add", HINT_ALWAYS},
    {{'d'}, DO_REMOVE, "d", "remove the selected actor", "remove", HINT_ALWAYS},
    {{'='}, DO_SET, "=", "change any setting, as --set does", "set", HINT_ALWAYS},
    {{INPUT_ESCAPE, 'w', 'q'},
     DO_CLOSE,
     "Esc",
     "close; Tab, Space, [ and ] work while it is open",
     "close",
     HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

const Binding PLACE_KEYS[] = {
    {{KEYS_ANY_DIRECTION}, DO_CURSOR, "arrows", NULL, "choose a cell", HINT_ALWAYS},
    {{INPUT_ENTER, ' ', '.'}, DO_PLACE, "Enter", NULL, "put it here", HINT_ALWAYS},
    {{INPUT_ESCAPE, 'q'}, DO_CLOSE, "Esc", NULL, "cancel", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

int32_t what_if_fields(const Game *game, WhatIfField fields[MOST_WHAT_IF_FIELDS]) {
    const World *world = game->timeline->world;
    if (!world_is_alive(world, game->selected))
        return 0;
    const Kind *kind = world_kind_of(world, game->selected);
    int32_t count = 0;
    fields[count++] = (WhatIfField){"HP", number_whole(world->actors[game->selected].hp)};
    for (int32_t i = 0; i < kind->param_count; i++)
        if (param_has_value(&kind->params[i]))
            fields[count++] = (WhatIfField){kind->params[i].name, kind->params[i].value};
    fields[count++] = (WhatIfField){"damage", number_whole(kind->damage)};
    return count;
}

void what_if_open(Game *game) {
    game_finish_turn(game);
    game->mode = MODE_WHAT_IF;
    game->stepping = game->following = true;
}

static bool conclude(Game *game, bool done, const Report *report) {
    if (done) {
        game->watching = false;
        game->first_news = game->timeline->moment - 1;
    }
    game_refresh(game);
    if (!done)
        game_say_error(game, report);
    return done;
}

static bool edit(Game *game, Effect effect) {
    Report report = {0};
    return game_has_room(game) &&
           conclude(game, timeline_edit(game->timeline, effect, &report), &report);
}

static bool set(Game *game, const char *setting) {
    Report report = {0};
    const Timeline *timeline = game->timeline;
    if (!game_has_room(game) ||
        !conclude(game, timeline_set(game->timeline, setting, &report), &report))
        return false;
    const Rulebook *before = timeline->moment > 1
                                 ? history_entry(timeline->history, timeline->moment - 2)->rules
                                 : timeline->world->scenario->rules;
    if (game_starting_hp_differs(game, before))
        game_say(game, STYLE_WARNING, "That is the HP of new ones. The HP dial changes this one.");
    return true;
}

static bool set_hp(Game *game, const char *text) {
    const int32_t most = world_kind_of(game->timeline->world, game->selected)->max_hp;
    Report report = {0};
    Place at = place_of_option("what-if", text);
    uint64_t hp;
    if (!scan_whole(&at, 1, (uint64_t)most, &hp, &report) || !scan_end(&at, &report))
        return conclude(game, false, &report);
    return edit(game, (Effect){.type = EFFECT_HP, .actor = game->selected, .hp = (int32_t)hp});
}

/* Sets the chosen dial from text. */
static bool set_field(Game *game, const char *text) {
    WhatIfField fields[MOST_WHAT_IF_FIELDS];
    if (game->what_if_row >= what_if_fields(game, fields))
        return true;
    if (game->what_if_row == 0)
        return set_hp(game, text);
    char setting[WORD_SIZE + PROMPT_SIZE];
    text_format(setting, sizeof setting, "%c.%s=%s",
                world_kind_of(game->timeline->world, game->selected)->glyph,
                fields[game->what_if_row].name, text);
    return set(game, setting);
}

/* Large whole numbers move in tens, and land on them, so that a drag stops on a round gate. */
static int32_t dragged(Number number, int32_t way, bool by_one) {
    const bool large = number.form == NUMBER_WHOLE && number.top + way > COARSE_FROM - (way < 0);
    const int32_t step = by_one                          ? 1
                         : number.form == NUMBER_PERCENT ? PERCENT_STEP
                         : large                         ? COARSE_STEP
                                                         : 1;
    return way > 0 ? (number.top / step + 1) * step : (number.top - 1) / step * step;
}

static void drag(Game *game, Number number, int32_t way, bool by_one) {
    const bool is_hp = game->what_if_row == 0;
    const int32_t most = is_hp ? world_kind_of(game->timeline->world, game->selected)->max_hp
                         : number.form == NUMBER_WHOLE || number.top > number.bottom
                             ? NUMBER_MAX
                             : number.bottom;
    const int32_t before = number.top;
    number.top = int_clamp(dragged(number, way, by_one), is_hp ? 1 : 0, most);
    Buffer text = {0};
    number_write(number, &text);
    if (number.top != before)
        set_field(game, buffer_text(&text));
    buffer_free(&text);
}

static void begin_placing(Game *game, KindId kind) {
    const World *world = game->timeline->world;
    game->mode = game->mode_after_prompt = MODE_PLACE;
    game->placing = kind;
    game->cursor = game->selected == NO_ACTOR ? (Pos){0, 0} : world->actors[game->selected].pos;
}

static bool choose_monster(Game *game, const char *text) {
    const Rulebook *rules = game->timeline->world->rules;
    Place at = place_of_option("what-if", text);
    const KindId kind = kind_of_glyph(scan_next(&at));
    if (kind == KIND_NONE || kind == KIND_PLAYER || !rules->kinds[kind] || scan_peek(&at)) {
        game_say(game, STYLE_BAD, "No monster has that glyph.");
        return false;
    }
    begin_placing(game, kind);
    return true;
}

static void ask_for_monster(Game *game) {
    const World *world = game->timeline->world;
    const uint32_t most = game->caps.monsters;
    if (most && world->actor_count - (world_player(world) != NO_ACTOR) >= most) {
        game_say(game, STYLE_BAD, "This game has reached the server's cap of %u monster%s.",
                 (unsigned)most, text_plural(most));
        return;
    }
    Buffer guide = {0};
    rulebook_list_monsters(world->rules, &guide);
    game_ask(game, "Add which glyph?", buffer_text(&guide), choose_monster);
    buffer_free(&guide);
}

static void use_field(Game *game, WhatIfAction action, const WhatIfField *field, Key key) {
    char label[PROMPT_SIZE];
    if (action == DO_TYPE) {
        text_format(label, sizeof label, "%s =", field->name);
        game_ask(game, label, "", set_field);
        if (key != INPUT_ENTER)
            prompt_key(&game->prompt, key);
    } else if (action == DO_MOVE) {
        begin_placing(game, KIND_NONE);
    } else if (action == DO_REMOVE) {
        edit(game, (Effect){.type = EFFECT_HP, .actor = game->selected});
    } else {
        drag(game, field->value, action == DO_RAISE || action == DO_RAISE_BY_ONE ? 1 : -1,
             action >= DO_LOWER_BY_ONE);
    }
}

void what_if_key(Game *game, Key key) {
    WhatIfField fields[MOST_WHAT_IF_FIELDS];
    const int32_t count = what_if_fields(game, fields);
    const int action = text_is_digit(key) ? DO_TYPE : keys_action(WHAT_IF_KEYS, key);
    game->what_if_row = int_clamp(game->what_if_row, 0, count - 1);
    if (action == 0)
        game_keys_shared(game, key);
    else if (action == DO_CLOSE)
        game->mode = MODE_MAP;
    else if (action == DO_ADD)
        ask_for_monster(game);
    else if (action == DO_SET)
        game_ask(game, "Set:", "KEY=VALUE, such as moves=4, goal=none or o.max-hp=900.", set);
    else if (count == 0)
        game_say(game, STYLE_WARNING, "Nobody is selected. Tab selects the next actor.");
    else if (action == DO_PREVIOUS_FIELD || action == DO_NEXT_FIELD)
        game->what_if_row = (game->what_if_row + (action == DO_NEXT_FIELD ? 1 : count - 1)) % count;
    else
        use_field(game, (WhatIfAction)action, &fields[game->what_if_row], key);
}

void what_if_place_key(Game *game, Key key) {
    const World *world = game->timeline->world;
    const int action = keys_action(PLACE_KEYS, key);
    Effect effect = {.type = EFFECT_MOVE, .actor = game->selected, .pos = game->cursor};
    if (game->placing != KIND_NONE) {
        effect.type = EFFECT_ADD;
        effect.actor = world->actor_count;
        effect.kind = game->placing;
        effect.hp = world->rules->kinds[game->placing]->hp;
    }
    if (action == DO_CURSOR) {
        game_keys_move_cursor(game, key);
    } else if (action == DO_CLOSE) {
        game->mode = MODE_WHAT_IF;
    } else if (action == DO_PLACE && edit(game, effect)) {
        game->mode = MODE_WHAT_IF;
        game_select(game, effect.actor);
    }
}
