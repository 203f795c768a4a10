/* Tries a monster's text out on a branch of the game, which leaves the game itself alone. */
#ifndef OWLBEAST_UI_WORKSHOP_RULE_PREVIEW_H
#define OWLBEAST_UI_WORKSHOP_RULE_PREVIEW_H

#include "ui/game/game.h"

enum { PREVIEW_ROUTE_CELLS = 256 };

/* What a text is tried on. The game must not change while a preview of it lasts. */
typedef struct {
    const Play *play;
    Work *work;   /* through which the owner can stop a slow preview; or NULL */
    Span stored;  /* the scripts' sections in the map's file */
    Span current; /* a map with the game's what-ifs made in it, as rule_sheet_make takes one */
    Pos near;     /* where to put a monster of which the game has none */
} WorkshopGame;

/* Starts as {0}. Anyone may read it. */
typedef struct {
    Game game;   /* as it would be with the last text that was valid; its monster is selected */
    Buffer text; /* the last that was tried, as a file would be decoded */
    bool is_valid;
    bool has_old_about; /* the rule lines have changed, but not the sentence that describes them */
    bool has_stand_in;  /* the game has no such monster, so the branch has had one added */
    Pos route[PREVIEW_ROUTE_CELLS]; /* where the monster would go if the player waited */
    size_t route_length;
    Report report; /* the errors in the last text, or else the warnings */

    /* The rest is private. */
    const Rulebook *rules_in_force;
    Buffer sheet;
    ActorId wanted;
    Pos near;
} RulePreview;

/* Starts, or starts again. False when memory runs out. */
bool rule_preview_start(RulePreview *preview, const WorkshopGame *game);
void rule_preview_free(RulePreview *preview);
void rule_preview_try(RulePreview *preview, Span text);
/* The rule sheet of the rules in force. */
Span rule_preview_sheet(const RulePreview *preview);

#endif
