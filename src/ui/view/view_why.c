/* Draws the why panel. Below the heading and the actor's state, it tells the Story of the turn. */
#include "contest/record.h"
#include "timeline/pack.h"
#include "ui/view/view.h"
#include "ui/view/why_text.h"

#include <inttypes.h>

enum { HEADING_ROWS = 2, ROOMY_HEIGHT = 16 };

/* Adds the text, unless it is empty, and clears it. */
static void add_text(Lines *lines, Style style, Buffer *text) {
    if (text->length > 0)
        lines_add(lines, NO_LEAD, style, buffer_text(text));
    buffer_clear(text);
}

/* Its vars and abilities as they are now, like the HP above them. */
static void add_state(const Game *game, Lines *lines) {
    const World *world = play_world(&game->play);
    const ActorId id = game->play.selected;
    if (!world_is_alive(world, id))
        return;
    Buffer text = {0};
    explain_vars(world, id, &text);
    add_text(lines, STYLE_PLAIN, &text);
    for (int32_t i = 0; i < world_kind_of(world, id)->ability_count; i++) {
        explain_ability_state(world, id, i, &text);
        add_text(lines, STYLE_PLAIN, &text);
    }
    buffer_free(&text);
}

/* Says who spawned or morphed it, if that was in the turn being shown. Its own moves cannot. */
static void add_origin(const Game *game, Lines *lines) {
    const Play *play = &game->play;
    const size_t end = play->timeline->moment + (play->acted > 0);
    const size_t bytes_to_come = play->acted > 0 ? play->decisions.bytes_to_come : 0;
    Kind *const *kinds = play_world(play)->rules->kinds;
    Span rest = end > 0 ? history_effects(play->timeline->history, end - 1) : span_of("");
    Buffer text = {0};
    for (Effect effect; rest.length > bytes_to_come && unpack_effect(&rest, &effect);) {
        if (effect.victim != play->selected)
            continue;
        if (effect.type == EFFECT_SPAWN) {
            buffer_printf(&text, "Just spawned by %s #%" PRIu32 ". It first acts next turn.",
                          kinds[effect.actor_kind]->name, effect.actor);
        } else if (effect.type == EFFECT_MORPH) {
            buffer_clear(&text);
            buffer_printf(&text, "Just morphed: it was %s #%" PRIu32 ".",
                          kinds[effect.victim_kind]->name, effect.victim);
        }
    }
    add_text(lines, STYLE_WARNING, &text);
    buffer_free(&text);
}

/* Of a fast actor's moves, all but the last are given in one line unless detail is asked for. */
static void add_earlier_move(WhyText *panel, const Decision *move) {
    Buffer text = {0};
    buffer_printf(&text, "Move %" PRIu32 ": ", move->move + 1);
    explain_outcome(move, &text);
    add_text(&panel->lines, STYLE_PLAIN, &text);
    buffer_free(&text);
    panel->hides_detail = true;
}

static void add_story(const DecisionCache *decisions, WhyText *panel) {
    const Story *story = &decisions->story;
    char text[NOTICE_SIZE];
    text_format(text, sizeof text,
                decisions->tense == TENSE_NOW ? "If it acted now, for turn %" PRIu32 ":"
                                              : "On turn %" PRIu32 ":",
                story->parts[0].turn);
    lines_add(&panel->lines, NO_LEAD, STYLE_DIM, text);
    for (const Decision *part = story->parts; part < story->parts + story->count; part++) {
        if (!part->is_trigger && part->move < decisions->decision.move && !panel->shows_detail) {
            add_earlier_move(panel, part);
            continue;
        }
        if (part > story->parts)
            why_text_add_gap(panel);
        why_text_add(panel, part);
    }
    if (story->triggers_left_out > 0) {
        text_format(text, sizeof text, "%zu more trigger%s ran.", story->triggers_left_out,
                    text_plural(story->triggers_left_out));
        lines_add(&panel->lines, NO_LEAD, STYLE_WARNING, text);
    }
}

