/* What each key does in the menu, and the hint bar that says so. */
#include "ui/menu/menu.h"

#include "base/int.h"
#include "ui/widgets/page.h"

enum { PAGE_STEP = 10 };

typedef enum {
    DO_UP = MENU_RENAME + 1,
    DO_DOWN,
    DO_PAGE_UP,
    DO_PAGE_DOWN,
    DO_ENTER_LIST,
    DO_HELP,
    DO_LEAVE
} MenuAction;
typedef enum {
    HINT_FRONT = 1,
    HINT_GUEST = 2,
    HINT_INNER = 4,
    HINT_GAME = 8,
    HINT_EDITABLE = 16
} MenuHint;

static const Binding MENU_KEYS[] = {
    {{INPUT_UP, 'k', '8'}, DO_UP, "Up Down", NULL, "choose", HINT_ALWAYS},
    {{INPUT_DOWN, 'j', '2', INPUT_TAB}, DO_DOWN, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_UP}, DO_PAGE_UP, NULL, NULL, NULL, 0},
    {{INPUT_PAGE_DOWN}, DO_PAGE_DOWN, NULL, NULL, NULL, 0},
    {{INPUT_RIGHT, 'l', '6'}, DO_ENTER_LIST, NULL, NULL, NULL, 0},
    {{INPUT_ESCAPE, INPUT_LEFT, INPUT_BACKSPACE, '4'}, MENU_BACK, NULL, NULL, NULL, 0},
    {{'?'}, DO_HELP, NULL, NULL, NULL, 0},
    {{'h'}, MENU_SCORES, NULL, NULL, NULL, 0},
    {{'s'}, MENU_STEP, "s", NULL, "step mode", HINT_GAME},
    {{'e'}, MENU_EDIT, "e", NULL, "edit", HINT_EDITABLE},
    {{'w'}, MENU_WATCH, "w", NULL, "watch", HINT_GUEST},
    {{'n'}, MENU_RENAME, "n", NULL, "name", HINT_GUEST},
    {{'u'}, MENU_UNICODE, "u", NULL, "Unicode", HINT_GUEST},
    {{INPUT_ENTER, ' '}, MENU_OPEN, "Enter", NULL, "open", HINT_ALWAYS},
    {{'q'}, DO_LEAVE, "q", NULL, "back", HINT_INNER},
    {{'q'}, DO_LEAVE, "q", NULL, "quit", HINT_FRONT},
    {{0}, 0, NULL, NULL, NULL, 0},
};

static bool is_editable(const Menu *menu) {
    const ItemType type = menu->items[menu->chosen].type;
    return !menu->guest && (type == ITEM_SHIPPED || type == ITEM_OWN);
}

static MenuChoice ask(Menu *menu, MenuChoice choice, const char *label) {
    menu->asking = choice;
    menu->prompt = prompt_start(label);
    return MENU_STAY;
}

static MenuChoice choose(Menu *menu, MenuChoice choice) {
    const ItemType type = menu->items[menu->chosen].type;
    menu->page_scroll = 0;
    if ((choice > MENU_QUIT && !menu->guest) || (choice == MENU_EDIT && !is_editable(menu)) ||
        (choice == MENU_STEP && type > ITEM_OWN))
        return MENU_STAY;
    if (choice == MENU_RENAME)
        return ask(menu, choice, "New name:");
    if (choice != MENU_OPEN)
        return choice;
    menu->shows_help = type == ITEM_HELP;
    return type == ITEM_DESCENT_BY_SEED ? ask(menu, choice, "Seed:")
           : type == ITEM_SCORES        ? MENU_SCORES
           : type == ITEM_HELP          ? MENU_STAY
                                        : choice;
}

static void move_choice(Menu *menu, MenuAction action) {
    const int32_t count = (int32_t)menu->count;
    const int32_t at = (int32_t)menu->chosen;
    if (action == DO_UP || action == DO_DOWN)
        menu->chosen = (size_t)((at + (action == DO_UP ? count - 1 : 1)) % count);
    else
        menu->chosen =
            (size_t)int_clamp(at + (action == DO_PAGE_UP ? -PAGE_STEP : PAGE_STEP), 0, count - 1);
}

MenuChoice menu_key(Menu *menu, Key key) {
    menu->notice[0] = '\0';
    if (menu->asking != MENU_STAY) {
        const PromptState state = prompt_key(&menu->prompt, key);
        if (state == PROMPT_CANCELLED)
            menu->asking = MENU_STAY;
        return state == PROMPT_ENTERED ? menu->asking : MENU_STAY;
    }
    if (menu->scores || menu->shows_help) {
        if (!page_key(&menu->page_scroll, key)) {
            menu->scores = NULL;
            menu->shows_help = false;
        }
        return MENU_STAY;
    }
    const int action = keys_action(MENU_KEYS, key);
    if (action < DO_UP)
        return choose(menu, (MenuChoice)action);
    if (action == DO_LEAVE)
        return menu->list == LIST_FRONT ? MENU_QUIT : MENU_BACK;
    if (action == DO_ENTER_LIST)
        return menu->items[menu->chosen].type == ITEM_LIST ? MENU_OPEN : MENU_STAY;
    menu->page_scroll = 0;
    menu->shows_help = action == DO_HELP;
    if (action != DO_HELP)
        move_choice(menu, (MenuAction)action);
    return MENU_STAY;
}

void menu_draw_foot(const Menu *menu, Pen pen) {
    unsigned situation =
        menu->list == LIST_FRONT ? HINT_FRONT | (menu->guest ? HINT_GUEST : 0) : HINT_INNER;
    if (menu->list != LIST_FRONT && menu->items[menu->chosen].type <= ITEM_OWN &&
        menu->list != LIST_DESCENT)
        situation |= HINT_GAME | (is_editable(menu) ? HINT_EDITABLE : 0);
    if (menu->asking != MENU_STAY)
        prompt_draw(&menu->prompt, pen);
    else
        keys_draw_hints(MENU_KEYS, NULL, situation, pen);
}
