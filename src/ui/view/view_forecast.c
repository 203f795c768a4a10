/* Shows what each move would cost: as a tint and a label on its cell, and in words along a border.
 * The words say everything, so that nothing is lost where cells are narrow or have no colour. */
#include "ui/game/abilities.h"
#include "ui/game/forecasts.h"
#include "ui/view/view.h"

#include <inttypes.h>
#include <string.h>

typedef enum { PERIL_NONE, PERIL_MAY_HURT, PERIL_HURTS, PERIL_MAY_KILL, PERIL_KILLS } Peril;

/* From the longest to the shortest. A label is the first from WORDING_WIDE on that fits its cell.
 */
typedef enum {
    WORDING_FULL,
    WORDING_WIDE,
    WORDING_SQUARE,
    WORDING_NARROW,
    WORDING_COUNT,
} Wording;

static const struct {
    Shade shade;
    Style style;
    const char *words[WORDING_COUNT]; /* a # stands for the loss */
} PERILS[] = {
    [PERIL_NONE] = {SHADE_SAFE, STYLE_GOOD, {"safe", "safe", NULL, NULL}},
    [PERIL_MAY_HURT] = {SHADE_RISK, STYLE_WARNING, {"lose #", "-#?", "#?", "?"}},
    [PERIL_HURTS] = {SHADE_DANGER, STYLE_BAD, {"lose #", "-#", "#", "-"}},
    [PERIL_MAY_KILL] = {SHADE_DEADLY, STYLE_BAD, {"death", "die?", "X?", "?"}},
    [PERIL_KILLS] = {SHADE_DEADLY, STYLE_BAD, {"death", "DIE", "XX", "%"}},
};

typedef struct {
    char text[WORD_SIZE * 2];
} Words;

/* The forecast for a step that way, or for the ability that is being aimed. NULL if the game would
 * refuse that command, or if the player has never seen the cell. */
static const Forecast *forecast_toward(const Game *game, Direction direction) {
    const Play *play = &game->play;
    const World *world = play_world(play);
    const Pos cell = pos_step(world->actors[world_player(world)].pos, direction);
    const Command command =
        abilities_is_aiming(game) ? command_use(game->ui.ability, direction) : direction;
    if (grid_contains(&world->scenario->grid, cell) && !play_knows(play, cell))
        return NULL;
    const Forecast *forecast = forecast_cache_command(game->view.forecasts, play, command);
    return forecast && !forecast->is_idle ? forecast : NULL;
}

static Peril peril_of(const Forecast *forecast) {
    if (forecast->may_die)
        return forecast->must_die ? PERIL_KILLS : PERIL_MAY_KILL;
    if (forecast->most == 0)
        return PERIL_NONE;
    return forecast->least == forecast->most ? PERIL_HURTS : PERIL_MAY_HURT;
}

/* What comes before the words for an outcome that is not certain: "2 in 3 " or "may ". */
static void add_odds(const Forecast *forecast, Peril peril, Buffer *out) {
    if (forecast->is_cut_off && peril == PERIL_MAY_KILL) {
        buffer_add(out, "maybe ");
    } else if (peril == PERIL_MAY_KILL ||
               (peril == PERIL_MAY_HURT && !forecast->is_cut_off && forecast->least == 0)) {
        odds_describe(peril == PERIL_MAY_KILL ? forecast->odds_of_death : forecast->odds_of_loss,
                      out);
        buffer_add_char(out, ' ');
    }
}

static void add_loss(const Forecast *forecast, Wording wording, Buffer *out) {
    const int32_t least = forecast->is_cut_off ? forecast->least : forecast->least_if_hurt;
    if (wording == WORDING_FULL && least < forecast->most)
        buffer_printf(out, "%" PRId32 "-", least);
    buffer_printf(out, "%" PRId32, forecast->most);
}

/* Empty if there are no words that short. */
static Words words_for(const Forecast *forecast, Wording wording) {
    const Peril peril = peril_of(forecast);
    const char *pattern = PERILS[peril].words[wording];
    Buffer out = {0};
    if (wording == WORDING_FULL)
        add_odds(forecast, peril, &out);
    for (; pattern && *pattern; pattern++) {
        if (*pattern == '#')
            add_loss(forecast, wording, &out);
        else
            buffer_add_char(&out, *pattern);
    }
    Words words;
    text_copy(words.text, sizeof words.text, buffer_span(&out));
    buffer_free(&out);
    return words;
}

static void draw_cell(const Viewport *view, Pos cell, const Forecast *forecast) {
    const Peril peril = peril_of(forecast);
    const bool is_shaded = view->canvas->shaded;
    viewport_tint(view, cell, PERILS[peril].shade);
    if (peril == PERIL_NONE && is_shaded)
        return;
    for (Wording wording = WORDING_WIDE; wording < WORDING_COUNT; wording++) {
        const Words words = words_for(forecast, wording);
        /* A lone digit beside a glyph would look like the tag of a monster. */
        const bool is_lone_digit = wording == WORDING_SQUARE && viewport_label_room(view, cell) < 2;
        if (words.text[0] && !is_lone_digit &&
            viewport_label(view, cell, is_shaded ? STYLE_TITLE : PERILS[peril].style, words.text))
            return;
    }
}

