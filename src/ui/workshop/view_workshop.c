/* Draws the rule editor. The board and the why panel keep the sides that they have in step mode. */
#include "base/int.h"
#include "load/text/scan.h"
#include "ui/view/view.h"
#include "ui/view/view_reference.h"
#include "ui/widgets/page.h"
#include "ui/workshop/workshop.h"

#include <inttypes.h>
#include <string.h>

enum {
    LEAST_WIDE_WIDTH = 68,
    LEAST_BAR_WIDTH = 80, /* for keys to be written out as Ctrl-X */
    USUAL_WIDTH = 80,
    TEXT_WIDTH = 43, /* in a window of the usual width */
    MOST_TEXT_WIDTH = 84,
    LEAST_SHARED_HEIGHT = 14, /* for the text and the why panel to share a side */
    MESSAGE_ROWS = 6,
};

/* The insides of the panes. One that is not shown has no height. */
typedef struct {
    Rect board, text, why, message;
} WorkshopLayout;

/* Cuts rows off the bottom of a pane, with one more for a line between the two. */
static Rect cut_rows(Rect *pane, int rows) {
    pane->height -= rows + 1;
    return (Rect){pane->x, pane->y + pane->height + 1, pane->width, rows};
}

static WorkshopLayout lay_out(Panes panes, Rect inside) {
    WorkshopLayout layout = {0};
    const int message_rows = int_min(MESSAGE_ROWS, inside.height / 3);
    Rect main = inside;
    if (inside.width + 2 < LEAST_WIDE_WIDTH) {
        if (panes == PANES_USUAL)
            layout.message = cut_rows(&main, message_rows);
        *(panes == PANES_USUAL ? &layout.text
          : panes == PANES_WHY ? &layout.why
                               : &layout.board) = main;
        return layout;
    }
    main.width = int_clamp(TEXT_WIDTH + (inside.width + 2 - USUAL_WIDTH) / 2, 0, MOST_TEXT_WIDTH);
    layout.board = (Rect){inside.x, inside.y, inside.width - main.width - 1, inside.height};
    layout.message = cut_rows(&layout.board, message_rows);
    main.x += layout.board.width + 1;
    if (panes == PANES_USUAL && main.height >= LEAST_SHARED_HEIGHT)
        layout.why = cut_rows(&main, main.height / 2);
    *(panes == PANES_WHY ? &layout.why : &layout.text) = main;
    return layout;
}

static void draw_title(Canvas *canvas, Rect pane, const char *title) {
    if (pane.height > 0 && pane.y > 1)
        canvas_rule_across(canvas, pane.x - 1, pane.y - 1, pane.width + 2, title);
    else if (pane.height > 0)
        canvas_title(canvas, pane.x - 1, 0, pane.width + 2, title);
}

static void draw_borders(const Workshop *workshop, Canvas *canvas, Rect frame,
                         const WorkshopLayout *layout) {
    const bool is_valid = workshop->preview.is_valid;
    canvas_frame(canvas, frame, "");
    if (layout->board.height > 0 && layout->board.width < frame.width - 2)
        canvas_rule_down(canvas, layout->board.width + 1, 0, frame.height);
    draw_title(canvas, layout->board,
               is_valid ? "Its route if you wait" : "With the last valid text");
    draw_title(canvas, layout->message, "");
    draw_title(canvas, layout->why, is_valid ? "Why" : "Why, with the last valid text");
    char title[NAME_SIZE];
    text_format(title, sizeof title, "Rules%s%s", workshop_is_changed(workshop) ? ", changed" : "",
                layout->board.height == 0 ? " (^O: the board)" : "");
    draw_title(canvas, layout->text, title);
}

