/* Saves a game's what-ifs into its map. Nothing is written unless the result loads. */
#include "app/session/map_save.h"

#include "app/disk/user_file.h"
#include "app/session/map_texts.h"
#include "load/rewrite/amend.h"

#include <unistd.h>

void map_save_note_base(Session *session) {
    buffer_free(&session->workshop.base);
    map_texts_add_scripts(session->map, session->game.play.timeline->world->rules,
                          &session->workshop.base);
    session->workshop.has_base = true;
}

bool map_save_is_possible(const Session *session) {
    const HostHooks *hooks = session->source->hooks;
    return session->source->mode != PLAY_MODE_TEST && (!hooks || hooks->workshop);
}

/* The map's own file; or beside it, for someone else's format; or else in the user's own folder. */
static bool choose_path(const Session *session, bool is_converted, Path *path, Report *report) {
    const MapFile *map = session->map;
    const bool is_on_disk = map && map->on_disk;
    if (is_on_disk && !is_converted && files_can_replace(map->path.text)) {
        *path = map->path;
        return true;
    }
    MapFile original = {.on_disk = is_on_disk && is_converted &&
                                   access(path_folder(map->path.text).text, W_OK) == 0};
    path_format(&original.path, "%s",
                map ? map->path.text : session->game.play.timeline->world->scenario->origin.file);
    return map_file_choose_copy(&original, session->data, path, report);
}

/* A copy becomes the session's map, for retries, reloads and later saves. */
static bool write_map_file(Session *session, const MapTexts *texts, Path *path, Report *report) {
    if (!choose_path(session, texts->is_converted, path, report) ||
        !user_file_store(path->text, &texts->after[0], report))
        return false;
    if (session->map && span_equals(span_of(session->map->path.text), path->text))
        return true;
    if (!session->map || texts->is_converted) {
        map_file_close(&session->next_map);
        session->next_map = (MapFile){.options = texts->options};
        session->map = &session->next_map;
    }
    session->map->path = *path;
    session->map->on_disk = true;
    file_watch_add(&session->files, path->text);
    return true;
}

/* The map is written first, because another file may name a monster that is new in it. Leaves in
 * `where` the last file that was written. */
static bool write_files(Session *session, const MapTexts *texts, Path *where, Report *report) {
    for (size_t i = 1; i < texts->count; i++) {
        const char *path = map_texts_path(texts, i);
        if (map_texts_is_changed(texts, i) && !(files_is_ordinary(path) && files_can_replace(path)))
            return report_error(report, place_of_file(path),
                                "this is not a file that you can write");
    }
    bool ok = !map_texts_is_changed(texts, 0) || write_map_file(session, texts, where, report);
    for (size_t i = 1; ok && i < texts->count; i++)
        if (map_texts_is_changed(texts, i))
            ok = path_format(where, "%s", map_texts_path(texts, i)) &&
                 user_file_store(where->text, &texts->after[i], report);
    return ok;
}

static void say_saved(Session *session, const Path *where, bool is_copy) {
    const char *name = text_file_name(where->text);
    Path own;
    if (is_copy && data_folder_path(session->data, "maps/", &own) &&
        span_starts_with(span_of(where->text), own.text))
        game_say(&session->game, STYLE_GOOD,
                 "Saved as a map of your own. To play it: owlbeast step %.*s",
                 (int)(span_of(name).length - span_of(".map").length), name);
    else
        game_say(&session->game, STYLE_GOOD, "Saved %s%s.", is_copy ? "as " : "", name);
}

/* The files are read again, but the game has their changes already and so is not reloaded. */
static void store_locally(Session *session, const MapTexts *texts, Report *report) {
    const Path original = session->map ? session->map->path : (Path){""};
    Path where;
    const bool is_written = write_files(session, texts, &where, report);
    file_watch_changed(&session->files);
    if (!is_written || !session->map)
        return;
    scenario_free(session->last_good);
    session->last_good = NULL;
    scenario_free(map_file_load(session->map, DEFAULT_SEED, NULL, &(Report){0}));
    map_save_note_base(session);
    const bool is_copy = !span_equals(span_of(original.text), session->map->path.text);
    say_saved(session, is_copy ? &session->map->path : &where, is_copy);
}

static void store_for_guest(Session *session, const MapTexts *texts, Report *report) {
    const WorkshopStore *store = session->source->hooks->workshop;
    MapName name = map_name_of(session->game.play.timeline->world->scenario);
    if (store->save_map(store->context, &name, buffer_span(&texts->after[0]), report))
        game_say(&session->game, STYLE_GOOD, "Saved %s.%s", name.text,
                 store->advice ? store->advice : "");
}

static void drop_saved_drafts(const Timeline *timeline, RuleDrafts *drafts) {
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const char *text = drafts->texts[id].length > 0 ? what_if_text_of(timeline, id) : NULL;
        if (text && rule_drafts_has(drafts, id, span_of(text)))
            rule_drafts_keep(drafts, id, span_of(""), &(Report){0});
    }
}

static void say_what_differs(Game *game, Placings placings, const Scenario *saved) {
    if (amend_files(NULL, 0, saved->rules, game->play.timeline->world->rules))
        game_say_also(game, STYLE_WARNING, "It loads with other rules than these: R shows them.");
    if (placings.crowded_out > 0)
        game_say_also(game, STYLE_WARNING,
                      "Left out: %zu added monster%s whose cell is taken at the start.",
                      placings.crowded_out, text_plural(placings.crowded_out));
    if (placings.has_others)
        game_say_also(game, STYLE_WARNING, "What-ifs on single actors are not saved.");
}

static void store_changes(Session *session, const MapTexts *texts, Report *report) {
    bool has_news = false;
    for (size_t i = 0; i < texts->count; i++)
        has_news |= map_texts_is_changed(texts, i);
    if (!has_news)
        game_say(&session->game, STYLE_PLAIN, "There is nothing new to save.");
    else if (session->source->hooks)
        store_for_guest(session, texts, report);
    else
        store_locally(session, texts, report);
}

void map_save(Session *session, RuleDrafts *drafts) {
    Game *game = &session->game;
    if (!map_save_is_possible(session)) {
        game_say(game, STYLE_WARNING, "%s",
                 session->source->mode != PLAY_MODE_TEST
                     ? "This server does not keep your maps. Your changes are saved with this game."
                     : "Test play saves nothing. Your text is kept for the editor.");
        return;
    }
    if (!session->workshop.has_base)
        map_save_note_base(session);
    MapTexts texts = {0};
    Report report = {0};
    Scenario *saved = map_texts_compose(&texts, session->map, game->play.timeline,
                                        &session->workshop.base, &report);
    if (saved)
        store_changes(session, &texts, &report);
    if (saved && !report.errors) {
        drop_saved_drafts(game->play.timeline, drafts);
        say_what_differs(game, texts.placings, saved);
    } else {
        char error[HEADLINE_SIZE];
        problem_brief(report_first_error(&report), error, sizeof error);
        game_say(game, STYLE_BAD, "Not saved: %s", error);
    }
    scenario_free(saved);
    map_texts_free(&texts);
}
