/* The rule editor's screen: a monster's text, beside the board and the why panel as that text would
 * make them. It changes neither the game nor any file. Its keys return a request to the owner. */
#ifndef OWLBEAST_UI_WORKSHOP_WORKSHOP_H
#define OWLBEAST_UI_WORKSHOP_WORKSHOP_H

#include "ui/widgets/notice.h"
#include "ui/widgets/text_area.h"
#include "ui/workshop/rule_preview.h"
#include "ui/workshop/vocabulary.h"

typedef enum {
    WORKSHOP_NO_REQUEST,
    WORKSHOP_APPLY, /* these two are made only while the text is valid */
    WORKSHOP_SAVE,
    WORKSHOP_CLOSE,
} WorkshopRequest;

/* Which panes are shown. A narrow window has room for one, so there PANES_USUAL is the text alone.
 */
typedef enum { PANES_USUAL, PANES_SECOND, PANES_WHY, PANES_COUNT } Panes;

/* When the key bar shows a tip. */
enum { WHEN_WIDE = 1 << 0, WHEN_NARROW = 1 << 1 };

/* It is large, so allocate it, and let it start as all 0. */
typedef struct {
    KindId kind;        /* whose text was opened; a change to the heading may make it another's */
    Buffer opened_text; /* that text, as it is in force */
    Buffer stored_text; /* and as the map's file has it */
    bool is_for_answer; /* the owner may set this: applying tries a contest's answer, and saving
                           submits it */
    TextArea area;
    RulePreview preview;
    uint64_t tried_version; /* of the text that the preview shows, plus 1 */
    Completions completions;
    size_t completion; /* which of them Tab has just put in, plus 1; or 0 */
    Panes panes;
    bool hides_text; /* the last frame did not show the text, so typing must bring it back */
    bool shows_help;
    int page_scroll;
    Camera camera;
    Notice notice; /* until the next key */
} Workshop;

extern const KeyTable WORKSHOP_KEYS;

/* Opens a kind's text, or a new monster's if the game has no such kind. This and the next return
 * false when memory runs out. */
bool workshop_open(Workshop *workshop, const WorkshopGame *game, KindId kind);
/* Keeps the text, but tries it on a game whose rules have been read again. */
bool workshop_rebase(Workshop *workshop, const WorkshopGame *game);
void workshop_free(Workshop *workshop);
/* Puts a draft in place of the text, as a step that can be undone, and says so. */
void workshop_offer(Workshop *workshop, Span draft);
/* Whether the text is this one, apart from blank lines at its end. */
bool workshop_text_is(const Workshop *workshop, Span text);
/* Whether it differs from the text in force. */
bool workshop_is_changed(const Workshop *workshop);

WorkshopRequest workshop_key(Workshop *workshop, Key key);
/* Brings the preview up to date. Keys leave that for later, so that a paste is compiled once. */
void workshop_try_text(Workshop *workshop);
/* The error, or else the warning, that is on the cursor's line or else comes first. NULL if there
 * is none. `offset` gets its place in the text, or SIZE_MAX if it is in another monster's lines. */
const Problem *workshop_problem(const Workshop *workshop, size_t *offset);
/* These two describe WORKSHOP_KEYS in the words that suit what the text is for. */
void workshop_draw_key_bar(const Workshop *workshop, unsigned situation, Pen pen);
void workshop_add_key_help(const Workshop *workshop, Lines *lines);
/* Call workshop_try_text first. */
void workshop_draw(Workshop *workshop, Canvas *canvas);

#endif
