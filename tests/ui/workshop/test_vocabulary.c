/* Completion and help in the rule editor. In these tests `|` stands where the cursor is. */
#include "load/format/setting.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "support/sim.h"
#include "ui/workshop/vocabulary.h"

static const Rulebook *rules(void) {
    return sim_new("[ability kick]|about = Kicks.|otherwise: wait|[map]|#@h#")->world->rules;
}

static const char *completions_in(const Rulebook *in_force, const char *picture) {
    Completions *completions = test_alloc(sizeof *completions);
    Buffer *out = test_buffer();
    vocabulary_complete(span_of(test_replace(picture, "|", "")), strcspn(picture, "|"), in_force,
                        completions);
    for (size_t i = 0; i < completions->count; i++)
        buffer_printf(out, "%s%s,", completions->terms[i].word, completions->terms[i].suffix);
    return buffer_text(out);
}

static const struct {
    const char *text, *expected;
} COMPLETIONS[] = {
    {"  oth|", "otherwise: ,"},
    {"MAX|", "max-hp = ,"},
    {"otherwise: chase li|", "chase literal,chase line,"},
    {"when adjacent: set n = 1, att|", "attack,"},
    {"otherwise: step le|", "step least ,left(,"},
    {"otherwise: step (1, ab|", "abs(,"},
    {"when adj|: attack", "adjacent,"},
    {"when hp > ga|\nparam gate = 3\nlet gap = 1", "gate,gap,"},
    {"var anger = 0\nlet ant = 1\nwhen target.an|", "anger,"},
    {"mode = hunting\nwhen hurt: become hiding\nwhen mode != h|", "hunting,hiding,"},
    {"when mode = fleeing: wait\notherwise: become f|", "fleeing,"},
    {"on d|", "death,drink,"},
    {"otherwise: use k|", "kick,"},
    {"abilities = kick, sh|", "shove,"},
    {"colour = gr|", "green,grey,"},
    {"knows = |", "all,senses,"},
    {"like = wo|", "wolf,"},
    {"[mon|", "monster ,"},
    {"name = wh|", ""},
    {"otherwise: wait ; wh|", ""},
};

TEST_EACH(completion_offers_what_may_stand_there, COMPLETIONS) {
    ck_assert_str_eq(completions_in(rules(), row.text), row.expected);
}

TEST(every_action_condition_and_key_is_offered) {
    const char *actions = completions_in(rules(), "otherwise: |");
    const char *values = completions_in(rules(), "when |");
    const char *lines = completions_in(rules(), "|");
    for (const ActionSpec *const *row = ACTIONS; *row; row++)
        assert_contains(actions, (*row)->name);
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        assert_contains(values, (*row)->name);
    for (const Setting *key = SETTINGS; key->name; key++)
        ck_assert(!key->of_kind || strstr(lines, test_format(",%s = ,", key->name)));
    ck_assert_uint_lt(test_count(values, ","), MOST_COMPLETIONS);
}

static const struct {
    const char *text, *form, *help;
} HELP[] = {
    {"otherwise: ch|ase path", "chase path", "shortest"},
    {"otherwise: rest 12|", "rest N", "HP"},
    {"otherwise: step le|ast 3", "step least V", "least"},
    {"when h|p > 3: wait", "hp", "HP"},
    {"h|p = 3", "hp", "starts with"},
    {"sight = 3|", "sight", "can see"},
    {"param gate = 200\nwhen hp > ga|te: wait", "gate", "param gate = 200"},
    {"otherwise: step si|gn(target - here)", "sign(V)", ""},
};

TEST_EACH(help_is_for_the_word_under_the_cursor, HELP) {
    Term term;
    ck_assert(vocabulary_explain(span_of(test_replace(row.text, "|", "")), strcspn(row.text, "|"),
                                 rules(), &term));
    assert_contains(term.form, row.form);
    assert_contains(term.help, row.help);
}
