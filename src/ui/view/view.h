/* Draws the game screen. view_game.c puts it together, and each part has a file of its own. Drawing
 * changes nothing in a Game but its GameView. */
#ifndef OWLBEAST_UI_VIEW_VIEW_H
#define OWLBEAST_UI_VIEW_VIEW_H

#include "ui/view/layout.h"
#include "ui/widgets/board.h"
#include "ui/widgets/keys.h"

enum { CLOCK_WARNING_TURNS = 10 }; /* how long before a descent's wraith wakes the screen warns */

void view_game(Game *game, Canvas *canvas);

/* Terrain, items and actors. `fog` may be NULL. */
void view_map(const World *world, const Fog *fog, const Viewport *view);
Style view_actor_style(const World *world, ActorId id);
/* Marks on the map what happened in the last turn, as game->view.recap has it. */
void view_marks(const Game *game, const Viewport *view);
/* Draws the map as it is in the animation's present frame. False if none is playing. */
bool view_animation(Game *game, const Viewport *view);
/* `*scratch` is NULL or a World to play ahead on. The caller keeps it between frames. */
void view_overlay(const Game *game, const Viewport *view, World **scratch);
/* What each move would cost: on the cells round the player, and in words along a border. */
void view_forecast_cells(const Game *game, const Viewport *view);
void view_forecast_words(const Game *game, Pen pen);
/* What the ability that is being aimed would do in each direction. */
bool view_aim_is_shown(const Game *game);
void view_aim_cells(const Game *game, const Viewport *view);
/* These two may be called only while that is shown. The second gives the cell that stands for an
 * aim: where the player would land, or else the next cell that way. */
void view_add_aims(const Game *game, Lines *lines);
Pos view_aim_cell(const Game *game, Direction aim);
/* The overlay's name and legend, or "". */
void view_overlay_title(const Game *game, const Canvas *canvas, char *out, size_t size);

/* Draw the map first, because this also tags the monsters there that have rows of their own. */
void view_nearby(const Game *game, const Viewport *view, const Layout *layout, Pos centre);
/* "o owlbeast", in its colour. */
void view_actor_name(const Game *game, Pen *pen, ActorId id);
bool view_hp_is_low(const World *world, ActorId id);
/* Fills the rest of the row with a bar that has the actor's gates marked, and its HP. */
void view_hp_bar(const World *world, ActorId id, Style style, Pen pen);
/* Adds "z kick" to the key bar for each ability, if they fit in half of the bar. */
void view_ability_keys(const Game *game, Pen *pen);
/* For a window with no panel: lists them along a border, as "z kick~2" for one that is ready in two
 * turns, and "d mendx1" for one with a charge left. False, with nothing drawn, if the key bar has
 * room to say it all. */
bool view_abilities_in_border(const Game *game, Pen pen);
/* The key bar while one is being aimed. */
void view_aiming_keys(const Game *game, Pen *pen);
/* Lists the abilities in a panel from line `first`, and returns the first free line. Each has its
 * key, its name, whether it is ready and its `about`, which is wrapped if `is_roomy`. */
int view_abilities(const Game *game, Canvas *canvas, Rect area, int first, bool is_roomy);

void view_why(const Game *game, Canvas *canvas, Rect area, int *scroll);
/* Also draws the titled line above the area. */
void view_plot(Game *game, Canvas *canvas, Rect area);

/* The latest `most` messages, oldest first. */
void view_add_messages(const Game *game, size_t most, Lines *lines);
void view_log(const Game *game, Canvas *canvas, Rect area);
void view_what_if(const Game *game, Canvas *canvas, Rect area);

void view_timeline(const Game *game, Pen pen);
void view_status(const Game *game, Pen pen);
/* `has_panel` says whether the window has a panel, which lists the abilities too. */
void view_key_bar(const Game *game, bool has_panel, Pen pen);
/* The box at the end of a game. It goes over the panel if it fits there, and otherwise over the
 * half of the map that does not hold `focus`. */
void view_ending(const Game *game, const Viewport *view, Pos focus, const Layout *layout);
/* The map's brief, a lesson's what-if, and what the monsters in view are like. */
void view_add_briefing(const Game *game, Lines *lines);
/* The first screen of help: the glyphs, moving, hitting and the corner rule. It must come first. */
void view_add_primer(const Keymap *keymap, Moves moves, Lines *lines);
/* The primer, and then the keys of the map. */
void view_add_game_help(const Keymap *keymap, Moves moves, Lines *lines);
/* Those, and then the keys of the what-if panel and the words of the rule language. */
void view_add_help(const Game *game, Lines *lines);
/* What the glyphs of a map mean. */
void view_add_legend(Lines *lines);

#endif
