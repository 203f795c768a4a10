/* Opens the rule editor on a game, and applies its text as a what-if. */
#include "app/session/session_workshop.h"

#include "app/session/map_save.h"
#include "app/session/map_texts.h"
#include "app/session/session_reload.h"
#include "app/session/workshop_session.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"
#include "play/insight/rule_changes.h"
#include "play/what_if_text.h"
#include "ui/game/what_if.h"

#include <string.h>

enum { STAND_IN_DISTANCE = 6 }; /* to the east of the player, where it has some way to come */

/* Going on to another level, or saving a copy, changes the map that the drafts belong to. */
static RuleDrafts *find_drafts(Session *session) {
    const GameSource *source = session->source;
    const MapFile *map = session->map;
    const Scenario *scenario = session->game.play.timeline->world->scenario;
    const char *name = map ? map->path.text : scenario->origin.file;
    SessionWorkshop *workshop = &session->workshop;
    if (source->drafts)
        return source->drafts;
    if (strcmp(workshop->drafts_map.text, name) == 0)
        return &workshop->drafts;
    path_format(&workshop->drafts_map, "%s", name);
    if (source->hooks)
        rule_drafts_of_guest(&workshop->drafts, source->hooks->workshop, map_name_of_file(name));
    else if (map && map->on_disk)
        rule_drafts_of_file(&workshop->drafts, session->data, name, map->options.import.level);
    else
        rule_drafts_of_name(&workshop->drafts, session->data, name, map != NULL);
    return &workshop->drafts;
}

static void say_with_key(Game *game, Style style, const char *before, const char *key,
                         const char *after) {
    char label[KEY_LABEL_SIZE];
    keymap_relabel(game->ui.keymap, key, label);
    game_say_also(game, style, "%s%s %s", before, label, after);
}

void session_workshop_greet(Session *session) {
    Game *game = &session->game;
    if (!play_allows(&game->play, MAY_ALTER) || !game->play.step_mode)
        return;
    RuleDrafts *drafts = find_drafts(session);
    Report report = {0};
    if (!rule_drafts_read(drafts, &report))
        game_say_also(game, STYLE_WARNING, "Note: %s.", report_first_error(&report)->message);
    const KindId kind = rule_drafts_first(drafts);
    const World *world = game->play.timeline->world;
    if (kind == KIND_NONE)
        return;
    if (!world->rules->kinds[kind]) {
        say_with_key(game, STYLE_GOOD, "You have unsaved text for a new monster: ", "A",
                     "opens it.");
        return;
    }
    for (ActorId id = world->actor_count; id-- > 0;)
        if (world->actors[id].kind == kind && world->actors[game->play.selected].kind != kind)
            game_select(game, id);
    game_say_also(game, STYLE_GOOD,
                  "You have unsaved text for the %s:", world->rules->kinds[kind]->name);
    say_with_key(game, STYLE_GOOD, "", "E", "opens it.");
}

/* The texts that a WorkshopGame borrows. */
typedef struct {
    Buffer stored, current;
} MapScripts;

static WorkshopGame describe_game(Session *session, MapScripts *scripts) {
    const Play *play = &session->game.play;
    const World *world = play->timeline->world;
    const ActorId player = world_player(world);
    buffer_clear(&scripts->stored);
    buffer_clear(&scripts->current);
    map_texts_add_scripts(session->map, world->rules, &scripts->stored);
    buffer_add_span(&scripts->current, buffer_span(&scripts->stored));
    what_if_text_add_rules(play->timeline, &scripts->current, 1);
    Pos near = {world->scenario->grid.width / 2, world->scenario->grid.height / 2};
    if (player != NO_ACTOR)
        near = (Pos){world->actors[player].pos.x + STAND_IN_DISTANCE, world->actors[player].pos.y};
    return (WorkshopGame){play, session->game.ui.work, buffer_span(&scripts->stored),
                          buffer_span(&scripts->current), near};
}

/* The text stays as it is while the game takes up files that have changed. */
static bool take_changed_files(Session *session, WorkshopSession *workshop, MapScripts *scripts) {
    Game *game = &session->game;
    if (!file_watch_changed(&session->files))
        return true;
    rule_preview_free(&workshop->screen.preview);
    workshop->applied = NULL;
    session_reload(session);
    notice_say(&workshop->screen.notice, STYLE_WARNING,
               "The map has changed on disk; your text is as you left it. %s",
               game->ui.notice.style == STYLE_BAD ? game->ui.notice.text : "");
    game_return_to_map(game);
    const WorkshopGame described = describe_game(session, scripts);
    return workshop_rebase(&workshop->screen, &described);
}

/* What the rule editor leaves behind when its text is to be applied. */
typedef struct {
    Rulebook *rules; /* NULL if the text is as it was opened */
    Buffer text;
    KindId opened, subject;
    bool needs_placing;
    Pos cell;
} Edit;

static Edit take_edit(const Workshop *screen, const World *world) {
    const Play *preview = &screen->preview.game.play;
    const World *previewed = preview->timeline->world;
    Edit edit = {.opened = screen->kind,
                 .subject = rule_sheet_subject(buffer_span(&screen->preview.text)),
                 .needs_placing = screen->preview.has_stand_in};
    if (edit.needs_placing)
        edit.cell = previewed->actors[preview->selected].pos;
    if (world->rules->kinds[screen->kind] && !workshop_is_changed(screen))
        return edit;
    edit.rules = rulebook_copy(previewed->rules);
    buffer_add_span(&edit.text, buffer_span(&screen->preview.text));
    edit.text.failed |= !edit.rules;
    return edit;
}

