/* What each key does in the menu, and the key bar that says so. */
#include "ui/menu/menu.h"

#include "base/int.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

enum { PAGE_STEP = 10 };

/* When the key bar shows a tip. Several hold at once. */
typedef enum {
    WHEN_FRONT = 1 << 0,
    WHEN_FRONT_FOR_GUEST = 1 << 1,
    WHEN_INNER_LIST = 1 << 2,
    WHEN_ON_GAME = 1 << 3,
    WHEN_EDITABLE = 1 << 4,
    WHEN_COLLECTION = 1 << 5,
    WHEN_CHAPTERS = 1 << 6,
    WHEN_COPYABLE = 1 << 7,
    WHEN_ON_DRAFT = 1 << 8,
    WHEN_ON_SETTING = 1 << 9, /* in place of WHEN_INNER_LIST */
} MenuSituation;

typedef struct {
    Binding binding;
    MenuChoice (*handler)(Menu *menu); /* NULL if the key only gives `choice` */
    MenuChoice choice;
    bool is_for_guests;
} MenuKey;

static const MenuItem *chosen_item(const Menu *menu) {
    return &menu->items[menu->chosen];
}

bool menu_item_is_game(const MenuItem *item) {
    return item->type == ITEM_SAVE || item->type == ITEM_SHIPPED || item->type == ITEM_OWN;
}

size_t menu_chapter_start(const Menu *menu, size_t index) {
    while (index > 0 && !menu->items[index].heading)
        index--;
    return index;
}

size_t menu_chapter_end(const Menu *menu, size_t index) {
    size_t end = index + 1;
    while (end < menu->count && !menu->items[end].heading)
        end++;
    return end;
}

static bool is_editable(const Menu *menu) {
    const ItemType type = chosen_item(menu)->type;
    return (!menu->guest || menu->may_copy) && (type == ITEM_SHIPPED || type == ITEM_OWN);
}

static MenuChoice ask(Menu *menu, MenuChoice choice, const char *label) {
    menu->asking = choice;
    menu->prompt = prompt_start(label);
    return MENU_STAY;
}

/* Up and Down go round from one end of the list to the other. PgUp and PgDn stop at the ends. */
static MenuChoice move_by(Menu *menu, int32_t rows, bool wraps) {
    const int32_t count = (int32_t)menu->count;
    const int32_t to = (int32_t)menu->chosen + rows;
    menu->chosen = (size_t)(wraps ? (to + count) % count : int_clamp(to, 0, count - 1));
    menu->level = menu->level_count = 0;
    return MENU_STAY;
}

static MenuChoice up(Menu *menu) {
    return move_by(menu, -1, true);
}

static MenuChoice down(Menu *menu) {
    return move_by(menu, 1, true);
}

/* Chooses the first level of a chapter that has not been won, or its first if all have. */
static MenuChoice go_to_chapter_of(Menu *menu, size_t index) {
    const size_t start = menu_chapter_start(menu, index);
    const size_t end = menu_chapter_end(menu, index);
    size_t open = start;
    while (open < end && menu->items[open].is_done)
        open++;
    return move_by(menu, (int32_t)(open < end ? open : start) - (int32_t)menu->chosen, false);
}

static MenuChoice previous_chapter(Menu *menu) {
    const size_t start = menu_chapter_start(menu, menu->chosen);
    return go_to_chapter_of(menu, (start > 0 ? start : menu->count) - 1);
}

static MenuChoice next_chapter(Menu *menu) {
    const size_t end = menu_chapter_end(menu, menu->chosen);
    return go_to_chapter_of(menu, end < menu->count ? end : 0);
}

static MenuChoice page_up(Menu *menu) {
    return menu->has_chapters ? previous_chapter(menu) : move_by(menu, -PAGE_STEP, false);
}

static MenuChoice page_down(Menu *menu) {
    return menu->has_chapters ? next_chapter(menu) : move_by(menu, PAGE_STEP, false);
}

/* `step` is 1, or one less than the count. It goes round from the last level to the first. */
static MenuChoice step_level(Menu *menu, uint32_t step) {
    if (menu->level_count > 1)
        menu->level = ((menu->level ? menu->level - 1 : 0) + step) % menu->level_count + 1;
    return MENU_STAY;
}

