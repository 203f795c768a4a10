/* Plays `robots` beside the real thing, from Debian's bsdgames, and compares every board. That game
 * seeds itself from its process id, so the boards are new at each run, and a failure prints them.
 * Each wait is for something to be on its screen, and never for a length of time. */
#include "support/model.h"
#include "support/screen.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 59,
    HEIGHT = 22,
    GAMES = 40,
    PATIENCE_MS = 10000,
    FIRST_ROBOTS = 10,
    MOST_ROBOTS = 40
};

static const char KEYS[3][4] = {"yku", "h.l", "bjn"};

/* Its field lies inside a border. It draws a robot as + and junk as *. */
static Model read_field(const Screen *screen) {
    const VTermScreen *cells = vterm_obtain_screen(screen->terminal);
    Model field = {.width = WIDTH, .height = HEIGHT};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(cells, (VTermPos){y + 1, x + 1}, &cell);
            const uint32_t code = cell.chars[0];
            field.cells[y][x] = (char)(code == '+'   ? 'r'
                                       : code == '*' ? 'j'
                                       : code == '@' ? '@'
                                                     : '.');
        }
    }
    return field;
}

static Model await_new_level(Screen *screen, int robots) {
    for (;;) {
        const Model field = read_field(screen);
        if (model_find(&field, "r", NULL) == robots && model_find(&field, "@", NULL) == 1 &&
            model_find(&field, "j", NULL) == 0)
            return field;
        if (!screen_receive(screen, BUFSIZ, PATIENCE_MS))
            ck_abort_msg("no level of %d robots came:\n%s", robots, screen_text(screen));
    }
}

/* It throws away what has been typed just after it draws a level. Once it rings the bell for a key
 * that means nothing, it is past that. */
static void await_keyboard(Screen *screen) {
    enum { RETRY_MS = 20 };
    buffer_clear(screen->received);
    for (int waited = 0; !span_contains(buffer_span(screen->received), '\a');) {
        assert_quietly(waited < PATIENCE_MS);
        if (!screen_receive(screen_type(screen, "x"), BUFSIZ, RETRY_MS))
            waited += RETRY_MS;
    }
}

static Model await_our_board(Screen *screen, const Timeline *sim) {
    const char *ours = sim_picture(sim);
    Model field = read_field(screen);
    while (strcmp(model_picture(&field), ours) != 0 && screen_receive(screen, BUFSIZ, PATIENCE_MS))
        field = read_field(screen);
    model_assert_same(&field, sim);
    return field;
}

/* It refuses a step that is not safe. False if there is none. */
static bool choose_safe_step(const Model *field, uint64_t *dice, Pos *step) {
    const int first = test_random(dice, 9);
    for (int i = first; i < first + 9; i++) {
        *step = (Pos){i % 3 - 1, i / 3 % 3 - 1};
        const Pos cell = pos_add(model_player(field), *step);
        bool is_safe = strchr(".@", model_at(field, cell)) != NULL;
        for (int near = 0; near < 9; near++)
            is_safe &= model_at(field, pos_add(cell, (Pos){near % 3 - 1, near / 3 - 1})) != 'r';
        if (is_safe)
            return true;
    }
    return false;
}

/* Its option -a starts at a later level, with the most robots. */
TEST_SEEDS(every_board_and_ending_is_that_of_bsd_robots, GAMES) {
    const bool is_advanced = seed % 2;
    test_write("scores", ""); /* which it uses in place of the system's score file */
    Screen *screen =
        screen_open("exec '%s' %s scores", getenv("BSD_ROBOTS"), is_advanced ? "-a" : "");
    Model field = await_new_level(screen, is_advanced ? MOST_ROBOTS : FIRST_ROBOTS);
    Timeline *sim = model_start(&field, "robots", seed, (Strings){0});
    await_keyboard(screen);
    Pos step;
    while (sim->world->status == STATUS_RUNNING && choose_safe_step(&field, &seed, &step)) {
        screen_type(screen, (char[]){KEYS[step.y + 1][step.x + 1], '\0'});
        model_play(sim, step);
        if (sim->world->status == STATUS_RUNNING)
            field = await_our_board(screen, sim);
    }
    if (sim->world->status == STATUS_RUNNING) {
        screen_type(screen, "w"); /* waits, safe or not */
        ck_assert_int_eq(sim_play(sim, "wait")->world->status, STATUS_LOST);
        assert_shows(screen, "Another game?");
    } else {
        ck_assert_int_eq(sim->world->status, STATUS_WON);
        await_new_level(screen, is_advanced ? MOST_ROBOTS : 2 * FIRST_ROBOTS);
    }
    screen_hang_up(screen);
}
