/* The JSON writer. */
#include "base/json.h"
#include "support/test.h"

#include <math.h>

#define REPLACED "\uFFFD"

TEST(json_strings_are_escaped) {
    Buffer *out = test_buffer();
    json_string(&(Json){.out = out}, NULL, "\"\\\n\u00E9\xFF");
    ck_assert_str_eq(buffer_text(out), "\"\\\"\\\\\\u000a\u00E9" REPLACED "\"");
}

TEST(names_are_escaped_as_strings_are) {
    Json json = {.out = test_buffer()};
    json_string(&json, "a\"b\033", "c\177d");
    ck_assert_str_eq(buffer_text(json.out), "\"a\\\"b\\u001b\":\"c\\u007fd\"");
}

TEST(commas_stand_between_values_and_nowhere_else) {
    Json json = {.out = test_buffer()};
    json_open_object(&json, NULL);
    json_open_array(&json, "none");
    json_close_array(&json);
    json_open_array(&json, "some");
    json_open_object(&json, NULL);
    json_close_object(&json);
    json_bool(&json, NULL, true);
    json_null(&json, NULL);
    json_close_array(&json);
    json_bool(&json, "last", false);
    json_close_object(&json);
    json_end_line(&json);
    json_uint(&json, NULL, 7);
    ck_assert_str_eq(buffer_text(json.out),
                     "{\"none\":[],\"some\":[{},true,null],\"last\":false}\n7");
}

TEST(numbers_are_exact_at_their_limits_and_never_nan) {
    Json json = {.out = test_buffer()};
    json_int(&json, NULL, INT64_MIN);
    json_int(&json, NULL, 0);
    json_uint(&json, NULL, UINT64_MAX);
    json_hash(&json, NULL, 0xabc);
    json_double(&json, NULL, 2.0 / 3);
    json_double(&json, NULL, NAN);
    json_double(&json, NULL, -INFINITY);
    ck_assert_str_eq(buffer_text(json.out), "-9223372036854775808,0,18446744073709551615,"
                                            "\"0000000000000abc\",0.6666666667,null,null");
}

TEST_BOTH(a_part_that_ran_out_of_memory_fails_the_whole, as_array) {
    Json json = {.out = test_buffer()};
    Buffer part = {.failed = true};
    if (as_array)
        json_array_of(&json, NULL, &part);
    else
        json_take_string(&json, NULL, &part);
    ck_assert(json.out->failed);
}
