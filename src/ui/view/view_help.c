/* Makes the help page from the tables of keys and terrain. */
#include "ui/game/game_keys.h"
#include "ui/view/view.h"
#include "ui/view/view_reference.h"

enum { GLYPH_COLUMNS = 3 };

static void add_glyph(Lines *lines, char glyph, const char *meaning) {
    lines_add(lines, lead_of((char[]){glyph, '\0'}, board_glyph_style(NULL, glyph), GLYPH_COLUMNS),
              STYLE_PLAIN, meaning);
}

void view_add_legend(Lines *lines) {
    lines_add_heading(lines, "On the map");
    add_glyph(lines, '@', "you; letters are monsters");
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++)
        add_glyph(lines, TERRAINS[terrain].glyph, TERRAINS[terrain].name);
    add_glyph(lines, GLYPH_GEM, "gem");
    add_glyph(lines, GLYPH_POTION, "healing potion");
}

static void add_keys(const KeyTable *table, const Keymap *keymap, bool for_debugging,
                     Lines *lines) {
    for (size_t i = 0; i < table->count; i++) {
        const GameKey *row = (const GameKey *)keys_binding(table, i);
        if (((row->flags & KEY_FOR_DEBUGGING) != 0) == for_debugging)
            keys_add_help_line(&row->binding, keymap, lines);
    }
}

void view_add_game_help(const Keymap *keymap, Moves moves, Lines *lines) {
    view_add_primer(keymap, moves, lines);
    lines_add_heading(lines, "Keys for playing");
    add_keys(&MAP_KEYS, keymap, false, lines);
    lines_add_heading(lines, "Keys for seeing how monsters think");
    add_keys(&MAP_KEYS, keymap, true, lines);
}

void view_add_help(const Game *game, Lines *lines) {
    if (game->play.mode == PLAY_MODE_SPECTATE) {
        keys_add_help(&SPECTATOR_KEYS, game->ui.keymap, "Keys", lines);
        view_add_legend(lines);
    } else {
        view_add_game_help(game->ui.keymap, play_world(&game->play)->rules->moves, lines);
        keys_add_help(&WHAT_IF_KEYS, NULL, "In the what-if panel", lines);
    }
    view_add_reference(lines);
}