static MenuChoice next_level(Menu *menu) {
    return menu->has_chapters ? next_chapter(menu) : step_level(menu, 1);
}

static MenuChoice previous_level(Menu *menu) {
    return menu->has_chapters ? previous_chapter(menu) : step_level(menu, menu->level_count - 1);
}

static MenuChoice ask_for_level(Menu *menu) {
    return menu->level_count > 1 ? ask(menu, MENU_LEVEL, "Level:") : MENU_STAY;
}

static MenuChoice go_to_typed_level(Menu *menu) {
    uint64_t level;
    Span text = span_of(menu->prompt.text);
    if (span_to_number(span_cut_word(&text), menu->level_count, &level) && level > 0) {
        menu->level = (uint32_t)level;
        menu->asking = MENU_STAY;
    } else {
        text_format(menu->notice, sizeof menu->notice, "Give a level from 1 to %" PRIu32 ".",
                    menu->level_count);
    }
    return MENU_STAY;
}

static MenuChoice enter_list(Menu *menu) {
    return chosen_item(menu)->type == ITEM_LIST ? MENU_OPEN : MENU_STAY;
}

static MenuChoice show_help(Menu *menu) {
    menu->shows_help = true;
    return MENU_STAY;
}

static MenuChoice zoom(Menu *menu) {
    char unused[HEADLINE_SIZE]; /* the menu's notice is for errors, and the preview speaks for
                                   itself */
    camera_zoom(&menu->camera, unused, sizeof unused);
    return MENU_STAY;
}

static MenuChoice open_in_step_mode(Menu *menu) {
    return menu_item_is_game(chosen_item(menu)) ? MENU_STEP : MENU_STAY;
}

static MenuChoice edit(Menu *menu) {
    return is_editable(menu) || chosen_item(menu)->type == ITEM_DRAFT ? MENU_EDIT : MENU_STAY;
}

static MenuChoice ask_to_delete(Menu *menu) {
    return chosen_item(menu)->type == ITEM_DRAFT
               ? ask(menu, MENU_DELETE, "To delete this draft for good, type yes:")
               : MENU_STAY;
}

static MenuChoice ask_for_name(Menu *menu) {
    return ask(menu, MENU_RENAME, "New name:");
}

static MenuChoice open_item(Menu *menu) {
    switch (chosen_item(menu)->type) {
    case ITEM_ASKS_SEED:
        return ask(menu, MENU_OPEN, "Seed:");
    case ITEM_ACTION:
        return chosen_item(menu)->question ? ask(menu, MENU_OPEN, chosen_item(menu)->question)
                                           : MENU_OPEN;
    case ITEM_SCORES:
        return MENU_SCORES;
    case ITEM_HELP:
        return show_help(menu);
    default:
        return MENU_OPEN;
    }
}

static MenuChoice leave(Menu *menu) {
    return menu->title ? MENU_BACK : MENU_QUIT;
}

