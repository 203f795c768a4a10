/* Opens the map editor on a guest's draft. */
#include "app/studio/studio.h"

#include "app/editor/edit_session.h"
#include "app/host/host_cost.h"
#include "app/studio/publish.h"
#include "base/int.h"
#include "descent/descent.h"

#include <string.h>

/* With square cells, a room of this size fits the editor in a window of 80 by 24. */
enum { NEW_WIDTH = 24, NEW_HEIGHT = 12 };

bool studio_open_draft(const Guest *guest, const MapName *name, Draft *draft, Report *report) {
    draft->name = *name;
    text_format(draft->greeting, sizeof draft->greeting,
                "Your draft is private, and is saved as you work. P publishes it.");
    return host_drafts_read(&guest->drafts, name, DRAFT_MAP, &draft->text, report);
}

static bool is_published_by(const Guest *guest, const MapName *name) {
    return host_maps_owner(&guest->host, name) == guest->account.id;
}

bool studio_new_draft(const Guest *guest, const MapName *name, Draft *draft, Report *report) {
    const int32_t side = (int32_t)guest->host.caps.of[CAP_MAP_SIDE];
    if (host_drafts_have(&guest->drafts, name, DRAFT_MAP))
        return report_error(report, place_of_file(NULL), "you have a draft called %s already",
                            name->text);
    if (host_maps_exists(&guest->host, name) || strcmp(name->text, DESCENT_NAME) == 0)
        return report_error(report, place_of_file(NULL),
                            "there is a map called %s already; choose another name", name->text);
    draft->name = *name;
    edit_session_write_room((Pos){int_min(NEW_WIDTH, side), int_min(NEW_HEIGHT, side)},
                            &draft->text);
    text_format(draft->greeting, sizeof draft->greeting,
                "Arrows move, # draws a wall, > the exit, and mc a monster. It is private, and "
                "saved as you work.");
    return host_drafts_may_add(&guest->drafts, report);
}

/* A map in someone else's format is turned into ours. Any other keeps its text and its comments. */
static bool write_for_editing(const MapFile *map, const Scenario *scenario, Buffer *text,
                              Report *report) {
    if (!scenario->origin.reading[0])
        return source_to_utf8(&(Source){.name = map->path.text, .text = buffer_span(&map->bytes)},
                              text, report);
    map_file_write_ours(scenario, false, text);
    return true;
}

/* A collection is copied one level at a time, so a copy of that never takes the original's name. */
static bool copy_loaded(const Guest *guest, const MapName *name, const MapFile *map,
                        const Scenario *scenario, Draft *draft, Report *report) {
    const bool is_own = is_published_by(guest, name) && scenario->origin.level_count <= 1;
    if (is_own && host_drafts_have(&guest->drafts, name, DRAFT_MAP))
        return studio_open_draft(guest, name, draft, report);
    draft->name = is_own ? *name : host_drafts_name_copy(&guest->drafts, name);
    text_format(draft->greeting, sizeof draft->greeting,
                "This is a private copy of %s, saved as you change it. P publishes it%s.",
                name->text, is_own ? " in its place" : "");
    return host_drafts_may_add(&guest->drafts, report) &&
           host_maps_fits_caps(&guest->host, scenario, report) &&
           write_for_editing(map, scenario, &draft->text, report);
}

bool studio_copy_map(const Guest *guest, const MapName *name, uint32_t level, Draft *draft,
                     Report *report) {
    MapFile map;
    const bool is_open = host_maps_open(&guest->host, name, &map, report);
    map.options.import.level = level;
    Scenario *scenario = is_open ? map_file_load(&map, DEFAULT_SEED, NULL, report) : NULL;
    const bool ok = scenario && copy_loaded(guest, name, &map, scenario, draft, report);
    scenario_free(scenario);
    map_file_close(&map);
    return ok;
}

static bool store_draft(void *context, const MapName *draft, Span text, Report *report) {
    const Guest *guest = context;
    return host_drafts_store(&guest->drafts, draft, text, report);
}

static bool fits_caps(void *context, const Scenario *scenario, Report *report) {
    const Guest *guest = context;
    return host_maps_fits_caps(&guest->host, scenario, report);
}

static bool prepare(void *context, const MapName *draft, SolveBudget budget,
                    Publication *publication, Report *report) {
    const Guest *guest = context;
    return publish_prepare(&guest->host, draft, budget, publication, report);
}

static bool publish(void *context, const MapName *name, const Publication *publication,
                    Report *report) {
    return publish_store(context, name, publication, report);
}

static EditHost edit_host_for(Guest *guest) {
    return (EditHost){.context = guest,
                      .hooks = &guest->hooks,
                      .caps = host_cost_work(&guest->host),
                      .solver_bytes = publish_solver_bytes(&guest->host),
                      .most_side = (int32_t)guest->host.caps.of[CAP_MAP_SIDE],
                      .store = store_draft,
                      .fits_caps = fits_caps,
                      .prepare = prepare,
                      .publish = publish};
}

bool studio_edit(Guest *guest, Terminal *terminal, const Draft *draft, Report *report) {
    const EditHost host = edit_host_for(guest);
    Buffer exit_message = {0};
    if (draft->text.failed)
        return report_no_memory(report);
    EditSession *session = edit_session_of_draft(
        &host, &guest->data, &draft->name, buffer_span(&draft->text), draft->greeting, report);
    if (session)
        edit_session_run(session, terminal, &exit_message, report);
    edit_session_free(session);
    buffer_free(&exit_message);
    return report->errors == 0;
}

bool studio_preview(Guest *guest, const MapName *name, MapFile *map, GameSource *source,
                    Report *report) {
    const EditHost host = edit_host_for(guest);
    *map = (MapFile){.options = {.adds_no_actors = true, .from = OWN_FORMAT}};
    path_format(&map->path, "%s", name->text);
    return host_drafts_read(&guest->drafts, name, DRAFT_MAP, &map->bytes, report) &&
           edit_host_start_game(&host, map, source, report);
}
