/* Reads what one line of an [expect] section claims. */
#include "load/rules/read_claim.h"

#include "load/rules/load_rules.h"
#include "load/text/scan.h"
#include "rules/cast.h"

#include <stdlib.h>

/* Passes a keyword only if it is the last on the line. Otherwise it may be the name of a var. */
static bool scan_last_keyword(Place *at, const char *keyword) {
    Place ahead = *at;
    if (!scan_keyword(&ahead, keyword) || scan_peek(&ahead))
        return false;
    *at = ahead;
    return true;
}

/* Compiles the rest of the line for each of these kinds. It is enough that one of them can read it.
 * If none can, the error is that of `likeliest`. */
static bool read_condition(const Rulebook *rules, KindSet kinds, KindId likeliest, Place *at,
                           Claim *claim, Report *report) {
    bool is_readable = false;
    for (KindSet rest = kinds & ~kind_bit(likeliest); rest; rest &= rest - 1) {
        const KindId id = kind_first(rest);
        claim->conditions[id] = load_any_condition(rules, id, *at, &(Report){0});
        is_readable |= claim->conditions[id] != NULL;
    }
    claim->conditions[likeliest] =
        load_any_condition(rules, likeliest, *at, is_readable ? &(Report){0} : report);
    at->offset = at->text.length;
    /* Otherwise the last sheep would find that `count(s) = 0`. */
    for (KindId id = KIND_PLAYER + 1; claim->is_about_game && id < KIND_COUNT; id++)
        if (claim->conditions[id])
            claim->conditions[id]->counts_itself = true;
    return is_readable || claim->conditions[likeliest];
}

/* Gives the kinds that the actor with this id may ever be. */
static bool read_id(const Scenario *scenario, Place start, Place *at, Claim *claim, KindSet *kinds,
                    Report *report) {
    uint64_t id;
    if (!scan_whole(at, 0, MAX_ACTORS, &id, report))
        return false;
    claim->id = (ActorId)id;
    *kinds = cast_made_in_play(scenario);
    if (id < scenario->start_count) {
        claim->kind = scenario->starts[id].kind;
        *kinds = kind_bit(claim->kind) | (claim->kind == KIND_PLAYER ? 0 : *kinds);
    }
    return *kinds || report_error(report, start, "no actor has that id");
}

/* Gives the kinds that the subject may be. */
static bool read_subject(const Scenario *scenario, Place *at, Claim *claim, KindSet *kinds,
                         Report *report) {
    const Place start = *at;
    if (scan_sign(at, "#"))
        return read_id(scenario, start, at, claim, kinds, report);
    claim->kind = scan_keyword(at, "player") ? KIND_PLAYER : kind_of_glyph(scan_next(at));
    *kinds = kind_bit(claim->kind) & cast_of(scenario);
    return *kinds ||
           report_error(report, start, "there is no '%c' on this map", kind_glyph(claim->kind));
}

/* In a map with no seats, a let that has one of these names keeps its meaning. */
static bool scan_conduct(const Rulebook *rules, KindSet kinds, Place *at, Claim *claim) {
    static const char *const words[CONDUCT_COUNT] = {"moved",  "waited", "attacked",
                                                     "chased", "fled",   "returned"};
    Place ahead = *at;
    Conduct conduct = 0;
    while (conduct < CONDUCT_COUNT && !scan_keyword(&ahead, words[conduct]))
        conduct++;
    const bool has_when = scan_keyword(&ahead, "when");
    if (conduct == CONDUCT_COUNT || (!has_when && scan_peek(&ahead)))
        return false;
    for (KindSet rest = rules->seats.count || has_when ? 0 : kinds; rest; rest &= rest - 1)
        if (kind_find_let(rules->kinds[kind_first(rest)], words[conduct]) != NO_INDEX)
            return false;
    claim->conduct = conduct;
    claim->has_when = has_when;
    *at = ahead;
    return true;
}

