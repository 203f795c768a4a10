/* Draws the box that says how a game ended, and what can be done next. */
#include "base/int.h"
#include "descent/descent.h"
#include "ui/view/view.h"

#include <inttypes.h>

enum { WIDE_BOX = 38, RESULT_ROWS = 2, OFFER_COUNT = 4 };
/* The height of the box with its offers in one column, and in two. */
enum { TALL_BOX = RESULT_ROWS + 1 + OFFER_COUNT + 2, LOW_BOX = RESULT_ROWS + OFFER_COUNT / 2 + 2 };

typedef struct {
    const char *key, *does;
} Offer;

static void draw_result(const Game *game, Pen pen) {
    const World *world = play_world(&game->play);
    const uint32_t par = (uint32_t)world->rules->par;
    if (world->scenario->floor.depth)
        pen_text(&pen, STYLE_PLAIN, "Score: %" PRIu32 ".", descent_score(world));
    else if (world->status == STATUS_OVER)
        pen_text(&pen, STYLE_PLAIN, "One team is left.");
    else if (world->status == STATUS_WON && par && world->turn == par)
        pen_text(&pen, STYLE_GOOD, "That is par.");
    else if (world->status == STATUS_WON && par)
        pen_text(&pen, STYLE_PLAIN, "Par is %" PRIu32 ".", par);
}

static void draw_offers(const Game *game, Canvas *canvas, Rect area, int columns) {
    Offer offers[OFFER_COUNT] = {
        {"r", "retry"}, {"[", "take it back"}, {"q", "quit"}, {"s", "see why"}};
    if (play_mode_is_descent(game->play.mode)) {
        offers[0].does = "new descent";
        offers[1].does = "look back";
        offers[3] = (Offer){"Enter", "summary"};
    } else if (game_can_go_on(game)) {
        offers[1] = offers[0];
        offers[0] = (Offer){"Enter", game->ui.next_game};
    }
    for (int i = 0; i < OFFER_COUNT; i++) {
        Pen pen = pen_at(canvas, area, area.height - OFFER_COUNT / columns + i / columns);
        pen.x += i % columns * (area.width / 2 + 2);
        keys_draw_label(game->ui.keymap, offers[i].key, &pen);
        pen_text(&pen, STYLE_PLAIN, " %s", offers[i].does);
    }
}

static void draw_box(const Game *game, Canvas *canvas, Rect box, int columns) {
    static const char *const titles[] = {
        [STATUS_WON] = "You won!", [STATUS_LOST] = "You lost", [STATUS_OVER] = "Game over"};
    static const char *const causes[] = {
        [STATUS_WON] = "Victory", [STATUS_LOST] = "You died", [STATUS_OVER] = "Decided"};
    const World *world = play_world(&game->play);
    canvas_frame(canvas, box, titles[world->status]);
    const Rect inside = rect_inset(box, 2, 1);
    Pen pen = pen_at(canvas, inside, 0);
    pen_text(&pen, world->status == STATUS_LOST ? STYLE_BAD : STYLE_GOOD, "%s on turn %" PRIu32 ".",
             causes[world->status], world->turn);
    draw_result(game, pen_at(canvas, inside, 1));
    draw_offers(game, canvas, inside, columns);
}

/* The box takes the place of the panel, and shares its borders with the panes beside it. */
static void draw_at_foot(const Game *game, Canvas *canvas, Rect panel) {
    const Rect pane = rect_inset(panel, -1, -1);
    const int height = int_max(LOW_BOX, pane.height);
    const int top = pane.y + pane.height - height;
    const bool is_flush = top == pane.y;
    draw_box(game, canvas, (Rect){pane.x, top, pane.width, height}, 2);
    canvas_symbol(canvas, pane.x, pane.y, is_flush ? SYMBOL_TEE_TOP : SYMBOL_TEE_RIGHT, STYLE_DIM);
    canvas_symbol(canvas, pane.x, top + height - 1, SYMBOL_TEE_BOTTOM, STYLE_DIM);
    canvas_symbol(canvas, pane.x + pane.width - 1, top, SYMBOL_TEE_RIGHT, STYLE_DIM);
}

void view_ending(const Game *game, const Viewport *view, Pos focus, const Layout *layout) {
    const Rect side = layout->panel;
    const Rect area = view->area;
    const bool above = viewport_centre(view, focus).y >= area.y + area.height / 2;
    const int width = int_min(WIDE_BOX, area.width);
    if (layout->panel_place == PANEL_AT_FOOT)
        draw_at_foot(game, view->canvas, layout->panel);
    else if (layout->panel_place == PANEL_AT_SIDE && side.height >= TALL_BOX)
        draw_box(game, view->canvas,
                 (Rect){side.x, side.y + side.height - TALL_BOX, side.width, TALL_BOX}, 1);
    else
        draw_box(game, view->canvas,
                 (Rect){area.x + (area.width - width) / 2,
                        area.y + (above ? 0 : int_max(area.height - LOW_BOX, 0)), width, LOW_BOX},
                 2);
}
