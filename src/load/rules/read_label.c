/* Reads the names of things outside a script: glyphs, teams and modes. */
#include "load/rules/read_label.h"

#include "base/suggest.h"
#include "load/text/read_glyph.h"

#include <string.h>

/* Whether the cursor is at the end of the line or at a closing bracket. No name goes past those. */
static bool ends_name(Place at) {
    return !scan_peek(&at) || scan_peek(&at) == ')';
}

/* Whether a name could end at the cursor, which has just passed a character. */
static bool is_at_boundary(Place at) {
    const size_t offset = at.offset;
    const uint32_t next = scan_peek(&at);
    return at.offset > offset || !next || next == ')' || next == ',' || next == ':';
}

static bool copy_name(Place start, Place end, Label *label, Report *report) {
    start.text.length = end.offset;
    return scan_text(&start, label->text, sizeof label->text, report);
}

/* A team's name may hold spaces and commas, so this finds the longest text here that is one. It
 * leaves the cursor after that, and gives no kinds if there is none. */
static Label find_team(Parser *parser) {
    const Place start = parser->at;
    Label best = {.type = LABEL_TEAM};
    for (Place ahead = start; !ends_name(ahead);) {
        Label label = best;
        scan_next(&ahead);
        if (!is_at_boundary(ahead))
            continue;
        if (!copy_name(start, ahead, &label, parser->report))
            break;
        label.kinds = rulebook_team(parser->rules, label.text);
        if (label.kinds) {
            best = label;
            parser->at = ahead;
        }
    }
    report_clear(parser->report);
    return best;
}

static void refuse_group(const Rulebook *rules, const Label *target, Place place, Report *report) {
    Suggestion suggestion = suggest_start(target->text);
    KindSet offered = 0; /* one of each team */
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = rules->kinds[id];
        if (kind && text_same_ignoring_case(kind->name, target->text)) {
            report_error(report, place, "'%s' is a name, and a target is a glyph or a team",
                         target->text);
            report_fix(report, "did you mean '%c'?", kind->glyph);
            return;
        }
        if (kind && !(offered & ~rules->enemies[id])) {
            suggest_offer(&suggestion, kind->team);
            offered |= kind_bit(id);
        }
    }
    report_error(report, place, "no glyph or team is called '%s'", target->text);
    suggest_fix(&suggestion, report);
}

static bool refuse_next_word(Parser *parser, Place start) {
    Place end = start;
    Label label;
    do
        scan_next(&end);
    while (!is_at_boundary(end));
    if (copy_name(start, end, &label, parser->report))
        refuse_group(parser->rules, &label, start, parser->report);
    return false;
}

static Label glyph_label(const Rulebook *rules, KindId id) {
    return (Label){LABEL_GLYPH, {kind_glyph(id)}, .kinds = rules->kinds[id] ? kind_bit(id) : 0};
}

bool read_group(Parser *parser, int32_t *label) {
    Place ahead = parser->at;
    const bool says_team = scan_keyword(&ahead, "team") && !ends_name(ahead) &&
                           scan_peek(&ahead) != ':' && scan_peek(&ahead) != ',';
    parser->at = says_team ? ahead : parser->at;
    if (ends_name(parser->at))
        return scan_expected(&parser->at, "a glyph or a team", parser->report);
    scan_peek(&parser->at);
    const Place start = parser->at;
    ahead = start;
    const KindId id = kind_of_glyph(scan_next(&ahead));
    Label found = find_team(parser);
    if (!says_team && id != KIND_NONE && is_at_boundary(ahead) &&
        parser->at.offset <= ahead.offset) {
        found = glyph_label(parser->rules, id);
        parser->at = ahead;
    } else if (!says_team && !found.kinds) {
        if (scan_keyword(&parser->at, "allies"))
            found = (Label){LABEL_ALLIES, .text = "allies"};
        else if (scan_keyword(&parser->at, "enemies"))
            found = (Label){LABEL_ENEMIES, .text = "enemies"};
        else if (scan_keyword(&parser->at, "player"))
            found = glyph_label(parser->rules, KIND_PLAYER);
    }
    if (!found.kinds && found.type != LABEL_ALLIES && found.type != LABEL_ENEMIES)
        return refuse_next_word(parser, start);
    return parser_add_label(parser, found, start, label);
}

static bool refuse_name(Parser *parser, Place start) {
    Word word;
    scan_word(&start, &word);
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++)
        if (parser->rules->kinds[id] &&
            text_same_ignoring_case(parser->rules->kinds[id]->name, word.text))
            return report_fix(parser->report, "did you mean '%c'?", kind_glyph(id));
    return false;
}

bool read_monster(Parser *parser, int32_t *label) {
    scan_peek(&parser->at);
    const Place start = parser->at;
    Place ahead = start;
    const bool is_key = script_is_ability(parser->id) && scan_keyword(&parser->at, "glyph");
    const KindId id = is_key ? kind_of_glyph((unsigned char)parser->kind->glyph)
                      : scan_keyword(&ahead, "player") ? KIND_PLAYER
                                                       : kind_of_glyph(scan_next(&ahead));
    if (is_key && id == KIND_NONE) {
        report_error(parser->report, start, "this ability has not been given a glyph");
        return report_fix(parser->report, "add a line such as 'glyph = d' to its section");
    }
    if (id == KIND_NONE || (!is_key && !is_at_boundary(ahead)))
        return scan_expected(&parser->at, "a glyph: one letter", parser->report) ||
               refuse_name(parser, start);
    if (id == KIND_PLAYER)
        return report_error(parser->report, start,
                            "there can be only one player, so nothing can become one");
    if (!parser->rules->kinds[id])
        return read_glyph_is_unknown(parser->rules, id, start, parser->report);
    parser->at = is_key ? parser->at : ahead;
    const Label key = {LABEL_GLYPH_KEY, "glyph", .kinds = kind_bit(id)};
    return parser_add_label(parser, is_key ? key : glyph_label(parser->rules, id), start, label);
}

bool read_mode(Parser *parser, LabelType type, int32_t *label) {
    Word name;
    Label mode = {.type = type};
    if (!scan_name(&parser->at, &name, "the name of a mode", parser->report))
        return false;
    text_copy(mode.text, sizeof mode.text, span_of(name.text));
    return parser_add_label(parser, mode, name.place, label);
}
