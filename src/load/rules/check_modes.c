/* Checks that each mode that a line looks for is one that an actor can be in. */
#include "load/rules/check_modes.h"

#include "base/suggest.h"

#include <string.h>

bool modes_take_from_abilities(Parser *parser) {
    Kind *kind = parser->kind;
    for (int32_t i = 0; i < kind->ability_count; i++) {
        const Kind *ability = rulebook_ability(parser->rules, kind, i);
        for (int32_t j = 0; j < ability->label_count; j++) {
            const Place place = parser->compiler->label_places[kind->abilities[i]][j];
            int32_t label;
            if (ability->labels[j].type != LABEL_MODE)
                continue;
            if (!parser_add_label(parser, ability->labels[j], place, &label))
                return false;
            kind->labels[label - 1].is_entered |= ability->labels[j].is_entered;
        }
    }
    return true;
}

static void offer_modes(const Kind *kind, Suggestion *suggestion) {
    suggest_offer(suggestion, kind->first_mode);
    for (int32_t i = 0; i < kind->label_count; i++)
        if (kind->labels[i].is_entered)
            suggest_offer(suggestion, kind->labels[i].text);
}

static bool can_be_in(const Kind *kind, const char *mode) {
    for (int32_t i = 0; i < kind->label_count; i++)
        if (kind->labels[i].is_entered && strcmp(kind->labels[i].text, mode) == 0)
            return true;
    return strcmp(kind->first_mode, mode) == 0;
}

static bool check_own(const Kind *kind, const Label *mode, Place place, Report *report) {
    if (can_be_in(kind, mode->text))
        return true;
    Suggestion suggestion = suggest_start(mode->text);
    offer_modes(kind, &suggestion);
    report_error(report, place, "it neither starts in the mode '%s' nor ever becomes it",
                 mode->text);
    if (suggestion.best)
        return suggest_fix(&suggestion, report);
    return report_fix(report, "to start in it, add the line 'mode = %s'", mode->text);
}

static bool check_others(const Rulebook *rules, Label *mode, Place place, Report *report) {
    Suggestion suggestion = suggest_start(mode->text);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!rules->kinds[id])
            continue;
        mode->kinds |= can_be_in(rules->kinds[id], mode->text) ? kind_bit(id) : 0;
        offer_modes(rules->kinds[id], &suggestion);
    }
    if (mode->kinds)
        return true;
    report_error(report, place, "no actor starts in the mode '%s' or ever becomes it", mode->text);
    return suggestion.best && suggest_fix(&suggestion, report);
}

bool modes_check(Parser *parser, int32_t index) {
    Label *label = &parser->kind->labels[index];
    if (label->type == LABEL_OTHER_MODE)
        return check_others(parser->rules, label, parser->at, parser->report);
    return label->type != LABEL_MODE || script_is_ability(parser->id) ||
           check_own(parser->kind, label, parser->at, parser->report);
}
