/* The keys that the rule editor has besides those of its text area. */
#include "ui/widgets/page.h"
#include "ui/workshop/workshop.h"

static void say_refused(Workshop *workshop) {
    notice_say(&workshop->notice, STYLE_BAD, "That does not fit: a text may be up to %d KiB.",
               TEXT_AREA_LIMIT / 1024);
}

/* The cursor goes to the end of the first line that differs. */
static void replace_text(Workshop *workshop, Span text, const char *notice) {
    const Span old = text_area_text(&workshop->area);
    size_t at = 0;
    while (at < old.length && at < text.length && old.start[at] == text.start[at])
        at++;
    while (at < text.length && text.start[at] != '\n')
        at++;
    if (!text_area_replace(&workshop->area, 0, old.length, text)) {
        say_refused(workshop);
        return;
    }
    text_area_move(&workshop->area, at);
    notice_say(&workshop->notice, STYLE_GOOD, "%s", notice);
}

void workshop_offer(Workshop *workshop, Span draft) {
    if (!workshop_text_is(workshop, draft))
        replace_text(workshop, draft, "Your unsaved text is back. Ctrl-Z gives the one in force.");
}

static WorkshopRequest request_if_valid(Workshop *workshop, WorkshopRequest request) {
    workshop_try_text(workshop);
    if (workshop->preview.is_valid)
        return request;
    size_t offset;
    workshop_problem(workshop, &offset);
    if (offset != SIZE_MAX)
        text_area_move(&workshop->area, offset);
    notice_say(&workshop->notice, STYLE_WARNING, "Mend this first; Esc keeps it for later.");
    return WORKSHOP_NO_REQUEST;
}

static WorkshopRequest apply(Workshop *workshop) {
    return request_if_valid(workshop, WORKSHOP_APPLY);
}

static WorkshopRequest save(Workshop *workshop) {
    return request_if_valid(workshop, WORKSHOP_SAVE);
}

static WorkshopRequest close_screen(Workshop *workshop) {
    (void)workshop;
    return WORKSHOP_CLOSE;
}

static void find_completions(Workshop *workshop) {
    vocabulary_complete(text_area_text(&workshop->area), workshop->area.cursor,
                        workshop->preview.game.play.timeline->world->rules, &workshop->completions);
}

/* Puts in the first completion, or the next one if the last key put one in. Terms may start at
 * different places, so that one is taken out again first. */
static void complete(Workshop *workshop, bool is_backward) {
    TextArea *area = &workshop->area;
    if (workshop->completion)
        text_area_key(area, INPUT_CONTROL('z'));
    else
        find_completions(workshop);
    const size_t count = workshop->completions.count;
    if (count == 0) {
        notice_say(&workshop->notice, STYLE_WARNING, "There is nothing to complete here.");
        return;
    }
    const size_t last = workshop->completion ? workshop->completion - 1
                        : is_backward        ? 0
                                             : count - 1;
    workshop->completion = (last + (is_backward ? count - 1 : 1)) % count + 1;
    const Term *term = &workshop->completions.terms[workshop->completion - 1];
    const Span text = text_area_text(area);
    const size_t end = vocabulary_word_end(text, area->cursor);
    const bool ends_line = end == text.length || text.start[end] == '\n';
    char words[2 * WORD_SIZE];
    text_format(words, sizeof words, "%s%s", term->word, ends_line ? term->suffix : "");
    if (!text_area_replace(area, term->start, end, span_of(words))) {
        workshop->completion = 0;
        say_refused(workshop);
    }
}

static WorkshopRequest complete_forward(Workshop *workshop) {
    complete(workshop, false);
    return WORKSHOP_NO_REQUEST;
}

static WorkshopRequest complete_backward(Workshop *workshop) {
    complete(workshop, true);
    return WORKSHOP_NO_REQUEST;
}

static WorkshopRequest take_back(Workshop *workshop) {
    replace_text(workshop, buffer_span(&workshop->stored_text),
                 "This is the map's own text. Ctrl-Z gives yours.");
    return WORKSHOP_NO_REQUEST;
}

static WorkshopRequest show_other_panes(Workshop *workshop) {
    workshop->panes = (workshop->panes + 1) % PANES_COUNT;
    return WORKSHOP_NO_REQUEST;
}

static WorkshopRequest show_help(Workshop *workshop) {
    workshop->shows_help = true;
    workshop->page_scroll = 0;
    return WORKSHOP_NO_REQUEST;
}

typedef struct {
    Binding binding;
    WorkshopRequest (*handler)(Workshop *workshop);
} WorkshopKey;

