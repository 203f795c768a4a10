/* A script written for one release works with every later one. Each release's commands are run
 * again, and compared with what it printed. tests/formats/record describes the transcripts. */
#include "project/kept_release.h"

/* These must still be there, with the same type, but may hold something else: words for people, and
 * figures that a better search may improve. */
static const char *const FREE_FIELDS[] = {"text",     "reason",   "warnings", "errors",
                                          "commands", "at_least", "states"};

/* Output is compared as a list of fields, one to a line, such as `2.actors[1].hp=80`. */

static bool is_free(Span name) {
    for (size_t i = 0; i < COUNT_OF(FREE_FIELDS); i++)
        if (span_equals(name, FREE_FIELDS[i]))
            return true;
    return false;
}

/* Takes a string with its quotes, a number or a word. */
static Span take_scalar(const char **json) {
    const char *start = *json, *end = start;
    if (*start == '"') {
        for (end++; *end != '"'; end += *end == '\\' ? 2 : 1)
            ck_assert_msg(*end, "a string is not closed: %s", start);
        end++;
    } else {
        end += strcspn(start, ",]}\n");
        ck_assert_msg(end > start, "a value is missing: %s", start);
    }
    *json = end;
    return span_between(start, end);
}

/* Fields may be added to an object, but an array's length is a field of its own. */
static void list_json_value(const char **json, const char *path, Buffer *fields) {
    const char opener = **json;
    if (opener != '{' && opener != '[') {
        const Span value = take_scalar(json);
        buffer_printf(fields, "%s=%.*s\n", path, (int)value.length, value.start);
        return;
    }
    int count = 0;
    for (++*json; **json != (opener == '{' ? '}' : ']'); count++) {
        *json += count > 0; /* the comma */
        if (opener == '[') {
            list_json_value(json, test_format("%s[%d]", path, count), fields);
            continue;
        }
        const Span quoted = take_scalar(json);
        const Span name = {quoted.start + 1, quoted.length - 2};
        const char *member = test_format("%s.%.*s", path, (int)name.length, name.start);
        ck_assert_int_eq(*(*json)++, ':');
        if (is_free(name))
            buffer_printf(fields, "%s starts with %c\n", member,
                          text_is_digit((uint8_t) * *json) ? '0' : **json);
        list_json_value(json, member, is_free(name) ? test_buffer() : fields);
    }
    ++*json;
    if (opener == '[')
        buffer_printf(fields, "%s has %d\n", path, count);
}

static void list_json(const char *json, Buffer *fields) {
    for (int line = 1; *json; line++) {
        list_json_value(&json, test_format("%d", line), fields);
        ck_assert_int_eq(*json++, '\n');
    }
}

/* No cell in the transcripts has a comma in it. */
static void list_csv(const char *csv, Buffer *fields) {
    Span rest = span_of(csv);
    const Span heading = span_cut(&rest, '\n');
    for (int line = 2; rest.length > 0; line++) {
        Span cells = span_cut(&rest, '\n');
        for (Span names = heading; names.length > 0;) {
            const Span name = span_cut(&names, ','), cell = span_cut(&cells, ',');
            buffer_printf(fields, "%d.%.*s=%.*s\n", line, (int)name.length, name.start,
                          (int)cell.length, cell.start);
        }
    }
}

static const char *list_fields(Span check, const char *output) {
    Buffer *fields = test_buffer();
    buffer_printf(fields, "\nlines=%zu\n", test_count(output, "\n"));
    (span_equals(check, "json") ? list_json : list_csv)(output, fields);
    return buffer_text(fields);
}

/* The first field of the old output that the new one lacks or has changed, or "". */
static const char *lost_field(Span check, const char *old, const char *now) {
    const char *fields = list_fields(check, now);
    for (Span rest = span_of(list_fields(check, old) + 1); rest.length > 0;) {
        const Span field = span_cut(&rest, '\n');
        if (!strstr(fields, test_format("\n%.*s\n", (int)field.length, field.start)))
            return test_format("%.*s", (int)field.length, field.start);
    }
    return "";
}

static const struct {
    const char *check, *old, *now, *lost;
} COMPARISONS[] = {
    {"json", "{\"a\":[{\"b\":1}]}\n", "{\"new\":\"}\\\"\",\"a\":[{\"c\":2,\"b\":1}]}\n", ""},
    {"json", "{\"a\":[{\"b\":1}]}\n", "{\"a\":[{\"b\":12}]}\n", "1.a[0].b=1"},
    {"json", "{\"a\":1}\n", "{\"a\":\"1\"}\n", "1.a=1"},
    {"json", "{\"a\":[]}\n", "{\"a\":[1]}\n", "1.a has 0"},
    {"json", "{}\n", "{}\n{}\n", "lines=1"},
    {"json", "{\"text\":\"a\"}\n", "{\"text\":\"b\"}\n", ""},
    {"json", "{\"text\":\"a\"}\n", "{\"text\":null}\n", "1.text starts with \""},
    {"csv", "a,b\n1,2\n", "a,b,c\n1,2,3\n", ""},
    {"csv", "a,b\n1,2\n", "a,c\n1,2\n", "2.b=2"},
};

TEST_EACH(a_field_may_be_added_but_not_lost_or_changed, COMPARISONS) {
    ck_assert_str_eq(lost_field(span_of(row.check), row.old, row.now), row.lost);
}

static void run_again(Span heading, const char *output, uint64_t status) {
    const Span check = span_cut(&heading, '$');
    const char *command = test_format("%.*s", (int)heading.length, heading.start);
    const Result result = shell("%s", command);
    ck_assert_msg(result.status == (int)status, "%s\nended with %d, not %d: %.2000s", command,
                  result.status, (int)status, result.err);
    if (span_equals(check, "exact")) {
        ck_assert_str_eq(result.out, output);
    } else if (!span_equals(check, "status")) {
        const char *lost = lost_field(check, output, result.out);
        ck_assert_msg(!lost[0], "%s\nno longer gives %s:\n%.2000s", command, lost, result.out);
    }
}

TEST_EACH(the_commands_of_a_release_give_what_they_gave, RELEASES) {
    release_copy(row);
    Span heading = {0};
    Buffer *output = test_buffer();
    int count = 0;
    for (Span rest = span_of(test_read("commands")); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        uint64_t status;
        if (span_starts_with(line, "> ")) {
            buffer_add_span(output, span_skip(line, strlen("> ")));
            buffer_add_char(output, '\n');
        } else if (span_starts_with(line, "exit ")) {
            ck_assert(span_to_number(span_skip(line, strlen("exit ")), UINT8_MAX, &status));
            run_again(heading, buffer_text(output), status);
            output = test_buffer();
            count++;
        } else {
            heading = line;
        }
    }
    ck_assert_int_gt(count, 0);
}
