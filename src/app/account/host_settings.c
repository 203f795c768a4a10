/* Reads, checks and stores a guest's settings. The file is written from a fixed table of names, so
 * its size needs no cap of its own. */
#include "app/account/host_settings.h"

#include "app/session/preferences_file.h"
#include "ui/game/game_keys.h"

#include <assert.h>
#include <string.h>

#define SETTINGS_FILE "settings"
#define ASCII_SETTING "ascii"

static const GuestSetting SCREEN_SETTINGS[] = {
    {"theme", .usual = "any", .choices = "any dark light mono",
     .about = "dark or light gives more contrast on such a background, and mono has no colour."},
    {"cells", .usual = "auto", .choices = "auto narrow square large larger largest",
     .about = "The size of a map's cells. auto is the largest with which the map fits."},
    {ASCII_SETTING, .usual = "auto", .choices = "yes no",
     .about = "yes draws with ASCII alone, and no with Unicode. Until you choose, your SSH client "
              "decides."},
    {"shading", .usual = "yes", .choices = "yes no",
     .about = "no leaves your terminal's background as it is under the map."},
    {"animation", .usual = "yes", .choices = "yes no",
     .about = "no shows each turn's result at once."},
    {"marks", .usual = "yes", .choices = "yes no",
     .about = "no leaves out the marks that show what happened in the last turn."},
    {"forecast", .usual = "yes", .choices = "yes no",
     .about = "no starts each game without the forecasts of what your moves would cost."},
    {"speed", .usual = "4", .choices = "1 2 4 10 25 100", .about = "Auto-run's turns a second."},
};

static GuestSetting *find(GuestSettings *settings, const char *name) {
    for (size_t i = 0; i < settings->count; i++)
        if (text_same_ignoring_case(settings->items[i].name, name))
            return &settings->items[i];
    return NULL;
}

static void set_usual(GuestSettings *settings, const char *name, const char *usual) {
    text_copy(find(settings, name)->usual, WORD_SIZE, span_of(usual));
}

static void start_table(GuestSettings *settings) {
    const Preferences defaults = preferences_default();
    *settings = (GuestSettings){.count = COUNT_OF(SCREEN_SETTINGS)};
    memcpy(settings->items, SCREEN_SETTINGS, sizeof SCREEN_SETTINGS);
    set_usual(settings, "cells", CELL_SIZE_NAMES[defaults.cells]);
    set_usual(settings, "shading", defaults.no_shading ? "no" : "yes");
    set_usual(settings, "animation", defaults.no_animation ? "no" : "yes");
    set_usual(settings, "marks", defaults.no_marks ? "no" : "yes");
    set_usual(settings, "forecast", defaults.no_forecasts ? "no" : "yes");
    for (size_t i = 0; i < MAP_KEYS.count; i++) {
        const Binding *binding = keys_binding(&MAP_KEYS, i);
        if (!binding->name)
            continue;
        assert(settings->count < MOST_GUEST_SETTINGS);
        GuestSetting *setting = &settings->items[settings->count++];
        text_format(setting->name, sizeof setting->name, "key-%s", binding->name);
        key_write_name(binding->keys[0], setting->usual);
    }
}

static bool keep_value(void *context, const Word *name, Place *value, Report *report) {
    GuestSetting *setting = find(context, name->text);
    return setting ? scan_text(value, setting->value, sizeof setting->value, report)
                   : report_error(report, name->place, "unknown setting '%s'", name->text);
}

bool host_settings_read(GuestSettings *settings, const Host *host, const Account *account,
                        Report *report) {
    start_table(settings);
    const bool ok = conf_file_read(account_file(host, account->id, SETTINGS_FILE).text, keep_value,
                                   settings, report);
    text_copy(find(settings, ASCII_SETTING)->value, NAME_SIZE,
              span_of(account->unicode == UNICODE_UNCHOSEN ? ""
                      : account->unicode == UNICODE_NO     ? "yes"
                                                           : "no"));
    return ok;
}

const char *host_setting_value(const GuestSetting *setting) {
    return setting->value[0] ? setting->value : setting->usual;
}

/* The error is about a value that was typed alone, so it is given no line or column. */
static bool apply(const char *name, const char *value, Preferences *preferences, Report *report) {
    Report found = {0};
    Word word = {.place = place_of_file(NULL)};
    Place at = place_of_option(NULL, value);
    text_copy(word.text, sizeof word.text, span_of(name));
    if (preferences_read_setting(preferences, &word, &at, &found) && scan_end(&at, &found))
        return true;
    const Problem *problem = report_first_error(&found);
    report_error(report, place_of_file(NULL), "%s", problem->message);
    return problem->fix[0] && report_fix(report, "%s", problem->fix);
}

static bool apply_all(const GuestSettings *settings, Preferences *preferences, Report *report) {
    bool ok = true;
    for (const GuestSetting *each = settings->items; each < settings->items + settings->count;
         each++)
        if (each->value[0] && strcmp(each->name, ASCII_SETTING) != 0)
            ok &= apply(each->name, each->value, preferences, report);
    return ok;
}

Preferences host_settings_preferences(const Host *host, const Account *account) {
    Preferences preferences = preferences_default();
    GuestSettings settings;
    Report mistakes = {0};
    host_settings_read(&settings, host, account, &mistakes);
    apply_all(&settings, &preferences, &mistakes);
    if (mistakes.errors)
        problem_brief(report_first_error(&mistakes), preferences.warning,
                      sizeof preferences.warning);
    return preferences;
}

static bool store(const GuestSettings *settings, const Host *host, PlayerId id, Report *report) {
    const Path path = account_file(host, id, SETTINGS_FILE);
    Buffer text = {0};
    buffer_printf(&text, "version = %d\n", CONF_FILE_VERSION);
    for (const GuestSetting *each = settings->items; each < settings->items + settings->count;
         each++)
        if (each->value[0] && strcmp(each->name, ASCII_SETTING) != 0)
            buffer_printf(&text, "%s = %s\n", each->name, each->value);
    const bool ok = text.failed ? report_no_memory(report)
                                : host_store(&path, buffer_span(&text), "your settings", report);
    buffer_free(&text);
    return ok;
}

/* All the settings are checked together, because two jobs may not share a key. */
static bool change_in_file(const Host *host, const Account *account, const char *name,
                           const char *value, Report *report) {
    GuestSettings settings;
    Preferences trial = preferences_default();
    Place typed = place_of_option(NULL, value);
    if (!account_exists(host, account->id))
        return report_error(report, place_of_file(NULL), "your account has been removed");
    if (!host_settings_read(&settings, host, account, report))
        return false;
    GuestSetting *setting = find(&settings, name);
    if (!setting) /* the settings file's reader says so, and suggests a name */
        return apply(name, value, &trial, report);
    setting->value[0] = '\0';
    if (!text_same_ignoring_case(value, SETTING_DEFAULT) &&
        !(apply(setting->name, value, &(Preferences){0}, report) &&
          scan_text(&typed, setting->value, sizeof setting->value, report) &&
          apply_all(&settings, &trial, report)))
        return false;
    return store(&settings, host, account->id, report);
}

bool host_settings_change(const Host *host, Account *account, const char *name, const char *value,
                          Report *report) {
    Preferences trial = {0};
    if (text_same_ignoring_case(name, ASCII_SETTING))
        return apply(ASCII_SETTING, value, &trial, report) &&
               account_set_unicode(account, host, !trial.ascii, report);
    if (!host_lock(host, report))
        return false;
    const bool ok = change_in_file(host, account, name, value, report);
    host_unlock(host);
    return ok;
}
