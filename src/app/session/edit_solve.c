/* Runs the solver on the map being edited, keeping the screen alive. */
#include "app/session/edit_solve.h"

#include "analysis/solve/solve.h"
#include "app/store/map_file.h"

#include <inttypes.h>

enum { MOST_MILLISECONDS = 20000, MOST_MIB = 512, REDRAW_INTERVAL = 100, MOST_COMMANDS_SHOWN = 24 };

typedef struct {
    Editor *editor;
    Terminal *terminal;
    SolveProgress progress;
    int64_t began, drawn;
} Solving;

/* Redraws ten times a second. A key, a signal or the time limit stops the search. */
static bool poll_screen(void *context, const WorkProgress *progress) {
    Solving *solving = context;
    const int64_t now = terminal_now();
    if (now - solving->drawn < REDRAW_INTERVAL)
        return true;
    solving->drawn = now;
    editor_say(solving->editor, STYLE_PLAIN,
               "Solving: %" PRIu64 " positions; no win under %" PRIu32 " turns. Any key stops.",
               progress->done, solving->progress.at_least);
    Canvas *canvas = terminal_begin_frame(solving->terminal);
    if (canvas) {
        editor_draw(solving->editor, canvas);
        terminal_end_frame(solving->terminal);
    }
    const EventType event = terminal_wait(solving->terminal, now + 1, NO_DESCRIPTOR).type;
    return event != EVENT_KEY && event != EVENT_QUIT && now - solving->began < MOST_MILLISECONDS;
}

static void say_answer(Editor *editor, const Solution *solution) {
    Buffer line = {0};
    for (uint32_t i = 0; i < solution->turns && i < MOST_COMMANDS_SHOWN; i++)
        buffer_printf(&line, " %s", solution_command(solution, i).text);
    if (solution->result == SOLVE_WINNABLE)
        editor_say(editor, STYLE_GOOD, "Winnable in %" PRIu32 " turn%s, %s:%s%s", solution->turns,
                   text_plural(solution->turns),
                   solution->is_shortest ? "and no fewer" : "and perhaps in fewer",
                   buffer_text(&line), solution->turns > MOST_COMMANDS_SHOWN ? " ..." : "");
    else if (solution->result == SOLVE_UNWINNABLE)
        editor_say(editor, STYLE_BAD, "Unwinnable: %s.", solve_end_text(solution->end));
    else
        editor_say(editor, STYLE_WARNING,
                   "Unknown: no win under %" PRIu32
                   " turns. 'owlbeast solve' can search for longer.",
                   solution->progress.at_least);
    buffer_free(&line);
}

void edit_solve(Editor *editor, Terminal *terminal, const Source *map) {
    Report report = {0};
    Scenario *scenario = load_scenario(
        &(LoadRequest){.map = *map, .from = OWN_FORMAT, .seed = DEFAULT_SEED}, &report);
    World *world = scenario ? turn_first(scenario) : NULL;
    if (world) {
        Solving solving = {editor, terminal, .began = terminal_now(), .drawn = terminal_now()};
        Work work = {.poll = poll_screen, .context = &solving};
        Solution solution = solve(world, (SolveBudget){.bytes = (size_t)MOST_MIB << 20,
                                                       .work = &work,
                                                       .progress = &solving.progress});
        say_answer(editor, &solution);
        solution_free(&solution);
    } else {
        if (scenario)
            report_no_memory(&report);
        editor_say_problem(editor, "", report_first_error(&report));
    }
    world_free(world);
    scenario_free(scenario);
}
