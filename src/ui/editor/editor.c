/* What each key does in the map editor. */
#include "ui/editor/editor.h"

#include "base/int.h"
#include "ui/widgets/page.h"

#include <string.h>

static const char BRUSHES[] = "#.~+\"^>$!@";

typedef enum {
    DO_NOTHING,
    DO_MOVE,
    DO_PAINT,
    DO_PEN,
    DO_MONSTER,
    DO_RULES,
    DO_NEW_MONSTER,
    DO_LINE,
    DO_BOX,
    DO_FILLED_BOX,
    DO_UNDO,
    DO_REDO,
    DO_RESIZE,
    DO_ZOOM,
    DO_TRY,
    DO_SOLVE,
    DO_LEGEND,
    DO_SAVE,
    DO_SET_KEY,
    DO_PUBLISH,
    DO_HELP,
    DO_QUIT,
    DO_CANCEL,
} EditorAction;

typedef struct {
    Binding binding;
    EditorAction action;
} EditorKey;

/* clang-format off */
static const EditorKey PAINTING_ROWS[] = {
    {{.keys = {KEYS_ANY_DIRECTION}, .help = {"arrows", "move; also the numpad, and hjkl with yubn"}},
     DO_MOVE},
    /* The keys of these two rows are in BRUSHES. */
    {{.help = {"# . ~ + \" ^", "paint that terrain, and take it as the brush"}}, DO_PAINT},
    {{.help = {"> $ ! @", "the same for an exit, a gem, a potion and the player"}}, DO_PAINT},
    {{.keys = {'m'}, .help = {"m", "then a letter: the same for a monster"}}, DO_MONSTER},
    {{.keys = {' ', INPUT_ENTER}, .help = {"Space", "paint with the brush"},
      .tips = {{"Space", "paint", WHEN_ALWAYS}}}, DO_PAINT},
    {{.keys = {'d'}, .help = {"d", "pen down or up: paint wherever you move"}}, DO_PEN},
    {{.keys = {'L'}, .help = {"L", "a line: move to its other end, and press Enter"},
      .tips = {{"L", "line", WHEN_ALWAYS}}}, DO_LINE},
    {{.keys = {'B'}, .help = {"B", "a box, likewise"}, .tips = {{"B", "box", WHEN_ALWAYS}}}, DO_BOX},
    {{.keys = {'F'}, .help = {"F", "a filled box, likewise"}}, DO_FILLED_BOX},
    {{.keys = {'z'}, .help = {"z", "undo"}, .tips = {{"z", "undo", WHEN_ALWAYS}}}, DO_UNDO},
    {{.keys = {'Z', INPUT_CONTROL('r'), INPUT_CONTROL('y')}, .help = {"Z", "redo"}}, DO_REDO},
    {{.keys = {'E'}, .help = {"E", "edit the rules of the monster under the cursor, or on the brush"}},
     DO_RULES},
    {{.keys = {'A'}, .help = {"A", "define a new monster"}}, DO_NEW_MONSTER},
    {{.keys = {'r'}, .help = {"r", "resize"}}, DO_RESIZE},
    {{.keys = {'v'}, .help = {"v", "change the size of the cells"}}, DO_ZOOM},
    {{.keys = {'p'}, .help = {"p", "play the map as it is; q comes back here"},
      .tips = {{"p", "play", WHEN_ALWAYS}}}, DO_TRY},
    {{.keys = {'w'}, .help = {"w", "find out whether it can be won, and in how few turns"},
      .tips = {{"w", "solve", WHEN_ALWAYS}}}, DO_SOLVE},
    {{.keys = {'M'}, .help = {"M", "see and change what an imported map's symbols mean"}}, DO_LEGEND},
    {{.keys = {'s', INPUT_CONTROL('s')}, .help = {"s", "save; the file's comments are kept"},
      .tips = {{"s", "save", WHEN_ALWAYS}}}, DO_SAVE},
    {{.keys = {'?'}, .tips = {{"?", "help", WHEN_ALWAYS}}}, DO_HELP},
    {{.keys = {'q'}, .help = {"q", "quit"}, .tips = {{"q", "quit", WHEN_ALWAYS}}}, DO_QUIT},
    {{.keys = {INPUT_ESCAPE}}, DO_CANCEL},
};

