/* A guest's settings, each a row. A change takes effect at once, so the preview shows it. */
#include "app/account/host_settings.h"
#include "app/menu/menu_lists.h"

#include <string.h>

static const char SAMPLE_MAP[] = "classic.map";
static const char ABOUT_KEY[] =
    "Your keys for this job in a game. Type one or more with spaces between, such as w, Up or "
    "Ctrl-A. Leave it empty for the usual key.";

static void add_settings(MenuItems *all) {
    const Guest *guest = all->guest;
    GuestSettings settings;
    host_settings_read(&settings, &guest->host, &guest->account, &(Report){0});
    for (size_t i = 0; i < settings.count; i++) {
        const GuestSetting *setting = &settings.items[i];
        MenuItem *row = menu_items_add(all, ITEM_ACTION, setting->name,
                                       setting->about ? setting->about : ABOUT_KEY);
        /* A long list of keys is cut, to leave room for the job's name. */
        text_copy(row->tag, sizeof "Shift-Tab", span_of(host_setting_value(setting)));
        row->is_done = setting->value[0] != '\0';
        row->is_setting = true;
        row->variant = (int32_t)i;
        row->path = setting->choices ? SAMPLE_MAP : NULL;
        row->question = setting->choices ? NULL : "Keys:";
        if (!setting->choices && i > 0 && setting[-1].choices)
            row->heading = "Keys";
    }
}

/* The choice after the present value. After the last, or one that is not listed, comes the first.
 */
static Span next_choice(const GuestSetting *setting, const char *present) {
    Span rest = span_of(setting->choices);
    const Span first = span_cut_word(&(Span){rest.start, rest.length});
    while (rest.length > 0 && !span_equals(span_cut_word(&rest), present))
        continue;
    return rest.length > 0 ? span_cut_word(&rest) : first;
}

static bool change(const MenuAction *action, Report *report) {
    Guest *guest = action->guest;
    GuestSettings settings;
    char value[PROMPT_SIZE];
    if (!host_settings_read(&settings, &guest->host, &guest->account, report))
        return false;
    const GuestSetting *setting = &settings.items[action->row->variant];
    const bool is_ascii = strcmp(setting->name, "ascii") == 0;
    const char *present = !is_ascii                               ? host_setting_value(setting)
                          : terminal_is_unicode(action->terminal) ? "no"
                                                                  : "yes";
    text_copy(value, sizeof value,
              setting->choices ? next_choice(setting, present)
                               : span_of(action->typed[0] ? action->typed : SETTING_DEFAULT));
    if (!host_settings_change(&guest->host, &guest->account, setting->name, value, report))
        return false;
    const Preferences preferences = host_settings_preferences(&guest->host, &guest->account);
    terminal_set_preferences(action->terminal, &preferences);
    if (is_ascii)
        terminal_set_unicode(action->terminal, guest->account.unicode == UNICODE_YES);
    return true;
}

const MenuList LIST_SETTINGS = {
    .title = "Settings",
    .add_rows = add_settings,
    .act = change,
    .keeps_row = true,
};
