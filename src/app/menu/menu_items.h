/* The rows of each of the menu's lists. */
#ifndef OWLBEAST_APP_MENU_MENU_ITEMS_H
#define OWLBEAST_APP_MENU_MENU_ITEMS_H

#include "app/host/guest.h"
#include "app/store/progress.h"
#include "ui/menu/menu.h"

/* Starts as {0}. The items borrow their paths from the listings. */
typedef struct {
    MenuItem *items;
    size_t count;
    size_t suggested; /* the row to start on */
    Listing saves, own_maps;
    Path own_folder;
    Progress progress;
} MenuItems;

/* Reads the data folder afresh. False when memory runs out; a progress file that cannot be read is
 * merely reported. The list may turn out empty. */
bool menu_items_gather(MenuItems *all, MenuList list, const DataFolder *data, const Guest *guest,
                       Report *report);
void menu_items_free(MenuItems *all);

#endif
