/* The menu: a list down the left, and a preview of the chosen row. */
#ifndef OWLBEAST_UI_MENU_MENU_H
#define OWLBEAST_UI_MENU_MENU_H

#include "ui/menu/news.h"
#include "ui/term/canvas.h"
#include "ui/term/keymap.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/viewport.h"
#include "world/world.h"

/* The menu's owner defines this. */
typedef struct MenuList MenuList;

typedef enum {
    ITEM_SAVE,
    ITEM_SHIPPED,
    ITEM_OWN,
    ITEM_SEEDED,    /* a game that is generated from a seed */
    ITEM_ASKS_SEED, /* the same, but the seed is asked for at a prompt */
    ITEM_DAILY,     /* one of a server's games of the day, which is never previewed */
    ITEM_ACTION,    /* its list acts on it, after asking any `question` */
    ITEM_DRAFT,     /* a guest's; its list opens it, or deletes it */
    ITEM_LIST,
    ITEM_SCORES,
    ITEM_HELP,
} ItemType;

typedef struct {
    ItemType type;
    const char *path;     /* of the save or map that it opens or shows, or NULL */
    uint64_t seed;        /* of ITEM_SEEDED; 0 for a fresh one */
    int32_t variant;      /* the list's own way to tell apart its rows that have no file */
    const MenuList *list; /* the one that ITEM_LIST leads to */
    const char *heading;  /* shown on the line above it, or NULL */
    const char *question; /* the prompt of an ITEM_ACTION, or NULL */
    char label[NAME_SIZE];
    char tag[WORD_SIZE]; /* shown at the right of the row */
    bool is_done;
    bool is_setting; /* the tag is its value, which Enter changes */
    char about[MESSAGE_SIZE];
} MenuItem;

/* What a key asks of the owner. */
typedef enum {
    MENU_STAY,
    MENU_OPEN, /* for a row that asks something, with what is in the prompt */
    MENU_STEP,
    MENU_EDIT,
    MENU_DELETE, /* if what is in the prompt confirms it */
    MENU_SETTINGS,
    MENU_BACK,
    MENU_SCORES,
    MENU_QUIT,
    MENU_SPECTATE,
    MENU_UNICODE,
    MENU_RENAME, /* to what is in the prompt */
    MENU_LEVEL,  /* only for `asking`: the prompt is for a level's number */
} MenuChoice;

/* It borrows everything. There is at least one item. */
typedef struct {
    const char *title; /* NULL for the front list */
    const MenuItem *items;
    size_t count, chosen;
    const char *footnote[2]; /* paragraphs to show below the rows, or NULL */
    bool has_chapters; /* each heading begins a chapter, and all but the chosen one are folded */
    bool hides_step_mode;
    bool may_copy;        /* a guest may edit a copy of a map */
    const Keymap *keymap; /* for the help page */
    const World *preview; /* of the chosen item, or NULL */
    const char *note;     /* about the chosen item, such as why it does not load */
    Camera camera;        /* for the preview */
    uint32_t level;       /* of the chosen map, from 1; 0 until another than the first is chosen */
    uint32_t level_count; /* in its file, as far as the owner has found out */
    int scroll;

    const char *guest; /* the name of a host's guest, or NULL */
    const News *news;  /* for a guest's front list, or NULL */
    bool shows_help;
    int page_scroll;
    MenuChoice asking; /* what the prompt is for; MENU_STAY while it is shut */
    Prompt prompt;
    char notice[MESSAGE_SIZE]; /* shown until the next key */
} Menu;

/* Whether it is a save or a map, and so has a game of its own to preview. */
bool menu_item_is_game(const MenuItem *item);
/* Whether the key needs `level_count` to be up to date. */
bool menu_key_is_for_levels(Key key);
/* The item whose heading this one comes under, and the item after the last under that heading. */
size_t menu_chapter_start(const Menu *menu, size_t index);
size_t menu_chapter_end(const Menu *menu, size_t index);
MenuChoice menu_key(Menu *menu, Key key);
/* The key bar, or the prompt. */
void menu_draw_foot(const Menu *menu, Pen pen);
/* Also scrolls the list, to keep the chosen row in view. */
void menu_draw_list(Menu *menu, Canvas *canvas, Rect area);
void menu_draw(Menu *menu, Canvas *canvas);

#endif
