/* What a player does to a game: play turns, move through time, and make what-ifs. Each function
 * checks the mode's permissions and the server's caps. */
#ifndef OWLBEAST_PLAY_TURNS_H
#define OWLBEAST_PLAY_TURNS_H

#include "play/play.h"

/* Whether a function below did what it was asked to. */
static inline bool play_succeeded(PlayResult result) {
    return result == PLAY_OK || result == PLAY_KILLED;
}

/* Plays a turn, which replaces any future and takes over a replay. A step that would go nowhere
 * and an ability that would do nothing are refused, and cost no turn. */
PlayResult play_command(Play *play, Command command);
/* Goes one entry along the recorded future, or else plays a turn on autopilot. */
PlayResult play_advance(Play *play);
/* Shows one more actor's part of the next turn, and selects that actor. */
PlayResult play_step_actor(Play *play);
/* Shows the rest of a turn that has been shown in part, if there is one. */
PlayResult play_finish_turn(Play *play);

/* Going back in a game that has not ended counts as an aid, which keeps it off the score table. */
PlayResult play_go_to(Play *play, size_t moment);
PlayResult play_back(Play *play);
PlayResult play_forward(Play *play);

/* What-ifs and a reload, as in timeline.h. They give PLAY_INVALID after adding to the report. */
PlayResult play_edit(Play *play, Effect effect, Report *report);
PlayResult play_set(Play *play, const char *setting, Report *report);
/* Takes ownership of the rules, whatever the result. */
PlayResult play_rewrite(Play *play, Rulebook *rules, const char *text, Report *report);
/* Takes ownership of the rules, whatever the result. No cap applies. */
PlayResult play_reload(Play *play, Rulebook *rules, Report *report);

/* Whether the caps allow a what-if to add another monster. */
bool play_has_room_for_monster(const Play *play);

#endif
