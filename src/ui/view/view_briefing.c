/* Makes the page about a map: what it is for, and how its monsters think. */
#include "base/int.h"
#include "load/format/builder.h"
#include "rules/text/rule_text.h"
#include "ui/view/view.h"
#include "ui/view/view_descent.h"

#include <inttypes.h>

enum { GLYPH_INDENT = 2, RULE_INDENT = 4, NOTE_INDENT = 6, TRY_INDENT = 5 };

static bool is_in_view(const Game *game, ActorId id) {
    const World *world = play_world(&game->play);
    return id != world_player(world) && play_sees(&game->play, world->actors[id].pos);
}

/* The HP that those in view have now, as their bars show it. */
static void write_hp(const Game *game, KindId kind, Buffer *out) {
    const World *world = play_world(&game->play);
    int32_t least = INT32_MAX;
    int32_t most = 0;
    FOR_EACH_LIVING (world, id) {
        if (world->actors[id].kind == kind && is_in_view(game, id)) {
            least = int_min(least, world->actors[id].hp);
            most = int_max(most, world->actors[id].hp);
        }
    }
    if (most == 0)
        least = most = world->rules->kinds[kind]->hp; /* none is in view yet */
    if (least < most)
        buffer_printf(out, "%" PRId32 " to ", least);
    buffer_printf(out, "%" PRId32 "/%" PRId32 " HP", most, world->rules->kinds[kind]->max_hp);
}

static void write_speed(Number speed, Buffer *out) {
    if (speed.top == speed.bottom)
        buffer_add(out, "Acts once a turn");
    else if (speed.top == 0)
        buffer_add(out, "Never moves");
    else if (speed.top == 2 * speed.bottom)
        buffer_add(out, "Moves twice a turn");
    else if (speed.top % speed.bottom == 0)
        buffer_printf(out, "Moves %" PRId32 " times a turn", speed.top / speed.bottom);
    else if (speed.bottom % speed.top == 0)
        buffer_printf(out, "Moves once in %" PRId32 " turns", speed.bottom / speed.top);
    else
        buffer_printf(out, "Moves %" PRId32 " times in %" PRId32 " turns", speed.top, speed.bottom);
}

static void write_facts(const Kind *kind, Buffer *out) {
    write_speed(kind->speed, out);
    if (kind->travel != TRAVEL_WALK)
        buffer_add(out, kind->travel == TRAVEL_FLY ? ", flying" : ", swimming");
    buffer_add(out, ".");
    if (kind->regen.top != 0) {
        buffer_add(out, " Heals ");
        number_write(kind->regen, out);
        buffer_add(out, kind->regen.form == NUMBER_PERCENT ? " of its HP" : " HP");
        buffer_add(out, " every turn.");
    }
    if (kind->needs_senses)
        buffer_printf(out, " Sees %" PRId32 " cells, and hears %" PRId32 ".", kind->sight,
                      kind->hearing);
}

static void add_indented(Lines *lines, int indent, Style style, const char *text) {
    lines_add(lines, lead_of("", STYLE_PLAIN, indent), style, text);
}

/* A line with no condition is still passed over if its action cannot be done. That is the only way
 * that a later line is reached, so say what the action depends on. */
static void add_unwritten_condition(const Kind *kind, const Rule *rule, Lines *lines) {
    const ActionSpec *action = rule->action;
    char text[NOTICE_SIZE];
    const bool must_sense = action->needs_target && !rule->label && kind->needs_senses;
    const char *when = must_sense ? "if it sees or hears you" : "if it can";
    text_format(text, sizeof text, "%s: %s", when, action->help);
    if (rule->condition == NO_INDEX && (action->needs_target || action->may_decline))
        add_indented(lines, NOTE_INDENT, STYLE_DIM, text);
}

static void add_script(const Kind *script, Lines *lines) {
    Buffer text = {0};
    for (int32_t i = 0; i < script->param_count; i++) {
        if (!param_has_value(&script->params[i]))
            continue;
        buffer_printf(&text, "%s%s = ", text.length ? ", " : "", script->params[i].name);
        number_write(script->params[i].value, &text);
    }
    if (text.length > 0)
        add_indented(lines, RULE_INDENT, STYLE_KEY, buffer_text(&text));
    buffer_clear(&text);
    rule_write_all(script, &text);
    Span rest = buffer_span(&text);
    Buffer line = {0};
    /* The rule lines come after the vars and the lets. */
    for (int32_t rule = -script->var_count - script->let_count; rest.length > 0; rule++) {
        buffer_clear(&line);
        buffer_add_span(&line, span_cut(&rest, '\n'));
        add_indented(lines, RULE_INDENT, STYLE_GOOD, buffer_text(&line));
        if (rule >= 0 && rule < script->rule_count - 1)
            add_unwritten_condition(script, &script->rules[rule], lines);
    }
    buffer_free(&line);
    buffer_free(&text);
}

