/* Makes the page about a map: what it is for, and how its monsters think. */
#include "load/format/builder.h"
#include "rules/rule_text.h"
#include "ui/game/view.h"

#include <inttypes.h>

enum { RULE_INDENT = 4, TRY_INDENT = 5 };

static void add_kind(const Kind *kind, Lines *lines) {
    Buffer text = {0};
    buffer_printf(&text, "%s: %" PRId32 " HP, hits for %" PRId32, kind->name, kind->hp,
                  kind->damage);
    if (kind->speed.top != kind->speed.bottom) {
        buffer_add(&text, ", speed ");
        number_write(kind->speed, &text);
    }
    if (kind->needs_senses)
        buffer_printf(&text, ", sees %" PRId32 ", hears %" PRId32, kind->sight, kind->hearing);
    for (int32_t i = 0; i < kind->param_count; i++) {
        if (!param_has_value(&kind->params[i]))
            continue;
        buffer_printf(&text, ", %s = ", kind->params[i].name);
        number_write(kind->params[i].value, &text);
    }
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, lead_of((char[]){kind->glyph, '\0'}, STYLE_KEY, 2), STYLE_TITLE,
              buffer_text(&text));
    for (int32_t i = 0; i < kind->rule_count; i++) {
        buffer_clear(&text);
        rule_write(kind, &kind->rules[i], &text);
        lines_add(lines, lead_of("", STYLE_PLAIN, RULE_INDENT), STYLE_PLAIN, buffer_text(&text));
    }
    buffer_free(&text);
}

static KindSet kinds_in_view(const Game *game) {
    const World *world = play_world(&game->play);
    KindSet kinds = 0;
    for (ActorId id = 0; id < world->actor_count; id++)
        if (id != world_player(world) && play_sees(&game->play, world->actors[id].pos))
            kinds |= kind_bit(world->actors[id].kind);
    return kinds;
}

void view_add_briefing(const Game *game, Lines *lines) {
    const Rulebook *rules = play_world(&game->play)->rules;
    const KindSet kinds = kinds_in_view(game);
    lines_add(lines, NO_LEAD, STYLE_PLAIN,
              rules->brief[0] ? rules->brief : "This map has no brief.");
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (kinds & kind_bit(id))
            add_kind(rules->kinds[id], lines);
    if (!play_is_lesson(&game->play))
        return;
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, lead_of("Try:", STYLE_KEY, TRY_INDENT), STYLE_PLAIN, rules->suggestion);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, NO_LEAD, STYLE_GOOD,
              "Space goes to the map, and there plays a turn. i comes back to this page.");
}
