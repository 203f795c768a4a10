/* The keys of a text area. Most are a motion, and what to do with the text that it passes over. */
#include "ui/widgets/text_area.h"

enum { PAGE_LINES = 8 };

typedef size_t Motion(Span text, size_t at);

/* Motions. */

/* A combining mark takes no column, and goes with the character before it. */
static bool begins_character(Span text, size_t at) {
    if (at == 0 || at >= text.length || text.start[at - 1] == '\n')
        return true;
    Span rest = span_skip(text, at);
    utf8_take(&rest);
    const Span character = span_between(text.start + at, rest.start);
    return ((unsigned char)text.start[at] & 0xC0) != 0x80 &&
           canvas_measure(&(Canvas){.unicode = true}, character) > 0;
}

static size_t left(Span text, size_t at) {
    while (at > 0 && !begins_character(text, --at))
        continue;
    return at;
}

static size_t right(Span text, size_t at) {
    while (at < text.length && !begins_character(text, ++at))
        continue;
    return at;
}

static bool is_in_word(char byte) {
    const unsigned char code = (unsigned char)byte;
    return text_is_letter(code) || text_is_digit(code) || code == '-' || code == '_' || code > 0x7F;
}

static size_t word_left(Span text, size_t at) {
    while (at > 0 && !is_in_word(text.start[at - 1]))
        at--;
    while (at > 0 && is_in_word(text.start[at - 1]))
        at--;
    return at;
}

static size_t word_right(Span text, size_t at) {
    while (at < text.length && !is_in_word(text.start[at]))
        at++;
    while (at < text.length && is_in_word(text.start[at]))
        at++;
    return at;
}

static size_t line_start(Span text, size_t at) {
    while (at > 0 && text.start[at - 1] != '\n')
        at--;
    return at;
}

static size_t line_end(Span text, size_t at) {
    while (at < text.length && text.start[at] != '\n')
        at++;
    return at;
}

/* At the end of a line it passes the line break, so that Ctrl-K twice cuts a whole line. */
static size_t rest_of_line(Span text, size_t at) {
    return line_end(text, at) > at ? line_end(text, at) : right(text, at);
}

static size_t text_start(Span text, size_t at) {
    (void)text, (void)at;
    return 0;
}

static size_t text_end(Span text, size_t at) {
    (void)at;
    return text.length;
}

/* The offset of a column, counted from 0, in the line that starts at `at`; or that line's end. */
static size_t column_offset(Span text, size_t at, size_t column) {
    Span rest = {text.start + at, line_end(text, at) - at};
    for (; column > 0 && rest.length > 0; column--)
        utf8_take(&rest);
    at = (size_t)(rest.start - text.start);
    return begins_character(text, at) ? at : right(text, at);
}

/* The text and the cursor. */

bool text_area_start(TextArea *area, Span text) {
    text_area_free(area);
    buffer_add_span(&area->content.text, text);
    return !area->content.text.failed;
}

void text_area_free(TextArea *area) {
    undo_text_free(&area->content);
    buffer_free(&area->clipboard);
    *area = (TextArea){0};
}

Span text_area_text(const TextArea *area) {
    return buffer_span(&area->content.text);
}

void text_area_move(TextArea *area, size_t offset) {
    area->cursor = offset;
    area->activity = TEXT_MOVED;
}

size_t text_area_offset(const TextArea *area, uint32_t line, uint32_t column) {
    const Span text = text_area_text(area);
    size_t at = 0;
    for (; line > 1 && line_end(text, at) < text.length; line--)
        at = line_end(text, at) + 1;
    return column_offset(text, at, column > 0 ? column - 1 : 0);
}

static bool replace(TextArea *area, size_t start, size_t end, Span text, TextActivity activity) {
    const size_t length = area->content.text.length - (end - start) + text.length;
    if (start == end && text.length == 0)
        return true;
    if ((length > TEXT_AREA_LIMIT && length > area->content.text.length) ||
        !undo_text_replace(&area->content, start, end, text, activity == area->activity))
        return false;
    area->cursor = start + text.length;
    area->activity = activity;
    return true;
}

bool text_area_replace(TextArea *area, size_t start, size_t end, Span text) {
    area->activity = TEXT_MOVED;
    return replace(area, start, end, text, TEXT_REPLACED);
}

