/* The parts of the game screen that only a descent has. */
#ifndef OWLBEAST_UI_VIEW_VIEW_DESCENT_H
#define OWLBEAST_UI_VIEW_VIEW_DESCENT_H

#include "ui/game/game.h"
#include "ui/widgets/lines.h"

/* Whole screens. */
void view_stair(const Game *game, Canvas *canvas);
void view_summary(Game *game, Canvas *canvas);
/* The page behind the stair: the whole rule that the selected offer edits, the monsters of the next
 * floor, and the upgrades that are held. */
void view_add_stair_details(const Game *game, Lines *lines);

/* In view_upgrade.c. Each of these shows an edit as a diff, with `-` before a line that goes and
 * `+` before one that comes. */

/* Only the lines that change. A line that is just added is followed by the one that it now comes
 * before. `run` is the run in which the upgrade is offered or held. */
void view_add_changes(const DescentRun *run, const Upgrade *upgrade, int indent, Lines *lines);
/* The edit among all the other lines of its monster or ability. */
void view_add_edited_rule(const DescentRun *run, const Upgrade *upgrade, int indent, Lines *lines);
/* The edits that a run has made to one section of the rules, such as "monster h". */
void view_add_edits_of(const DescentRun *run, const char *section, int indent, Lines *lines);
/* A heading, and the name and the sentence of each upgrade that is held. */
void view_add_upgrades(const DescentRun *run, Lines *lines);

#endif
