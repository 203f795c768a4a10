/* The menu's lists. Each is defined in a list_*.c, and has a row of LISTS in list_front.c. */
#ifndef OWLBEAST_APP_MENU_MENU_LISTS_H
#define OWLBEAST_APP_MENU_MENU_LISTS_H

#include "app/menu/menu_items.h"

extern const MenuList LIST_FRONT;
extern const MenuList LIST_CAMPAIGN, LIST_LESSONS;
extern const MenuList LIST_DESCENT, LIST_PUZZLES, LIST_TODAY;
extern const MenuList LIST_MAPS, LIST_SAVES, LIST_CLASSICS, LIST_CONTESTS;
extern const MenuList LIST_WORKSHOP, LIST_SETTINGS; /* for guests alone */

/* The first level of the campaign that has not been won, or the very first if all have. */
const Source *list_campaign_next(const Progress *progress);
size_t list_campaign_wins(const Progress *progress);
/* Adds a guest's row for one of today's games, which says how their try stands. */
MenuItem *list_today_add_row(MenuItems *all, DailyKind kind);

/* Adds a row for each map that has been published on the guest's host, with its author, its plays
 * and its record. */
void list_maps_add_published(MenuItems *all, const char *heading, bool only_the_guests);
/* Loads an ITEM_DRAFT to show. Close the map whatever this returns. */
bool list_workshop_preview(Guest *guest, const MenuItem *row, MapFile *map, GameSource *source,
                           Report *report);
/* Runs the editor on a guest's copy of a map. */
bool list_workshop_copy(Guest *guest, Terminal *terminal, const MapName *map, uint32_t level,
                        Report *report);

#endif