/* What keys do. */

typedef struct TextKey TextKey;
typedef bool TextKeyHandler(TextArea *area, const TextKey *row);

struct TextKey {
    Binding binding;
    TextKeyHandler *handler;
    Motion *motion;
    int lines; /* how far down it goes */
};

static bool move(TextArea *area, const TextKey *row) {
    text_area_move(area, row->motion(text_area_text(area), area->cursor));
    return true;
}

static bool move_by_lines(TextArea *area, const TextKey *row) {
    const Span text = text_area_text(area);
    size_t at = line_start(text, area->cursor);
    if (area->activity != TEXT_MOVED_BY_LINE)
        area->goal_column = utf8_count((Span){text.start + at, area->cursor - at});
    for (int i = 0; i > row->lines && at > 0; i--)
        at = line_start(text, at - 1);
    for (int i = 0; i < row->lines && line_end(text, at) < text.length; i++)
        at = line_end(text, at) + 1;
    area->cursor = column_offset(text, at, area->goal_column);
    area->activity = TEXT_MOVED_BY_LINE;
    return true;
}

static bool remove_between(TextArea *area, size_t a, size_t b, TextActivity activity) {
    return replace(area, a < b ? a : b, a < b ? b : a, span_of(""), activity);
}

static bool erase(TextArea *area, const TextKey *row) {
    return remove_between(area, area->cursor, row->motion(text_area_text(area), area->cursor),
                          TEXT_ERASED);
}

/* Cuts that follow one another gather in the clipboard, in the order that they had in the text. */
static bool cut(TextArea *area, const TextKey *row) {
    const Span text = text_area_text(area);
    const size_t from = area->cursor;
    const size_t to = row->motion(text, from);
    if (to == from)
        return true;
    Buffer gathered = {0};
    buffer_add_span(&gathered, (Span){text.start + to, to < from ? from - to : 0});
    if (area->activity == TEXT_CUT)
        buffer_add_span(&gathered, buffer_span(&area->clipboard));
    buffer_add_span(&gathered, (Span){text.start + from, to > from ? to - from : 0});
    const bool ok = !gathered.failed && remove_between(area, from, to, TEXT_CUT);
    buffer_free(ok ? &area->clipboard : &gathered);
    area->clipboard = ok ? gathered : area->clipboard;
    return ok;
}

static bool put_back(TextArea *area, const TextKey *row) {
    (void)row;
    return text_area_replace(area, area->cursor, area->cursor, buffer_span(&area->clipboard));
}

/* Exchanges the cursor's line with the one above or below it. */
static bool drag_line(TextArea *area, const TextKey *row) {
    const Span text = text_area_text(area);
    const size_t own_start = line_start(text, area->cursor);
    const size_t column = area->cursor - own_start;
    const bool is_up = row->lines < 0;
    if (is_up ? own_start == 0 : line_end(text, own_start) == text.length)
        return true;
    const size_t start = is_up ? line_start(text, own_start - 1) : own_start;
    const size_t middle = line_end(text, start);
    const size_t end = line_end(text, middle + 1);
    Buffer both = {0};
    buffer_printf(&both, "%.*s\n%.*s", (int)(end - middle - 1), text.start + middle + 1,
                  (int)(middle - start), text.start + start);
    const bool ok = !both.failed && text_area_replace(area, start, end, buffer_span(&both));
    if (ok)
        text_area_move(area, start + column + (is_up ? 0 : end - middle));
    buffer_free(&both);
    return ok;
}

static bool undo(TextArea *area, const TextKey *row) {
    (void)row;
    area->activity = TEXT_MOVED;
    return undo_text_undo(&area->content, &area->cursor);
}

static bool redo(TextArea *area, const TextKey *row) {
    (void)row;
    area->activity = TEXT_MOVED;
    return undo_text_redo(&area->content, &area->cursor);
}

