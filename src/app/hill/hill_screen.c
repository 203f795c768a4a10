/* The contest screen's keys and event loop. */
#include "app/hill/hill_screen.h"

#include "app/hill/answer_editor.h"
#include "app/hill/hill_pages.h"
#include "app/hill/hill_play.h"
#include "app/host/host_cost.h"
#include "app/session/review.h"
#include "contest/record.h"
#include "ui/menu/picker.h"

#include <inttypes.h>

typedef struct {
    Guest *guest;
    MapName map;
    KeyJob job;
    Hill hill; /* after a try it holds an answer that is not entered, until it is read again */
    HillPage page;
    Picker picker;
    bool shows_games; /* of one entry, and not the standings */
    PlayerId subject; /* whose games those are, or were last */
    uint32_t seed_shift;
    char title[TITLE_SIZE];
    AnswerEditor *editor; /* NULL until it is first opened */
    bool is_done;
} HillScreen;

static void show_page(HillScreen *screen, bool shows_games) {
    const HillPage *page = &screen->page;
    screen->shows_games = shows_games;
    screen->seed_shift = 0;
    screen->picker = (Picker){.title = screen->title,
                              .text = buffer_span(&page->text),
                              .rows = page->starts,
                              .count = page->text.failed ? 0 : page->count};
}

/* The map is opened afresh each time, since its owner may have changed it. */
static bool open_hill(HillScreen *screen, Report *report) {
    hill_close(&screen->hill);
    return hill_open(&screen->hill, &screen->guest->host, screen->map.text, report);
}

static bool show_standings(HillScreen *screen, Report *report) {
    const Hill *hill = &screen->hill;
    if (!open_hill(screen, report) || !hill_catch_up(&screen->hill, &screen->job.work, report))
        return false;
    hill_page_of_standings(&screen->page, hill, screen->guest->account.id);
    show_page(screen, false);
    for (size_t i = 0; i < screen->picker.count; i++)
        if (hill->entries[screen->page.links[i].seated[0]].player.id == screen->subject)
            screen->picker.chosen = i;
    return true;
}

static void show_games(HillScreen *screen, size_t entry, const char *lead) {
    screen->subject = screen->hill.entries[entry].player.id;
    hill_page_of_games(&screen->page, &screen->hill, entry, screen->guest->account.id, lead,
                       &screen->job.work);
    show_page(screen, true);
}

static uint32_t chosen_run(const HillScreen *screen) {
    const HillLink *link = &screen->page.links[screen->picker.chosen];
    return (link->run + screen->seed_shift) % link->run_count;
}

static void describe_game(const Hill *hill, const HillLink *link, GameResult result,
                          char intro[NOTICE_SIZE]) {
    const KindId *seats = hill->contest.map->rules->seats.kinds;
    const char *first = hill->entries[link->seated[0]].player.name;
    if (!hill_is_arena(hill)) {
        text_format(intro, NOTICE_SIZE, "%c is %s's.", kind_glyph(seats[0]), first);
        return;
    }
    char outcome[WORD_SIZE] = "they draw";
    if (result != SEATS_DREW)
        text_format(outcome, sizeof outcome, "%c wins", kind_glyph(seats[result]));
    text_format(intro, NOTICE_SIZE, "%c is %s's and %c is %s's: %s.", kind_glyph(seats[0]), first,
                kind_glyph(seats[1]), hill->entries[link->seated[1]].player.name, outcome);
}

/* The first actor in the seat of the entry whose games are listed. */
static ActorId find_subject(const HillScreen *screen, const HillLink *link, const World *world) {
    const size_t seat = screen->hill.entries[link->seated[0]].player.id == screen->subject ? 0 : 1;
    for (ActorId id = 0; id < world->actor_count; id++)
        if (world->actors[id].kind == world->rules->seats.kinds[seat])
            return id;
    return NO_ACTOR;
}