static bool is_any_move_unsafe(const Game *game) {
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Forecast *forecast = forecast_toward(game, direction);
        if (forecast && peril_of(forecast) != PERIL_NONE)
            return true;
    }
    return false;
}

/* While every step is safe, the border alone says so. A tint that followed the player about would
 * redraw a dozen cells at each step. */
void view_forecast_cells(const Game *game, const Viewport *view) {
    if (!forecasts_are_shown(game) || !(is_any_move_unsafe(game) || abilities_is_aiming(game)))
        return;
    const World *world = play_world(&game->play);
    view_aim_cells(game, view);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Forecast *forecast = forecast_toward(game, direction);
        if (!forecast)
            continue;
        const Pos cell = abilities_is_aiming(game)
                             ? view_aim_cell(game, direction)
                             : pos_step(world->actors[world_player(world)].pos, direction);
        if (play_knows(&game->play, cell))
            draw_cell(view, cell, forecast);
    }
}

/* Commands whose forecasts have the same words. */
typedef struct {
    Words words;
    Peril peril;
    unsigned directions;
} Group;

typedef struct {
    Group groups[DIR_COUNT];
    size_t count;
    bool is_cut_off;
} Summary;

static Summary summarise(const Game *game, Wording wording) {
    Summary summary = {.count = 0};
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Forecast *forecast = forecast_toward(game, direction);
        if (!forecast)
            continue;
        const Words words = words_for(forecast, wording);
        Group *group = summary.groups;
        while (group < summary.groups + summary.count && strcmp(group->words.text, words.text) != 0)
            group++;
        if (group == summary.groups + summary.count)
            summary.groups[summary.count++] = (Group){words, peril_of(forecast), 0};
        group->directions |= 1U << direction;
        summary.is_cut_off |= forecast->is_cut_off && forecast->least < forecast->most;
    }
    return summary;
}

/* The group that is told as "the rest", which is the one with the most commands. */
static const Group *largest_group(const Summary *summary) {
    const Group *largest = summary->groups;
    for (const Group *group = summary->groups; group < summary->groups + summary->count; group++)
        if (__builtin_popcount(group->directions) > __builtin_popcount(largest->directions))
            largest = group;
    return largest;
}

/* Draws with the pen, or with a NULL pen only measures. Returns the width. */
static int put(Pen *pen, Style style, const char *text) {
    if (pen)
        pen_text(pen, style, "%s", text);
    return (int)strlen(text);
}

/* Waiting comes first, and then the compass, clockwise from north. */
static int put_group(Pen *pen, const Group *group, const char *name, Wording wording) {
    static const Direction order[DIR_COUNT] = {DIR_STAY, DIR_N,  DIR_NE, DIR_E, DIR_SE,
                                               DIR_S,    DIR_SW, DIR_W,  DIR_NW};
    int width = name ? put(pen, STYLE_PLAIN, name) : 0;
    for (size_t i = 0; !name && i < DIR_COUNT; i++) {
        if (directions_have(group->directions, order[i])) {
            width += put(pen, STYLE_PLAIN, " ");
            width += put(pen, STYLE_PLAIN, command_word(order[i]));
        }
    }
    width += put(pen, STYLE_PLAIN, wording == WORDING_FULL ? ": " : ":");
    width += put(pen, PERILS[group->peril].style, group->words.text);
    return width + put(pen, STYLE_PLAIN, " ");
}

static int put_summary(Pen *pen, const Summary *summary, Wording wording, const Game *game) {
    const bool is_aiming = abilities_is_aiming(game);
    /* The summary leaves out abilities, one of which may be the way out. */
    const char *all = abilities_count(play_world(&game->play)) > 0 ? " any step" : " any move";
    const Group *rest = largest_group(summary);
    /* An ability may do nothing in most directions, so those in which it works are all named. */
    const bool names_rest = is_aiming || __builtin_popcount(rest->directions) <= 2;
    int width = 0;
    for (const Group *group = summary->groups; group < summary->groups + summary->count; group++)
        if (group != rest)
            width += put_group(pen, group, NULL, wording);
    width += put_group(pen, rest, names_rest ? NULL : summary->count > 1 ? " else" : all, wording);
    if (summary->is_cut_off)
        width += put(pen, STYLE_DIM, wording == WORDING_FULL ? " (only a bound) " : " (bound) ");
    return width;
}

void view_forecast_words(const Game *game, Pen pen) {
    if (!forecasts_are_shown(game))
        return;
    Wording wording = WORDING_FULL;
    Summary summary = summarise(game, wording);
    if (summary.count == 0)
        return;
    if (put_summary(NULL, &summary, wording, game) > pen.end - pen.x) {
        wording = WORDING_WIDE;
        summary = summarise(game, wording);
    }
    put_summary(&pen, &summary, wording, game);
}
