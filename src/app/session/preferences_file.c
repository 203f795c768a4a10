/* Reads the settings file into Preferences. */
#include "app/session/preferences_file.h"

#include "app/console/output.h"
#include "app/disk/files.h"
#include "app/store/conf_file.h"
#include "base/array.h"
#include "base/suggest.h"
#include "ui/game/game_keys.h"

#include <stdlib.h>
#include <string.h>

#define KEY_PREFIX "key-"

static bool find_file(Path *path) {
    const char *config_home = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config_home && config_home[0] == '/')
        return path_format(path, "%s/owlbeast/settings", config_home);
    return home && home[0] && path_format(path, "%s/.config/owlbeast/settings", home);
}

static bool read_theme(Theme *theme, Place *value, Report *report) {
    for (Theme each = THEME_ANY; each < THEME_COUNT; each++) {
        if (scan_keyword(value, THEME_NAMES[each])) {
            *theme = each;
            return true;
        }
    }
    return scan_expected(value, "any, dark, light or mono", report);
}

static bool read_cell_size(CellSize *cells, Place *value, Report *report) {
    for (CellSize each = CELLS_AUTO; each < CELL_SIZE_COUNT; each++) {
        if (scan_keyword(value, CELL_SIZE_NAMES[each])) {
            *cells = each;
            return true;
        }
    }
    return scan_expected(value, "auto, narrow, square, large, larger or largest", report);
}

/* Reads `yes` or `no` for something that is on unless it is turned off. */
static bool read_switch(bool *is_off, Place *value, Report *report) {
    bool is_on;
    if (!conf_file_read_flag(value, &is_on, report))
        return false;
    *is_off = !is_on;
    return true;
}

static bool read_keys(Keymap *keymap, Key usual, Place *value, Report *report) {
    char names[NAME_SIZE];
    scan_peek(value);
    const Place start = *value;
    if (!scan_text(value, names, sizeof names, report))
        return false;
    for (Span rest = span_of(names); rest.length > 0;) {
        const Span name = span_cut(&rest, ' ');
        if (name.length == 0)
            continue;
        if (key_of_name(name) == INPUT_NONE) {
            report_error(report, start, "'%.*s' is not a key that can be bound", (int)name.length,
                         name.start);
            return report_fix(
                report,
                "give characters, or names such as Space, Up or Ctrl-A, with spaces between");
        }
        if (keymap->count == KEYMAP_MOST_KEYS)
            return report_error(report, start, "over %d keys are bound", KEYMAP_MOST_KEYS);
        if (!keymap_bind(keymap, key_of_name(name), usual))
            return report_error(report, start, "'%.*s' is bound twice", (int)name.length,
                                name.start);
    }
    return true;
}

static bool report_unknown_setting(const Word *setting, Report *report) {
    static const char *const others[] = {"theme",   "ascii",     "speed", "cells",
                                         "shading", "animation", "marks", "forecast"};
    char best[WORD_SIZE];
    Suggestion suggestion = suggest_start(setting->text);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        suggest_offer(&suggestion, others[i]);
    for (size_t i = 0; i < MAP_KEYS.count; i++) {
        const char *job = keys_binding(&MAP_KEYS, i)->name;
        char name[WORD_SIZE];
        if (!job)
            continue;
        text_format(name, sizeof name, KEY_PREFIX "%s", job);
        suggest_offer(&suggestion, name);
        /* A Suggestion borrows its best name, which must outlive this loop. */
        if (suggestion.best == name) {
            memcpy(best, name, sizeof best);
            suggestion.best = best;
        }
    }
    report_error(report, setting->place, "unknown setting '%s'", setting->text);
    return suggestion.best ? suggest_fix(&suggestion, report)
                           : report_fix(report, "the settings are theme, ascii, speed, cells, "
                                                "shading, animation, marks, forecast and key-JOB");
}

static bool read_binding(Keymap *keymap, const Word *setting, Place *value, Report *report) {
    const Span name = span_of(setting->text);
    const Span job = span_skip(name, strlen(KEY_PREFIX));
    for (size_t i = 0; span_starts_with(name, KEY_PREFIX) && i < MAP_KEYS.count; i++) {
        const Binding *binding = keys_binding(&MAP_KEYS, i);
        if (binding->name && span_equals(job, binding->name))
            return read_keys(keymap, binding->keys[0], value, report);
    }
    return report_unknown_setting(setting, report);
}

bool preferences_read_setting(void *context, const Word *setting, Place *value, Report *report) {
    Preferences *preferences = context;
    uint64_t speed;
    if (strcmp(setting->text, "theme") == 0)
        return read_theme(&preferences->theme, value, report);
    if (strcmp(setting->text, "ascii") == 0)
        return conf_file_read_flag(value, &preferences->ascii, report);
    if (strcmp(setting->text, "cells") == 0)
        return read_cell_size(&preferences->cells, value, report);
    if (strcmp(setting->text, "shading") == 0)
        return read_switch(&preferences->no_shading, value, report);
    if (strcmp(setting->text, "animation") == 0)
        return read_switch(&preferences->no_animation, value, report);
    if (strcmp(setting->text, "marks") == 0)
        return read_switch(&preferences->no_marks, value, report);
    if (strcmp(setting->text, "forecast") == 0)
        return read_switch(&preferences->no_forecasts, value, report);
    if (strcmp(setting->text, "speed") != 0)
        return read_binding(&preferences->keymap, setting, value, report);
    if (!scan_whole(value, 1, FASTEST_RUN, &speed, report))
        return false;
    preferences->speed = (int)speed;
    return true;
}

Terminal *preferences_open_terminal(bool ascii, Report *report) {
    Preferences preferences = preferences_default();
    Report mistakes = {0};
    Path path;
    if (find_file(&path) &&
        !conf_file_read(path.text, preferences_read_setting, &preferences, &mistakes)) {
        char first[HEADLINE_SIZE];
        problem_brief(report_first_error(&mistakes), first, sizeof first);
        text_format(preferences.warning, sizeof preferences.warning,
                    mistakes.errors > 1 ? "%s (and %zu more)" : "%s", first, mistakes.errors - 1);
        output_note("passing over mistakes in %s", path.text);
        output_problems(&mistakes);
    }
    preferences.ascii |= ascii;
    return terminal_open(&preferences, report);
}
