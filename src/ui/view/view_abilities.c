/* Lists the player's abilities in the panel, the key bar or a border. */
#include "ui/game/abilities.h"
#include "ui/view/view.h"
#include "ui/widgets/keys.h"

#include <inttypes.h>
#include <string.h>

enum { ABOUT_INDENT = 2, MOST_ABOUT_LINES = 3, LEAST_ABOUT_COLUMNS = 18 };
enum { REMARK_SIZE = WORD_SIZE + sizeof " ()" };

/* "ready", "in 2", "3 left", "in 2, 3 left" or "spent". */
static void describe_readiness(Ability ability, char *out, size_t size) {
    const bool has_charges = ability.script->charges > 0;
    if (ability.is_spent)
        text_format(out, size, "spent");
    else if (ability_is_ready(ability) && has_charges)
        text_format(out, size, "%" PRId32 " left", ability.charges_left);
    else if (ability_is_ready(ability))
        text_format(out, size, "ready");
    else if (has_charges)
        text_format(out, size, "in %" PRId32 ", %" PRId32 " left", ability.turns_to_wait,
                    ability.charges_left);
    else
        text_format(out, size, "in %" PRId32, ability.turns_to_wait);
}

static void draw_key_and_name(const Game *game, int32_t index, Pen *pen) {
    const Ability ability = ability_at(play_world(&game->play), index);
    keys_draw_label(game->ui.keymap, (char[]){ABILITY_KEYS[index], '\0'}, pen);
    pen_text(pen, ability_is_ready(ability) ? STYLE_PLAIN : STYLE_DIM, " %s", ability.script->name);
}

/* " (in 2)", or "" for an ability that is ready and has no charges to count. */
static void describe_remark(Ability ability, char out[REMARK_SIZE]) {
    char readiness[WORD_SIZE];
    describe_readiness(ability, readiness, sizeof readiness);
    out[0] = '\0';
    if (!ability_is_ready(ability) || ability.script->charges > 0)
        text_format(out, REMARK_SIZE, " (%s)", readiness);
}

/* Whether all the abilities fit in half of a bar. */
static bool fit_in_bar(const World *world, const Pen *bar) {
    size_t width = 0;
    for (int32_t i = 0; i < abilities_count(world); i++) {
        char remark[REMARK_SIZE];
        describe_remark(ability_at(world, i), remark);
        width += strlen("z   ") + strlen(ability_at(world, i).script->name) + strlen(remark);
    }
    return (int)width <= (bar->end - bar->x) / 2;
}

static bool can_be_used(const Game *game) {
    return play_world(&game->play)->status == STATUS_RUNNING && play_allows(&game->play, MAY_MOVE);
}

void view_ability_keys(const Game *game, Pen *pen) {
    const World *world = play_world(&game->play);
    if (game->ui.mode != UI_MAP || !can_be_used(game) || game->ui.is_auto_running ||
        !fit_in_bar(world, pen))
        return;
    for (int32_t i = 0; i < abilities_count(world); i++) {
        char remark[REMARK_SIZE];
        describe_remark(ability_at(world, i), remark);
        draw_key_and_name(game, i, pen);
        pen_text(pen, STYLE_DIM, "%s  ", remark);
    }
}

bool view_abilities_in_border(const Game *game, Pen pen) {
    const World *world = play_world(&game->play);
    if (!can_be_used(game) || fit_in_bar(world, &pen))
        return false;
    for (int32_t i = 0; i < abilities_count(world); i++) {
        const Ability ability = ability_at(world, i);
        const bool waits = ability.turns_to_wait > 0 && !ability.is_spent;
        draw_key_and_name(game, i, &pen);
        if (waits || ability.script->charges > 0) {
            pen_symbol(&pen, STYLE_DIM, waits ? SYMBOL_ELLIPSIS : SYMBOL_CROSS);
            pen_text(&pen, STYLE_DIM, "%" PRId32,
                     waits ? ability.turns_to_wait : int_max(ability.charges_left, 0));
        }
        if (pen.x < pen.end)
            pen_text(&pen, STYLE_PLAIN, " ");
    }
    return true;
}

void view_aiming_keys(const Game *game, Pen *pen) {
    keys_draw_label(game->ui.keymap, "arrows y u b n", pen);
    pen_text(pen, STYLE_PLAIN, " %s  ",
             ability_at(play_world(&game->play), game->ui.ability).script->name);
    pen_text(pen, STYLE_KEY, "Esc");
    pen_text(pen, STYLE_PLAIN, " cancel");
}

/* Returns how many lines it took, which is at most `most`. */
static int draw_about(Canvas *canvas, Rect area, int first, int most, const char *about) {
    Lines lines = lines_start(canvas, area.width);
    if (about[0])
        lines_add(&lines, lead_of("", STYLE_DIM, ABOUT_INDENT), STYLE_DIM, about);
    const int height = int_min((int)lines.count, most);
    int scroll = 0;
    lines_draw(&lines, canvas, (Rect){area.x, area.y + first, area.width, height}, &scroll);
    lines_free(&lines);
    return height;
}

int view_abilities(const Game *game, Canvas *canvas, Rect area, int first, bool is_roomy) {
    const World *world = play_world(&game->play);
    const int32_t count = abilities_count(world);
    if (count == 0)
        return first;
    /* The monsters keep half of the panel. */
    const int about_lines =
        is_roomy ? int_clamp((area.height - first) / 2 / count - 1, 0, MOST_ABOUT_LINES) : 0;
    int line = first;
    for (int32_t i = 0; i < count; i++) {
        const Ability ability = ability_at(world, i);
        char readiness[WORD_SIZE];
        Pen pen = pen_at(canvas, area, line++);
        describe_readiness(ability, readiness, sizeof readiness);
        pen_right(&pen, ability_is_ready(ability) ? STYLE_GOOD : STYLE_DIM, "%s", readiness);
        draw_key_and_name(game, i, &pen);
        if (about_lines > 1) /* one line would stop in the middle of a sentence */
            line += draw_about(canvas, area, line, about_lines, ability.script->about);
        else if (pen.end - pen.x >= LEAST_ABOUT_COLUMNS) /* a few letters would only puzzle */
            pen_text(&pen, STYLE_DIM, " %s", ability.script->about);
    }
    return line + is_roomy;
}
