/* Says when forecasts are shown, and asks before a move that is certain death. */
#include "ui/game/forecasts.h"

void forecasts_prepare(Game *game) {
    if (!game->view.forecasts && !game->ui.hides_forecasts && forecast_cache_applies(&game->play))
        game->view.forecasts = forecast_cache_new(&game->play);
}

static bool are_available(const Game *game) {
    return game->view.forecasts && !game->ui.hides_forecasts && forecast_cache_applies(&game->play);
}

bool forecasts_are_shown(const Game *game) {
    return are_available(game) && !game->play.step_mode && !game->ui.is_auto_running &&
           !until_is_waiting(&game->ui.until);
}

/* The answer is not the same key again, because a key that is held down would give it. */
bool forecasts_allow(Game *game, Command command) {
    forecasts_prepare(game);
    if (!are_available(game) || play_allows(&game->play, MAY_REWIND))
        return true;
    /* With no rule lines, the autopilot waits. Any other autopilot is not forecast. */
    const bool has_autopilot =
        game->play.timeline->world->rules->kinds[KIND_PLAYER]->rule_count > 0;
    if (command == COMMAND_AUTO && has_autopilot)
        return true;
    const Forecast *forecast = forecast_cache_command(
        game->view.forecasts, &game->play, command == COMMAND_AUTO ? COMMAND_WAIT : command);
    if (!forecast || !forecast->must_die || forecast->is_idle)
        return true;
    game->ui.mode = UI_CONFIRM;
    game->ui.fatal_command = command;
    game_say(game, STYLE_BAD,
             "That is certain death. Enter does it anyway; any other key does not.");
    return false;
}

Request forecasts_take_answer(Game *game) {
    game->ui.mode = UI_MAP;
    if (game->ui.key == INPUT_ENTER)
        game_tell(game, play_command(&game->play, game->ui.fatal_command));
    return REQUEST_NONE;
}

Request forecasts_toggle(Game *game) {
    game->ui.hides_forecasts = !game->ui.hides_forecasts;
    game->ui.looks_back_only = false;
    game_say(game, STYLE_PLAIN, "Forecasts are %s.", game->ui.hides_forecasts ? "off" : "on");
    return REQUEST_NONE;
}
