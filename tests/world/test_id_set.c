/* The set of ids, against an array of flags. */
#include "support/sim.h"
#include "world/id_set.h"

enum { SIZE = 3 * ID_BLOCK_BITS + 70, CHANGES = 150 };

TEST(an_empty_set_has_no_next) {
    IdSet set = {0};
    ck_assert_uint_eq(id_set_next(&set, 0), UINT32_MAX);
    ck_assert(id_set_reserve(&set, SIZE));
    ck_assert_uint_eq(id_set_next(&set, 0), UINT32_MAX);
    ck_assert_uint_eq(id_set_next(&set, UINT32_MAX), UINT32_MAX);
    id_set_free(&set);
}

/* Half of the ids are at the edge of a word or of a block. */
static uint32_t random_id(uint64_t *state) {
    const int32_t id = test_random(state, SIZE);
    const int32_t unit = test_random(state, 2) ? ID_WORD_BITS : ID_BLOCK_BITS;
    return (uint32_t)(test_random(state, 2) ? id : int_max(id / unit * unit - id % 2, 0));
}

TEST_SEEDS(it_finds_the_next_member_from_anywhere, 8) {
    static bool members[SIZE];
    memset(members, 0, sizeof members);
    IdSet set = {0};
    uint64_t state = seed;
    for (int change = 0; change < CHANGES >> seed % 6; change++) {
        const uint32_t id = random_id(&state);
        assert_quietly(id_set_reserve(&set, id + 1));
        members[id] = !members[id];
        (members[id] ? id_set_add : id_set_remove)(&set, id);
    }
    uint32_t next = UINT32_MAX;
    for (uint32_t from = SIZE; from-- > 0;) {
        next = members[from] ? from : next;
        assert_quietly(id_set_next(&set, from) == next);
    }
    id_set_free(&set);
}