static void draw_board(Workshop *workshop, Canvas *canvas, Rect area) {
    const RulePreview *preview = &workshop->preview;
    const World *world = play_world(&preview->game.play);
    const ActorId id = preview->game.play.selected;
    const Pos size = {world->scenario->grid.width, world->scenario->grid.height};
    workshop->camera.fitting = viewport_fit(area, size);
    const Viewport view =
        viewport_follow(canvas, area, size, id == NO_ACTOR ? (Pos){0, 0} : world->actors[id].pos,
                        &workshop->camera);
    view_map(world, NULL, &view);
    for (size_t i = 0; i < preview->route_length; i++) {
        const Pos cell = preview->route[i];
        if (world_actor_at(world, cell) != NO_ACTOR)
            continue;
        viewport_tint(&view, cell, SHADE_PATH);
        if (!world_item_at(world, cell) &&
            !TERRAINS[grid_at(&world->scenario->grid, cell)].is_landmark)
            viewport_put(&view, cell, symbol_code(SYMBOL_ROUTE, canvas->unicode), STYLE_KEY);
    }
    if (world_is_alive(world, id))
        viewport_highlight(&view, world->actors[id].pos);
    viewport_mark_edges(&view);
}

/* Sets off headings, comments, and the word that begins a rule line or a declaration. */
static size_t style_rule_text(Span line, size_t offset, Style *style) {
    static const char *const keywords[] = {"when", "otherwise", "on", "param", "var", "let"};
    const size_t code_length = scan_cells((Place){.text = line}).length;
    *style = STYLE_DIM;
    if (offset >= code_length)
        return line.length - offset;
    Place at = {.text = line};
    *style = scan_peek(&at) == '[' ? STYLE_TITLE : STYLE_PLAIN;
    for (size_t i = 0; offset == 0 && i < COUNT_OF(keywords); i++) {
        if (scan_keyword(&at, keywords[i])) {
            *style = STYLE_KEY;
            return at.offset;
        }
    }
    return code_length - offset;
}

static Style style_of(const Problem *problem) {
    return problem->severity == SEVERITY_ERROR ? STYLE_BAD : STYLE_WARNING;
}

static void draw_text(Workshop *workshop, Canvas *canvas, Rect area) {
    TextLook look = {.styler = style_rule_text};
    const Problem *problem = workshop_problem(workshop, &look.mark_start);
    if (problem && look.mark_start != SIZE_MAX) {
        look.mark_style = style_of(problem);
        look.mark_end = vocabulary_word_end(text_area_text(&workshop->area), look.mark_start);
        look.mark_end += look.mark_end == look.mark_start;
    }
    text_area_draw(&workshop->area, &look, canvas,
                   (Rect){area.x, area.y, area.width - 1, area.height});
}

static void add_problem(const Workshop *workshop, Lines *lines) {
    const Report *report = &workshop->preview.report;
    size_t offset;
    const Problem *problem = workshop_problem(workshop, &offset);
    if (!problem)
        return;
    Buffer text = {0};
    if (offset != SIZE_MAX)
        buffer_printf(&text, "Line %" PRIu32 ": ", problem->line);
    else if (problem->excerpt[0])
        buffer_printf(&text, "Elsewhere, in '%s': ", problem->excerpt);
    buffer_printf(&text, "%s%s%s", problem->message, problem->fix[0] ? "; " : "", problem->fix);
    if (report->errors > 1)
        buffer_printf(&text, " (1 of %zu errors)", report->errors);
    lines_add(lines, NO_LEAD, style_of(problem), buffer_text(&text));
    buffer_free(&text);
}

/* Whether there is more to offer than the word that has been typed. */
static bool has_choices(const Workshop *workshop) {
    const Completions *completions = &workshop->completions;
    const Term *first = &completions->terms[0];
    return completions->count > 1 ||
           (completions->count == 1 && first->start + strlen(first->word) > workshop->area.cursor);
}

/* The list starts with what Tab would put in next, and is cut to fit `rows`. */
static void add_completions(const Workshop *workshop, size_t rows, Lines *lines) {
    const Completions *completions = &workshop->completions;
    const size_t most = lines->count + rows;
    Buffer text = {0};
    for (size_t i = 0; i < completions->count - (workshop->completion > 0); i++)
        buffer_printf(&text, "%s%s", i ? ", " : "",
                      completions->terms[(workshop->completion + i) % completions->count].word);
    lines_add(lines, lead_of("Tab", STYLE_KEY, sizeof "Tab"), STYLE_PLAIN, buffer_text(&text));
    lines->count = lines->count < most ? lines->count : most;
    buffer_free(&text);
}

