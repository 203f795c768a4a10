/* Draws the stair: a card for each upgrade on offer, and one for going down with none. */
#include "base/int.h"
#include "descent/descent.h"
#include "descent/paragraph.h"
#include "ui/game/game_keys.h"
#include "ui/view/view_descent.h"
#include "ui/widgets/board.h"

#include <inttypes.h>

enum { MOST_CARDS = STAIR_MAX_OFFERS + 1, WIDEST = 100, GLYPH_INDENT = 2 };
enum { ROOMY_WIDTH = 60, WIDE_TITLES = 80 };

/* How much is shown. The screen takes the first of these that fits. */
typedef enum {
    SHOW_SPACED,   /* the introduction and every card, each with a blank line after it */
    SHOW_GAPS,     /* the same, with blank lines only between the cards */
    SHOW_ALL,      /* the same, without blank lines */
    SHOW_TITLES,   /* the selected card, and the titles of the others */
    SHOW_SELECTED, /* the selected card alone */
} Density;

typedef struct {
    const Game *game;
    const Stair *stair;
    size_t selected, count; /* of the cards; the last is the one that buys nothing */
    Lines introduction, cards[MOST_CARDS];
} StairView;

static const DescentRun *run_of(const Game *game) {
    return &game->play.timeline->world->scenario->floor.run;
}

static void add_next_floor(const Stair *stair, Lines *lines) {
    Buffer text = {0};
    buffer_printf(&text, "Next, %s:", stair->next_title);
    for (size_t i = 0; i < stair->next_kind_count; i++) {
        const KindCount *kind = &stair->next_kinds[i];
        buffer_printf(&text, "%s %s", i ? "," : "", kind->name);
        if (kind->count > 1)
            buffer_printf(&text, "%s%" PRIu32, lines->canvas->unicode ? "×" : " x", kind->count);
    }
    buffer_add_char(&text, '.');
    lines_add(lines, NO_LEAD, STYLE_PLAIN, buffer_text(&text));
    buffer_free(&text);
}

static Style style_of_glyph(const Game *game, char glyph) {
    const Rulebook *rules = game->play.timeline->world->rules;
    const KindId kind = kind_of_glyph((unsigned char)glyph);
    return rules->kinds[kind] ? board_kind_style(rules, kind) : STYLE_TITLE;
}

/* The monster that an offer edits, and how many of them are still to be met. */
static void write_subject(const StairOffer *offer, bool is_brief, char out[TITLE_SIZE]) {
    text_format(out, TITLE_SIZE, "%s: %" PRIu32 " %s, %" PRIu32 " in all", offer->upgrade.subject,
                offer->on_next_floor, is_brief ? "next" : "next floor", offer->on_floors_below);
}

static void add_subject(const Game *game, const StairOffer *offer, Lines *lines) {
    const char glyph = offer->upgrade.glyph;
    char text[TITLE_SIZE];
    if (!glyph)
        return;
    write_subject(offer, lines->width < ROOMY_WIDTH, text);
    lines_add(lines, lead_of((char[]){glyph, '\0'}, style_of_glyph(game, glyph), GLYPH_INDENT),
              STYLE_DIM, text);
}

/* In a wide window the subject goes in the card's title, which saves a row. */
static void draw_subject(const Game *game, const StairOffer *offer, Pen *pen) {
    char text[TITLE_SIZE];
    pen->x += GLYPH_INDENT;
    if (offer->upgrade.glyph) {
        write_subject(offer, false, text);
        pen_text(pen, style_of_glyph(game, offer->upgrade.glyph), " %c", offer->upgrade.glyph);
        pen_text(pen, STYLE_DIM, " %s ", text);
    } else if (span_starts_with(offer->upgrade.section, "ability ")) {
        pen_text(pen, STYLE_DIM, " your %s ", offer->upgrade.subject);
    }
}

static void add_card(const StairView *view, size_t index, Lines *lines) {
    if (index == view->stair->offer_count) {
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "Keep your gems for a later stair.");
        return;
    }
    const StairOffer *offer = &view->stair->offers[index];
    lines_add(lines, NO_LEAD, STYLE_PLAIN, offer->upgrade.about);
    if (lines->canvas->width < WIDE_TITLES)
        add_subject(view->game, offer, lines);
    view_add_changes(run_of(view->game), &offer->upgrade, 0, lines);
}

