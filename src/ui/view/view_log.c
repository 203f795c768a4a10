/* Draws the pane under the map. Messages are read back out of the History, so they rewind too. */
#include "analysis/puzzle/puzzle_id.h"
#include "base/int.h"
#include "descent/descent.h"
#include "explain/narrate.h"
#include "load/rewrite/rule_sheet.h"
#include "play/insight/heat.h"
#include "play/insight/news.h"
#include "ui/view/view.h"
#include "ui/view/view_descent.h"
#include "ui/widgets/page.h"
#include "world/goal.h"

#include <inttypes.h>

enum {
    BYTES_PER_MESSAGE = 4096, /* how much packed history to search for each message wanted */
    TURN_COLUMNS = 4,
};

static size_t count_messages(const Game *game, size_t index) {
    const History *history = game->play.timeline->history;
    const EntryType type = history_entry(history, index)->type;
    size_t count = type == ENTRY_SET || type == ENTRY_RELOAD;
    News news = news_begin(&game->play, index);
    for (Effect effect; news_next(&news, &effect);)
        count++;
    return count;
}

static Style style_of_news(const World *world, const Effect *effect) {
    const bool to_player = effect_hp_target(effect) == world_player(world) &&
                           world_player(world) != NO_ACTOR && effect->hp < effect->hp_before;
    if (to_player || (effect->type == EFFECT_STATUS && effect->status == STATUS_LOST))
        return STYLE_BAD;
    return effect->type == EFFECT_GEM || effect->type == EFFECT_POTION ||
                   effect->type == EFFECT_STATUS
               ? STYLE_GOOD
               : STYLE_PLAIN;
}

static void describe_edit(const Entry *entry, Buffer *out) {
    const KindId id = rule_sheet_subject(span_of(entry->setting));
    const Kind *kind = id == KIND_NONE ? NULL : entry->rules->kinds[id];
    buffer_printf(out, "What if: new rules%s%s.", kind ? " for the " : "", kind ? kind->name : "");
}

/* Passes over the first `*skip` messages. */
static void add_entry(const Game *game, size_t index, size_t *skip, Lines *lines) {
    const History *history = game->play.timeline->history;
    const Entry *entry = history_entry(history, index);
    const bool fresh = index >= game->play.first_news || game->ui.mode == UI_MESSAGES;
    Lead lead = lead_of("", STYLE_DIM, 0);
    text_format(lead.text, sizeof lead.text, "%*" PRIu32, TURN_COLUMNS - 1, entry->turn);
    lead.width = (int)span_of(lead.text).length + 1;
    Buffer text = {0};
    if (entry->type == ENTRY_SET)
        buffer_printf(&text, "What if: %s", entry->setting);
    else if (entry->type == ENTRY_RELOAD && entry->setting)
        describe_edit(entry, &text);
    if (entry->type == ENTRY_SET || entry->type == ENTRY_RELOAD)
        lines_add(lines, lead, fresh ? STYLE_PLAIN : STYLE_DIM,
                  text.length ? buffer_text(&text) : "The rules were reloaded.");
    News news = news_begin(&game->play, index);
    for (Effect effect; news_next(&news, &effect);) {
        if (*skip > 0) {
            --*skip;
            continue;
        }
        buffer_clear(&text);
        narrate_effect(play_world(&game->play), &effect, &text);
        lines_add(lines, lead, fresh ? style_of_news(play_world(&game->play), &effect) : STYLE_DIM,
                  buffer_text(&text));
    }
    buffer_free(&text);
}

void view_add_messages(const Game *game, size_t most, Lines *lines) {
    const Timeline *timeline = game->play.timeline;
    const size_t end = timeline->moment + (game->play.acted > 0);
    size_t first = end;
    size_t count = 0;
    for (size_t bytes = 0; first > 0 && count < most && bytes < most * BYTES_PER_MESSAGE;) {
        count += count_messages(game, --first);
        bytes += history_effects(timeline->history, first).length;
    }
    const Style style = count == 0 || game->ui.mode == UI_MESSAGES ? STYLE_PLAIN : STYLE_DIM;
    if (first == 0 && play_world(&game->play)->rules->brief[0])
        lines_add(lines, NO_LEAD, style, play_world(&game->play)->rules->brief);
    if (first == 0 && game->ui.intro[0])
        lines_add(lines, NO_LEAD, style, game->ui.intro);
    size_t skip = count > most ? count - most : 0;
    for (; first < end; first++)
        add_entry(game, first, &skip, lines);
}

/* A cell on the board has no room for a long score. */
static void add_score(const Game *game, Lines *lines) {
    Heat heat;
    if (game->ui.overlay != OVERLAY_FIELD || play_fog(&game->play) ||
        !heat_begin(&heat, &game->play))
        return;
    int32_t score;
    if (heat.decision.field == FIELD_SCORE && heat_at(&heat, game->ui.cursor, &score)) {
        char text[NOTICE_SIZE];
        text_format(text, sizeof text, "Its score is %" PRId32 ".", score);
        lines_add(lines, NO_LEAD, STYLE_KEY, text);
    }
    heat_end(&heat);
}