static const EditorKey DRAFT_ROWS[] = {
    {{.keys = {'T'}, .help = {"T", "set its title, or another key such as brief, goal, fog or seed"}},
     DO_SET_KEY},
    {{.keys = {'P'}, .help = {"P", "check it, find its par, and publish it for everyone to play"}},
     DO_PUBLISH},
};
/* clang-format on */

static const EditorKey SHAPE_ROWS[] = {
    {{.keys = {KEYS_ANY_DIRECTION}, .tips = {{"arrows", "stretch", WHEN_ALWAYS}}}, DO_MOVE},
    {{.keys = {INPUT_ENTER, ' '}, .tips = {{"Enter", "draw", WHEN_ALWAYS}}}, DO_PAINT},
    {{.keys = {'L', 'B', 'F'}}, DO_PAINT},
    {{.keys = {INPUT_ESCAPE, 'q'}, .tips = {{"Esc", "cancel", WHEN_ALWAYS}}}, DO_CANCEL},
};

static const EditorKey LEAVING_ROWS[] = {
    {{.keys = {'y', 's'}, .tips = {{"y", "save", WHEN_ALWAYS}}}, DO_SAVE},
    {{.keys = {'D'}, .tips = {{"D", "discard", WHEN_ALWAYS}}}, DO_QUIT},
    {{.keys = {INPUT_ESCAPE}, .tips = {{"Esc", "stay", WHEN_ALWAYS}}}, DO_CANCEL},
};

const KeyTable EDITOR_KEYS = KEY_TABLE(PAINTING_ROWS);
const KeyTable DRAFT_KEYS = KEY_TABLE(DRAFT_ROWS);
const KeyTable SHAPE_KEYS = KEY_TABLE(SHAPE_ROWS);
const KeyTable LEAVING_KEYS = KEY_TABLE(LEAVING_ROWS);

static EditorAction action_of(const KeyTable *table, Key key) {
    const EditorKey *row = keys_find(table, key);
    return row ? row->action : DO_NOTHING;
}

bool editor_is_changed(const Editor *editor) {
    return edit_buffer_version(&editor->buffer) != editor->saved_version ||
           editor->new_rules.length > 0;
}

KindId editor_chosen_kind(const Editor *editor) {
    const ScenarioBuilder *parts = editor->map_parts;
    for (size_t i = 0; i < parts->placement_count; i++)
        if (pos_equals(parts->placements[i].start.pos, editor->cursor))
            return parts->placements[i].start.kind;
    const KindId drawn =
        kind_of_glyph((unsigned char)*glyph_grid_at(&editor->buffer.glyphs, editor->cursor));
    return drawn != KIND_NONE ? drawn : kind_of_glyph((unsigned char)editor->brush);
}

void editor_say_problem(Editor *editor, const char *before, const Problem *problem) {
    char text[sizeof editor->notice.text];
    problem_brief(problem, text, sizeof text);
    notice_say(&editor->notice, problem->severity == SEVERITY_ERROR ? STYLE_BAD : STYLE_WARNING,
               "%s%s", before, text);
}

void editor_ask(Editor *editor, EditorRequest request, const char *label, const char *text) {
    editor->mode = EDITOR_ASKING;
    editor->asked = request;
    editor->prompt = prompt_start(label);
    text_copy(editor->prompt.text, sizeof editor->prompt.text, span_of(text));
}