static bool is_open(const StairView *view, size_t index, Density density) {
    return density <= SHOW_ALL || index == view->selected;
}

static int rows_needed(const StairView *view, Density density) {
    const int gap = density <= SHOW_GAPS;
    int rows = density <= SHOW_ALL ? (int)view->introduction.count + (density == SHOW_SPACED) : 0;
    for (size_t i = 0; i < view->count; i++)
        if (is_open(view, i, density))
            rows += 1 + (int)view->cards[i].count + (i + 1 < view->count ? gap : 0);
        else
            rows += density == SHOW_TITLES;
    return rows;
}

static void draw_price(const Stair *stair, const Upgrade *upgrade, Pen *pen) {
    if (upgrade->price > stair->gems)
        pen_right(pen, STYLE_BAD, " $%" PRIu32 ", %" PRIu32 " short ", upgrade->price,
                  upgrade->price - stair->gems);
    else
        pen_right(pen, STYLE_GEM, " $%" PRIu32 " ", upgrade->price);
}

/* A line across the frame, with the card's number, its name and its price. */
static void draw_card_title(const StairView *view, size_t index, Canvas *canvas, Rect line) {
    const bool is_offer = index < view->stair->offer_count;
    const Upgrade *upgrade = is_offer ? &view->stair->offers[index].upgrade : NULL;
    Pen pen = {canvas, line.x + 1, line.y, line.x + line.width - 2};
    canvas_rule_across(canvas, line.x, line.y, line.width, "");
    if (upgrade)
        draw_price(view->stair, upgrade, &pen);
    pen_symbol(&pen, index == view->selected ? STYLE_KEY : STYLE_DIM,
               index == view->selected ? SYMBOL_POINTER : SYMBOL_ACROSS);
    const int start = pen.x;
    const bool is_dear = upgrade && upgrade->price > view->stair->gems;
    pen_text(&pen, index == view->selected ? STYLE_TITLE : STYLE_KEY, " %zu ",
             is_offer ? index + 1 : 0);
    pen_text(&pen, is_dear && index != view->selected ? STYLE_DIM : STYLE_TITLE, "%s ",
             upgrade ? upgrade->name : "Nothing");
    if (index == view->selected)
        canvas_reverse(canvas, start, line.y, pen.x - start);
    if (upgrade && canvas->width >= WIDE_TITLES)
        draw_subject(view->game, &view->stair->offers[index], &pen);
}

/* Draws as many of the lines as fit above the frame's foot, and returns the row after them. */
static int draw_lines(const Lines *lines, Canvas *canvas, Rect frame, int y) {
    const int foot = frame.y + frame.height - 1;
    const Rect area = {frame.x + (frame.width - lines->width) / 2, y, lines->width,
                       int_min((int)lines->count, foot - y)};
    if (lines_draw(lines, canvas, area, &(int){0}))
        canvas_symbol(canvas, frame.x + frame.width - 3, foot, SYMBOL_MORE_BELOW, STYLE_KEY);
    return y + area.height;
}

static void draw_cards(const StairView *view, Canvas *canvas, Rect frame) {
    Density density = SHOW_SPACED;
    while (density < SHOW_SELECTED && rows_needed(view, density) > frame.height - 2)
        density++;
    const int gap = density <= SHOW_GAPS;
    int y = frame.y + 1;
    if (density <= SHOW_ALL)
        y = draw_lines(&view->introduction, canvas, frame, y) + (density == SHOW_SPACED);
    for (size_t i = 0; i < view->count; i++) {
        if (is_open(view, i, density) || density == SHOW_TITLES)
            draw_card_title(view, i, canvas, (Rect){frame.x, y++, frame.width, 1});
        if (is_open(view, i, density))
            y = draw_lines(&view->cards[i], canvas, frame, y) + gap;
    }
}

