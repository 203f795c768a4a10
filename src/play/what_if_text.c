/* Carries a game's what-ifs into the text of its map. */
#include "play/what_if_text.h"

#include "base/array.h"
#include "load/rewrite/amend.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"
#include "timeline/pack.h"

#include <inttypes.h>
#include <stdlib.h>

static bool is_reload(const Entry *entry) {
    return entry->type == ENTRY_RELOAD && !entry->setting;
}

/* The moment just after the last reload, which replaced all the what-ifs on rules before it. */
static size_t base_moment(const Timeline *timeline) {
    size_t moment = timeline->moment;
    while (moment > 0 && !is_reload(history_entry(timeline->history, moment - 1)))
        moment--;
    return moment;
}

static const Rulebook *rules_at(const History *history, size_t moment) {
    return moment ? history_entry(history, moment - 1)->rules : history_scenario(history)->rules;
}

const Rulebook *what_if_text_base_rules(const Timeline *timeline) {
    return rules_at(timeline->history, base_moment(timeline));
}

void what_if_text_add_rules(const Timeline *timeline, Buffer *files, size_t count) {
    for (size_t index = base_moment(timeline); index < timeline->moment; index++) {
        const Entry *entry = history_entry(timeline->history, index);
        if (entry->type == ENTRY_RELOAD)
            sections_put_scripts(files, count, span_of(entry->setting));
        else if (entry->type == ENTRY_SET)
            amend_files(files, count, rules_at(timeline->history, index), entry->rules);
    }
}

const char *what_if_text_of(const Timeline *timeline, KindId kind) {
    const char *text = NULL;
    for (size_t index = base_moment(timeline); index < timeline->moment; index++) {
        const Entry *entry = history_entry(timeline->history, index);
        if (entry->type == ENTRY_RELOAD && rule_sheet_subject(span_of(entry->setting)) == kind)
            text = entry->setting;
    }
    return text;
}

typedef struct {
    Start start; /* its kind is KIND_NONE if it was removed again */
    ActorId id;
    uint32_t turn;
} Addition;

typedef struct {
    Addition *items;
    size_t count, capacity;
    bool has_others, failed;
} Additions;

/* Moving or removing a monster before another turn is played corrects its addition. */
static void note_edit(Additions *additions, const Effect *effect, uint32_t turn) {
    if (effect->type == EFFECT_ADD) {
        Addition *items = array_reserve(additions->items, &additions->capacity,
                                        additions->count + 1, sizeof *items);
        additions->failed |= !items;
        if (items) {
            additions->items = items;
            items[additions->count++] =
                (Addition){{effect->pos, effect->kind}, effect->actor, turn};
        }
        return;
    }
    Addition *fresh = NULL;
    for (size_t i = additions->count; i > 0 && additions->items[i - 1].turn == turn; i--)
        fresh = additions->items[i - 1].id == effect->actor ? &additions->items[i - 1] : fresh;
    if (fresh && effect->type == EFFECT_MOVE)
        fresh->start.pos = effect->pos;
    else if (fresh && effect->type == EFFECT_HP && effect->hp == 0)
        fresh->start.kind = KIND_NONE;
    else
        additions->has_others = true;
}

static Additions find_additions(const Timeline *timeline) {
    Additions additions = {0};
    for (size_t index = 0; index < timeline->moment; index++) {
        const Entry *entry = history_entry(timeline->history, index);
        Span effects = history_effects(timeline->history, index);
        Effect first; /* the what-if itself; any others follow from it */
        if (entry->type == ENTRY_EDIT && unpack_effect(&effects, &first))
            note_edit(&additions, &first, entry->turn);
    }
    return additions;
}

static void add_line(Start start, Buffer *section) {
    buffer_printf(section, "%c = %" PRId32 ",%" PRId32 "\n", kind_glyph(start.kind), start.pos.x,
                  start.pos.y);
}

/* Puts an actor on the board and in the section, or returns false if its cell is taken. */
static bool place(Start start, World *board, Buffer *section) {
    const Kind *kind = board->rules->kinds[start.kind];
    if (!kind || !world_has_room_for(board, kind, start.pos))
        return false;
    if (world_reserve(board, board->actor_count + 1))
        world_add_actor(board, start.kind, start.pos, kind->hp);
    else
        section->failed = true;
    add_line(start, section);
    return true;
}

/* Play adds actors only to a map that lacks them, so once the map has a monster it must name the
 * ones that were added to this game. */
static void place_those_added_for_play(const Scenario *played, const Scenario *loaded, World *board,
                                       Buffer *section) {
    const bool lacks_monsters = (scenario_kinds(loaded) & ~kind_bit(KIND_PLAYER)) == 0;
    for (size_t i = 0; i < played->start_count; i++)
        if (played->starts[i].kind == KIND_PLAYER ? !scenario_has_player(loaded) : lacks_monsters)
            place(played->starts[i], board, section);
}

static bool starts_there(const World *board, const Scenario *loaded, Start start) {
    const ActorId id =
        grid_contains(&loaded->grid, start.pos) ? world_actor_at(board, start.pos) : NO_ACTOR;
    return id < loaded->start_count && board->actors[id].kind == start.kind;
}

Placings what_if_text_add_monsters(const Timeline *timeline, const Scenario *loaded, Buffer *map) {
    Additions additions = find_additions(timeline);
    Placings placings = {.has_others = additions.has_others};
    World *board = additions.count > 0 ? world_new(loaded) : NULL;
    Buffer section = {0};
    if (board) {
        sections_get(buffer_span(map), PLACE_SECTION, &section);
        buffer_add(&section, section.length > 0 ? "" : PLACE_SECTION "\n");
        place_those_added_for_play(timeline->world->scenario, loaded, board, &section);
    }
    for (size_t i = 0; board && i < additions.count; i++) {
        const Start start = additions.items[i].start;
        if (start.kind == KIND_NONE || starts_there(board, loaded, start))
            continue;
        if (place(start, board, &section))
            placings.placed++;
        else
            placings.crowded_out++;
    }
    if (placings.placed > 0)
        sections_put(map, PLACE_SECTION, buffer_span(&section));
    map->failed |= additions.failed || section.failed || (additions.count > 0 && !board);
    buffer_free(&section);
    world_free(board);
    free(additions.items);
    return placings;
}