/* clang-format off */
static const TextKey TEXT_ROWS[] = {
    {{.keys = {INPUT_LEFT, INPUT_CONTROL('b')}, .help = {"arrows", "move; also Ctrl-B, F, P and N"}},
     move, .motion = left},
    {{.keys = {INPUT_RIGHT, INPUT_CONTROL('f')}}, move, .motion = right},
    {{.keys = {INPUT_UP, INPUT_CONTROL('p')}}, move_by_lines, .lines = -1},
    {{.keys = {INPUT_DOWN, INPUT_CONTROL('n')}}, move_by_lines, .lines = 1},
    {{.keys = {INPUT_PAGE_UP}}, move_by_lines, .lines = -PAGE_LINES},
    {{.keys = {INPUT_PAGE_DOWN}}, move_by_lines, .lines = PAGE_LINES},
    {{.keys = {INPUT_WORD_LEFT}, .help = {"Ctrl-Left", "a word back, and Ctrl-Right on; also Alt-B and F"}},
     move, .motion = word_left},
    {{.keys = {INPUT_WORD_RIGHT}}, move, .motion = word_right},
    {{.keys = {INPUT_HOME, INPUT_CONTROL('a')},
      .help = {"Home End", "the ends of the line, as Ctrl-A and E; with Ctrl, of the text"}},
     move, .motion = line_start},
    {{.keys = {INPUT_END, INPUT_CONTROL('e')}}, move, .motion = line_end},
    {{.keys = {INPUT_TEXT_START}}, move, .motion = text_start},
    {{.keys = {INPUT_TEXT_END}}, move, .motion = text_end},
    {{.keys = {INPUT_BACKSPACE}}, erase, .motion = left},
    {{.keys = {INPUT_DELETE, INPUT_CONTROL('d')}}, erase, .motion = right},
    {{.keys = {INPUT_CONTROL('w'), INPUT_WORD_BACKSPACE},
      .help = {"Ctrl-W", "cut the word before the cursor; Alt-D, the one after"}},
     cut, .motion = word_left},
    {{.keys = {INPUT_WORD_DELETE}}, cut, .motion = word_right},
    {{.keys = {INPUT_CONTROL('k')},
      .help = {"Ctrl-K", "cut to the end of the line; Ctrl-U, to its start"}},
     cut, .motion = rest_of_line},
    {{.keys = {INPUT_CONTROL('u')}}, cut, .motion = line_start},
    {{.keys = {INPUT_CONTROL('y'), INPUT_CONTROL('v')}, .help = {"Ctrl-Y", "paste what was cut"}},
     .handler = put_back},
    {{.keys = {INPUT_LINE_UP}, .help = {"Alt-Up", "move the line up, and Alt-Down down"}},
     drag_line, .lines = -1},
    {{.keys = {INPUT_LINE_DOWN}}, drag_line, .lines = 1},
    {{.keys = {INPUT_CONTROL('z'), '_' - '@'}, .help = {"Ctrl-Z", "undo"}}, .handler = undo},
    {{.keys = {INPUT_CONTROL('r')}, .help = {"Ctrl-R", "redo"}}, .handler = redo},
};
/* clang-format on */

const KeyTable TEXT_AREA_KEYS = KEY_TABLE(TEXT_ROWS);

/* Typing is undone a word at a time, and a paste all at once. */
static bool type(TextArea *area, uint32_t code, bool is_pasted) {
    char bytes[UTF8_MAX_BYTES];
    if (!is_pasted && (code == ' ' || code == '\n'))
        area->activity = TEXT_MOVED;
    return replace(area, area->cursor, area->cursor, (Span){bytes, utf8_encode(code, bytes)},
                   is_pasted ? TEXT_PASTED : TEXT_TYPED);
}

TextKeyResult text_area_key(TextArea *area, Key key) {
    const bool is_pasted = (key & INPUT_PASTED) != 0;
    const TextKey *row = keys_find(&TEXT_AREA_KEYS, key);
    uint32_t code = key & ~(Key)INPUT_PASTED;
    code = code == INPUT_ENTER ? '\n' : code == INPUT_TAB && is_pasted ? ' ' : code;
    if (!row && (code >= INPUT_UP || (text_is_control(code) && code != '\n')))
        return TEXT_KEY_UNUSED;
    return (row ? row->handler(area, row) : type(area, code, is_pasted)) ? TEXT_KEY_DONE
                                                                         : TEXT_KEY_REFUSED;
}
