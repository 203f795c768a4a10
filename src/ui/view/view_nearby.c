/* Draws the panel of the nearest monsters, with their HP and what they are about to do. */
#include "base/array.h"
#include "base/int.h"
#include "rules/condition.h"
#include "ui/game/abilities.h"
#include "ui/game/forecasts.h"
#include "ui/view/roster.h"
#include "ui/view/view.h"

#include <inttypes.h>

enum { ROWS_EACH = 2, HP_COLUMNS = 7, BARE_HP_COLUMNS = 4, LEAST_BAR = 4, DOING_COLUMNS = 10 };

typedef struct {
    const Game *game;
    const Viewport *view;
    Rect area;
    Pos centre; /* the cell that the monsters are near */
} Panel;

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
        if (kind->nodes[i].type != NODE_TEST || kind->nodes[i].condition->hp_of != HP_OF_SELF)
            continue;
        const int64_t gate = condition_threshold(kind, &kind->nodes[i]);
        if (gate > 0 && gate <= kind->max_hp)
            canvas_symbol(pen.canvas, start + cells_for(gate, kind, width) - 1, pen.y, SYMBOL_GATE,
                          STYLE_TITLE);
    }
}

/* The mark that ties a row to its monsters on the map: a raised digit, so that it is not taken for
 * an amount of damage. 0 if the row needs none, or there are too many rows for one digit. */
static uint32_t tag_code(const Canvas *canvas, int tag) {
    static const uint32_t raised[] = {0,      0x00B9, 0x00B2, 0x00B3, 0x2074,
                                      0x2075, 0x2076, 0x2077, 0x2078, 0x2079};
    if (tag == 0 || tag >= (int)COUNT_OF(raised))
        return 0;
    return canvas->unicode ? raised[tag] : (uint32_t)('0' + tag);
}

static void tag_monsters(const World *world, const Roster *roster, const Viewport *view) {
    for (int i = 0; i < roster->member_count; i++) {
        const ActorId id = roster->members[i].id;
        const uint32_t code = tag_code(view->canvas, roster->rows[roster->members[i].row].tag);
        if (code)
            board_tag_actor(view, world->actors[id].pos, code, view_actor_style(world, id));
    }
}

/* Such as "3e1n": how far east or west, and north or south, a cell is from the centre. */
static void draw_bearing(Pen *pen, Pos centre, Pos cell) {
    const int32_t east = cell.x - centre.x;
    const int32_t south = cell.y - centre.y;
    pen_text(pen, STYLE_DIM, " ");
    if (east != 0)
        pen_text(pen, STYLE_DIM, "%" PRId32 "%c", int_abs(east), east > 0 ? 'e' : 'w');
    if (south != 0)
        pen_text(pen, STYLE_DIM, "%" PRId32 "%c", int_abs(south), south > 0 ? 's' : 'n');
}

/* Where the map has no room for tags, a row says where its nearest monster is instead. */
static void draw_name(const Panel *panel, const RosterRow *row, Pen *pen) {
    const Game *game = panel->game;
    const World *world = play_world(&game->play);
    const Kind *kind = world_kind_of(world, row->nearest);
    const Style style = view_actor_style(world, row->nearest);
    const uint32_t tag = panel->view->cell_size.x > 1 ? tag_code(pen->canvas, row->tag) : 0;
    char bytes[UTF8_MAX_BYTES];
    pen_text(pen, style, "%c", kind->glyph);
    if (row->has_selected && game->ui.tracks_selection)
        canvas_reverse(pen->canvas, pen->x - 1, pen->y, 1);
    if (tag)
        pen_span(pen, style, (Span){bytes, utf8_encode(tag, bytes)});
    char count[WORD_SIZE] = "";
    if (row->count > 1)
        text_format(count, sizeof count, " %s%d", pen->canvas->unicode ? "×" : "x", row->count);
    /* A long name is cut short, and the count is kept. */
    Pen name = *pen;
    name.end -= canvas_measure(pen->canvas, span_of(count));
    pen_text(&name, STYLE_TITLE, " %s", kind->name);
    pen->x = name.x;
    pen_text(pen, style, "%s", count);
    if (row->tag && !tag)
        draw_bearing(pen, panel->centre, world->actors[row->nearest].pos);
}

