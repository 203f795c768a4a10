/* Makes the help page from the tables of keys, terrain, conditions and actions. */
#include "rules/condition.h"
#include "ui/game/game_keys.h"
#include "ui/game/view.h"

enum { GLYPH_COLUMNS = 3, NAME_COLUMNS = 15 };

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

void view_add_help(const Game *game, Lines *lines) {
    keys_add_help(game_key_table(game), game->ui.keymap, "Keys", lines);
    if (game->play.mode != PLAY_MODE_SPECTATE)
        keys_add_help(&WHAT_IF_KEYS, NULL, "In the what-if panel", lines);
    view_add_legend(lines);
    lines_add(lines, lead_of_symbol(lines, SYMBOL_GATE, STYLE_TITLE), STYLE_PLAIN,
              " in an HP bar, a gate: the HP at which a monster changes its ways");
    lines_add_heading(lines, "Conditions, joined by and, or, not");
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        lines_add(lines, lead_of((*row)->name, STYLE_KEY, NAME_COLUMNS), STYLE_PLAIN, (*row)->help);
    lines_add_heading(lines, "Actions");
    for (const ActionSpec *const *row = ACTIONS; *row; row++)
        lines_add(lines, lead_of((*row)->name, STYLE_KEY, NAME_COLUMNS), STYLE_PLAIN, (*row)->help);
}