/* Takes the edit's rules. The text stays in the draft until the map is saved. */
static bool apply(Session *session, Edit *edit) {
    Game *game = &session->game;
    Report report = {0};
    if (edit->text.failed) {
        rulebook_free(edit->rules);
        return game_tell(game, PLAY_NO_MEMORY);
    }
    if (!edit->rules)
        return true;
    const bool hp_differs = play_starting_hp_differs(&game->play, edit->rules);
    const bool vars_differ = play_starting_vars_differ(&game->play, edit->rules);
    const PlayResult result =
        play_rewrite(&game->play, edit->rules, buffer_text(&edit->text), &report);
    if (result == PLAY_INVALID)
        game_say_error(game, &report);
    if (!game_tell(game, result))
        return false;
    RuleDrafts *drafts = find_drafts(session);
    if (rule_drafts_keep(drafts, edit->subject, buffer_span(&edit->text), &report) &&
        edit->subject != edit->opened)
        rule_drafts_keep(drafts, edit->opened, span_of(""), &report);
    if (hp_differs || vars_differ)
        game_say(game, STYLE_WARNING, "%s is what a new one starts with.",
                 hp_differs ? "hp" : "A var's first value");
    return true;
}

/* Saves the map if that was asked for, and otherwise says what can be done next. */
static void finish_edit(Session *session, bool saves) {
    Game *game = &session->game;
    if (saves) {
        map_save(session, find_drafts(session));
        return;
    }
    say_with_key(game, STYLE_GOOD, "Applied from this turn. ", "[", "takes it back.");
    if (map_save_is_possible(session))
        say_with_key(game, STYLE_GOOD, "", "S", "saves the map.");
    say_with_key(game, STYLE_GOOD, "", "A", "makes a new monster.");
}

/* Returns the request with which the rule editor was left. */
static WorkshopRequest run_editor(Session *session, KeyJob *job, KindId kind, Edit *edit) {
    Game *game = &session->game;
    MapScripts scripts = {0};
    Report report = {0};
    const WorkshopGame described = describe_game(session, &scripts);
    /* A draft was typed over the files as they were then, so a save must still compare with that.
     */
    if (!session->workshop.has_base || rule_drafts_first(find_drafts(session)) == KIND_NONE)
        map_save_note_base(session);
    if (scripts.stored.failed || scripts.current.failed)
        report_no_memory(&report);
    WorkshopSession *workshop =
        report.errors ? NULL
                      : workshop_session_open(&described, kind, find_drafts(session), &report);
    WorkshopRequest request = WORKSHOP_NO_REQUEST;
    while (workshop && request == WORKSHOP_NO_REQUEST && !report.errors) {
        request = workshop_session_run(workshop, job, session->files.descriptor);
        if (request == WORKSHOP_NO_REQUEST && !take_changed_files(session, workshop, &scripts))
            report_no_memory(&report);
    }
    if (!workshop || report.errors)
        game_say_error(game, &report);
    else if (request != WORKSHOP_CLOSE)
        *edit = take_edit(&workshop->screen, game->play.timeline->world);
    else if (workshop_is_changed(&workshop->screen) &&
             workshop->drafts->texts[workshop->screen.kind].length > 0)
        say_with_key(game, STYLE_PLAIN,
                     "Not applied. Your text is kept: ", kind == KIND_NONE ? "A" : "E",
                     "opens it again.");
    session->workshop.has_typed |= workshop && workshop->screen.area.content.version > 0;
    workshop_session_free(workshop);
    buffer_free(&scripts.stored);
    buffer_free(&scripts.current);
    return report.errors ? WORKSHOP_CLOSE : request;
}

static void edit_in_game(Session *session, KeyJob *job, KindId kind) {
    Edit edit = {0};
    const WorkshopRequest request = run_editor(session, job, kind, &edit);
    const bool saves = request == WORKSHOP_SAVE;
    session->workshop.saves_after_placing = saves;
    if (request != WORKSHOP_CLOSE && apply(session, &edit) &&
        !(edit.needs_placing && what_if_place(&session->game, edit.subject, edit.cell))) {
        if (saves || edit.text.length > 0)
            finish_edit(session, saves);
        else
            game_say_also(&session->game, STYLE_PLAIN, "The text was not changed.");
    }
    buffer_free(&edit.text);
}

bool session_workshop_serve(Session *session, KeyJob *job, Request request) {
    const Play *play = &session->game.play;
    if (request == REQUEST_SAVE_MAP)
        map_save(session, find_drafts(session));
    else if (request == REQUEST_AFTER_PLACING)
        finish_edit(session, session->workshop.saves_after_placing);
    else if (request == REQUEST_NEW_MONSTER)
        edit_in_game(session, job, KIND_NONE);
    else if (request == REQUEST_EDIT_RULES)
        edit_in_game(session, job, play->timeline->world->actors[play->selected].kind);
    else
        return false;
    return true;
}

void session_workshop_end(Session *session, Buffer *exit_message, Report *report) {
    SessionWorkshop *workshop = &session->workshop;
    if (rule_drafts_flush(&workshop->drafts, report) && workshop->has_typed &&
        rule_drafts_are_stored(&workshop->drafts) &&
        rule_drafts_first(&workshop->drafts) != KIND_NONE)
        buffer_printf(exit_message,
                      "%sYour rule text is not in the map yet; step mode will offer it again.",
                      exit_message->length > 0 ? "\n" : "");
    rule_drafts_free(&workshop->drafts);
    buffer_free(&workshop->base);
}