/* In a descent, shows how the upgrades have edited a section of the rules, such as "monster h". */
static void add_edits(const Game *game, const char *type, const char *name, Lines *lines) {
    char section[TITLE_SIZE];
    text_format(section, sizeof section, "%s%s%s", type, name[0] ? " " : "", name);
    view_add_edits_of(&play_world(&game->play)->scenario->floor.run, section, GLYPH_INDENT, lines);
}

static void add_abilities(const Game *game, const Kind *kind, Lines *lines) {
    for (int32_t i = 0; i < kind->ability_count; i++) {
        const Kind *ability = rulebook_ability(play_world(&game->play)->rules, kind, i);
        char text[NOTICE_SIZE];
        text_format(text, sizeof text, "%s can use %s. %s",
                    kind->glyph == kind_glyph(KIND_PLAYER) ? "You" : "It", ability->name,
                    ability->about);
        add_indented(lines, GLYPH_INDENT, STYLE_PLAIN, text);
        if (game->ui.shows_rule_lines || !ability->about[0])
            add_script(ability, lines);
        add_edits(game, "ability", ability->name, lines);
    }
}

static void add_kind(const Game *game, KindId id, Lines *lines) {
    const Rulebook *rules = play_world(&game->play)->rules;
    const Kind *kind = rules->kinds[id];
    Buffer text = {0};
    buffer_printf(&text, "%s: ", kind->name);
    write_hp(game, id, &text);
    buffer_printf(&text, ", hits for %" PRId32, kind->damage);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines,
              lead_of((char[]){kind->glyph, '\0'}, board_kind_style(rules, id), GLYPH_INDENT),
              STYLE_TITLE, buffer_text(&text));
    if (kind->about[0])
        add_indented(lines, GLYPH_INDENT, STYLE_PLAIN, kind->about);
    buffer_clear(&text);
    write_facts(kind, &text);
    add_indented(lines, GLYPH_INDENT, STYLE_PLAIN, buffer_text(&text));
    buffer_free(&text);
    /* With no sentence, the rule lines are all that there is to go by. */
    if (game->ui.shows_rule_lines || !kind->about[0])
        add_script(kind, lines);
    add_edits(game, "monster", (char[]){kind->glyph, '\0'}, lines);
    add_abilities(game, kind, lines);
}

static KindSet kinds_in_view(const Game *game) {
    const World *world = play_world(&game->play);
    KindSet kinds = 0;
    FOR_EACH_LIVING (world, id)
        if (is_in_view(game, id))
            kinds |= kind_bit(world->actors[id].kind);
    return kinds;
}

/* Adds the kinds that these can spawn or turn into, and so on. */
static KindSet with_offspring(const Rulebook *rules, KindSet kinds) {
    for (KindSet before = 0; kinds != before;) {
        before = kinds;
        for (KindSet rest = before; rest; rest &= rest - 1)
            kinds |= rules->kinds[kind_first(rest)]->traits.makes;
    }
    return kinds;
}

/* The player's rule lines are only its autopilot, so they are shown only along with something that
 * bears on play by hand. */
static void add_player(const Game *game, Lines *lines) {
    const World *world = play_world(&game->play);
    const Kind *kind = world->rules->kinds[KIND_PLAYER];
    const bool has_lines = kind->trigger_count > 0 && game->ui.shows_rule_lines;
    if (world_player(world) == NO_ACTOR || (kind->ability_count == 0 && !has_lines))
        return;
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, lead_of("@", STYLE_PLAYER, GLYPH_INDENT), STYLE_TITLE, "you");
    if (has_lines)
        add_script(kind, lines);
    add_edits(game, "player", "", lines);
    add_abilities(game, kind, lines);
}

void view_add_briefing(const Game *game, Lines *lines) {
    const Rulebook *rules = play_world(&game->play)->rules;
    const DescentRun *run = &play_world(&game->play)->scenario->floor.run;
    const KindSet kinds = with_offspring(rules, kinds_in_view(game));
    lines_add(lines, NO_LEAD, STYLE_PLAIN,
              rules->brief[0] ? rules->brief : "This map has no brief.");
    if (kinds && !game->ui.shows_rule_lines) {
        char key[KEY_LABEL_SIZE];
        keymap_relabel(game->ui.keymap, "i", key);
        lines_add(lines, lead_of(key, STYLE_KEY, canvas_measure(lines->canvas, span_of(key)) + 1),
                  STYLE_DIM, "again shows the rules that the monsters follow.");
    }
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (kinds & kind_bit(id))
            add_kind(game, id, lines);
    add_player(game, lines);
    if (run->upgrade_count > 0)
        view_add_upgrades(run, lines);
    if (!play_is_lesson(&game->play))
        return;
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, lead_of("Try:", STYLE_KEY, TRY_INDENT), STYLE_PLAIN, rules->suggestion);
    lines_add(lines, NO_LEAD, STYLE_PLAIN, "");
    lines_add(lines, NO_LEAD, STYLE_GOOD,
              "Space goes to the map, and there plays a turn. i comes back to this page.");
}
