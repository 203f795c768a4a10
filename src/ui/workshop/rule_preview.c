/* Tries a monster's text out on a branch of the game. */
#include "ui/workshop/rule_preview.h"

#include "analysis/lint.h"
#include "base/int.h"
#include "load/rewrite/rule_sheet.h"
#include "play/trail.h"
#include "rules/text/rule_text.h"

#include <string.h>

enum {
    ROUTE_TURNS = 40,
    ROUTE_WORK = 1000000, /* actors times cells times turns, which shortens a costly route */
    STAND_IN_SEARCH = 64, /* how far off a stand-in may be put */
};

void rule_preview_free(RulePreview *preview) {
    game_free(&preview->game);
    buffer_free(&preview->sheet);
    buffer_free(&preview->text);
    memset(preview, 0, sizeof *preview);
}

bool rule_preview_start(RulePreview *preview, const WorkshopGame *game) {
    const Play *play = game->play;
    rule_preview_free(preview);
    Timeline *branch = timeline_branch(play->timeline);
    if (!branch)
        return false;
    game_init(&preview->game, NULL, true);
    game_set_work(&preview->game, game->work);
    game_start(&preview->game, branch, PLAY_MODE_TEST);
    preview->game.play.shows_detail = play->shows_detail;
    preview->rules_in_force = play->timeline->world->rules;
    preview->wanted = play->selected;
    preview->near = game->near;
    game_select(&preview->game, play->selected);
    rule_sheet_make(game->current, preview->rules_in_force, &preview->sheet);
    return !preview->sheet.failed;
}

Span rule_preview_sheet(const RulePreview *preview) {
    return buffer_span(&preview->sheet);
}

static ActorId find_living(const World *world, KindId kind, ActorId wanted) {
    if (wanted != NO_ACTOR && world_is_alive(world, wanted) && world->actors[wanted].kind == kind)
        return wanted;
    FOR_EACH_LIVING (world, id)
        if (world->actors[id].kind == kind)
            return id;
    return NO_ACTOR;
}

/* Searches squares of growing size. */
static bool find_room(const World *world, const Kind *kind, Pos centre, Pos *cell) {
    for (int32_t radius = 0; radius <= STAND_IN_SEARCH; radius++) {
        for (int32_t y = -radius; y <= radius; y++) {
            for (int32_t x = -radius; x <= radius; x += int_abs(y) == radius ? 1 : 2 * radius) {
                *cell = (Pos){centre.x + x, centre.y + y};
                if (world_has_room_for(world, kind, *cell))
                    return true;
            }
        }
    }
    return false;
}

static ActorId find_or_add(RulePreview *preview, KindId kind) {
    Timeline *branch = preview->game.play.timeline;
    const World *world = branch->world;
    const ActorId living = kind == KIND_NONE ? NO_ACTOR : find_living(world, kind, preview->wanted);
    if (living != NO_ACTOR || kind == KIND_NONE || kind == KIND_PLAYER)
        return living != NO_ACTOR ? living : preview->wanted;
    const Kind *script = world->rules->kinds[kind];
    Effect add = {.type = EFFECT_ADD, .actor = world->actor_count, .kind = kind, .hp = script->hp};
    preview->has_stand_in = find_room(world, script, preview->near, &add.pos) &&
                            timeline_edit(branch, add, &(Report){0});
    return preview->has_stand_in ? add.actor : preview->wanted;
}

static void add_to_route(void *context, Pos cell) {
    RulePreview *preview = context;
    if (preview->route_length < PREVIEW_ROUTE_CELLS)
        preview->route[preview->route_length++] = cell;
}

static void find_route(RulePreview *preview) {
    Game *game = &preview->game;
    const World *world = game->play.timeline->world;
    preview->route_length = 0;
    if (game->play.selected != NO_ACTOR)
        trail_foresee(game->play.timeline, &game->view.scratch, game->play.selected,
                      trail_affordable_turns(world, ROUTE_WORK, ROUTE_TURNS), add_to_route,
                      preview);
}

static bool has_old_about(const Kind *old, const Kind *kind) {
    if (!old || !kind->about[0] || strcmp(old->about, kind->about) != 0)
        return false;
    Buffer before = {0};
    Buffer after = {0};
    rule_write_all(old, &before);
    rule_write_all(kind, &after);
    const bool differ = !span_same(buffer_span(&before), buffer_span(&after));
    buffer_free(&before);
    buffer_free(&after);
    return differ;
}

void rule_preview_try(RulePreview *preview, Span text) {
    Play *play = &preview->game.play;
    Report *report = &preview->report;
    report_clear(report);
    preview->is_valid = false;
    Source decoded;
    if (!source_decode(&(Source){.name = EDITED_TEXT_NAME, .text = text}, &preview->text, &decoded,
                       report))
        return;
    text = decoded.text;
    Rulebook *rules =
        rule_sheet_compile(rule_preview_sheet(preview), text, preview->rules_in_force, report);
    if (!rules)
        return;
    if (rule_sheet_subject(text) == KIND_NONE) {
        rulebook_free(rules);
        report_error(report, place_of_line(EDITED_TEXT_NAME, 1, 1),
                     "expected a heading, such as [monster x]");
        return;
    }
    if (timeline_seek(play->timeline, 0)) {
        preview->is_valid = timeline_reload(play->timeline, rules, report);
    } else {
        rulebook_free(rules);
        report_no_memory(report);
    }
    const KindId kind = preview->is_valid ? rule_sheet_subject(text) : KIND_NONE;
    if (kind != KIND_NONE)
        lint_rules(rules->kinds[kind], report);
    preview->has_old_about =
        kind != KIND_NONE &&
        has_old_about(preview->rules_in_force->kinds[kind], rules->kinds[kind]);
    preview->has_stand_in = false;
    game_select(&preview->game, find_or_add(preview, kind));
    find_route(preview);
}
