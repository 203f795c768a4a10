/* Runs the solver on the map being edited, keeping the screen alive. */
#include "app/editor/edit_solve.h"

#include "analysis/solve/solve.h"
#include "app/store/map_file.h"

#include <inttypes.h>

enum { MOST_MILLISECONDS = 20000, MOST_MIB = 512, REDRAW_INTERVAL = 100, MOST_COMMANDS_SHOWN = 24 };

/* Redraws ten times a second. A key, a signal or the time limit stops the search. */
static bool poll_screen(void *context, const WorkProgress *progress) {
    EditSearch *search = context;
    const int64_t now = terminal_now();
    if (now - search->drawn < REDRAW_INTERVAL)
        return true;
    search->drawn = now;
    notice_say(&search->editor->notice, STYLE_PLAIN,
               "Solving: %" PRIu64 " positions; no win under %" PRIu32 " turns. Any key stops.",
               progress->done, search->progress.at_least);
    Canvas *canvas = terminal_begin_frame(search->terminal);
    if (canvas) {
        editor_draw(search->editor, canvas);
        terminal_end_frame(search->terminal);
    }
    const EventType event = terminal_wait(search->terminal, now + 1, NO_DESCRIPTOR).type;
    if (now - search->began >= MOST_MILLISECONDS)
        work_exceed(&search->work, WORK_PAST_JOB_CAP);
    return event != EVENT_KEY && event != EVENT_QUIT && !work_is_stopped(&search->work);
}

SolveBudget edit_search_begin(EditSearch *search, Editor *editor, Terminal *terminal,
                              const EditHost *host) {
    *search = (EditSearch){editor, terminal, .work = host ? host->caps : (Work){0},
                           .began = terminal_now(), .drawn = terminal_now()};
    search->work.poll = poll_screen;
    search->work.context = search;
    return (SolveBudget){.bytes = host ? host->solver_bytes : (size_t)MOST_MIB << 20,
                         .work = &search->work,
                         .progress = &search->progress};
}

static const char *advice_for(const Editor *editor, const Solution *solution, const Work *work) {
    if (!editor->is_draft)
        return "'owlbeast solve' can search for longer";
    if (solution->end == SOLVE_END_MEMORY)
        return "The search reached this server's cap on memory";
    return work->excess == WORK_WITHIN_CAPS ? "The search was stopped"
                                            : "The search reached this server's cap on work";
}

static void say_answer(Editor *editor, const Solution *solution, const Work *work) {
    Buffer line = {0};
    for (uint32_t i = 0; i < solution->turns && i < MOST_COMMANDS_SHOWN; i++)
        buffer_printf(&line, " %s", solution_command(solution, i).text);
    if (solution->result == SOLVE_WINNABLE)
        notice_say(&editor->notice, STYLE_GOOD, "Winnable in %" PRIu32 " turn%s, %s:%s%s",
                   solution->turns, text_plural(solution->turns),
                   solution->is_shortest ? "and no fewer" : "and perhaps in fewer",
                   buffer_text(&line), solution->turns > MOST_COMMANDS_SHOWN ? " ..." : "");
    else if (solution->result == SOLVE_UNWINNABLE)
        notice_say(&editor->notice, STYLE_BAD, "Unwinnable: %s.", solve_end_text(solution->end));
    else
        notice_say(&editor->notice, STYLE_WARNING, "Unknown: no win under %" PRIu32 " turns. %s.",
                   solution->progress.at_least, advice_for(editor, solution, work));
    buffer_free(&line);
}

void edit_solve(Editor *editor, Terminal *terminal, const EditHost *host, const Source *map) {
    Report report = {0};
    EditSearch search;
    const SolveBudget budget = edit_search_begin(&search, editor, terminal, host);
    Scenario *scenario = load_scenario(
        &(LoadRequest){.map = *map, .from = OWN_FORMAT, .seed = DEFAULT_SEED}, &report);
    const bool fits = scenario && (!host || host->fits_caps(host->context, scenario, &report));
    World *world = fits ? turn_first_with_work(scenario, budget.work) : NULL;
    if (world || work_is_stopped(budget.work)) {
        Solution solution = world ? solve(world, budget) : (Solution){.end = SOLVE_END_STOPPED};
        say_answer(editor, &solution, &search.work);
        solution_free(&solution);
    } else {
        if (fits)
            report_no_memory(&report);
        editor_say_problem(editor, "", report_first_error(&report));
    }
    world_free(world);
    scenario_free(scenario);
}
