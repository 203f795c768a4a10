/* What each key does in the map editor. */
#include "ui/editor/editor.h"

#include "base/int.h"
#include "ui/widgets/page.h"

#include <string.h>

static const char BRUSHES[] = "#.~+\"^>$!@";

typedef enum {
    DO_MOVE = 1,
    DO_PAINT,
    DO_PEN,
    DO_MONSTER,
    DO_LINE,
    DO_BOX,
    DO_FILLED_BOX,
    DO_UNDO,
    DO_REDO,
    DO_RESIZE,
    DO_TRY,
    DO_SOLVE,
    DO_SAVE,
    DO_HELP,
    DO_QUIT,
    DO_CANCEL,
} EditorAction;

const Binding EDITOR_KEYS[] = {
    {{KEYS_ANY_DIRECTION}, DO_MOVE, "arrows", "move; also the numpad, and hjkl with yubn", NULL, 0},
    {{0}, DO_PAINT, "# . ~ + \" ^", "paint that terrain, and take it as the brush", NULL, 0},
    {{0}, DO_PAINT, "> $ ! @", "the same for an exit, a gem, a potion and the player", NULL, 0},
    {{'m'}, DO_MONSTER, "m", "then a letter: the same for a monster", NULL, 0},
    {{' ', INPUT_ENTER}, DO_PAINT, "Space", "paint with the brush", "paint", HINT_ALWAYS},
    {{'d'}, DO_PEN, "d", "pen down or up: paint wherever you move", NULL, 0},
    {{'L'}, DO_LINE, "L", "a line: move to its other end, and press Enter", "line", HINT_ALWAYS},
    {{'B'}, DO_BOX, "B", "a box, likewise", "box", HINT_ALWAYS},
    {{'F'}, DO_FILLED_BOX, "F", "a filled box, likewise", NULL, 0},
    {{'z'}, DO_UNDO, "z", "undo", "undo", HINT_ALWAYS},
    {{'Z', INPUT_CONTROL('r'), INPUT_CONTROL('y')}, DO_REDO, "Z", "redo", NULL, 0},
    {{'r'}, DO_RESIZE, "r", "resize", NULL, 0},
    {{'p'}, DO_TRY, "p", "play the map as it is; q comes back here", "play", HINT_ALWAYS},
    {{'w'},
     DO_SOLVE,
     "w",
     "find out whether it can be won, and in how few turns",
     "solve",
     HINT_ALWAYS},
    {{'s', INPUT_CONTROL('s')},
     DO_SAVE,
     "s",
     "save; comments and rules stay as they are",
     "save",
     HINT_ALWAYS},
    {{'?'}, DO_HELP, "?", NULL, "help", HINT_ALWAYS},
    {{'q'}, DO_QUIT, "q", "quit", "quit", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

const Binding SHAPE_KEYS[] = {
    {{KEYS_ANY_DIRECTION}, DO_MOVE, "arrows", NULL, "stretch", HINT_ALWAYS},
    {{INPUT_ENTER, ' '}, DO_PAINT, "Enter", NULL, "draw", HINT_ALWAYS},
    {{'L', 'B', 'F'}, DO_PAINT, NULL, NULL, NULL, 0},
    {{INPUT_ESCAPE, 'q'}, DO_CANCEL, "Esc", NULL, "cancel", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

const Binding LEAVING_KEYS[] = {
    {{'y', 's'}, DO_SAVE, "y", NULL, "save", HINT_ALWAYS},
    {{'D'}, DO_QUIT, "D", NULL, "discard", HINT_ALWAYS},
    {{INPUT_ESCAPE}, DO_CANCEL, "Esc", NULL, "stay", HINT_ALWAYS},
    {{0}, 0, NULL, NULL, NULL, 0},
};

bool editor_is_changed(const Editor *editor) {
    return edit_buffer_version(&editor->buffer) != editor->saved_version;
}

void editor_say(Editor *editor, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(editor->notice, sizeof editor->notice, format, arguments);
    va_end(arguments);
    editor->notice_style = style;
}

void editor_say_problem(Editor *editor, const char *before, const Problem *problem) {
    char text[sizeof editor->notice];
    problem_brief(problem, text, sizeof text);
    editor_say(editor, problem->severity == SEVERITY_ERROR ? STYLE_BAD : STYLE_WARNING, "%s%s",
               before, text);
}

static void paint(Editor *editor, Shape shape, Pos from) {
    if (!edit_buffer_paint(&editor->buffer, shape, from, editor->cursor, editor->brush))
        editor_say(editor, STYLE_BAD, "Out of memory.");
}

static void paint_cell(Editor *editor) {
    paint(editor, SHAPE_LINE, editor->cursor);
}

static void move_cursor(Editor *editor, Key key) {
    const Pos next = pos_step(editor->cursor, keys_direction(key));
    if (glyph_grid_contains(&editor->buffer.glyphs, next))
        editor->cursor = next;
}

static bool take_brush(Editor *editor, Key key) {
    if (key > '~' || !strchr(BRUSHES, (int)key))
        return false;
    editor->brush = (char)key;
    return true;
}

static void ask_for_monster(Editor *editor) {
    Buffer choices = {0};
    rulebook_list_monsters(editor->outline->rules, &choices);
    editor->mode = EDITOR_CHOOSING_MONSTER;
    editor_say(editor, STYLE_PLAIN, "Which letter? %s", buffer_text(&choices));
    buffer_free(&choices);
}

static unsigned act(Editor *editor, EditorAction action) {
    if (action == DO_MONSTER) {
        ask_for_monster(editor);
    } else if (action >= DO_LINE && action <= DO_FILLED_BOX) {
        editor->mode = EDITOR_SHAPING;
        editor->shape = (Shape)(SHAPE_LINE + (action - DO_LINE));
        editor->anchor = editor->cursor;
    } else if (action == DO_UNDO || action == DO_REDO) {
        editor->pen_down = false;
        if (!(action == DO_UNDO ? edit_buffer_undo : edit_buffer_redo)(&editor->buffer))
            editor_say(editor, STYLE_WARNING, "Nothing to %s.",
                       action == DO_UNDO ? "undo" : "redo");
    } else if (action == DO_RESIZE) {
        editor->mode = EDITOR_RESIZING;
        editor->prompt = prompt_start("New size, as WxH:");
    } else if (action == DO_HELP) {
        editor->mode = EDITOR_HELP;
        editor->page_scroll = 0;
    } else if (action == DO_QUIT && editor_is_changed(editor)) {
        editor->mode = EDITOR_LEAVING;
        editor_say(editor, STYLE_WARNING, "There are unsaved changes.");
    } else {
        return action == DO_QUIT    ? EDITOR_QUIT
               : action == DO_SAVE  ? EDITOR_SAVE
               : action == DO_SOLVE ? EDITOR_SOLVE
                                    : EDITOR_TRY;
    }
    return 0;
}

static unsigned painting_key(Editor *editor, Key key) {
    const int action = take_brush(editor, key) ? DO_PAINT : keys_action(EDITOR_KEYS, key);
    if (action > DO_PEN)
        return act(editor, (EditorAction)action);
    if (action == DO_MOVE)
        move_cursor(editor, key);
    if (action == DO_PEN || key == INPUT_ESCAPE)
        editor->pen_down = action == DO_PEN && !editor->pen_down;
    if (action == DO_PAINT || (action && editor->pen_down))
        paint_cell(editor);
    return 0;
}

static void shaping_key(Editor *editor, Key key) {
    const int action = take_brush(editor, key) ? 0 : keys_action(SHAPE_KEYS, key);
    if (action == DO_MOVE)
        move_cursor(editor, key);
    if (action == DO_PAINT)
        paint(editor, editor->shape, editor->anchor);
    if (action == DO_PAINT || action == DO_CANCEL)
        editor->mode = EDITOR_PAINTING;
}

static void monster_key(Editor *editor, Key key) {
    const KindId kind = kind_of_glyph(key);
    editor->mode = EDITOR_PAINTING;
    if (kind != KIND_NONE && editor->outline->rules->kinds[kind]) {
        editor->brush = kind_glyph(kind);
        paint_cell(editor);
    } else if (kind != KIND_NONE) {
        editor_say(editor, STYLE_WARNING, "The file has no [monster %c] section.",
                   kind_glyph(kind));
    }
}

static void resizing_key(Editor *editor, Key key) {
    const PromptState state = prompt_key(&editor->prompt, key);
    Report report = {0};
    Pos size;
    if (state == PROMPT_ENTERED && !glyph_grid_read_size(editor->prompt.text, &size))
        editor_say(editor, STYLE_BAD, "Give a width and height of 1 to %d, such as 40x15.",
                   GRID_MAX_SIDE);
    else if (state == PROMPT_ENTERED &&
             !edit_buffer_resize(&editor->buffer, (size_t)size.x, (size_t)size.y, &report))
        editor_say_problem(editor, "", report_first_error(&report));
    else if (state != PROMPT_OPEN)
        editor->mode = EDITOR_PAINTING;
}

unsigned editor_key(Editor *editor, Key key) {
    unsigned requests = 0;
    if ((key & INPUT_PASTED) && editor->mode != EDITOR_RESIZING)
        return 0;
    editor->notice[0] = '\0';
    if (editor->mode == EDITOR_PAINTING) {
        requests = painting_key(editor, key);
    } else if (editor->mode == EDITOR_SHAPING) {
        shaping_key(editor, key);
    } else if (editor->mode == EDITOR_CHOOSING_MONSTER) {
        monster_key(editor, key);
    } else if (editor->mode == EDITOR_RESIZING) {
        resizing_key(editor, key);
    } else if (editor->mode == EDITOR_LEAVING) {
        const int action = keys_action(LEAVING_KEYS, key);
        requests = action == DO_SAVE   ? EDITOR_SAVE | EDITOR_QUIT
                   : action == DO_QUIT ? EDITOR_QUIT
                                       : 0;
        if (action)
            editor->mode = EDITOR_PAINTING;
        else
            editor_say(editor, STYLE_WARNING, "There are unsaved changes: y saves, D discards.");
    } else if (!page_key(&editor->page_scroll, key)) {
        editor->mode = EDITOR_PAINTING;
    }
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    editor->cursor = (Pos){int_min(editor->cursor.x, glyphs->width - 1),
                           int_min(editor->cursor.y, glyphs->height - 1)};
    return requests;
}