static bool read_about_actor(const Scenario *scenario, Place *at, Claim *claim, Report *report) {
    KindSet kinds = 0;
    if (!read_subject(scenario, at, claim, &kinds, report))
        return false;
    if (!scan_keyword(at, "is"))
        scan_keyword(at, "has");
    scan_keyword(at, "in");
    claim->type = scan_keyword(at, "at")                            ? CLAIM_AT
                  : scan_last_keyword(at, "hit")                    ? CLAIM_HAS_HIT
                  : scan_last_keyword(at, "dead")                   ? CLAIM_DEAD
                  : scan_last_keyword(at, "vanished")               ? CLAIM_VANISHED
                  : scan_last_keyword(at, "stuck")                  ? CLAIM_STUCK
                  : scan_conduct(scenario->rules, kinds, at, claim) ? CLAIM_CONDUCT
                                                                    : CLAIM_CONDITION;
    scan_peek(at);
    const Place start = *at;
    if (claim->type == CLAIM_AT)
        return scan_cell(at, &claim->cell, report) &&
               (grid_contains(&scenario->grid, claim->cell) ||
                report_error(report, start, "this cell is outside the map"));
    return (claim->type != CLAIM_CONDITION && !claim->has_when) ||
           read_condition(scenario->rules, kinds,
                          claim->kind == KIND_NONE ? kind_first(kinds) : claim->kind, at, claim,
                          report);
}

/* A condition with no subject is read by the player, or by anyone if there is no player. */
static bool read_about_game(const Scenario *scenario, Place *at, Claim *claim, Report *report) {
    if (scenario->start_count == 0)
        return report_error(report, *at, "this map has no actor who could read a condition");
    const bool has_player = scenario_has_player(scenario);
    claim->type = CLAIM_CONDITION;
    claim->is_about_game = true;
    claim->id = NO_ACTOR;
    claim->kind = has_player ? KIND_PLAYER : KIND_NONE;
    return read_condition(scenario->rules, has_player ? kind_bit(KIND_PLAYER) : cast_of(scenario),
                          scenario->starts[0].kind, at, claim, report);
}

static bool starts_with_subject(Place at) {
    Word word;
    if (scan_sign(&at, "#") || scan_sign(&at, "@"))
        return true;
    const bool is_name =
        scan_keyword(&at, "player") || (scan_word(&at, &word) && !word.text[1] &&
                                        kind_of_glyph((unsigned char)word.text[0]) != KIND_NONE);
    return is_name && scan_peek(&at) != '.';
}

bool claim_read(const Scenario *scenario, Place *at, Claim *claim, Report *report) {
    claim->id = NO_ACTOR;
    claim->kind = KIND_NONE;
    claim->type = CLAIM_STATUS;
    for (Status status = STATUS_RUNNING; status < STATUS_COUNT; status++) {
        claim->status = status;
        if (scan_last_keyword(at, STATUS_NAMES[status]))
            return true;
    }
    claim->type = CLAIM_STUCK;
    if (scan_last_keyword(at, "stuck"))
        return true;
    if (!scan_peek(at))
        return scan_expected(at, "won, lost, over, running, stuck, a glyph, #ID or a condition",
                             report);
    if (!starts_with_subject(*at))
        return read_about_game(scenario, at, claim, report);
    /* `n > 3` and `player = home` only seem to start with a subject. So try that reading, then the
     * other, and if both fail read it the first way again for its error. */
    const Place start = *at;
    const Claim blank = *claim;
    if (read_about_actor(scenario, at, claim, &(Report){0}))
        return true;
    *at = start;
    *claim = blank;
    if (read_about_game(scenario, at, claim, &(Report){0}))
        return true;
    *at = start;
    *claim = blank;
    return read_about_actor(scenario, at, claim, report);
}

void claim_free(Claim *claim) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        free(claim->conditions[id]);
}

Span claim_text(const Claim *claim) {
    Place place = claim->place;
    place.text = scan_rest(&place);
    place.offset = 0;
    return scan_cells(place);
}
