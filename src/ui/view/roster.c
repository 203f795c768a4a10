/* Chooses the monsters that the panel lists, and groups identical ones. */
#include "ui/view/roster.h"

#include "base/int.h"
#include "descent/descent.h"
#include "descent/floor_map.h"
#include "play/insight/prospect.h"
#include "ui/game/forecasts.h"

#include <string.h>

/* "frightened" tells a player more than "moving" does, so a mode takes the place of the vaguest
 * activities. */
static const char *words_for(const World *world, ActorId id, Prospect prospect) {
    const char *mode =
        kind_mode_name(world_kind_of(world, id), world->actors[id].memory[MEMORY_MODE]);
    const bool is_vague = prospect.activity == ACTIVITY_MOVING ||
                          prospect.activity == ACTIVITY_ACTING ||
                          prospect.activity == ACTIVITY_WAITING;
    return is_vague && strcmp(mode, "normal") != 0 ? mode : prospect.words;
}

static Doing describe(const Game *game, ActorId id) {
    static const Style styles[ACTIVITY_COUNT] = {
        [ACTIVITY_FROZEN] = STYLE_FROZEN,   [ACTIVITY_RESTING] = STYLE_RESTING,
        [ACTIVITY_CHASING] = STYLE_CHASING, [ACTIVITY_ATTACKING] = STYLE_RED,
        [ACTIVITY_EVADING] = STYLE_EVADING, [ACTIVITY_SLOW] = STYLE_GOOD,
    };
    if (play_world(&game->play)->status != STATUS_RUNNING)
        return (Doing){.style = STYLE_PLAIN};
    const Prospect prospect = game->ui.looks_back_only ? prospect_from_last_move(&game->play, id)
                                                       : prospect_of(&game->play, id);
    Doing doing = {.style = styles[prospect.activity]};
    text_format(doing.text, sizeof doing.text, "%s%s%s",
                stuck_cycle(&game->play.decisions.stuck, id) ? "stuck, " : "",
                prospect.is_up_to_dice ? "maybe " : "",
                words_for(play_world(&game->play), id, prospect));
    if (prospect.lure)
        text_format(doing.text, sizeof doing.text, "%s %s",
                    prospect.activity == ACTIVITY_CHASING ? "after" : "flees", prospect.lure->name);
    if (forecasts_are_shown(game))
        doing.deed = forecast_cache_deed(game->view.forecasts, &game->play, id);
    /* Whom it is after matters more than which way it steps. */
    if (prospect.lure && doing.deed.type == DEED_MOVES)
        text_copy(doing.deed.words, sizeof doing.deed.words, span_of(doing.text));
    return doing;
}

/* A descent's wraith sleeps beside the start, but until it wakes any other monster matters more. */
static int32_t distance_for_listing(const World *world, Pos centre, ActorId id) {
    const bool is_sleeping_wraith = world->scenario->floor.depth > 0 &&
                                    kind_glyph(world->actors[id].kind) == GLYPH_WRAITH &&
                                    descent_turns_left(world) > 1;
    return is_sleeping_wraith ? INT32_MAX
                              : moves_distance(world->rules->moves, centre, world->actors[id].pos);
}

/* Keeps the ROSTER_MOST nearest monsters, nearest first. Returns how many there are in all. */
static int find_nearest(const Game *game, Pos centre, ActorId nearest[ROSTER_MOST + 1]) {
    const World *world = play_world(&game->play);
    int32_t distances[ROSTER_MOST + 1];
    int total = 0;
    FOR_EACH_LIVING (world, id) {
        if (id == world_player(world) || !play_sees(&game->play, world->actors[id].pos))
            continue;
        const int32_t distance = distance_for_listing(world, centre, id);
        int at = int_min(total++, ROSTER_MOST);
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            nearest[at] = nearest[at - 1];
        }
        distances[at] = distance;
        nearest[at] = id;
    }
    return total;
}

/* The row of monsters that are identical to this one, or `row_count` if there is none. */
static int find_row(const Roster *roster, const World *world, ActorId id, const Doing *doing) {
    const Actor *actor = &world->actors[id];
    int index = 0;
    for (; index < roster->row_count; index++) {
        const RosterRow *row = &roster->rows[index];
        const Actor *other = &world->actors[row->nearest];
        if (other->kind == actor->kind && other->hp == actor->hp &&
            strcmp(row->doing.text, doing->text) == 0 &&
            strcmp(row->doing.deed.words, doing->deed.words) == 0)
            break;
    }
    return index;
}

/* Returns false if the monster needs a new row, and there is no room for one. */
static bool add_monster(Roster *roster, const Game *game, ActorId id, int most_rows) {
    const Doing doing = describe(game, id);
    const int index = find_row(roster, play_world(&game->play), id, &doing);
    if (index >= most_rows)
        return false;
    RosterRow *row = &roster->rows[index];
    if (index == roster->row_count) {
        *row = (RosterRow){.nearest = id, .lowest_id = id, .doing = doing};
        roster->row_count++;
    }
    row->count++;
    row->lowest_id = id < row->lowest_id ? id : row->lowest_id;
    row->has_selected |= id == game->play.selected;
    roster->members[roster->member_count].id = id;
    roster->members[roster->member_count++].row = index;
    return true;
}

/* Puts the rows in order of id, so that they do not swap places as monsters move. */
static void sort_rows(Roster *roster) {
    const Roster unsorted = *roster;
    int places[ROSTER_MOST] = {0};
    for (int i = 0; i < roster->row_count; i++) {
        for (int other = 0; other < roster->row_count; other++)
            places[i] += unsorted.rows[other].lowest_id < unsorted.rows[i].lowest_id;
        roster->rows[places[i]] = unsorted.rows[i];
    }
    for (int i = 0; i < roster->member_count; i++)
        roster->members[i].row = places[roster->members[i].row];
}

static void tag_rows(Roster *roster, const World *world) {
    int rows_of_kind[KIND_COUNT] = {0};
    for (int i = 0; i < roster->row_count; i++)
        roster->rows[i].tag = ++rows_of_kind[world->actors[roster->rows[i].nearest].kind];
    for (int i = 0; i < roster->row_count; i++)
        if (rows_of_kind[world->actors[roster->rows[i].nearest].kind] == 1)
            roster->rows[i].tag = 0;
}

void roster_make(Roster *roster, const Game *game, Pos centre, int most_rows) {
    ActorId nearest[ROSTER_MOST + 1];
    const int total = find_nearest(game, centre, nearest);
    *roster = (Roster){0};
    /* Stopping at the first that does not fit means that all those left out are farther off. */
    for (int i = 0; i < int_min(total, ROSTER_MOST); i++)
        if (!add_monster(roster, game, nearest[i], most_rows))
            break;
    roster->unlisted = total - roster->member_count;
    sort_rows(roster);
    tag_rows(roster, play_world(&game->play));
}