static void paint(Editor *editor, Shape shape, Pos from) {
    if (!edit_buffer_paint(&editor->buffer, shape, from, editor->cursor, editor->brush))
        notice_say(&editor->notice, STYLE_BAD, "Out of memory.");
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
    rulebook_list_monsters(editor->map_parts->rules, &choices);
    editor->mode = EDITOR_CHOOSING_MONSTER;
    notice_say(&editor->notice, STYLE_PLAIN, "Which letter? %s", buffer_text(&choices));
    buffer_free(&choices);
}

static void begin_shape(Editor *editor, Shape shape) {
    editor->mode = EDITOR_SHAPING;
    editor->shape = shape;
    editor->anchor = editor->cursor;
}

static void undo_or_redo(Editor *editor, bool undo) {
    editor->pen_down = false;
    if (!(undo ? edit_buffer_undo(&editor->buffer) : edit_buffer_redo(&editor->buffer)))
        notice_say(&editor->notice, STYLE_WARNING, "Nothing to %s.", undo ? "undo" : "redo");
}

static void ask_for_key(Editor *editor) {
    editor_ask(editor, EDITOR_SET_KEY, "Set:", "title = ");
    notice_say(&editor->notice, STYLE_PLAIN,
               "Ctrl-U clears the line, for another key: brief = Run!, goal = slay, fog = yes, "
               "moves = 4, seed = 7. With no value, a key is removed.");
}

static EditorAction painting_action(const Editor *editor, Key key) {
    const EditorAction action = action_of(&EDITOR_KEYS, key);
    return action == DO_NOTHING && editor->is_draft ? action_of(&DRAFT_KEYS, key) : action;
}

static EditorRequest painting_key(Editor *editor, Key key) {
    const EditorAction action = take_brush(editor, key) ? DO_PAINT : painting_action(editor, key);
    switch (action) {
    case DO_NOTHING:
        break;
    case DO_MOVE:
        move_cursor(editor, key);
        break;
    case DO_PAINT:
        paint_cell(editor);
        break;
    case DO_PEN:
    case DO_CANCEL:
        editor->pen_down = action == DO_PEN && !editor->pen_down;
        break;
    case DO_MONSTER:
        ask_for_monster(editor);
        break;
    case DO_RULES:
        if (editor_chosen_kind(editor) != KIND_NONE)
            return EDITOR_RULES;
        notice_say(&editor->notice, STYLE_WARNING,
                   "Move the cursor onto a monster first. A makes a new one.");
        break;
    case DO_NEW_MONSTER:
        return EDITOR_NEW_MONSTER;
    case DO_LINE:
        begin_shape(editor, SHAPE_LINE);
        break;
    case DO_BOX:
    case DO_FILLED_BOX:
        begin_shape(editor, action == DO_BOX ? SHAPE_BOX : SHAPE_FILLED_BOX);
        break;
    case DO_UNDO:
    case DO_REDO:
        undo_or_redo(editor, action == DO_UNDO);
        break;
    case DO_RESIZE:
        editor->mode = EDITOR_RESIZING;
        editor->prompt = prompt_start("New size, as WxH:");
        break;
    case DO_ZOOM:
        camera_zoom(&editor->camera, editor->notice.text, sizeof editor->notice.text);
        editor->notice.style = STYLE_PLAIN;
        break;
    case DO_HELP:
        editor->mode = EDITOR_HELP;
        editor->page_scroll = 0;
        break;
    case DO_TRY:
        return EDITOR_TRY;
    case DO_SOLVE:
        return EDITOR_SOLVE;
    case DO_LEGEND:
        return EDITOR_LEGEND;
    case DO_SAVE:
        return EDITOR_SAVE;
    case DO_SET_KEY:
        ask_for_key(editor);
        break;
    case DO_PUBLISH:
        return EDITOR_REVIEW;
    case DO_QUIT:
        if (!editor_is_changed(editor))
            return EDITOR_QUIT;
        editor->mode = EDITOR_LEAVING;
        notice_say(&editor->notice, STYLE_WARNING, "There are unsaved changes.");
        break;
    }
    if (editor->pen_down && (action == DO_MOVE || action == DO_PEN))
        paint_cell(editor);
    return EDITOR_NO_REQUEST;
}