static void describe_cell(const Game *game, Lines *lines) {
    const World *world = play_world(&game->play);
    const Terrain terrain = grid_at(&world->scenario->grid, game->ui.cursor);
    const ActorId id =
        play_sees(&game->play, game->ui.cursor) ? world_actor_at(world, game->ui.cursor) : NO_ACTOR;
    if (!play_knows(&game->play, game->ui.cursor)) {
        lines_add(lines, NO_LEAD, STYLE_PLAIN, "You have not seen this place.");
        return;
    }
    const bool is_shut = terrain == TERRAIN_EXIT && goal_keeps_exit_shut(world);
    const char item = world_item_at(world, game->ui.cursor);
    char text[NOTICE_SIZE];
    text_format(text, sizeof text, "%" PRId32 ",%" PRId32 ": %s%s.%s", game->ui.cursor.x,
                game->ui.cursor.y, TERRAINS[terrain].name,
                is_shut ? ", for when every gem is collected" : TERRAINS[terrain].help,
                !item               ? ""
                : item == GLYPH_GEM ? " A gem lies here."
                                    : " A healing potion lies here.");
    lines_add(lines, NO_LEAD, STYLE_PLAIN, text);
    add_score(game, lines);
    if (id == NO_ACTOR)
        return;
    const Kind *kind = world_kind_of(world, id);
    text_format(text, sizeof text,
                "%s #%" PRIu32 ": %" PRId32 "/%" PRId32 " HP, hits for %" PRId32 ", team %s.",
                kind->name, id, world->actors[id].hp, kind->max_hp, kind->damage, kind->team);
    lines_add(lines, NO_LEAD, STYLE_TITLE, text);
    text_format(text, sizeof text, "monster %c", kind->glyph);
    view_add_edits_of(&world->scenario->floor.run, text, 0, lines);
}

/* It stays at the foot of the log, so that a player who moves quickly cannot miss it. */
static void add_clock_warning(const Game *game, Lines *lines) {
    const World *world = play_world(&game->play);
    const int32_t turns =
        world->scenario->floor.depth ? descent_turns_left(world) : DESCENT_NO_CLOCK;
    char text[TITLE_SIZE];
    if (turns == DESCENT_NO_CLOCK || turns > CLOCK_WARNING_TURNS ||
        world->status != STATUS_RUNNING || game->ui.mode != UI_MAP)
        return;
    text_format(text, sizeof text, "The wraith Z wakes in %" PRId32 " turn%s.", turns,
                text_plural((uint64_t)turns));
    lines_add(lines, NO_LEAD, turns ? STYLE_WARNING : STYLE_BAD,
              turns ? text : "The wraith Z is hunting you. Hurry!");
}

/* In a low pane the question loses its later lines, which say what the ability is for. */
static void draw_aims(const Game *game, Canvas *canvas, Rect area) {
    Lines question = lines_start(canvas, area.width);
    Lines aims = lines_start(canvas, area.width);
    lines_add(&question, NO_LEAD, STYLE_PLAIN, game->ui.notice.text);
    view_add_aims(game, &aims);
    const int rows = int_clamp(area.height - (int)aims.count, 1, (int)question.count);
    lines_draw(&question, canvas, (Rect){area.x, area.y, area.width, rows}, &(int){0});
    lines_draw(&aims, canvas, (Rect){area.x, area.y + rows, area.width, area.height - rows},
               &(int){0});
    lines_free(&question);
    lines_free(&aims);
}

void view_log(const Game *game, Canvas *canvas, Rect area) {
    if (view_aim_is_shown(game)) {
        draw_aims(game, canvas, area);
        return;
    }
    Lines lines = lines_start(canvas, area.width);
    if (game->ui.mode == UI_LOOK || game->ui.mode == UI_PLACE)
        describe_cell(game, &lines);
    else if (game->ui.mode != UI_PROMPT || !game_has_notice(game))
        view_add_messages(game, (size_t)area.height, &lines);
    add_clock_warning(game, &lines);
    char share[NOTICE_SIZE];
    if (game->ui.mode == UI_MAP && puzzle_share_line(game->play.timeline, share, sizeof share)) {
        lines_add(&lines, NO_LEAD, STYLE_DIM, "To share:");
        lines_add(&lines, NO_LEAD, STYLE_TITLE, share);
    }
    int first = PAGE_END;
    if (game_has_notice(game)) {
        first = (int)lines.count; /* if it is too long, its start matters most */
        lines_add(&lines, NO_LEAD, game->ui.notice.style, game->ui.notice.text);
    }
    lines_draw(&lines, canvas, area, &first);
    lines_free(&lines);
}