/* The top border says what there is to spend, and the bottom one carries any notice. */
static void draw_frame(const Game *game, Canvas *canvas, Rect frame) {
    const World *world = game->play.timeline->world;
    const ActorId player = world_player(world);
    const uint32_t gems = game->ui.descent.stair.gems;
    Pen top = {canvas, frame.x + 2, frame.y, frame.x + frame.width - 2};
    canvas_frame(canvas, frame, "");
    if (frame.width >= ROOMY_WIDTH)
        pen_right(&top, STYLE_GEM, " You have $%" PRIu32 " in gems ", gems);
    else
        pen_right(&top, STYLE_GEM, " $%" PRIu32 " ", gems);
    pen_right(&top, STYLE_PLAIN, " HP %" PRId32 "/%" PRId32 " ", world->actors[player].hp,
              world_kind_of(world, player)->max_hp);
    pen_text(&top, STYLE_TITLE, frame.width >= ROOMY_WIDTH ? " The stair" : " Stair");
    pen_text(&top, STYLE_TITLE, " to %s%" PRIu32 " ", frame.width >= ROOMY_WIDTH ? "floor " : "",
             world->scenario->floor.depth + 1);
    Pen foot = {canvas, frame.x + 1, frame.y + frame.height - 1, frame.x + frame.width - 1};
    if (game_has_notice(game))
        pen_text(&foot, game->ui.notice.style, " %s ", game->ui.notice.text);
}

void view_stair(const Game *game, Canvas *canvas) {
    const DescentUi *ui = &game->ui.descent;
    const int width = int_min(canvas->width, WIDEST);
    const int text_width = width - (width >= ROOMY_WIDTH ? 8 : 4);
    Rect frame = {(canvas->width - width) / 2, 0, width, canvas->height - 1};
    StairView view = {game, &ui->stair, ui->row, ui->stair.offer_count + 1,
                      .introduction = lines_start(canvas, text_width)};
    lines_add(&view.introduction, NO_LEAD, STYLE_TITLE,
              "Buy one upgrade. It rewrites the rules for the rest of this run.");
    add_next_floor(view.stair, &view.introduction);
    for (size_t i = 0; i < view.count; i++) {
        view.cards[i] = lines_start(canvas, text_width);
        add_card(&view, i, &view.cards[i]);
    }
    frame.height = int_min(frame.height, rows_needed(&view, SHOW_SPACED) + 2);
    frame.y = (canvas->height - 1 - frame.height) / 2;
    draw_frame(game, canvas, frame);
    draw_cards(&view, canvas, frame);
    keys_draw_bar(&STAIR_KEYS, NULL, ui->row < ui->stair.offer_count ? WHEN_BUYING : WHEN_PASSING,
                  (Pen){canvas, frame.x + 1, frame.y + frame.height, frame.x + frame.width});
    lines_free(&view.introduction);
    for (size_t i = 0; i < view.count; i++)
        lines_free(&view.cards[i]);
}

/* The sentence comes from the rules' text, since a floor of release 1 has other monsters. */
static void add_monster(const Game *game, char glyph, const char *name, Lines *lines) {
    Buffer rules = {0};
    char text[NOTICE_SIZE];
    upgrade_write_rules(run_of(game), &rules);
    text_format(text, sizeof text, "monster %c", glyph);
    const Span about = paragraph_value(paragraph_find(buffer_span(&rules), span_of(text)), "about");
    text_format(text, sizeof text, "%s: %.*s", name, (int)about.length, about.start);
    lines_add(lines, lead_of((char[]){glyph, '\0'}, style_of_glyph(game, glyph), GLYPH_INDENT),
              STYLE_PLAIN, text);
    buffer_free(&rules);
}

void view_add_stair_details(const Game *game, Lines *lines) {
    const DescentUi *ui = &game->ui.descent;
    if (ui->row < ui->stair.offer_count) {
        const StairOffer *offer = &ui->stair.offers[ui->row];
        lines_add_heading(lines, offer->upgrade.name);
        if (offer->upgrade.glyph)
            add_monster(game, offer->upgrade.glyph, offer->upgrade.subject, lines);
        lines_add(lines, NO_LEAD, STYLE_GOOD, offer->upgrade.about);
        if (offer->upgrade.change_count > 0)
            view_add_edited_rule(run_of(game), &offer->upgrade, 0, lines);
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    }
    add_next_floor(&ui->stair, lines);
    for (size_t i = 0; i < ui->stair.next_kind_count; i++)
        add_monster(game, ui->stair.next_kinds[i].glyph, ui->stair.next_kinds[i].name, lines);
    view_add_upgrades(run_of(game), lines);
}