static void shaping_key(Editor *editor, Key key) {
    const EditorAction action = take_brush(editor, key) ? DO_NOTHING : action_of(&SHAPE_KEYS, key);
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
    if (kind != KIND_NONE && editor->map_parts->rules->kinds[kind]) {
        editor->brush = kind_glyph(kind);
        paint_cell(editor);
    } else if (kind != KIND_NONE) {
        notice_say(&editor->notice, STYLE_WARNING,
                   "The file has no [monster %c] section. A makes one.", kind_glyph(kind));
    }
}

static void resizing_key(Editor *editor, Key key) {
    const PromptState state = prompt_key(&editor->prompt, key);
    Report report = {0};
    Pos size;
    if (state == PROMPT_ENTERED && !glyph_grid_read_size(editor->prompt.text, &size))
        notice_say(&editor->notice, STYLE_BAD, "Give a width and height of 1 to %d, such as 40x15.",
                   editor->is_draft ? (int)editor->most_side : GRID_MAX_SIDE);
    else if (state == PROMPT_ENTERED && editor->is_draft &&
             int_max(size.x, size.y) > editor->most_side)
        notice_say(&editor->notice, STYLE_BAD, "That is past this server's cap of %d cells a side.",
                   (int)editor->most_side);
    else if (state == PROMPT_ENTERED &&
             !edit_buffer_resize(&editor->buffer, (size_t)size.x, (size_t)size.y, &report))
        editor_say_problem(editor, "", report_first_error(&report));
    else if (state != PROMPT_OPEN)
        editor->mode = EDITOR_PAINTING;
}

/* The notice explains the question, so it stays for as long as the prompt does. */
static EditorRequest asking_key(Editor *editor, Key key) {
    const PromptState state = prompt_key(&editor->prompt, key);
    if (state == PROMPT_CANCELLED) {
        editor->mode = EDITOR_PAINTING;
        notice_clear(&editor->notice);
    }
    return state == PROMPT_ENTERED ? editor->asked : EDITOR_NO_REQUEST;
}

static EditorRequest leaving_key(Editor *editor, Key key) {
    const EditorAction action = action_of(&LEAVING_KEYS, key);
    if (action == DO_NOTHING)
        notice_say(&editor->notice, STYLE_WARNING,
                   "There are unsaved changes: y saves, D discards.");
    else
        editor->mode = EDITOR_PAINTING;
    return action == DO_SAVE   ? EDITOR_SAVE_AND_QUIT
           : action == DO_QUIT ? EDITOR_QUIT
                               : EDITOR_NO_REQUEST;
}

EditorRequest editor_key(Editor *editor, Key key) {
    EditorRequest request = EDITOR_NO_REQUEST;
    if (editor->mode == EDITOR_ASKING)
        return asking_key(editor, key);
    if ((key & INPUT_PASTED) && editor->mode != EDITOR_RESIZING)
        return request;
    notice_clear(&editor->notice);
    if (editor->mode == EDITOR_PAINTING) {
        request = painting_key(editor, key);
    } else if (editor->mode == EDITOR_SHAPING) {
        shaping_key(editor, key);
    } else if (editor->mode == EDITOR_CHOOSING_MONSTER) {
        monster_key(editor, key);
    } else if (editor->mode == EDITOR_RESIZING) {
        resizing_key(editor, key);
    } else if (editor->mode == EDITOR_LEAVING) {
        request = leaving_key(editor, key);
    } else if (!page_key(&editor->page_scroll, key)) {
        editor->mode = EDITOR_PAINTING;
    }
    const GlyphGrid *glyphs = &editor->buffer.glyphs;
    editor->cursor = (Pos){int_min(editor->cursor.x, glyphs->width - 1),
                           int_min(editor->cursor.y, glyphs->height - 1)};
    return request;
}
