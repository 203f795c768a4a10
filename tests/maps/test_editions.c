/* A score is filed under its map's fingerprint, so a released map must keep the one that it had. */
#include "load/format/shipped.h"
#include "load/write/fingerprint.h"
#include "rules/action.h"
#include "support/sim.h"

static const char *shipped_text(const char *name) {
    const Source *map = shipped_find(name);
    ck_assert_ptr_nonnull(map);
    return test_format("%.*s", (int)map->text.length, map->text.start);
}

static uint64_t fingerprint(const char *text) {
    uint64_t value;
    ck_assert(fingerprint_of(sim_load(sim_request("any.map", text))->world->scenario, &value));
    return value;
}

/* As the code of release 1 computes them. Never change a number here. */
static const struct {
    const char *name;
    uint64_t edition;
} RELEASED[] = {
    {"arena", 3528530538},          {"burrow", 193618569},          {"chase", 1209529106},
    {"classic", 1316664629},        {"elder", 1344717875},          {"evade", 1824078924},
    {"gate", 1262027297},           {"hound", 548963889},           {"mending", 3978269334},
    {"pincer", 690534346},          {"ring", 1512315024},           {"wolves", 1937816636},
    {"01-first-steps", 3534993263}, {"02-cornered", 2888345726},    {"03-safe-square", 2208246593},
    {"04-spikes", 3473092912},      {"05-plug", 1196206383},        {"06-troll", 357621529},
    {"07-cold-trail", 799775277},   {"08-night-watch", 1669499302}, {"09-herding", 3795088816},
    {"10-leash", 252873101},        {"11-ambush", 192933325},       {"12-feint", 2085519862},
    {"13-bishop", 1119389641},      {"14-pack", 4049624929},        {"15-stampede", 2486845973},
    {"1-jitter", 2900568981},       {"2-parity", 860850396},        {"3-gate", 3866815497},
    {"4-flicker", 2463093342},      {"5-evading", 2809454908},      {"6-paths", 1627264720},
    {"7-safety", 3213241921},       {"8-packs", 313370303},
};

TEST_EACH(a_released_map_keeps_its_edition, RELEASED) {
    ck_assert_uint_eq(fingerprint(shipped_text(row.name)), row.edition);
}

/* The coward was mended, which makes another game. Scores, saves and copies of the old one keep the
 * old edition, and so are ranked apart. */
TEST(the_ghosts_of_release_1_keep_their_edition_and_the_mended_ones_have_another) {
    const uint64_t released = 1639903997;
    const char *mended = shipped_text("ghosts");
    ck_assert_uint_eq(fingerprint(test_replace(mended, "when distance > 5 and ", "when ")),
                      released);
    ck_assert_uint_ne(fingerprint(mended), released);
}

TEST(the_coward_never_charges_from_close_by) {
    Timeline *sim = sim_load(sim_request("ghosts.map", shipped_text("ghosts")));
    ActorId coward = 0;
    while (world_kind_of(sim->world, coward)->glyph != 'f')
        coward++;
    size_t close_turns = 0;
    while (sim->world->status == STATUS_RUNNING && sim->world->turn < 100) {
        const Decision *decision = sim_decide(sim, coward);
        if (decision->moves > 0 && moves_distance(sim->world->rules->moves, decision->self.pos,
                                                  decision->target.pos) <= 5) {
            ck_assert_str_eq(decision->action->name, "guard");
            close_turns++;
        }
        sim_play(sim, "auto");
    }
    ck_assert_uint_gt(close_turns, 0);
}
