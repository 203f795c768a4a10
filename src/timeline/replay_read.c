/* Reads the replay format into a Timeline. */
#include "load/load.h"
#include "timeline/replay.h"
#include "timeline/replay_floor.h"
#include "timeline/replay_line.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Source rest;
    Report *report;
    Timeline *timeline;
    Place line;
    Source block;   /* the margined lines just before `line`, if any */
    Source origins; /* the `lines` lines after those */
} ReplayReader;

bool replay_detect(Span text) {
    return span_starts_with(utf8_skip_mark(text), REPLAY_MAGIC " ");
}

/* Gathers the lines that start with `prefix`. */
static Source take_lines(Source *rest, const char *prefix) {
    Source run = *rest;
    for (Place line; span_starts_with(rest->text, prefix) && replay_next_line(rest, &line);)
        continue;
    run.text = span_between(run.text.start, rest->text.start);
    return run;
}

static bool next_entry(ReplayReader *reader) {
    reader->block = take_lines(&reader->rest, "|");
    reader->block.margin = strlen(REPLAY_MARGIN);
    reader->origins = take_lines(&reader->rest, "lines ");
    return replay_next_line(&reader->rest, &reader->line);
}

/* Refuses lines that stand before an entry which has no use for them: one may be a damaged turn. */
static bool expect_none(const ReplayReader *reader, Source run) {
    Place line;
    return !replay_next_line(&run, &line) ||
           replay_damaged(reader->report, line, line.text,
                          "this line belongs to no 'set' or 'reload'");
}

/* Points each rule at the line of the map that it came from. A kind whose rules have been edited
 * in the replay, so that the count is off, keeps pointing into the replay. */
static bool restore_origins(Source origins, Rulebook *rules, Report *report) {
    for (Place line; replay_next_line(&origins, &line);) {
        Span words = line.text;
        span_cut_word(&words);
        const Span glyph = span_cut_word(&words);
        Span numbers = span_cut_word(&words);
        const KindId id =
            glyph.length == 1 ? kind_of_glyph((unsigned char)glyph.start[0]) : KIND_NONE;
        uint64_t lines[KIND_MAX_RULES];
        int32_t count = 0;
        do {
            if (id == KIND_NONE || count == KIND_MAX_RULES ||
                !span_to_number(span_cut(&numbers, ','), UINT32_MAX, &lines[count++]))
                return replay_damaged(report, line, glyph, "expected a glyph and line numbers");
        } while (numbers.length > 0);
        Kind *kind = rules->kinds[id];
        if (!kind || count != kind->rule_count)
            continue;
        for (int32_t i = 0; i < count; i++)
            kind->rules[i].line = (uint32_t)lines[i];
        text_copy(kind->rules_file, sizeof kind->rules_file, words);
    }
    return true;
}

/* The block, with any CRs gone. It lives in `storage`. */
static bool clean_block(const ReplayReader *reader, Buffer *storage, Source *clean) {
    *clean = reader->block;
    Place line;
    for (Source rest = reader->block; replay_next_line(&rest, &line);) {
        if (span_contains(line.text, '\0'))
            return replay_damaged(reader->report, line, line.text, "this line is not text");
        buffer_add_span(storage, line.text);
        buffer_add_char(storage, '\n');
    }
    clean->text = buffer_span(storage);
    return !storage->failed || report_no_memory(reader->report);
}

static bool read_version(ReplayReader *reader) {
    const Place start = place_of_line(reader->rest.name, 1, 1);
    if (!replay_detect(reader->rest.text)) {
        report_error(reader->report, start,
                     "this is not a replay, or is cut off in its first line");
        return report_fix(reader->report, "a replay starts with '%s %d'", REPLAY_MAGIC,
                          REPLAY_VERSION);
    }
    reader->rest.text = utf8_skip_mark(reader->rest.text);
    if (!replay_next_line(&reader->rest, &reader->line))
        return true; /* the caller finds it cut short */
    const Span digits = span_skip(reader->line.text, strlen(REPLAY_MAGIC " "));
    uint64_t version;
    if (!span_to_number(digits, UINT32_MAX, &version) || version == 0)
        return replay_damaged(reader->report, reader->line, digits, "expected a version number");
    return version <= REPLAY_VERSION ||
           report_error(reader->report, reader->line,
                        "this replay is of version %" PRIu64
                        " and needs a newer owlbeast; this one reads version %d",
                        version, REPLAY_VERSION);
}

