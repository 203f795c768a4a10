/* Uses the player's abilities at the keyboard. */
#include "ui/game/abilities.h"

#include "explain/explain.h"
#include "ui/game/forecasts.h"

#include <inttypes.h>
#include <string.h>

_Static_assert(sizeof ABILITY_KEYS == KIND_MAX_ABILITIES + 1, "each ability needs a key");

int32_t abilities_count(const World *world) {
    const ActorId player = world_player(world);
    return player == NO_ACTOR ? 0 : world_kind_of(world, player)->ability_count;
}

Ability ability_at(const World *world, int32_t index) {
    const ActorId player = world_player(world);
    const Kind *kind = world_kind_of(world, player);
    const Kind *script = rulebook_ability(world->rules, kind, index);
    const Pos state = world_slot(world, player, kind_ability_slot(kind, index));
    return (Ability){script, state.x, script->charges - state.y,
                     .is_spent = script->charges > 0 && state.y >= script->charges};
}

bool ability_is_ready(Ability ability) {
    return !ability.is_spent && ability.turns_to_wait <= 0;
}

/* Why the last line of an ability was passed over, which says more than that none applied. */
static RuleOutcome why_unused(const Play *play, Command command) {
    const World *world = play->timeline->world;
    Decision decision;
    decide(world, play->timeline->fields, world_player(world), command, &decision);
    RuleOutcome outcome = decision.ability_outcome;
    for (int32_t i = 0; i < decision.trace.note_count; i++) {
        const Note *note = &decision.trace.notes[i];
        if (note->type == NOTE_ABILITY_END && note->line.outcome != OUTCOME_FALSE)
            outcome = note->line.outcome;
    }
    return outcome;
}

static void use_toward(Game *game, Direction aim) {
    const World *world = game->play.timeline->world;
    /* The rules may have been reloaded while the question was open. */
    if (game->ui.ability >= abilities_count(world))
        return;
    const Command command = command_use(game->ui.ability, aim);
    if (!forecasts_allow(game, command))
        return;
    const PlayResult result = play_command(&game->play, command);
    if (result == PLAY_ABILITY_UNUSED)
        game_say(game, STYLE_WARNING, "You cannot use %s: %s.",
                 ability_at(world, game->ui.ability).script->name,
                 explain_rule_outcome(why_unused(&game->play, command)));
    else
        game_tell(game, result);
}

bool abilities_is_aiming(const Game *game) {
    return game->ui.mode == UI_DIRECTION && game->ui.read_direction == use_toward &&
           game->ui.ability < abilities_count(game->play.timeline->world);
}

Request abilities_use(Game *game) {
    game_finish_turn(game);
    const World *world = game->play.timeline->world;
    const Key key = game->ui.key == '#' ? 'C' : game->ui.key == '$' ? 'X' : game->ui.key;
    const int32_t index = (int32_t)(strchr(ABILITY_KEYS, (int)key) - ABILITY_KEYS);
    if (index >= abilities_count(world)) {
        game_say(game, STYLE_WARNING, "You have no ability on that key.");
        return REQUEST_NONE;
    }
    const Ability ability = ability_at(world, index);
    const char *name = ability.script->name;
    game->ui.ability = index;
    if (world->status != STATUS_RUNNING) {
        game_tell(game, PLAY_GAME_OVER);
    } else if (ability.is_spent) {
        game_say(game, STYLE_WARNING, "You cannot use %s: it has no charges left.", name);
    } else if (!ability_is_ready(ability)) {
        game_say(game, STYLE_WARNING, "You cannot use %s: it is ready in %" PRId32 " turn%s.", name,
                 ability.turns_to_wait, ability.turns_to_wait == 1 ? "" : "s");
    } else if (ability.script->has_aim) {
        char question[NOTICE_SIZE];
        text_format(question, sizeof question, "Use %s which way? %s", name, ability.script->about);
        game_ask_direction(game, question, use_toward);
    } else {
        use_toward(game, DIR_STAY);
    }
    return REQUEST_NONE;
}
