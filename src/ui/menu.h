/* The menu: saved games and maps down the left, and a preview of the chosen one. */
#ifndef OWLBEAST_UI_MENU_H
#define OWLBEAST_UI_MENU_H

#include "ui/input.h"
#include "ui/lines.h"
#include "ui/prompt.h"
#include "world/world.h"

typedef enum { MENU_SAVE, MENU_SHIPPED, MENU_OWN } MenuGroup;

typedef struct {
    MenuGroup group;
    const char *path;
    char label[NAME_SIZE];
} MenuItem;

/* Those after MENU_QUIT are for guests alone. */
typedef enum {
    MENU_STAY,
    MENU_PLAY,
    MENU_STEP,
    MENU_EDIT,
    MENU_QUIT,
    MENU_WATCH,
    MENU_SCORES,
    MENU_UNICODE,
    MENU_RENAME, /* to what is in the prompt */
} MenuChoice;

/* It borrows everything. There is at least one item. */
typedef struct {
    const MenuItem *items;
    size_t count, chosen;
    const char *own_folder;
    const World *preview; /* of the chosen item, or NULL if it does not load */
    const char *note;     /* why not, or what else there is to say of it */
    int scroll;

    const char *guest;  /* the name of a host's guest, or NULL */
    const char *scores; /* a page that is open, or NULL */
    int page_scroll;
    bool naming;
    Prompt prompt;
    char notice[MESSAGE_SIZE]; /* stands until the next key */
} Menu;

MenuChoice menu_key(Menu *menu, Key key);
void menu_draw(Menu *menu, Canvas *canvas);

#endif
