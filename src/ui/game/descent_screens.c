/* Opens the stair and the summary, and takes their keys. */
#include "ui/game/descent_screens.h"

#include "descent/descent.h"
#include "descent/summary.h"
#include "ui/game/game_keys.h"
#include "ui/widgets/page.h"

#include <inttypes.h>

/* The first offer that can be paid for, or else the row that buys nothing. */
static size_t first_affordable(const Stair *stair) {
    size_t row = 0;
    while (row < stair->offer_count && stair->offers[row].upgrade.price > stair->gems)
        row++;
    return row;
}

void descent_screens_open(Game *game) {
    const World *world = game->play.timeline->world;
    DescentUi *ui = &game->ui.descent;
    if (game->play.mode != PLAY_MODE_DESCENT_OVER || ui->has_opened)
        return;
    ui->has_opened = true;
    if (descent_goes_on(world)) {
        stair_describe(world, &ui->stair);
        ui->row = first_affordable(&ui->stair);
        game->ui.mode = UI_STAIR;
    } else if (world->status == STATUS_WON) {
        descent_screens_show_summary(game);
    }
}

int32_t descent_screens_choice(const Game *game) {
    const DescentUi *ui = &game->ui.descent;
    return ui->row < ui->stair.offer_count ? (int32_t)ui->row : STAIR_NO_CHOICE;
}

void descent_screens_set_standing(Game *game, const char *standing) {
    text_copy(game->ui.descent.standing, sizeof game->ui.descent.standing, span_of(standing));
    game_say_also(game, STYLE_GOOD, "%s", standing);
}

void descent_screens_show_summary(Game *game) {
    if (game->play.mode != PLAY_MODE_DESCENT_OVER)
        return;
    const size_t end = history_length(game->play.timeline->history);
    if (game->play.timeline->moment != end)
        game_seek(game, end);
    game_open_page(game, UI_SUMMARY);
}

/* The stair. Only Enter buys, so a movement key that is still held down can do no harm. */

static Request select_next(Game *game) {
    DescentUi *ui = &game->ui.descent;
    ui->row = (ui->row + 1) % (ui->stair.offer_count + 1);
    return REQUEST_NONE;
}

static Request select_previous(Game *game) {
    DescentUi *ui = &game->ui.descent;
    ui->row = (ui->row + ui->stair.offer_count) % (ui->stair.offer_count + 1);
    return REQUEST_NONE;
}

static Request select_by_number(Game *game) {
    DescentUi *ui = &game->ui.descent;
    const size_t number = game->ui.key - '0';
    if (number <= ui->stair.offer_count)
        ui->row = number > 0 ? number - 1 : ui->stair.offer_count;
    return REQUEST_NONE;
}

static Request go_down(Game *game) {
    const Stair *stair = &game->ui.descent.stair;
    const int32_t choice = descent_screens_choice(game);
    if (choice == STAIR_NO_CHOICE || stair->offers[choice].upgrade.price <= stair->gems)
        return REQUEST_DESCEND;
    game_say(game, STYLE_WARNING, "That costs %" PRIu32 " gems; you have %" PRIu32 ".",
             stair->offers[choice].upgrade.price, stair->gems);
    return REQUEST_NONE;
}

static Request show_details(Game *game) {
    game_open_page(game, UI_STAIR_DETAILS);
    return REQUEST_NONE;
}

/* The summary. */

static Request show_last_floor(Game *game) {
    game_return_to_map(game);
    return REQUEST_NONE;
}

static Request scroll(Game *game) {
    page_key(&game->view.page_scroll, game->ui.key);
    return REQUEST_NONE;
}

/* clang-format off */
static const GameKey STAIR_ROWS[] = {
    {{.keys = {KEYS_ANY_DIGIT}, .tips = {{"0-3", "pick", WHEN_ALWAYS}}}, .handler = select_by_number},
    {{.keys = {INPUT_DOWN, 'j', INPUT_TAB}}, .handler = select_next},
    {{.keys = {INPUT_UP, 'k', INPUT_BACK_TAB}}, .handler = select_previous},
    {{.keys = {INPUT_ENTER}, .tips = {{"Enter", "buy", WHEN_BUYING}, {"Enter", "go on", WHEN_PASSING}}},
     .handler = go_down},
    {{.keys = {'i', '?'}, .tips = {{"i", "more", WHEN_ALWAYS}}}, .handler = show_details},
    {{.keys = {'q'}, .tips = {{"q", "quit", WHEN_ALWAYS}}}, .request = REQUEST_QUIT},
};

static const GameKey SUMMARY_ROWS[] = {
    {{.keys = {'r'}, .tips = {{"r", "new descent", WHEN_ALWAYS}}}, .request = REQUEST_RETRY},
    {{.keys = {KEYS_ANY_DIRECTION, ' '}, .tips = {{"Up Down", "scroll", WHEN_ALWAYS}}},
     .handler = scroll},
    {{.keys = {INPUT_ESCAPE, INPUT_ENTER, '['}, .tips = {{"Esc", "look back", WHEN_ALWAYS}}},
     .handler = show_last_floor},
    {{.keys = {'q'}, .tips = {{"q", "quit", WHEN_ALWAYS}}}, .request = REQUEST_QUIT},
};
/* clang-format on */

const KeyTable STAIR_KEYS = KEY_TABLE(STAIR_ROWS);
const KeyTable SUMMARY_KEYS = KEY_TABLE(SUMMARY_ROWS);
