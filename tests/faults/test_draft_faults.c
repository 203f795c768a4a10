/* The rule editor's drafts and saves: their format, and each disk operation failing in turn. */
#include "app/session/map_save.h"
#include "faults/each_fault.h"
#include "load/rewrite/rule_sheet.h"

#include <errno.h>

#define CHASER "[monster c]\notherwise: wait\n"
#define HOUND "[monster h]\nhp = 1\n"

static void free_drafts(void *drafts) {
    rule_drafts_free(drafts);
}

static RuleDrafts *new_drafts(void) {
    RuleDrafts *drafts = test_alloc(sizeof *drafts);
    const DataFolder data = data_folder_at("d");
    rule_drafts_of_file(drafts, &data, "test.map", 0);
    return test_keep(drafts, free_drafts);
}

static bool keep(RuleDrafts *drafts, char glyph, const char *text, Report *report) {
    return rule_drafts_keep(drafts, kind_of_glyph((unsigned char)glyph), span_of(text), report);
}

static const char *kept_text(char glyph) {
    RuleDrafts *drafts = new_drafts();
    ck_assert(rule_drafts_read(drafts, &(Report){0}));
    return buffer_text(&drafts->texts[kind_of_glyph((unsigned char)glyph)]);
}

static RuleDrafts *with_file(const char *text) {
    RuleDrafts *drafts = new_drafts();
    ck_assert(files_make_folder_for(drafts->path.text));
    test_write(drafts->path.text, text);
    return drafts;
}

TEST(a_version_1_draft_opens) {
    with_file(test_read(test_project_file("tests/formats/version-1.draft")));
    ck_assert_str_eq(kept_text('c'), "[monster c]\nname = chaser\n\notherwise: chase dir\n");
    ck_assert_str_eq(kept_text('x'), "[monster x] ; new\n");
}

TEST(a_newer_draft_is_not_written_over) {
    RuleDrafts *drafts = with_file("owlbeast draft 2\n");
    Report report = {0};
    ck_assert(!keep(drafts, 'c', CHASER, &report));
    assert_contains(report.problems[0].message, "needs a newer owlbeast");
    ck_assert_str_eq(test_read(drafts->path.text), "owlbeast draft 2\n");
    ck_assert(rule_drafts_has(drafts, kind_of_glyph('c'), span_of(CHASER)));
}

TEST(each_damaged_draft_is_set_aside_under_a_name_of_its_own) {
    ck_assert(!rule_drafts_read(with_file("first\n"), &(Report){0}));
    ck_assert(!rule_drafts_read(with_file("owlbeast draft 1\nsecond\n"), &(Report){0}));
    ck_assert_str_eq(shell_ok("cat d/drafts/*.draft.bad d/drafts/*.draft.2.bad"),
                     "first\nowlbeast draft 1\nsecond\n");
    ck_assert(keep(new_drafts(), 'c', CHASER, &(Report){0}));
}

TEST(two_windows_keep_each_others_texts) {
    RuleDrafts *one = new_drafts();
    RuleDrafts *other = new_drafts();
    ck_assert(keep(one, 'c', "[", &(Report){0}) && keep(other, 'h', HOUND, &(Report){0}) &&
              keep(one, 'c', CHASER, &(Report){0}));
    ck_assert_str_eq(kept_text('c'), CHASER);
    ck_assert_str_eq(kept_text('h'), HOUND);
}

TEST_EACH(a_draft_is_kept_or_says_why_not_and_loses_no_other, FAULTS) {
    for (Fault fault = row; fault_next(&fault);) {
        RuleDrafts *drafts = new_drafts();
        Report report = {0};
        ck_assert(keep(drafts, 'h', HOUND, &report));
        fault_apply(fault);
        const bool is_kept = keep(drafts, 'c', CHASER, &report);
        fault_disarm();
        assert_round(fault, is_kept || strstr(report.problems[0].message, strerror(fault.error)));
        assert_round(fault, strcmp(kept_text('c'), is_kept ? CHASER : "") == 0);
        assert_round(fault, strcmp(kept_text('h'), HOUND) == 0);
        assert_round(fault,
                     rule_drafts_read(drafts, &report) && rule_drafts_flush(drafts, &report));
        assert_round(fault, strcmp(kept_text('c'), CHASER) == 0);
    }
}