static bool read_start(ReplayReader *reader) {
    Report *report = reader->report;
    Place name;
    const bool is_named = replay_next_line(&reader->rest, &name);
    const Source floor = take_lines(&reader->rest, "floor ");
    const Source run = take_lines(&reader->rest, "run ");
    if (!is_named || !next_entry(reader))
        return report_error(report, place_of_file(reader->rest.name),
                            "this replay is cut short before its first turn");
    if (!span_starts_with(name.text, "map "))
        return replay_damaged(report, name, name.text, "expected 'map'");
    Span rest = reader->line.text;
    if (!span_equals(span_cut(&rest, ';'), "start"))
        return replay_damaged(report, reader->line, reader->line.text, "expected 'start'");

    Buffer storage = {0};
    Source map;
    Scenario *scenario =
        clean_block(reader, &storage, &map) ? load_written_map(&map, report) : NULL;
    buffer_free(&storage);
    if (!scenario || !restore_origins(reader->origins, scenario->rules, report) ||
        !replay_read_floor(floor, run, scenario, report)) {
        scenario_free(scenario);
        return false;
    }
    scenario->origin = (Origin){.format = OWN_FORMAT};
    text_copy(scenario->origin.file, FILE_NAME_SIZE, span_skip(name.text, strlen("map ")));
    reader->timeline = timeline_new(scenario);
    if (!reader->timeline)
        return report_no_memory(report);
    Effects *effects = &reader->timeline->effects;
    return replay_read_effects(reader->line, rest, ENTRY_SET, reader->timeline->world, effects,
                               report) &&
           (effects->count == 0 || replay_damaged(report, reader->line, rest, "expected the hash"));
}

/* Replaces a `reload` block with the edited text that it quotes, and gives the entry that text. */
static bool keep_edited_text(Source block, Entry *entry, Buffer *storage) {
    Buffer edited = {0};
    for (Place line; source_next_line(&block, &line);)
        source_unquote(span_skip(line.text, line.offset), &edited);
    buffer_free(storage);
    *storage = edited;
    entry->setting = edited.length > 0 ? buffer_text(storage) : NULL;
    return !edited.failed;
}

/* The rules that a `set` or `reload` entry brings in, or NULL after an error. */
static Rulebook *read_rules(const ReplayReader *reader, Entry *entry, Buffer *storage) {
    const Timeline *timeline = reader->timeline;
    Report *report = reader->report;
    Source text;
    Place line;
    Rulebook *rules = NULL;
    if (!clean_block(reader, storage, &text))
        return NULL;
    char *const bytes = storage->bytes;
    if (!history_can_change_rules(timeline->history, timeline->moment)) {
        replay_damaged(report, reader->line, reader->line.text, "too many changes of rules");
    } else if (entry->type == ENTRY_RELOAD) {
        rules = load_written_rules(&text, report);
        if (!keep_edited_text(text, entry, storage))
            report_no_memory(report);
    } else if (bytes && source_next_line(&text, &line) && text.text.length == 0) {
        rules = load_setting(timeline->world->scenario, timeline->world->rules, line, report);
        bytes[line.text.length] = '\0';
        entry->setting = bytes + line.offset;
    } else {
        replay_damaged(report, reader->line, reader->line.text, "expected one setting before this");
    }
    if (rules && !storage->failed && restore_origins(reader->origins, rules, report) &&
        timeline_rules_fit(timeline->world, rules, reader->line, report))
        return rules;
    rulebook_free(rules);
    return NULL;
}

static bool read_head(const ReplayReader *reader, Span head, Entry *entry) {
    static const char *const names[] = {"turn", "edit", "set", "reload"};
    const World *world = reader->timeline->world;
    const Span name = span_cut_word(&head);
    *entry = (Entry){.type = ENTRY_TURN};
    while (entry->type <= ENTRY_RELOAD && !span_equals(name, names[entry->type]))
        entry->type++;
    if (entry->type > ENTRY_RELOAD)
        return replay_damaged(reader->report, reader->line, name, "expected a turn or a what-if");
    if ((entry->type < ENTRY_SET && !expect_none(reader, reader->block)) ||
        (entry->type != ENTRY_RELOAD && !expect_none(reader, reader->origins)))
        return false;
    if (entry->type != ENTRY_TURN)
        return head.length == 0 ||
               replay_damaged(reader->report, reader->line, head, "expected ';'");
    uint64_t turn;
    if (!span_to_number(span_cut_word(&head), UINT32_MAX, &turn) || turn != world->turn + 1)
        return replay_damaged(reader->report, reader->line, name, "a turn is missing or repeated");
    if (world->status != STATUS_RUNNING)
        return replay_damaged(reader->report, reader->line, name, "the game had already ended");
    entry->command = command_of_text(world->rules, head);
    return entry->command != COMMAND_NONE ||
           replay_damaged(reader->report, reader->line, head, "expected a command");
}

