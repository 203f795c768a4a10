/* The rows of the list that the menu is showing, and what describes each of its lists. */
#ifndef OWLBEAST_APP_MENU_MENU_ITEMS_H
#define OWLBEAST_APP_MENU_MENU_ITEMS_H

#include "app/guest/guest.h"
#include "app/store/daily_name.h"
#include "app/store/progress.h"
#include "ui/menu/menu.h"

/* Starts as {0}. The items borrow their paths from the listings. */
typedef struct {
    MenuItem *items;
    size_t count, capacity;
    size_t suggested;        /* the row to start on */
    const char *footnote[2]; /* paragraphs to show below the rows, or NULL */
    bool failed;             /* memory ran out */
    MenuItem spare;          /* stands in for a row that could not be added */

    /* What the rows are made from. */
    const DataFolder *data;
    const Guest *guest; /* NULL unless the player is a host's guest */
    size_t played_row;  /* the row whose game the player has just left, or else 0 */
    Listing saves, own_maps;
    Path own_folder;
    Progress progress;
} MenuItems;

/* What a guest has asked of an ITEM_ACTION or an ITEM_DRAFT. */
typedef struct {
    Guest *guest;
    Terminal *terminal;
    const MenuItem *row;
    MenuChoice choice; /* MENU_OPEN, MENU_EDIT or MENU_DELETE */
    const char *typed; /* the answer, if the menu has asked a question */
} MenuAction;

/* A list that the front list leads to. Every function but `add_rows` may be NULL. */
struct MenuList {
    const char *title, *about;
    void (*add_rows)(MenuItems *all);
    /* Whether the front list has a row for it. By default it has. */
    bool (*is_offered)(const MenuItems *all);
    /* Adds to that row a tag, or the name of a shipped map to preview. */
    void (*describe)(const MenuItems *all, MenuItem *row);
    /* What Enter does with a guest's map, in place of playing it. */
    bool (*open_for_guest)(Guest *guest, Terminal *terminal, const char *map, Report *report);
    /* These two serve the rows that have no file. The first makes a game to show beside a row, and
     * is also given the list's row in the front list. The second makes the game to play. */
    bool (*preview)(const MenuItem *row, GameSource *source, Report *report);
    bool (*start)(const MenuItem *row, uint64_t seed, GameSource *source, Report *report);
    /* It may take over the screen. If it succeeds the rows are made afresh, and if not, any prompt
     * stays open. */
    bool (*act)(const MenuAction *action, Report *report);
    bool keeps_row;       /* after a game, the same row is chosen, and not `suggested` */
    bool hides_step_mode; /* the key bar does not offer it */
    bool has_chapters;    /* each heading begins a chapter */
};

/* Empties the list, and reads the data folder afresh. A progress file that cannot be read is
 * reported, and counts as empty. */
void menu_items_begin(MenuItems *all, const DataFolder *data, const Guest *guest, Report *report);
void menu_items_free(MenuItems *all);
/* These two never return NULL. The row is valid until the next is added. */
MenuItem *menu_items_add(MenuItems *all, ItemType type, const char *label, const char *about);
/* Adds a row for a save or a map, labelled with its file's name. */
MenuItem *menu_items_add_file(MenuItems *all, ItemType type, const char *path);

#endif
