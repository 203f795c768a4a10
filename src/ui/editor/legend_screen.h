/* The legend screen: each symbol of an imported map with its count and meaning, beside a preview.
 * Like the other screens, it leaves loading and saving to its owner. */
#ifndef OWLBEAST_UI_EDITOR_LEGEND_SCREEN_H
#define OWLBEAST_UI_EDITOR_LEGEND_SCREEN_H

#include "load/format/legend.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/viewport.h"
#include "world/world.h"

/* What a key asks of the owner. */
typedef enum {
    LEGEND_NO_REQUEST,
    LEGEND_RELOAD, /* `edits` has changed */
    LEGEND_USE,
    LEGEND_SAVE,
    LEGEND_CANCEL,
} LegendRequest;

typedef struct {
    const char *name; /* of the map's file */
    Legend rows;      /* in the order shown, which stays the same as meanings change */
    Legend edits;     /* the meanings that the user has chosen */
    size_t chosen;
    const World *preview; /* the last reading that loaded; never NULL */
    bool is_choosing_monster, shows_help;
    Notice notice;
    int scroll, page_scroll;
    Camera camera;
} LegendScreen;

extern const KeyTable LEGEND_KEYS;

/* Brings the rows up to date with a new reading of the map. */
void legend_screen_show(LegendScreen *screen, const Legend *reading);
LegendRequest legend_screen_key(LegendScreen *screen, Key key);
void legend_screen_draw(LegendScreen *screen, Canvas *canvas);

#endif
