/* Draws the why panel. Below its heading, all of it comes from one Decision. */
#include "explain/explain.h"
#include "ui/game/view.h"

#include <inttypes.h>

enum { HEADING_ROWS = 2, DETAIL_INDENT = 4, ROOMY_HEIGHT = 16 };

typedef struct {
    Lines lines;
    WhyRole last_role;
    bool roomy;
} Panel;

static void add_line(void *context, WhyRole role, const char *text) {
    Panel *panel = context;
    Lines *lines = &panel->lines;
    const bool leaves_rules = role >= WHY_CELLS && panel->last_role < WHY_CELLS;
    if (panel->roomy && role != WHY_OUTCOME && (panel->last_role == WHY_OUTCOME || leaves_rules))
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    panel->last_role = role;
    if (role == WHY_FIRED)
        lines_add(lines, lead_of_symbol(lines, SYMBOL_POINTER, STYLE_GOOD), STYLE_GOOD, text);
    else if (role == WHY_PASSED)
        lines_add(lines, lead_of_symbol(lines, SYMBOL_CROSS, STYLE_BAD), STYLE_PLAIN, text);
    else if (role == WHY_UNREACHED)
        lines_add(lines, lead_of("", STYLE_DIM, 2), STYLE_DIM, text);
    else if (role == WHY_DETAIL)
        lines_add(lines, lead_of("", STYLE_PLAIN, DETAIL_INDENT), STYLE_PLAIN, text);
    else if (role == WHY_CELLS)
        lines_add_whole(lines, NO_LEAD, STYLE_TITLE, span_of(text));
    else
        lines_add(lines, NO_LEAD, role == WHY_OUTCOME ? STYLE_TITLE : STYLE_PLAIN, text);
}

static void add_explanation(const Game *game, Panel *panel) {
    const DecisionCache *decisions = &game->play.decisions;
    const Decision *decision = &decisions->decision;
    Lines *lines = &panel->lines;
    char text[NOTICE_SIZE];
    if (decisions->tense == TENSE_CHANGED) {
        lines_add(
            lines, NO_LEAD, STYLE_WARNING,
            "The rules have changed since this turn was recorded, so they cannot explain it.");
    } else if (decisions->tense == TENSE_NONE) {
        lines_add(lines, NO_LEAD, STYLE_PLAIN,
                  world_is_alive(decisions->world, game->play.selected)
                      ? "It has not acted in this turn."
                      : "It is dead. Tab selects another, and [ goes back.");
    } else {
        text_format(text, sizeof text,
                    decisions->tense == TENSE_NOW ? "If it acted now, for turn %" PRIu32 ":"
                                                  : "On turn %" PRIu32 ":",
                    decision->turn);
        lines_add(lines, NO_LEAD, STYLE_DIM, text);
        explain_decision(decision, add_line, panel);
        if (decision->rule) {
            text_format(text, sizeof text, "Fired: %s, line %" PRIu32 ".",
                        text_file_name(decision->self.kind->rules_file), decision->rule->line);
            add_line(panel, WHY_NOTE, text);
        }
    }
}

static void add_stuck(const Game *game, Lines *lines) {
    const uint32_t cycle = stuck_cycle(&game->play.decisions.stuck, game->play.selected);
    if (!cycle || !world_is_alive(play_world(&game->play), game->play.selected))
        return;
    Buffer text = {0};
    buffer_add(&text, "It is stuck: ");
    stuck_describe(cycle, &text);
    buffer_add_char(&text, '.');
    lines_add(lines, NO_LEAD, STYLE_WARNING, buffer_text(&text));
    buffer_free(&text);
}

/* Returns how many rows it took. */
static int draw_heading(const Game *game, Canvas *canvas, Rect area) {
    const World *world = play_world(&game->play);
    const ActorId id = game->play.selected;
    const Style style = view_actor_style(world, id);
    Pen pen = pen_at(canvas, area, 0);
    if (!world_is_alive(world, id))
        pen_right(&pen, STYLE_DIM, "dead");
    else if (id != world_player(world))
        pen_right(&pen, style, "%s",
                  ACTIVITY_NAMES[decision_cache_activity(&game->play.decisions, id)]);
    view_actor_name(game, &pen, id);
    pen_text(&pen, STYLE_DIM, " #%" PRIu32 " at %" PRId32 ",%" PRId32, id, world->actors[id].pos.x,
             world->actors[id].pos.y);
    if (area.height < ROOMY_HEIGHT)
        return 1;
    view_hp_bar(world, id, style, pen_at(canvas, area, 1));
    return HEADING_ROWS;
}

void view_why(const Game *game, Canvas *canvas, Rect area, int *scroll) {
    if (game->play.selected == NO_ACTOR) {
        Pen pen = pen_at(canvas, area, 0);
        pen_text(&pen, STYLE_DIM, "There is nobody to explain.");
        return;
    }
    const int heading = draw_heading(game, canvas, area);
    const Rect body = {area.x, area.y + heading, area.width, area.height - heading};
    /* Blank lines set the parts off, unless they would push some of it out of sight. */
    Panel panel = {.roomy = true};
    for (bool settled = false; !settled; panel.roomy = false) {
        lines_free(&panel.lines);
        panel.lines = lines_start(canvas, area.width);
        add_stuck(game, &panel.lines);
        add_explanation(game, &panel);
        settled = !panel.roomy || (int)panel.lines.count <= body.height;
    }
    const int edge = area.x + area.width;
    if (lines_draw(&panel.lines, canvas, body, scroll))
        canvas_put(canvas, edge, body.y + body.height - 1, '>', STYLE_KEY);
    if (*scroll > 0)
        canvas_put(canvas, edge, body.y, '<', STYLE_KEY);
    lines_free(&panel.lines);
}