static void watch_chosen(HillScreen *screen) {
    const Hill *hill = &screen->hill;
    const HillLink *link = &screen->page.links[screen->picker.chosen];
    RecordRequest request = {.section = link->section, .run = chosen_run(screen)};
    for (size_t seat = 0; seat < hill->contest.seat_count; seat++) {
        const HillEntry *entry = &hill->entries[link->seated[seat]];
        request.answers[seat] = hill_answer(entry);
        request.is_private[seat] = !hill_shows_text(hill, entry, screen->guest->account.id);
    }
    Work work = host_cost_work(hill->host);
    work.poll = screen->job.work.poll;
    work.context = screen->job.work.context;
    GameResult result = SEATS_DREW;
    Timeline *timeline = contest_record(&hill->contest, &request, &work, &result);
    const uint32_t turn = request.run == link->run ? link->turn : 0;
    if (!timeline || !timeline_seek(timeline, history_moment_of_turn(timeline->history, turn))) {
        timeline_free(timeline);
        text_format(screen->picker.notice, sizeof screen->picker.notice,
                    "That game could not be played again.");
        return;
    }
    char intro[NOTICE_SIZE];
    describe_game(hill, link, result, intro);
    review_show(screen->job.terminal, timeline, find_subject(screen, link, timeline->world), intro);
}

/* Returns whether the hill took the answer. If not, the editor has been told why. */
static bool hand_in(HillScreen *screen, Span text, bool submits) {
    Submission submission = {.player = &screen->guest->account, .text = text};
    Report report = {0};
    const bool ok =
        open_hill(screen, &report) &&
        (submits ? hill_submit : hill_try)(&screen->hill, &submission, &screen->job.work, &report);
    marks_free(&submission.marks);
    if (!ok)
        answer_editor_refuse(
            screen->editor,
            report_first_error(submission.problems.errors ? &submission.problems : &report));
    key_job_was_abandoned(&screen->job);
    return ok;
}

static bool write_answer(HillScreen *screen, Report *report) {
    Hill *hill = &screen->hill;
    const Guest *guest = screen->guest;
    const size_t own = hill_find_entry(hill, guest->account.id);
    if (!screen->editor)
        screen->editor = answer_editor_open(hill, own < hill->count ? &hill->entries[own] : NULL,
                                            guest->hooks.workshop, &screen->job, report);
    if (!screen->editor)
        return false;
    Buffer answer = {0};
    WorkshopRequest request;
    do
        request = answer_editor_run(screen->editor, &answer);
    while (request != WORKSHOP_CLOSE &&
           !hand_in(screen, buffer_span(&answer), request == WORKSHOP_SAVE));
    buffer_free(&answer);
    if (request == WORKSHOP_CLOSE)
        return terminal_ending(screen->job.terminal) != ENDING_NONE ||
               show_standings(screen, report);
    if (request == WORKSHOP_SAVE)
        answer_editor_drop_draft(screen->editor);
    show_games(screen, hill_find_entry(hill, guest->account.id),
               request == WORKSHOP_SAVE
                   ? "Your answer is entered. Only you and the map's owner can read it."
                   : "This is only a try. To enter it, press e and then Ctrl-S.");
    return true;
}

static bool open_chosen(HillScreen *screen, Report *report) {
    (void)report;
    if (screen->picker.count > 0 && screen->shows_games)
        watch_chosen(screen);
    else if (screen->picker.count > 0)
        show_games(screen, screen->page.links[screen->picker.chosen].seated[0], NULL);
    return true;
}

static bool shift_seed(HillScreen *screen, bool is_forward) {
    if (!screen->shows_games || screen->picker.count == 0)
        return true;
    const uint32_t count = screen->page.links[screen->picker.chosen].run_count;
    screen->seed_shift = (screen->seed_shift + (is_forward ? 1 : count - 1)) % count;
    return true;
}

static bool next_seed(HillScreen *screen, Report *report) {
    (void)report;
    return shift_seed(screen, true);
}