static const char *advice_for(const Workshop *workshop) {
    if (workshop->preview.has_stand_in)
        return "None of these is on the board yet, so one stands in. You can place it once you "
               "apply the text.";
    if (!workshop_is_changed(workshop))
        return "Change the text, and the board follows. Ctrl-W cuts a word, Tab completes one, and "
               "Ctrl-Z undoes.";
    if (workshop->is_for_answer)
        return "The text is valid. Ctrl-X tries it, and Ctrl-S submits it.";
    return workshop->preview.has_old_about
               ? "The text is valid. Ctrl-X applies it, and Ctrl-S saves the map too. Is its "
                 "`about` still true?"
               : "The text is valid. Ctrl-X applies it, and Ctrl-S saves the map too.";
}

/* While a word is half typed its error is no news, so the completions come first. */
static void draw_message(const Workshop *workshop, Canvas *canvas, Rect area) {
    Lines lines = lines_start(canvas, area.width);
    const bool has_problem = workshop->preview.report.kept > 0;
    if (workshop->notice.text[0] &&
        (!has_problem || area.height > 2 || workshop->notice.style == STYLE_BAD))
        lines_add(&lines, NO_LEAD, workshop->notice.style, workshop->notice.text);
    if (has_choices(workshop))
        add_completions(workshop, (size_t)(has_problem ? area.height / 2 : area.height), &lines);
    add_problem(workshop, &lines);
    if (lines.count == 0)
        lines_add(&lines, NO_LEAD, STYLE_DIM, advice_for(workshop));
    lines_draw(&lines, canvas, area, &(int){0});
    lines_free(&lines);
}

/* For a word that is half typed, it is the help of the first completion. */
static void draw_word_help(const Workshop *workshop, Pen pen) {
    const Rulebook *rules = workshop->preview.game.play.timeline->world->rules;
    const size_t cursor = workshop->area.cursor;
    const Completions *completions = &workshop->completions;
    const Term *offered = &completions->terms[workshop->completion ? workshop->completion - 1 : 0];
    Term term;
    const bool is_known = vocabulary_explain(text_area_text(&workshop->area), cursor, rules, &term);
    const bool is_whole = is_known && term.start + strlen(term.word) >= cursor;
    if (completions->count > 0 && (workshop->completion || (!is_whole && offered->start < cursor)))
        term = *offered;
    const bool both_fit = pen.x + (int)(strlen(term.form) + 2 + strlen(term.help)) <= pen.end;
    if (both_fit || strcmp(term.form, term.word) != 0)
        pen_text(&pen, STYLE_KEY, "%s  ", term.form);
    pen_text(&pen, STYLE_PLAIN, "%s", term.help);
}

static void draw_help(Workshop *workshop, Canvas *canvas) {
    Lines lines = page_start(canvas);
    workshop_add_key_help(workshop, &lines);
    keys_add_help(&TEXT_AREA_KEYS, NULL, "Editing", &lines);
    view_add_reference(&lines);
    page_draw(canvas, "Rule editor help", &lines, &workshop->page_scroll);
}

void workshop_draw(Workshop *workshop, Canvas *canvas) {
    if (workshop->shows_help) {
        draw_help(workshop, canvas);
        return;
    }
    Game *game = &workshop->preview.game;
    const Rect frame = {0, 0, canvas->width, canvas->height - 2};
    const WorkshopLayout layout = lay_out(workshop->panes, rect_inset(frame, 1, 1));
    workshop->hides_text = layout.text.height == 0;
    draw_borders(workshop, canvas, frame, &layout);
    if (layout.board.height > 0)
        draw_board(workshop, canvas, layout.board);
    if (layout.text.height > 0)
        draw_text(workshop, canvas, layout.text);
    if (layout.why.height > 0)
        view_why(game, canvas, rect_inset(layout.why, 1, 0), &game->view.why_scroll);
    if (layout.message.height > 0)
        draw_message(workshop, canvas, rect_inset(layout.message, 1, 0));
    draw_word_help(workshop, (Pen){canvas, 1, frame.height, canvas->width - 1});
    workshop_draw_key_bar(workshop, canvas->width < LEAST_BAR_WIDTH ? WHEN_NARROW : WHEN_WIDE,
                          (Pen){canvas, 1, frame.height + 1, canvas->width - 1});
}
