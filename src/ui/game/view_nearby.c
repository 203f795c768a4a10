/* Draws the side panel: the nearest monsters, their HP and what they are doing. */
#include "base/array.h"
#include "base/int.h"
#include "rules/condition.h"
#include "ui/game/view.h"

#include <inttypes.h>

enum { MOST_LISTED = 64, ROWS_EACH = 2, HP_COLUMNS = 7 };

void view_actor_name(const Game *game, Pen *pen, ActorId id) {
    const World *world = play_world(&game->play);
    const Kind *kind = world_kind_of(world, id);
    pen_text(pen, view_actor_style(world, id), "%c", kind->glyph);
    if (id == game->play.selected && (game->play.step_mode || game->ui.tracks_selection))
        canvas_reverse(pen->canvas, pen->x - 1, pen->y, 1);
    pen_text(pen, STYLE_TITLE, " %s", kind->name);
}

/* How many cells of a bar an amount of HP fills, rounded up. */
static int cells_for(int64_t hp, const Kind *kind, int width) {
    return (int)((hp * width + kind->max_hp - 1) / kind->max_hp);
}

bool view_hp_is_low(const World *world, ActorId id) {
    return world->actors[id].hp <= world_kind_of(world, id)->max_hp / 3;
}

void view_hp_bar(const World *world, ActorId id, Style style, Pen pen) {
    const Kind *kind = world_kind_of(world, id);
    const int32_t hp = world->actors[id].hp;
    char figures[WORD_SIZE];
    text_format(figures, sizeof figures, "%" PRId32 "/%" PRId32, hp, kind->max_hp);
    pen_right(&pen, STYLE_PLAIN, "%*s", HP_COLUMNS, figures);
    const int start = pen.x;
    const int width = pen.end - start;
    for (int i = 0; i < width; i++) {
        const bool full = i < cells_for(hp, kind, width);
        pen_symbol(&pen, full ? style : STYLE_DIM, full ? SYMBOL_BAR_FULL : SYMBOL_BAR_EMPTY);
    }
    for (int32_t i = 0; width > 0 && i < kind->node_count; i++) {
        if (kind->nodes[i].condition != &CONDITION_HP)
            continue;
        const int64_t gate = condition_threshold(kind, &kind->nodes[i]);
        if (gate > 0 && gate <= kind->max_hp)
            canvas_symbol(pen.canvas, start + cells_for(gate, kind, width) - 1, pen.y, SYMBOL_GATE,
                          STYLE_TITLE);
    }
}

/* Keeps the `most` nearest monsters, and returns how many monsters there are in all. */
static int find_nearest(const Game *game, Pos centre, ActorId *nearest, int most) {
    const World *world = play_world(&game->play);
    int32_t distances[MOST_LISTED + 1];
    int total = 0;
    for (ActorId id = 0; id < world->actor_count; id++) {
        if (!world_is_alive(world, id) || id == world_player(world) ||
            !play_sees(&game->play, world->actors[id].pos))
            continue;
        const int32_t distance = moves_distance(world->rules->moves, centre, world->actors[id].pos);
        int at = int_min(total++, most);
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            nearest[at] = nearest[at - 1];
        }
        distances[at] = distance;
        nearest[at] = id;
    }
    return total;
}

/* In id order, so that rows do not swap places as monsters move. */
static void sort_ids(ActorId *ids, int count) {
    for (int i = 1; i < count; i++) {
        const ActorId id = ids[i];
        int at = i;
        for (; at > 0 && ids[at - 1] > id; at--)
            ids[at] = ids[at - 1];
        ids[at] = id;
    }
}

static void draw_monster(const Game *game, Canvas *canvas, Rect area, int row, ActorId id) {
    const World *world = play_world(&game->play);
    const Style style = view_actor_style(world, id);
    Pen pen = pen_at(canvas, area, row);
    pen_right(&pen, style, "%s",
              ACTIVITY_NAMES[decision_cache_activity(&game->play.decisions, id)]);
    if (stuck_cycle(&game->play.decisions.stuck, id))
        pen_right(&pen, STYLE_WARNING, "stuck,");
    view_actor_name(game, &pen, id);
    pen = pen_at(canvas, area, row + 1);
    pen.x += 2;
    view_hp_bar(world, id, style, pen);
}

/* Shows which key goes which way. It is for levels and descents, where most newcomers are, and is
 * left out if there is no room or the user has keys of their own. */
static void draw_compass(const Game *game, Canvas *canvas, Rect area, int first_free) {
    static const char *const rows[][2] = {
        {"y k u", "7 8 9"}, {"h . l", "4 5 6"}, {"b j n", "1 2 3"}};
    const Rulebook *rules = play_world(&game->play)->rules;
    const int top = area.height - (int)COUNT_OF(rows);
    if (first_free >= top || rules->moves.four_way ||
        !(rules->par || play_mode_is_descent(game->play.mode)) ||
        (game->ui.keymap && game->ui.keymap->count > 0))
        return;
    for (int i = 0; i < (int)COUNT_OF(rows); i++) {
        Pen pen = pen_at(canvas, area, top + i);
        pen_text(&pen, STYLE_DIM, "%s %s %s", rows[i][0], i == 1 ? "or" : "  ", rows[i][1]);
        pen.x += 3;
        if (i > 0) {
            pen_text(&pen, STYLE_KEY, i == 1 ? "i" : "x");
            pen_text(&pen, STYLE_DIM, i == 1 ? " rules" : " look");
        }
    }
}

void view_nearby(const Game *game, Canvas *canvas, Rect area, Pos centre) {
    const World *world = play_world(&game->play);
    const ActorId player = world_player(world);
    int row = 0;
    if (player != NO_ACTOR) {
        Pen pen = pen_at(canvas, area, row++);
        if (world_kind_of(world, player)->damage == 0)
            pen_right(&pen, STYLE_WARNING, "unarmed");
        view_actor_name(game, &pen, player);
        pen = pen_at(canvas, area, row++);
        pen.x += 2;
        view_hp_bar(world, player, view_hp_is_low(world, player) ? STYLE_BAD : STYLE_GOOD, pen);
        row++;
    }
    ActorId nearest[MOST_LISTED + 1];
    const int most = int_clamp((area.height - row - 1) / ROWS_EACH, 0, MOST_LISTED);
    const int total = find_nearest(game, centre, nearest, most);
    const int listed = int_min(total, most);
    const bool roomy = row + total * (ROWS_EACH + 1) <= area.height + 1;
    sort_ids(nearest, listed);
    for (int i = 0; i < listed; i++, row += ROWS_EACH + roomy)
        draw_monster(game, canvas, area, row, nearest[i]);
    Pen pen = pen_at(canvas, area, row);
    if (total == 0)
        pen_text(&pen, STYLE_DIM, play_fog(&game->play) ? "No monsters in sight." : "No monsters.");
    else if (total > listed)
        pen_text(&pen, STYLE_DIM, "and %d farther off", total - listed);
    draw_compass(game, canvas, area, row);
}