static bool previous_seed(HillScreen *screen, Report *report) {
    (void)report;
    return shift_seed(screen, false);
}

static bool go_back(HillScreen *screen, Report *report) {
    screen->is_done = !screen->shows_games;
    return screen->is_done || show_standings(screen, report);
}

enum { WHEN_STANDINGS = 1 << 0, WHEN_GAMES = 1 << 1 };

typedef struct {
    Binding binding;
    bool (*handler)(HillScreen *screen, Report *report); /* false after an error */
} HillKey;

/* The Picker has the keys that choose a row. */
/* clang-format off */
static const HillKey HILL_ROWS[] = {
    {{.tips = {{"Up Down", "choose", WHEN_ALWAYS}}}, NULL},
    {{.keys = {INPUT_RIGHT, 'l', '6'}, .tips = {{"Left Right", "seed", WHEN_GAMES}}}, next_seed},
    {{.keys = {INPUT_LEFT, 'h', '4'}}, previous_seed},
    {{.keys = {INPUT_ENTER},
      .tips = {{"Enter", "games", WHEN_STANDINGS}, {"Enter", "watch", WHEN_GAMES}}}, open_chosen},
    {{.keys = {'r'}, .tips = {{"r", "refresh", WHEN_STANDINGS}}}, show_standings},
    {{.keys = {'e', 'E'}, .tips = {{"e", "your answer", WHEN_ALWAYS}}}, write_answer},
    {{.keys = {'q', INPUT_ESCAPE, INPUT_BACKSPACE}, .tips = {{"q", "back", WHEN_ALWAYS}}}, go_back},
};
/* clang-format on */
static const KeyTable HILL_KEYS = KEY_TABLE(HILL_ROWS);

static void draw(HillScreen *screen) {
    Canvas *canvas = terminal_begin_frame(screen->job.terminal);
    if (!canvas)
        return;
    const Scenario *map = screen->hill.contest.map;
    Picker *picker = &screen->picker;
    if (screen->shows_games && picker->count > 0)
        text_format(screen->title, sizeof screen->title, "%s, seed %" PRIu64,
                    scenario_title(map, map->rules),
                    screen->page.links[picker->chosen].first_seed + chosen_run(screen));
    else
        text_format(screen->title, sizeof screen->title, "%s", scenario_title(map, map->rules));
    picker_draw_with_keys(picker, &HILL_KEYS, screen->shows_games ? WHEN_GAMES : WHEN_STANDINGS,
                          canvas);
    terminal_end_frame(screen->job.terminal);
}

static bool take_key(HillScreen *screen, Key key, Report *report) {
    const HillKey *row = keys_find(&HILL_KEYS, key);
    screen->picker.notice[0] = '\0';
    if (row && row->handler)
        return row->handler(screen, report);
    picker_key(&screen->picker, key);
    return true;
}

bool hill_screen_run(Guest *guest, Terminal *terminal, const char *map, Report *report) {
    HillScreen screen = {.guest = guest, .hill.lock = -1, .subject = guest->account.id};
    key_job_init(&screen.job, terminal);
    screen.job.work.turn_cap = guest->hooks.turn_cap;
    bool ok = map_name_read(&screen.map, map, report) && show_standings(&screen, report);
    while (ok && !screen.is_done && terminal_ending(terminal) == ENDING_NONE) {
        draw(&screen);
        const Event event = key_job_wait(&screen.job, NO_DEADLINE, NO_DESCRIPTOR);
        screen.is_done = event.type == EVENT_QUIT;
        ok = event.type != EVENT_KEY || take_key(&screen, event.key, report);
    }
    answer_editor_free(screen.editor);
    hill_page_free(&screen.page);
    hill_close(&screen.hill);
    key_job_free(&screen.job);
    return ok;
}

bool verb_contest(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)out;
    Terminal *terminal = guest_open_terminal(guest, report);
    if (terminal)
        hill_screen_run(guest, terminal, word, report);
    return terminal && guest_close_terminal(guest, terminal, report);
}