/* clang-format off */
static const WorkshopKey WORKSHOP_ROWS[] = {
    {{.keys = {INPUT_CONTROL('x')},
      .help = {"Ctrl-X", "apply the text, and go back"},
      .tips = {{"Ctrl-X", "apply", WHEN_WIDE}, {"^X", "apply", WHEN_NARROW}}}, apply},
    {{.keys = {INPUT_CONTROL('s')}, .help = {"Ctrl-S", "apply it, and save the map"},
      .tips = {{"Ctrl-S", "save", WHEN_WIDE}, {"^S", "save", WHEN_NARROW}}}, save},
    {{.keys = {INPUT_TAB},
      .help = {"Tab", "complete the word; again for the next choice, and Shift-Tab back"},
      .tips = {{"Tab", "complete", WHEN_WIDE}}}, complete_forward},
    {{.keys = {INPUT_BACK_TAB}}, complete_backward},
    {{.keys = {INPUT_CONTROL('o')},
      .help = {"Ctrl-O", "other views: a larger text or the board, then the why panel"},
      .tips = {{"Ctrl-O", "view", WHEN_WIDE}, {"^O", "view", WHEN_NARROW}}}, show_other_panes},
    {{.keys = {INPUT_CONTROL('t')}, .help = {"Ctrl-T", "take back all changes: the map's own text"}},
     take_back},
    {{.keys = {INPUT_CONTROL('g')},
      .tips = {{"Ctrl-G", "help", WHEN_WIDE}, {"^G", "help", WHEN_NARROW}}}, show_help},
    {{.keys = {INPUT_ESCAPE}, .help = {"Esc", "go back without applying; the text is kept for later"},
      .tips = {{"Esc", "close", WHEN_WIDE | WHEN_NARROW}}}, close_screen},
};

/* For a contest's answer, these words take the place of those of the first rows. */
static const Binding ANSWER_WORDS[] = {
    {.help = {"Ctrl-X", "try the answer, without entering it"},
     .tips = {{"Ctrl-X", "try", WHEN_WIDE}, {"^X", "try", WHEN_NARROW}}},
    {.help = {"Ctrl-S", "submit it; only you and the map's owner can read it"},
     .tips = {{"Ctrl-S", "submit", WHEN_WIDE}, {"^S", "submit", WHEN_NARROW}}},
};
/* clang-format on */

const KeyTable WORKSHOP_KEYS = KEY_TABLE(WORKSHOP_ROWS);

static KeyTable describe_keys(const Workshop *workshop, Binding rows[COUNT_OF(WORKSHOP_ROWS)]) {
    for (size_t i = 0; i < COUNT_OF(WORKSHOP_ROWS); i++)
        rows[i] = workshop->is_for_answer && i < COUNT_OF(ANSWER_WORDS) ? ANSWER_WORDS[i]
                                                                        : WORKSHOP_ROWS[i].binding;
    return (KeyTable){rows, COUNT_OF(WORKSHOP_ROWS), sizeof *rows};
}

void workshop_draw_key_bar(const Workshop *workshop, unsigned situation, Pen pen) {
    Binding rows[COUNT_OF(WORKSHOP_ROWS)];
    const KeyTable table = describe_keys(workshop, rows);
    keys_draw_bar(&table, NULL, situation, pen);
}

void workshop_add_key_help(const Workshop *workshop, Lines *lines) {
    Binding rows[COUNT_OF(WORKSHOP_ROWS)];
    const KeyTable table = describe_keys(workshop, rows);
    keys_add_help(&table, NULL, "Keys", lines);
}

static bool scroll_why_panel(Workshop *workshop, Key key) {
    return workshop->panes == PANES_WHY && key >= INPUT_UP && !(key & INPUT_PASTED) &&
           page_key(&workshop->preview.game.view.why_scroll, key);
}

WorkshopRequest workshop_key(Workshop *workshop, Key key) {
    if (workshop->shows_help) {
        workshop->shows_help = (key & INPUT_PASTED) || page_key(&workshop->page_scroll, key);
        return WORKSHOP_NO_REQUEST;
    }
    notice_clear(&workshop->notice);
    if (key != INPUT_TAB && key != INPUT_BACK_TAB) {
        workshop->completion = 0;
        workshop->completions.count = 0;
    }
    const WorkshopKey *row = keys_find(&WORKSHOP_KEYS, key);
    if (scroll_why_panel(workshop, key))
        return WORKSHOP_NO_REQUEST;
    if (workshop->hides_text && key != INPUT_CONTROL('o'))
        workshop->panes = PANES_USUAL;
    if (row)
        return row->handler(workshop);
    const uint64_t version = workshop->area.content.version;
    if (text_area_key(&workshop->area, key) == TEXT_KEY_REFUSED)
        say_refused(workshop);
    if (workshop->area.content.version != version && !(key & INPUT_PASTED))
        find_completions(workshop);
    return WORKSHOP_NO_REQUEST;
}