/* clang-format off */
static const MenuKey MENU_ROWS[] = {
    {{.keys = {INPUT_UP, 'k', '8'}, .tips = {{"Up Down", "choose", WHEN_ALWAYS}}}, .handler = up},
    {{.keys = {INPUT_DOWN, 'j', '2', INPUT_TAB}}, .handler = down},
    {{.keys = {INPUT_PAGE_UP}}, .handler = page_up},
    {{.keys = {INPUT_PAGE_DOWN}}, .handler = page_down},
    {{.keys = {INPUT_RIGHT, 'l', '6'}}, .handler = enter_list},
    {{.keys = {INPUT_ESCAPE, INPUT_LEFT, INPUT_BACKSPACE, '4'}}, .choice = MENU_BACK},
    {{.keys = {'?'}}, .handler = show_help},
    {{.keys = {'v'}}, .handler = zoom},
    {{.keys = {'h'}}, .choice = MENU_SCORES},
    {{.keys = {']'}, .tips = {{"[ ]", "level", WHEN_COLLECTION},
                              {"[ ]", "chapter", WHEN_CHAPTERS}}}, .handler = next_level},
    {{.keys = {'['}}, .handler = previous_level},
    {{.keys = {'g'}, .tips = {{"g", "go to", WHEN_COLLECTION}}}, .handler = ask_for_level},
    {{.keys = {'s'}, .tips = {{"s", "step mode", WHEN_ON_GAME}}}, .handler = open_in_step_mode},
    {{.keys = {'e'}, .tips = {{"e", "edit", WHEN_EDITABLE},
                              {"e", "copy and change", WHEN_COPYABLE}}}, .handler = edit},
    {{.keys = {'D'}, .tips = {{"D", "delete", WHEN_ON_DRAFT}}}, .handler = ask_to_delete},
    {{.keys = {'w'}, .tips = {{"w", "watch", WHEN_FRONT_FOR_GUEST}}},
     .choice = MENU_SPECTATE, .is_for_guests = true},
    {{.keys = {'n'}, .tips = {{"n", "name", WHEN_FRONT_FOR_GUEST}}},
     .handler = ask_for_name, .is_for_guests = true},
    {{.keys = {'u'}, .tips = {{"u", "Unicode", WHEN_FRONT_FOR_GUEST}}},
     .choice = MENU_UNICODE, .is_for_guests = true},
    {{.keys = {'o'}, .tips = {{"o", "settings", WHEN_FRONT_FOR_GUEST}}},
     .choice = MENU_SETTINGS, .is_for_guests = true},
    {{.keys = {INPUT_ENTER, ' '}, .tips = {{"Enter", "open", WHEN_FRONT | WHEN_INNER_LIST},
                                           {"Enter", "change", WHEN_ON_SETTING}}},
     .handler = open_item},
    {{.keys = {'q'}, .tips = {{"q", "back", WHEN_INNER_LIST | WHEN_ON_SETTING},
                              {"q", "quit", WHEN_FRONT}}},
     .handler = leave},
};
/* clang-format on */
static const KeyTable MENU_KEYS = KEY_TABLE(MENU_ROWS);

bool menu_key_is_for_levels(Key key) {
    const MenuKey *row = keys_find(&MENU_KEYS, key);
    return row && (row->handler == next_level || row->handler == previous_level ||
                   row->handler == ask_for_level);
}

MenuChoice menu_key(Menu *menu, Key key) {
    menu->notice[0] = '\0';
    if (menu->asking != MENU_STAY) {
        const PromptState state = prompt_key(&menu->prompt, key);
        if (state == PROMPT_CANCELLED)
            menu->asking = MENU_STAY;
        if (state == PROMPT_ENTERED && menu->asking == MENU_LEVEL)
            return go_to_typed_level(menu);
        return state == PROMPT_ENTERED ? menu->asking : MENU_STAY;
    }
    if (menu->shows_help) {
        if (!page_key(&menu->page_scroll, key)) {
            menu->shows_help = false;
            menu->page_scroll = 0;
        }
        return MENU_STAY;
    }
    const MenuKey *row = keys_find(&MENU_KEYS, key);
    if (!row || (row->is_for_guests && !menu->guest))
        return MENU_STAY;
    return row->handler ? row->handler(menu) : row->choice;
}

static unsigned situation_of(const Menu *menu) {
    if (!menu->title)
        return WHEN_FRONT | (menu->guest ? WHEN_FRONT_FOR_GUEST : 0);
    if (chosen_item(menu)->is_setting)
        return WHEN_ON_SETTING;
    if (chosen_item(menu)->type == ITEM_DRAFT)
        return WHEN_INNER_LIST | WHEN_ON_DRAFT;
    if (menu->hides_step_mode || !menu_item_is_game(chosen_item(menu)))
        return WHEN_INNER_LIST;
    const unsigned editing = menu->guest ? WHEN_COPYABLE : WHEN_EDITABLE;
    return WHEN_INNER_LIST | WHEN_ON_GAME | (is_editable(menu) ? editing : 0) |
           (menu->level_count > 1 ? WHEN_COLLECTION : 0) | (menu->has_chapters ? WHEN_CHAPTERS : 0);
}

void menu_draw_foot(const Menu *menu, Pen pen) {
    if (menu->asking != MENU_STAY)
        prompt_draw(&menu->prompt, pen);
    else
        keys_draw_bar(&MENU_KEYS, NULL, situation_of(menu), pen);
}