static Style style_of_deed(DeedType type) {
    return type == DEED_HITS_PLAYER ? STYLE_BAD : type == DEED_SKIPS ? STYLE_GOOD : STYLE_PLAIN;
}

/* "steps sw" for "steps south-west", which would crowd out a monster's name. */
static void draw_short_deed(const DeedText *deed, Pen *pen) {
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        char words[sizeof deed->words];
        text_format(words, sizeof words, "steps %s", direction_name(way));
        if (span_equals(span_of(words), deed->words)) {
            pen_right(pen, style_of_deed(deed->type), "steps %s", command_word(way));
            return;
        }
    }
    pen_right(pen, style_of_deed(deed->type), "%s", deed->words);
}

/* The monster's forecast goes on a third line if there is one, and otherwise in the place of what
 * it is doing. */
static void draw_with_bar(const Panel *panel, const RosterRow *row, int line, int lines) {
    const World *world = play_world(&panel->game->play);
    Pen pen = pen_at(panel->view->canvas, panel->area, line);
    const DeedText *deed = &row->doing.deed;
    if (lines == ROWS_EACH && deed->type != DEED_NONE && deed->type != DEED_STAYS)
        draw_short_deed(deed, &pen);
    else if (deed->type != DEED_SKIPS) /* which would be said twice */
        pen_right(&pen, row->doing.style, "%s", row->doing.text);
    draw_name(panel, row, &pen);
    pen = pen_at(panel->view->canvas, panel->area, line + 1);
    pen.x += 2;
    view_hp_bar(world, row->nearest, view_actor_style(world, row->nearest), pen);
    pen = pen_at(panel->view->canvas, panel->area, line + 2);
    pen.x += 2;
    if (lines > ROWS_EACH)
        pen_text(&pen, style_of_deed(deed->type), "%s", deed->words);
}

/* The bar takes what room the words leave. With too little for a bar, the HP is a bare number. */
static void draw_on_one_line(const Panel *panel, const RosterRow *row, int line) {
    const World *world = play_world(&panel->game->play);
    Pen pen = pen_at(panel->view->canvas, panel->area, line);
    const DeedText *deed = &row->doing.deed;
    if (deed->type != DEED_NONE)
        pen_right(&pen, style_of_deed(deed->type), "%*s", DOING_COLUMNS, deed->words);
    else
        pen_right(&pen, row->doing.style, "%*s", DOING_COLUMNS, row->doing.text);
    Pen name = pen;
    name.end -= BARE_HP_COLUMNS;
    draw_name(panel, row, &name);
    pen.x = int_max(name.x + 1, panel->area.x + panel->area.width / 4 + 2);
    if (pen.end - pen.x >= HP_COLUMNS + LEAST_BAR)
        view_hp_bar(world, row->nearest, view_actor_style(world, row->nearest), pen);
    else
        pen_right(&pen, STYLE_PLAIN, "%" PRId32, world->actors[row->nearest].hp);
}

/* Shows which key goes which way. It is for levels and descents, where most newcomers are, and is
 * left out if there is no room or the user has keys of their own. */
