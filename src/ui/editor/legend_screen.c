/* What each key does on the legend screen. */
#include "ui/editor/legend_screen.h"

#include "ui/widgets/page.h"

typedef struct {
    Binding binding;
    LegendRequest (*handler)(LegendScreen *screen); /* NULL if the key only gives `request` */
    LegendRequest request;
} LegendKey;

void legend_screen_show(LegendScreen *screen, const Legend *reading) {
    for (size_t i = 0; i < screen->rows.count; i++)
        screen->rows.entries[i].count = 0;
    for (size_t i = 0; i < reading->count; i++) {
        LegendEntry *row = legend_set(&screen->rows, reading->entries[i].symbol, MEANING_NONE);
        if (row)
            *row = reading->entries[i];
    }
}

static LegendRequest set_meaning(LegendScreen *screen, char meaning) {
    LegendEntry *row = &screen->rows.entries[screen->chosen];
    row->meaning = meaning;
    /* There is one player, so a symbol that was chosen for it before goes back to its guess. */
    size_t kept = 0;
    for (size_t i = 0; i < screen->edits.count; i++)
        if (meaning != '@' || screen->edits.entries[i].meaning != '@')
            screen->edits.entries[kept++] = screen->edits.entries[i];
    screen->edits.count = kept;
    legend_set(&screen->edits, row->symbol, meaning);
    return LEGEND_RELOAD;
}

/* Goes round the terrain, the items, the player and the monsters. `step` is 1 or -1. */
static LegendRequest cycle(LegendScreen *screen, int step) {
    char meanings[LEGEND_CAPACITY];
    int count = 0;
    while ((meanings[count] = legend_named_meaning((size_t)count)) != MEANING_NONE)
        count++;
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
        if (screen->preview->rules->kinds[id])
            meanings[count++] = kind_glyph(id);
    int now = 0;
    while (now < count && meanings[now] != screen->rows.entries[screen->chosen].meaning)
        now++;
    return set_meaning(screen, meanings[(now + count + step) % count]);
}

static LegendRequest next_meaning(LegendScreen *screen) {
    return cycle(screen, 1);
}

static LegendRequest previous_meaning(LegendScreen *screen) {
    return cycle(screen, -1);
}

static LegendRequest up(LegendScreen *screen) {
    screen->chosen = (screen->chosen + screen->rows.count - 1) % screen->rows.count;
    return LEGEND_NO_REQUEST;
}

static LegendRequest down(LegendScreen *screen) {
    screen->chosen = (screen->chosen + 1) % screen->rows.count;
    return LEGEND_NO_REQUEST;
}

static LegendRequest ask_for_monster(LegendScreen *screen) {
    screen->is_choosing_monster = true;
    notice_say(&screen->notice, STYLE_KEY,
               "Which monster? Type its letter, such as h for a hound.");
    return LEGEND_NO_REQUEST;
}

static LegendRequest undo_all(LegendScreen *screen) {
    screen->edits.count = 0;
    return LEGEND_RELOAD;
}

static LegendRequest show_help(LegendScreen *screen) {
    screen->shows_help = true;
    screen->page_scroll = 0;
    return LEGEND_NO_REQUEST;
}

/* clang-format off */
static const LegendKey LEGEND_ROWS[] = {
    {{.keys = {INPUT_ENTER}, .help = {"Enter", "go back to the map, read in this way"},
      .tips = {{"Enter", "use", WHEN_ALWAYS}}}, .request = LEGEND_USE},
    {{.keys = {'s', INPUT_CONTROL('s')}, .help = {"s", "the same, and save a copy in our format"},
      .tips = {{"s", "save", WHEN_ALWAYS}}}, .request = LEGEND_SAVE},
    {{.keys = {INPUT_UP, 'k'}, .help = {"Up Down", "choose a symbol"}}, .handler = up},
    {{.keys = {INPUT_DOWN, 'j', INPUT_TAB}}, .handler = down},
    {{.keys = {INPUT_RIGHT, 'l', ' '}, .help = {"Left Right", "change what it stands for"},
      .tips = {{"arrows", "change", WHEN_ALWAYS}}}, .handler = next_meaning},
    {{.keys = {INPUT_LEFT, 'h'}}, .handler = previous_meaning},
    /* The keys of these two rows are the glyphs themselves. */
    {{.help = {"# . ~ + \" ^", "make it that terrain"}}, .request = LEGEND_NO_REQUEST},
    {{.help = {"> $ ! @", "make it an exit, a gem, a potion or the player"}},
     .request = LEGEND_NO_REQUEST},
    {{.keys = {'m'}, .help = {"m", "then a letter: make it that monster"}},
     .handler = ask_for_monster},
    {{.keys = {'z'}, .help = {"z", "undo every change"}, .tips = {{"z", "reset", WHEN_ALWAYS}}},
     .handler = undo_all},
    {{.keys = {'?'}, .tips = {{"?", "help", WHEN_ALWAYS}}}, .handler = show_help},
    {{.keys = {'q', INPUT_ESCAPE}, .help = {"q", "go back with nothing changed"},
      .tips = {{"q", "back", WHEN_ALWAYS}}}, .request = LEGEND_CANCEL},
};
/* clang-format on */

const KeyTable LEGEND_KEYS = KEY_TABLE(LEGEND_ROWS);

static LegendRequest choose_monster(LegendScreen *screen, Key key) {
    const KindId kind = kind_of_glyph(key);
    screen->is_choosing_monster = false;
    if (kind != KIND_NONE && screen->preview->rules->kinds[kind])
        return set_meaning(screen, kind_glyph(kind));
    if (kind != KIND_NONE)
        notice_say(&screen->notice, STYLE_WARNING, "No monster has the glyph %c.",
                   kind_glyph(kind));
    return LEGEND_NO_REQUEST;
}

LegendRequest legend_screen_key(LegendScreen *screen, Key key) {
    if (key & INPUT_PASTED)
        return LEGEND_NO_REQUEST;
    if (screen->shows_help) {
        screen->shows_help = page_key(&screen->page_scroll, key);
        return LEGEND_NO_REQUEST;
    }
    notice_clear(&screen->notice);
    if (screen->is_choosing_monster)
        return choose_monster(screen, key);
    for (size_t i = 0; legend_named_meaning(i) != MEANING_NONE; i++)
        if (key == (Key)legend_named_meaning(i))
            return set_meaning(screen, legend_named_meaning(i));
    const LegendKey *row = keys_find(&LEGEND_KEYS, key);
    if (!row)
        return LEGEND_NO_REQUEST;
    return row->handler ? row->handler(screen) : row->request;
}
