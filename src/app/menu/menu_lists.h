/* The menu's lists. Each is defined in a list_*.c, and has a row of LISTS in list_front.c. */
#ifndef OWLBEAST_APP_MENU_MENU_LISTS_H
#define OWLBEAST_APP_MENU_MENU_LISTS_H

#include "app/menu/menu_items.h"

extern const MenuList LIST_FRONT;
extern const MenuList LIST_CAMPAIGN, LIST_LESSONS;
extern const MenuList LIST_DESCENT, LIST_PUZZLES, LIST_TODAY;
extern const MenuList LIST_MAPS, LIST_SAVES, LIST_CLASSICS, LIST_CONTESTS;

/* The first level of the campaign that has not been won, or the very first if all have. */
const Source *list_campaign_next(const Progress *progress);
size_t list_campaign_wins(const Progress *progress);
/* Adds a guest's row for one of today's games, which says how their try stands. */
MenuItem *list_today_add_row(MenuItems *all, DailyKind kind);

#endif