static bool has_private_answer(const Rulebook *rules) {
    for (size_t i = 0; i < rules->seats.count; i++)
        if (record_hides(rules->kinds[rules->seats.kinds[i]]))
            return true;
    return false;
}

static void add_explanation(const Game *game, WhyText *panel) {
    const DecisionCache *decisions = &game->play.decisions;
    const Actor *actor = &decisions->world->actors[game->play.selected];
    if (decisions->tense == TENSE_CHANGED && has_private_answer(decisions->world->rules)) {
        lines_add(&panel->lines, NO_LEAD, STYLE_PLAIN,
                  actor->hp > 0 ? "It made no move that can be explained without the private rules."
                                : "It is dead. Tab selects another, and [ goes back.");
        return;
    }
    if (decisions->tense == TENSE_CHANGED) {
        lines_add(
            &panel->lines, NO_LEAD, STYLE_WARNING,
            "The rules have changed since this turn was recorded, so they cannot explain it.");
        return;
    }
    if (decisions->tense == TENSE_NONE)
        lines_add(&panel->lines, NO_LEAD, STYLE_PLAIN,
                  actor->hp > 0         ? "It has not acted in this turn."
                  : actor->has_vanished ? "It has vanished. Tab selects another, and [ goes back."
                                        : "It is dead. Tab selects another, and [ goes back.");
    if (decisions->story.count > 0)
        add_story(decisions, panel);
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

static WhyText fill_panel(const Game *game, Lines lines, Spacing spacing) {
    WhyText panel = {lines, spacing, .shows_detail = game->play.shows_detail};
    add_state(game, &panel.lines);
    add_origin(game, &panel.lines);
    const Kind *kind = world_kind_of(play_world(&game->play), game->play.selected);
    if (record_hides(kind)) {
        lines_add(&panel.lines, NO_LEAD, STYLE_PLAIN, kind->about);
        return panel;
    }
    add_stuck(game, &panel.lines);
    add_explanation(game, &panel);
    if (panel.hides_detail) {
        char key[KEY_LABEL_SIZE];
        char text[NOTICE_SIZE];
        keymap_relabel(game->ui.keymap, "D", key);
        text_format(text, sizeof text, "%s shows more detail.", key);
        lines_add(&panel.lines, NO_LEAD, STYLE_DIM, text);
    }
    return panel;
}

/* Blank lines set the parts off, unless they would push some of it out of sight. A monster with
 * vars or lets may be a page of lines, so if the one that fired is still out of sight, the rest are
 * folded. */
static WhyText fit_panel(const Game *game, const Canvas *canvas, Rect body) {
    const Kind *kind = world_kind_of(play_world(&game->play), game->play.selected);
    WhyText panel = fill_panel(game, lines_start(canvas, body.width), SPACING_ROOMY);
    if ((int)panel.lines.count > body.height) {
        lines_free(&panel.lines);
        panel = fill_panel(game, lines_start(canvas, body.width), SPACING_TIGHT);
    }
    if ((int)panel.rows_needed > body.height && !panel.shows_detail &&
        kind->var_count + kind->let_count > 0) {
        lines_free(&panel.lines);
        panel = fill_panel(game, lines_start(canvas, body.width), SPACING_FOLDED);
    }
    return panel;
}

/* Returns how many rows it took. */
static int draw_heading(const Game *game, Canvas *canvas, Rect area) {
    const World *world = play_world(&game->play);
    const ActorId id = game->play.selected;
    const Style style = view_actor_style(world, id);
    Pen pen = pen_at(canvas, area, 0);
    if (!world_is_alive(world, id))
        pen_right(&pen, STYLE_DIM, world->actors[id].has_vanished ? "vanished" : "dead");
    else if (id != world_player(world) && !record_hides(world_kind_of(world, id)))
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
    WhyText panel = fit_panel(game, canvas, body);
    const int edge = area.x + area.width;
    if (lines_draw(&panel.lines, canvas, body, scroll))
        canvas_put(canvas, edge, body.y + body.height - 1, '>', STYLE_KEY);
    if (*scroll > 0)
        canvas_put(canvas, edge, body.y, '<', STYLE_KEY);
    lines_free(&panel.lines);
}