static void draw_compass(const Game *game, Canvas *canvas, Rect area, int first_free) {
    static const char *const rows[][2] = {
        {"y k u", "7 8 9"}, {"h . l", "4 5 6"}, {"b j n", "1 2 3"}};
    const Rulebook *rules = play_world(&game->play)->rules;
    const int top = area.height - (int)COUNT_OF(rows);
    if (first_free > top || rules->moves.four_way ||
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

/* Returns how many lines it took. */
static int draw_player(const Panel *panel) {
    const World *world = play_world(&panel->game->play);
    const ActorId player = world_player(world);
    if (player == NO_ACTOR)
        return 0;
    Pen pen = pen_at(panel->view->canvas, panel->area, 0);
    if (world_kind_of(world, player)->damage == 0)
        pen_right(&pen, STYLE_WARNING, "unarmed");
    view_actor_name(panel->game, &pen, player);
    pen = pen_at(panel->view->canvas, panel->area, 1);
    pen.x += 2;
    view_hp_bar(world, player, view_hp_is_low(world, player) ? STYLE_BAD : STYLE_GOOD, pen);
    return ROWS_EACH + 1;
}

/* The functions below draw the monsters, and return the first free line. */

static int draw_side_panel(const Panel *panel, Roster *roster) {
    int line =
        view_abilities(panel->game, panel->view->canvas, panel->area, draw_player(panel), true);
    int rows_each = ROWS_EACH + forecasts_are_shown(panel->game);
    roster_make(roster, panel->game, panel->centre, (panel->area.height - line - 1) / rows_each);
    /* Abilities take rows from the monsters, so these close up rather than be left out. */
    if (roster->unlisted > 0 && abilities_count(play_world(&panel->game->play)) > 0) {
        rows_each = ROWS_EACH;
        roster_make(roster, panel->game, panel->centre, (panel->area.height - line) / rows_each);
    }
    const bool is_roomy = line + roster->row_count * (rows_each + 1) + (roster->unlisted > 0) <=
                          panel->area.height + (roster->unlisted == 0);
    for (int i = 0; i < roster->row_count; i++, line += rows_each + is_roomy)
        draw_with_bar(panel, &roster->rows[i], line, rows_each);
    return line;
}

/* The player's HP is left to the status line. What else the side panel says goes in the borders. */
static int draw_foot_panel(const Panel *panel, Roster *roster) {
    const World *world = play_world(&panel->game->play);
    const Rect area = panel->area;
    Pen border = {panel->view->canvas, area.x + area.width / 3, area.y - 1, area.x + area.width};
    if (world_player(world) != NO_ACTOR && world_kind_of(world, world_player(world))->damage == 0)
        pen_right(&border, STYLE_WARNING, " you are unarmed ");
    const int first = view_abilities(panel->game, panel->view->canvas, area, 0, false);
    roster_make(roster, panel->game, panel->centre, area.height - first);
    for (int i = 0; i < roster->row_count; i++)
        draw_on_one_line(panel, &roster->rows[i], first + i);
    return first + roster->row_count;
}

/* With no panel, the nearest row alone goes in the border under the map. */
static void draw_in_border(const Game *game, const Viewport *view, const Layout *layout,
                           Pos centre) {
    const Rect line = {layout->log.x + 2, layout->log.y - 1, layout->log.width - 5, 1};
    Roster roster;
    roster_make(&roster, game, centre, 1);
    if (roster.row_count == 0 || game->ui.overlay != OVERLAY_NONE || layout_shows_what_if(game))
        return;
    for (int x = line.x - 1; x <= line.x + line.width; x++)
        canvas_put(view->canvas, x, line.y, ' ', STYLE_PLAIN);
    draw_on_one_line(&(Panel){game, view, line, centre}, &roster.rows[0], 0);
}

void view_nearby(const Game *game, const Viewport *view, const Layout *layout, Pos centre) {
    if (layout->panel_place == PANEL_NONE) {
        draw_in_border(game, view, layout, centre);
        return;
    }
    const Panel panel = {game, view, rect_inset(layout->panel, 1, 0), centre};
    const bool is_at_foot = layout->panel_place == PANEL_AT_FOOT;
    Roster roster;
    const int line =
        is_at_foot ? draw_foot_panel(&panel, &roster) : draw_side_panel(&panel, &roster);
    /* At the foot, the line after the last is the border. */
    Pen pen = {view->canvas, panel.area.x, panel.area.y + line, panel.area.x + panel.area.width};
    if (roster.unlisted > 0)
        pen_text(&pen, STYLE_DIM, "%sand %d farther off ",
                 !is_at_foot && line == panel.area.height ? " " : "", roster.unlisted);
    else if (roster.row_count == 0)
        pen_text(&pen, STYLE_DIM, play_fog(&game->play) ? "No monsters in sight." : "No monsters.");
    draw_compass(game, view->canvas, panel.area, line + (pen.x > panel.area.x));
    if (game->view.animation.frames == 0) /* meanwhile they are not where the roster has them */
        tag_monsters(play_world(&game->play), &roster, view);
}
