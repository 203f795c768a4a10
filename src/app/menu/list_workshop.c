/* A guest's workshop: their drafts, and the maps that they have published. */
#include "app/menu/menu_lists.h"
#include "app/studio/studio.h"

static const char ABOUT_WORKSHOP[] =
    "Draw a map, write its monsters, and publish it for everyone here. Your drafts are private.";

/* The `variant` of a row that is not a published map. */
typedef enum { ROW_NEW_MAP, ROW_DRAFT, ROW_RULE_TEXT } WorkshopRow;

static const char *describe_rule_text(const Guest *guest, const MapName *name) {
    return host_maps_exists(&guest->host, name)
               ? "Text that you typed for this map's monsters. Open the map with s, and press E."
               : "An answer that you typed for a contest, or text for a map that has gone.";
}

static void add_drafts(MenuItems *all, DraftPart part, const char *heading) {
    const GuestDrafts *drafts = &all->guest->drafts;
    Listing files = {0};
    host_drafts_list(drafts, part, &files);
    for (size_t i = 0; i < files.count; i++) {
        const MapName name = host_drafts_name_of(files.paths[i]);
        if (part == DRAFT_RULE_TEXT && host_drafts_have(drafts, &name, DRAFT_MAP))
            continue;
        MenuItem *row =
            menu_items_add(all, ITEM_DRAFT, name.text,
                           part == DRAFT_MAP ? "" : describe_rule_text(all->guest, &name));
        row->variant = part == DRAFT_MAP ? ROW_DRAFT : ROW_RULE_TEXT;
        row->heading = heading;
        heading = NULL;
    }
    listing_free(&files);
}

static void add_workshop(MenuItems *all) {
    MenuItem *row = menu_items_add(all, ITEM_ACTION, "A new map", ABOUT_WORKSHOP);
    row->question = "Its name:";
    row->variant = ROW_NEW_MAP;
    add_drafts(all, DRAFT_MAP, "Your drafts");
    add_drafts(all, DRAFT_RULE_TEXT, "Unsaved rule text");
    list_maps_add_published(all, "Published by you", true);
    all->footnote[0] = "On any map in the other lists, e makes a copy for you to change.";
}

static bool is_offered(const MenuItems *all) {
    return all->guest && all->guest->hooks.workshop;
}

static bool open_row(const Guest *guest, const MenuAction *action, Draft *draft, Report *report) {
    MapName name;
    if (action->row->variant == ROW_NEW_MAP)
        return map_name_read(&name, action->typed, report) &&
               studio_new_draft(guest, &name, draft, report);
    name = map_name_of_file(action->row->label);
    if (action->row->variant == ROW_DRAFT)
        return studio_open_draft(guest, &name, draft, report);
    return report_error(report, place_of_file(NULL),
                        "this is rule text, and not a map; D deletes it");
}

static bool act(const MenuAction *action, Report *report) {
    if (action->choice == MENU_DELETE) {
        const MapName name = map_name_of_file(action->row->label);
        return text_same_ignoring_case(action->typed, "yes")
                   ? host_drafts_remove(&action->guest->drafts, &name, report)
                   : report_error(report, place_of_file(NULL), "type yes, or press Esc to keep it");
    }
    Draft draft = {0};
    const bool ok = open_row(action->guest, action, &draft, report) &&
                    studio_edit(action->guest, action->terminal, &draft, report);
    buffer_free(&draft.text);
    return ok;
}

bool list_workshop_preview(Guest *guest, const MenuItem *row, MapFile *map, GameSource *source,
                           Report *report) {
    const MapName name = map_name_of_file(row->label);
    return row->variant == ROW_DRAFT && studio_preview(guest, &name, map, source, report);
}

bool list_workshop_copy(Guest *guest, Terminal *terminal, const MapName *map, uint32_t level,
                        Report *report) {
    Draft draft = {0};
    const bool ok = studio_copy_map(guest, map, level, &draft, report) &&
                    studio_edit(guest, terminal, &draft, report);
    buffer_free(&draft.text);
    return ok;
}

const MenuList LIST_WORKSHOP = {
    .title = "Workshop",
    .about = ABOUT_WORKSHOP,
    .add_rows = add_workshop,
    .is_offered = is_offered,
    .act = act,
    .keeps_row = true,
};
