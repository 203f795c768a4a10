/* Makes a game's what-ifs in the text of its files. */
#include "app/session/map_texts.h"

#include "load/format/expect_lines.h"
#include "load/rewrite/amend.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"
#include "load/write/write_map.h"

#include <stdlib.h>

static bool has_own_text(const MapFile *map) {
    return map && !map->is_imported && map->legend.count == 0;
}

/* Lays the scripts of a file over those in `out`. */
static void overlay_scripts(Span file, Buffer *out) {
    Buffer scripts = {0};
    sections_get_scripts(file, &scripts);
    sections_put_scripts(out, 1, buffer_span(&scripts));
    out->failed |= scripts.failed;
    buffer_free(&scripts);
}

void map_texts_seat_answer(Span answer, KindId seat, Buffer *out, Buffer *own_heading) {
    Buffer heading = {0};
    buffer_printf(&heading, seat == KIND_PLAYER ? "[player]\n" : "[monster %c]\n",
                  kind_glyph(seat));
    source_decode(&(Source){.name = "", .text = answer}, out, &(Source){0}, &(Report){0});
    amend_heading(out, buffer_span(&heading), own_heading);
    buffer_free(&heading);
}

void map_texts_add_scripts(const MapFile *map, const Rulebook *rules, Buffer *out) {
    if (!has_own_text(map))
        return;
    sections_get_scripts(buffer_span(&map->bytes), out);
    for (size_t i = 0; i < map->rule_count; i++)
        overlay_scripts(buffer_span(&map->rule_bytes[i]), out);
    for (size_t i = 0; i < map->options.answers.count; i++) {
        Buffer answer = {0};
        map_texts_seat_answer(buffer_span(&map->answer_bytes[i]), rules->seats.kinds[i], &answer,
                              NULL);
        overlay_scripts(buffer_span(&answer), out);
        buffer_free(&answer);
    }
}

const char *map_texts_path(const MapTexts *texts, size_t file) {
    return file < texts->first_answer ? texts->options.rules.items[file - 1]
                                      : texts->options.answers.items[file - texts->first_answer];
}

bool map_texts_is_changed(const MapTexts *texts, size_t file) {
    return (file == 0 && texts->is_converted) ||
           !span_same(buffer_span(&texts->before[file]), buffer_span(&texts->after[file]));
}

void map_texts_free(MapTexts *texts) {
    for (size_t i = 0; i < 2 * texts->count; i++)
        buffer_free(&texts->before[i]);
    free(texts->before);
}

/* The game as it began, with the rules that it had before its what-ifs. */
static void write_game(const Timeline *timeline, Buffer *out) {
    Scenario scenario = *timeline->world->scenario;
    scenario.rules = (Rulebook *)what_if_text_base_rules(timeline);
    write_map(&scenario,
              timeline->world->census.ever_kinds | scenario_kinds(&scenario) | ALL_ABILITIES,
              scenario.seed_is_stated, out);
    expect_write(&scenario, out);
}

/* A file that has gone, or that was a pipe, is taken as it was last read. */
static void read_afresh(const char *path, const Buffer *last, Buffer *out, Report *report) {
    Buffer bytes = {0};
    const bool is_on_disk = path && files_is_ordinary(path);
    if (!is_on_disk || files_read(path, SOURCE_MAX_MIB, &bytes, report))
        source_to_utf8(&(Source){.name = path, .text = buffer_span(is_on_disk ? &bytes : last)},
                       out, report);
    buffer_free(&bytes);
}

static bool read_files(MapTexts *texts, const MapFile *map, const Timeline *timeline,
                       Report *report) {
    const MapOptions options = map ? map->options : (MapOptions){0};
    texts->is_converted = !has_own_text(map);
    /* A converted map already holds what the other options did to it. */
    texts->options = texts->is_converted ? (MapOptions){.adds_no_actors = options.adds_no_actors,
                                                        .seed = options.seed,
                                                        .seed_is_given = options.seed_is_given}
                                         : options;
    texts->first_answer = 1 + texts->options.rules.count;
    const size_t count = texts->first_answer + texts->options.answers.count;
    texts->before = calloc(2 * count, sizeof *texts->before);
    if (!texts->before)
        return report_no_memory(report);
    texts->count = count;
    texts->after = texts->before + count;
    if (!map || texts->is_converted) {
        write_game(timeline, &texts->before[0]);
        return true;
    }
    read_afresh(map->on_disk ? map->path.text : NULL, &map->bytes, &texts->before[0], report);
    for (size_t i = 1; i < count; i++)
        read_afresh(map_texts_path(texts, i),
                    i < texts->first_answer ? &map->rule_bytes[i - 1]
                                            : &map->answer_bytes[i - texts->first_answer],
                    &texts->before[i], report);
    return report->errors == 0;
}