/* Whatever fails, the map is whole. The text is then in the map, the draft or the game's save,
 * unless the program crashed before it was shown or said that it could not be kept. */
static const Fault SAVING_FAULTS[] = {{.kind = FAULT_CRASH}, {.kind = FAULT_ONCE, .error = ENOSPC}};

TEST_EACH(saving_the_map_leaves_the_old_text_or_the_new, SAVING_FAULTS) {
    static const char map[] = "; mine\n[monster g]\notherwise: wait\n[map]\n#@..g#\n";
    const char *wanted = test_replace(map, "wait", "wander");
    for (Fault fault = row; fault_next(&fault);) {
        test_write("test.map", map);
        Screen *screen = screen_open("%s step test.map --data-dir d", fault_program(fault));
        assert_shows(screen, "q quit");
        const int status = screen_wait(screen_type(screen, "E\027wander\023q"));
        const bool is_saved = strcmp(test_read("test.map"), wanted) == 0;
        assert_round(fault, is_saved || strcmp(test_read("test.map"), map) == 0);
        assert_round(fault, is_saved || status > 1 || strstr(kept_text('g'), "wander"));
    }
}

/* A server's store, in memory. */
typedef struct {
    Buffer *draft, *map;
} Shelf;

static bool read_draft(void *context, const MapName *map, Buffer *draft, Report *report) {
    (void)map, (void)report;
    buffer_add_span(draft, buffer_span(((Shelf *)context)->draft));
    return true;
}

static bool write_draft(void *context, const MapName *map, Span draft, Report *report) {
    (void)map, (void)report;
    buffer_clear(((Shelf *)context)->draft);
    buffer_add_span(((Shelf *)context)->draft, draft);
    return true;
}

static bool save_map(void *context, MapName *map, Span text, Report *report) {
    buffer_add_span(((Shelf *)context)->map, text);
    return map_name_read(map, test_format("bobs-%s", map->text), report);
}

TEST(a_guests_draft_and_map_go_to_the_servers_store_and_to_no_file) {
    Shelf shelf = {test_buffer(), test_buffer()};
    const WorkshopStore store = {&shelf, read_draft, write_draft, save_map, NULL};
    const HostHooks hooks = {.workshop = &store};
    Session *session = test_alloc(sizeof *session);
    Report *report = test_alloc(sizeof *report);
    GameSource source;
    session->map = &session->next_map;
    ck_assert(map_file_open_shipped(session->map, "classic", report) &&
              game_source_of_map(&source, session->map, report));
    source.hooks = &hooks;
    session->source = &source;
    game_start(&session->game, source.timeline, PLAY_MODE_NORMAL);
    RuleDrafts *drafts = new_drafts();
    rule_drafts_of_guest(drafts, &store, map_name_of_file("classic"));
    ck_assert(keep(drafts, 'c', CHASER, report));
    assert_contains(buffer_text(shelf.draft), "text c\n;> [monster c]\n");

    Buffer *sheet = test_buffer();
    const Rulebook *rules = source.timeline->world->rules;
    rule_sheet_make(span_of(""), rules, sheet);
    Rulebook *edited = rule_sheet_compile(buffer_span(sheet), span_of(CHASER), rules, report);
    ck_assert_int_eq(play_rewrite(&session->game.play, edited, CHASER, report), PLAY_OK);
    map_save(session, drafts);
    ck_assert_str_eq(session->game.ui.notice.text, "Saved bobs-classic.");
    assert_contains(buffer_text(shelf.map), CHASER "\n[map]\n");
    ck_assert_uint_eq(shelf.draft->length, 0);
    ck_assert_str_eq(shell_ok("find . -type f -size +0"), "");
    game_free(&session->game);
    map_file_close(session->map);
    buffer_free(&session->workshop.base);
}