static bool read_entry(ReplayReader *reader) {
    Timeline *timeline = reader->timeline;
    Span rest = reader->line.text;
    Entry entry;
    if (!read_head(reader, span_cut(&rest, ';'), &entry))
        return false;
    Buffer storage = {0};
    Rulebook *rules = entry.type >= ENTRY_SET ? read_rules(reader, &entry, &storage) : NULL;
    if (rules)
        timeline->world->rules = rules;
    const bool ok =
        (rules || entry.type < ENTRY_SET) &&
        replay_read_effects(reader->line, rest, entry.type, timeline->world, &timeline->effects,
                            reader->report) &&
        (history_append(timeline->history, entry, &timeline->effects, timeline->world) ||
         report_no_memory(reader->report));
    if (entry.type != ENTRY_TURN)
        timeline->aids |= AID_BIT(AID_WHAT_IF);
    if (ok)
        timeline->moment++;
    else
        rulebook_free(rules);
    buffer_free(&storage);
    return ok;
}

static bool read_aids(const ReplayReader *reader, Span words) {
    while (words.length > 0) {
        const Span word = span_cut(&words, ' ');
        Aid aid = AID_REWIND;
        while (aid < AID_COUNT && !span_equals(word, AID_NAMES[aid]))
            aid++;
        if (aid == AID_COUNT)
            return replay_damaged(reader->report, reader->line, word,
                                  "expected rewind, hint or what-if");
        reader->timeline->aids |= AID_BIT(aid);
    }
    return true;
}

static bool read_end(ReplayReader *reader) {
    Timeline *timeline = reader->timeline;
    Span words = span_skip(reader->line.text, strlen("end "));
    const Span digits = span_cut(&words, ' ');
    uint64_t moment;
    if (!expect_none(reader, reader->block) || !expect_none(reader, reader->origins) ||
        !read_aids(reader, words))
        return false;
    if (!span_to_number(digits, history_length(timeline->history), &moment))
        return replay_damaged(reader->report, reader->line, digits, "the last turns are missing");
    for (Place line; source_next_line(&reader->rest, &line);)
        if (line.text.length > 0 && !span_equals(line.text, "\r"))
            return replay_damaged(reader->report, line, line.text, "there is more after its end");
    return timeline_seek(timeline, (size_t)moment) || report_no_memory(reader->report);
}

static bool read_entries(ReplayReader *reader) {
    while (next_entry(reader)) {
        if (span_starts_with(reader->line.text, "end "))
            return read_end(reader);
        if (!read_entry(reader))
            return false;
    }
    report_warning(reader->report, place_of_file(reader->rest.name),
                   "the file is cut short; it opens at turn %" PRIu32 ", its last whole turn",
                   reader->timeline->world->turn);
    return true;
}

Timeline *replay_read(const Source *source, Report *report) {
    ReplayReader reader = {.rest = *source, .report = report};
    if (read_version(&reader) && read_start(&reader) && read_entries(&reader))
        return reader.timeline;
    timeline_free(reader.timeline);
    return NULL;
}

bool replay_read_more(Timeline *timeline, const Source *rest, Report *report) {
    ReplayReader reader = {.rest = *rest, .report = report, .timeline = timeline};
    if (!timeline_seek(timeline, history_length(timeline->history)))
        return report_no_memory(report);
    if (read_entries(&reader))
        return true;
    /* The World may be part of the way through the bad entry. */
    return history_seek(timeline->history, timeline->moment, timeline->world)
               ? false
               : report_no_memory(report);
}

/* A user's text is never at the start of a line in a replay, so it cannot pass for a first line. */
Span replay_cut(Span *rest) {
    const char *start = rest->start;
    do
        span_cut(rest, '\n');
    while (rest->length > 0 && !span_starts_with(*rest, REPLAY_MAGIC));
    return span_between(start, rest->start);
}