static void add_all_scripts(const MapTexts *texts, Buffer *out) {
    for (size_t i = 0; i < texts->count; i++)
        overlay_scripts(buffer_span(&texts->after[i]), out);
}

/* Turns a seated answer, which may have been edited, back into what its file is to hold. The editor
 * showed the keys that the map gives the seat, and an answer may not repeat those. */
static void unseat_answer(MapTexts *texts, size_t file, Span scripts, const Rulebook *rules) {
    const KindId seat = rules->seats.kinds[file - texts->first_answer];
    const Span original = buffer_span(&texts->before[file]);
    Buffer *after = &texts->after[file];
    Buffer own = {0};
    Buffer heading = {0};
    Buffer sheet = {0};
    Buffer opened = {0};
    map_texts_seat_answer(original, seat, &own, &heading);
    const bool is_edited = !span_same(buffer_span(&own), buffer_span(after));
    if (is_edited) {
        rule_sheet_make(scripts, rules, &sheet);
        rule_sheet_add_text(buffer_span(&sheet), rules, seat, &opened);
        amend_without_inherited(after, buffer_span(&opened), buffer_span(&own));
        amend_heading(after, buffer_span(&heading), NULL);
    }
    Buffer out = {.failed = after->failed || own.failed || opened.failed};
    if (is_edited)
        sections_add_lines(buffer_span(after), original, &out);
    else
        buffer_add_span(&out, original);
    buffer_free(after);
    *after = out;
    buffer_free(&own);
    buffer_free(&heading);
    buffer_free(&sheet);
    buffer_free(&opened);
}

static bool change_rules(MapTexts *texts, const Timeline *timeline, Buffer *base, Report *report) {
    const Rulebook *rules = what_if_text_base_rules(timeline);
    for (size_t i = 0; i < texts->count; i++) {
        const Span text = buffer_span(&texts->before[i]);
        if (i < texts->first_answer)
            buffer_add_span(&texts->after[i], text);
        else
            map_texts_seat_answer(text, rules->seats.kinds[i - texts->first_answer],
                                  &texts->after[i], NULL);
    }
    Buffer theirs = {0};
    Buffer ours = {0};
    add_all_scripts(texts, &theirs);
    what_if_text_add_rules(timeline, texts->after, texts->count);
    add_all_scripts(texts, &ours);
    for (size_t i = texts->first_answer; i < texts->count; i++)
        unseat_answer(texts, i, buffer_span(&theirs), rules);
    const bool is_clear =
        texts->is_converted || sections_check_conflict(buffer_span(base), buffer_span(&theirs),
                                                       buffer_span(&ours), report);
    buffer_free(&ours);
    buffer_free(base);
    *base = theirs;
    return is_clear;
}

/* Loads the new texts, with no actors added for play. */
static Scenario *load_changed(const MapTexts *texts, const Scenario *played, Report *report) {
    MapFile file = {.options = texts->options,
                    .bytes = texts->after[0],
                    .rule_bytes = texts->after + 1,
                    .rule_count = texts->options.rules.count,
                    .holds_files = true};
    for (size_t i = 0; i < texts->count; i++) {
        if (texts->before[i].failed || texts->after[i].failed) {
            report_no_memory(report);
            return NULL;
        }
        if (i >= texts->first_answer)
            file.answer_bytes[i - texts->first_answer] = texts->after[i];
    }
    file.options.from = OWN_FORMAT;
    path_format(&file.path, "%s", text_file_name(played->origin.file));
    Scenario *scenario = map_file_load(&file, played->seed, NULL, report);
    buffer_free(&file.commands);
    return scenario;
}

Scenario *map_texts_compose(MapTexts *texts, const MapFile *map, const Timeline *timeline,
                            Buffer *base, Report *report) {
    const Scenario *played = timeline->world->scenario;
    Scenario *scenario =
        read_files(texts, map, timeline, report) && change_rules(texts, timeline, base, report)
            ? load_changed(texts, played, report)
            : NULL;
    if (!scenario)
        return NULL;
    texts->placings = what_if_text_add_monsters(timeline, scenario, &texts->after[0]);
    scenario_free(scenario);
    return load_changed(texts, played, report);
}
