/* Matrices of numbers, as programs and spreadsheets write them. */
#include "support/sim.h"

static LoadRequest request_for(const char *name, const char *text, const char *walls) {
    LoadRequest request = sim_request(name, text);
    request.import.walls = walls;
    return request;
}

static const char *picture_of(const char *text, const char *walls) {
    return sim_picture(sim_load(request_for("a.txt", text, walls)));
}

static const char *const SPELLINGS[] = {
    "1111\n1001\n1101",
    "1 1 1 1\n1 0 0 1\n1 1 0 1",
    "1\t1\t1\t1\n1\t0\t0\t1\n1\t1\t0\t1",
    "1, 1, 1, 1,\n1, 0, 0, 1,\n1, 1, 0, 1",
    "1，1，1，1\n１，０，0，1\n1，1，0，1",
    "0,0,0,0\n0,255,255,0\n0,0,255,0",
    "－１２,－１２,−12,-12\n－１２,０,0,-12\n-12,-12,0,-12",
    "1111\n1001\n1101\n\n1 = wall\n0 = floor",
    "sep=;\n1;1;1;1\n1;0;0;1\n1;1;0;1",
    "1,0;1,0;1,0;1,0\n1,0;0,0;0,0;1,0\n1,0;1,0;0,0;1,0",
    "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"1\"\n\"1\",\"1\",\"0\",\"1\"",
    "1.0,1.0,1.0,1.0\n1.0,0.0,0.0,1.0\n1.00,1.,0.000e+00,1.000e+00",
    "a,b,c,d\n1,1,1,1\n1,0,0,1\n1,1,0,1",
    "0,1,2,3\n1,1,1,1\n1,0,0,1\n1,1,0,1",
    ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,1,0,1",
    "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,1,1,1\n\"2\",1,0,0,1\n\"3\",1,1,0,1",
    "My maze,,,,\n,,,,\n,1,1,1,1\n,1,0,0,1\n,1,1,0,1\n,,,,",
    "[[1,1,1,1],[1,0,0,1],[1,1,0,1]]",
    "maze = [\n    [1, 1, 1, 1],  # top\n    [1, 0, 0, 1],\n    [1, 1, 0, 1],\n]",
    "map = np.array([[1, 1,\n 1, 1],\n [1, 0,\n 0, 1],\n [1, 1,\n 0, 1]])",
    "int maze[3][4] = {\n{1,1,1,1}, // top\n{1,0,0,1},\n{1,1,0,1}\n};",
    "[[1. 1. 1. 1.]\n [1. 0. 0. 1.]\n [1. 1. 0. 1.]]",
    "[1 1 1 1; 1 0 0 1; 1 1 0 1]",
    "4 3\n1111\n1001\n1101",
    "3 4\n\n1 1 1 1\n1 0 0 1\n1 1 0 1",
    "3\n4\n1111\n1001\n1101",
    "1,1,1,1\n1,0,0\n1,1,0,1",
};

TEST_EACH(every_spelling_gives_one_map, SPELLINGS) {
    ck_assert_str_eq(picture_of(row, NULL), "####|#..#|##.#");
}

TEST(a_header_gives_the_start_and_end_in_the_order_of_its_size) {
    const char *rows = "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n";
    ck_assert_str_eq(picture_of(test_format("5 3\n3 1\n2 1\n%s", rows), NULL), "#####|#.>@#|#####");
    ck_assert_str_eq(picture_of(test_format("3 5\n1 3\n1 2\n%s", rows), NULL), "#####|#.>@#|#####");
}

TEST(walls_takes_values_and_ranges) {
    ck_assert_str_eq(picture_of("3,4,7,9\n10,20,21,-1\n", "3,7,10-20"), "#.#.|##..");
    ck_assert_str_eq(picture_of("3,4,7,9\n10,20,21,-1\n", "-1, 4"), ".#..|...#");
    ck_assert_str_eq(picture_of("0,1,2\n3,4,5\n", "1-3"), ".##|#..");
}

TEST(walls_overrules_the_border) {
    ck_assert_str_eq(picture_of("000\n010\n000\n", "1"), "...|.#.|...");
}

static const struct {
    const char *text, *walls, *error;
} REFUSALS[] = {
    {"1,1,1\n1,0,2\n", NULL, "a.csv:2:5: this matrix has more than two values"},
    {"1,1,1\n1,0,2\n", NULL, "--walls"},
    {"0,1,0\n1,0,1\n0,1,0\n", NULL, "does not show which value is wall (name it with --walls"},
    {"0,0,0\n0,0,0\n", NULL, "does not show which value is wall"},
    {"1,1,1\n1,0.5,1\n", "1", "a.csv:2:3: expected a whole number, not '0.5'"},
    {"#REF!,1,1\n1,0,1\n", "1", "a.csv:1:1: expected a whole number, not '#REF!'"},
    {"Inf,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", NULL, "a.csv:1:1: expected a whole number"},
    {"1,1,1,1\n1,,0,1\n", "1", "a.csv:2:4: the cell before this one is empty"},
    {"1,1,1,1\n,0,0,1\n", "1", "a.csv:2:2: this row starts in another column"},
    {"1,1,1\n\n1,0,1\n", "1", "a.csv:3:1: the matrix broke off at line 2"},
    {"9999 9999\n1 1 1\n1 0 1\n", "1", "a.csv:1:1: the header's size is not that of the matrix"},
    {"3 2\n1 1\n1 1 1\n1 0 1\n", "1", "a.csv:1:1: these short rows are not a header"},
    {"3 2\n0 0\n1 1\n1 1 1\n1 0 1\n", "1", "a.csv:2:1: the start is in a wall"},
    {"3 2\n1 1\n3 1\n1 1 1\n1 0 1\n", "1", "a.csv:3:1: the end is outside the matrix"},
    {"a,b,c\n", NULL, "there is no matrix of numbers in this file"},
    {"1,1,1\n1,0,1\n", "1,x", "--walls:1:3: expected a whole number"},
    {"1,1,1\n1,0,1\n", "9-2", "--walls:1:1: this range runs backwards"},
};

TEST_EACH(what_is_unclear_is_refused, REFUSALS) {
    assert_contains(sim_load_error(request_for("a.csv", row.text, row.walls)), row.error);
}

TEST(the_limit_holds_to_the_cell) {
    const char *widest = test_replace(test_format("%4096s", ""), " ", "1,");
    const char *tallest = test_replace(test_format("%4096s", ""), " ", "101\n");
    ck_assert_int_eq(sim_load(request_for("a.csv", widest, "1"))->world->scenario->grid.width,
                     4096);
    ck_assert_int_eq(sim_load(request_for("a.csv", tallest, "1"))->world->scenario->grid.height,
                     4096);
    assert_contains(sim_load_error(request_for("a.csv", test_format("%s1", widest), "1")),
                    "too wide");
    assert_contains(sim_load_error(request_for("a.csv", test_format("%s101", tallest), "1")),
                    "too tall");
}
