/* The map editor's state and keys. Like the game screen, it leaves files to its owner. */
#ifndef OWLBEAST_UI_EDITOR_EDITOR_H
#define OWLBEAST_UI_EDITOR_EDITOR_H

#include "load/format/builder.h"
#include "ui/editor/edit_buffer.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/viewport.h"

typedef enum {
    EDITOR_PAINTING,
    EDITOR_SHAPING, /* between the first corner of a shape and the second */
    EDITOR_CHOOSING_MONSTER,
    EDITOR_RESIZING,
    EDITOR_ASKING,  /* the prompt is for the request in `asked` */
    EDITOR_LEAVING, /* asking whether to save first */
    EDITOR_HELP,
} EditorMode;

/* What a key asks of the owner. */
typedef enum {
    EDITOR_NO_REQUEST,
    EDITOR_SAVE,
    EDITOR_TRY,
    EDITOR_SOLVE,
    EDITOR_LEGEND,
    EDITOR_RULES, /* of editor_chosen_kind */
    EDITOR_NEW_MONSTER,
    EDITOR_REVIEW,  /* check a draft, and then ask for EDITOR_PUBLISH */
    EDITOR_PUBLISH, /* as what is in the prompt, which stays open until the owner changes `mode` */
    EDITOR_SET_KEY, /* likewise, from a `key = value` in the prompt */
    EDITOR_QUIT,
    EDITOR_SAVE_AND_QUIT, /* stay if the save fails */
} EditorRequest;

typedef struct {
    EditBuffer buffer;
    const ScenarioBuilder *map_parts; /* for its title, its monsters and its [place] lines */
    const char *name;
    bool is_draft;     /* it is a guest's, on a server, and so has DRAFT_KEYS too */
    int32_t most_side; /* the server's cap on a draft's width and height */
    uint64_t saved_version;
    Buffer new_rules; /* sections from the rule editor that are not saved yet; the owner frees it */
    EditorMode mode;
    Pos cursor, anchor;
    Shape shape;
    char brush;
    bool pen_down;
    Prompt prompt;
    EditorRequest asked;
    Notice notice;
    Camera camera;
    int page_scroll;
} Editor;

extern const KeyTable EDITOR_KEYS, DRAFT_KEYS, SHAPE_KEYS, LEAVING_KEYS;

bool editor_is_changed(const Editor *editor);
/* The actor under the cursor, or else the one on the brush; or KIND_NONE. */
KindId editor_chosen_kind(const Editor *editor);
void editor_say_problem(Editor *editor, const char *before, const Problem *problem);
/* Opens the prompt, with `text` in it. Enter then makes the request. */
void editor_ask(Editor *editor, EditorRequest request, const char *label, const char *text);
EditorRequest editor_key(Editor *editor, Key key);
void editor_draw(Editor *editor, Canvas *canvas);

#endif
