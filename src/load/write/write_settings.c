/* Writes the keys of a map, a kind or an ability, by the table in setting.c. */
#include "load/write/write_settings.h"

#include "load/format/seats.h"
#include "load/format/setting.h"
#include "rules/text/expression_text.h"
#include "world/goal.h"

#include <inttypes.h>

static void write_value(const Setting *setting, const Rulebook *rules, const void *field,
                        Buffer *out) {
    switch (setting->type) {
    case VALUE_COUNT:
        buffer_printf(out, "%" PRId32, *(const int32_t *)field);
        break;
    case VALUE_SWITCH:
        buffer_add(out, setting->words[*(const bool *)field]);
        break;
    case VALUE_RATE:
    case VALUE_SPEED:
        number_write(*(const Number *)field, out);
        break;
    case VALUE_COLOUR:
        buffer_add(out, COLOUR_NAMES[*(const Colour *)field]);
        break;
    case VALUE_TRAVEL:
        buffer_add(out, TRAVEL_NAMES[*(const Travel *)field]);
        break;
    case VALUE_GLYPH:
        buffer_add_char(out, *(const char *)field);
        break;
    case VALUE_SEATS:
        seats_write(field, out);
        break;
    case VALUE_VERSION:
        buffer_printf(out, "%d", MAP_FORMAT_VERSION);
        break;
    case VALUE_GOAL:
        buffer_add(out, GOALS[rules->goal].name);
        if (goal_asks(rules, ASKS_TURNS))
            buffer_printf(out, " %" PRId32, rules->survive_turns);
        if (rules->goal == GOAL_WHEN) {
            const Kind *player = rules->kinds[KIND_PLAYER];
            buffer_add_char(out, ' ');
            expression_write(player, &player->nodes[player->condition], out);
        }
        break;
    default:
        buffer_add(out, field);
        break;
    }
}

static bool is_left_out(const Setting *setting, const void *field) {
    switch (setting->type) {
    case VALUE_SEED:
        return true;
    case VALUE_TEXT:
    case VALUE_ABILITIES:
    case VALUE_GLYPH:
        return *(const char *)field == '\0';
    case VALUE_COUNT:
        return setting->is_new && *(const int32_t *)field == 0;
    case VALUE_SWITCH:
        return setting->is_new && !*(const bool *)field;
    case VALUE_SEATS:
        return ((const Seats *)field)->count == 0;
    case VALUE_TRAVEL:
        return *(const Travel *)field == TRAVEL_WALK;
    default:
        return false;
    }
}

void write_settings(const Rulebook *rules, ScriptId id, Buffer *out) {
    const char *owner = id == KIND_NONE ? (const char *)rules : (const char *)rules->kinds[id];
    for (const Setting *setting = SETTINGS; setting->name; setting++) {
        if (!setting_is_for(setting, id))
            continue;
        const char *field = owner + setting->offset;
        if (is_left_out(setting, field))
            continue;
        buffer_printf(out, "%s = ", setting->name);
        write_value(setting, rules, field, out);
        buffer_add_char(out, '\n');
    }
}
