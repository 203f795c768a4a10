/* Shows what the ability that is being aimed would do in each direction: on the board, and in words
 * in the place of the log. view_forecast.c shows what it would cost. */
#include "ui/game/abilities.h"
#include "ui/game/forecasts.h"
#include "ui/view/view.h"

#include <string.h>

enum { DIRECTIONS_SIZE = sizeof "n ne e se s sw w nw:" };

static const Direction CLOCKWISE[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};

/* Directions in which the ability has the same result. */
typedef struct {
    char directions[DIRECTIONS_SIZE];
    size_t count;
    Direction first;
    char words[TITLE_SIZE];
    bool reaches_monster;
} AimGroup;

bool view_aim_is_shown(const Game *game) {
    return abilities_is_aiming(game) && forecasts_are_shown(game);
}

/* False if the ability cannot be used that way. */
static bool impacts_toward(const Game *game, Direction aim, Impacts *impacts) {
    const Command command = command_use(game->ui.ability, aim);
    const Forecast *forecast = forecast_cache_command(game->view.forecasts, &game->play, command);
    return forecast && !forecast->is_idle &&
           forecast_cache_impacts(game->view.forecasts, &game->play, command, impacts);
}

Pos view_aim_cell(const Game *game, Direction aim) {
    const World *world = play_world(&game->play);
    Pos cell = pos_step(world->actors[world_player(world)].pos, aim);
    Impacts impacts;
    if (!impacts_toward(game, aim, &impacts))
        return cell;
    for (const Impact *impact = impacts.items; impact < impacts.items + impacts.count; impact++)
        if (impact->kind == KIND_PLAYER && !pos_equals(impact->from, impact->to))
            cell = impact->to;
    return cell;
}

/* A dim copy of a monster's glyph stands where it would end up. A new one gets a symbol instead,
 * because a ring of eight glyphs would look like a crowd. */
static void draw_impact(const Game *game, const Viewport *view, const Impact *impact) {
    if (impact->kind == KIND_PLAYER) /* the cost of the move marks where it lands */
        return;
    if (impact->kind_before != KIND_NONE)
        viewport_tint(view, impact->from, SHADE_PATH);
    if (pos_equals(impact->from, impact->to) || !play_knows(&game->play, impact->to))
        return;
    const Symbol symbol = impact->hp == 0 ? SYMBOL_REMAINS : SYMBOL_NEW;
    const uint32_t code = impact->hp > 0 && impact->kind_before != KIND_NONE
                              ? (uint32_t)kind_glyph(impact->kind)
                              : symbol_code(symbol, view->canvas->unicode);
    viewport_tint(view, impact->to, SHADE_PATH);
    if (viewport_is_bare(view, impact->to))
        viewport_put(view, impact->to, code, STYLE_DIM);
}

void view_aim_cells(const Game *game, const Viewport *view) {
    for (size_t i = 0; view_aim_is_shown(game) && i < COUNT_OF(CLOCKWISE); i++) {
        Impacts impacts;
        if (!impacts_toward(game, CLOCKWISE[i], &impacts))
            continue;
        /* Without shades, a copy of a glyph could not be told from the actor itself. */
        for (size_t at = 0; view->canvas->shaded && at < impacts.count; at++)
            draw_impact(game, view, &impacts.items[at]);
    }
}

static AimGroup group_of(const Game *game, const Impacts *impacts) {
    AimGroup group = {.reaches_monster = false};
    Buffer words = {0};
    impacts_describe(impacts, play_world(&game->play)->rules, &words);
    text_copy(group.words, sizeof group.words, buffer_span(&words));
    buffer_free(&words);
    for (const Impact *impact = impacts->items; impact < impacts->items + impacts->count; impact++)
        group.reaches_monster |= impact->kind != KIND_PLAYER && impact->kind_before != KIND_NONE;
    return group;
}

/* Returns how many groups there are. */
static size_t find_groups(const Game *game, AimGroup groups[COUNT_OF(CLOCKWISE)]) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(CLOCKWISE); i++) {
        Impacts impacts;
        if (!impacts_toward(game, CLOCKWISE[i], &impacts))
            continue;
        groups[count] = group_of(game, &impacts);
        AimGroup *group = groups;
        while (strcmp(group->words, groups[count].words) != 0)
            group++;
        count += group == &groups[count];
        if (group->count++ == 0)
            group->first = CLOCKWISE[i];
        const size_t used = strlen(group->directions);
        text_format(group->directions + used, DIRECTIONS_SIZE - used, "%s%s", used ? " " : "",
                    command_word(CLOCKWISE[i]));
    }
    return count;
}

/* A diagonal has no arrow, so one that stands alone comes with its key. */
static void add_group(const Game *game, const AimGroup *group, Lines *lines) {
    static const char *const diagonal_keys[DIR_COUNT] = {
        [DIR_NW] = "y", [DIR_NE] = "u", [DIR_SW] = "b", [DIR_SE] = "n"};
    char text[DIRECTIONS_SIZE + KEY_LABEL_SIZE + TITLE_SIZE];
    char key[KEY_LABEL_SIZE];
    if (group->count == 1 && diagonal_keys[group->first]) {
        keymap_relabel(game->ui.keymap, diagonal_keys[group->first], key);
        text_format(text, sizeof text, "%s (key %s): %s", group->directions, key, group->words);
    } else {
        text_format(text, sizeof text, "%s: %s",
                    group->count == COUNT_OF(CLOCKWISE) ? "any way" : group->directions,
                    group->words);
    }
    if (group->words[0])
        lines_add(lines, NO_LEAD, group->reaches_monster ? STYLE_GOOD : STYLE_TITLE, text);
}

/* What happens to a monster comes first, because a low window may not have room for all. */
void view_add_aims(const Game *game, Lines *lines) {
    AimGroup groups[COUNT_OF(CLOCKWISE)];
    const size_t count = find_groups(game, groups);
    if (count == 0)
        lines_add(lines, NO_LEAD, STYLE_WARNING, "From here it would do nothing.");
    for (size_t i = 0; i < count; i++)
        if (groups[i].reaches_monster)
            add_group(game, &groups[i], lines);
    for (size_t i = 0; i < count; i++)
        if (!groups[i].reaches_monster)
            add_group(game, &groups[i], lines);
}
