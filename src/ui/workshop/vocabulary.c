/* Lists the words that may stand at a place in a monster's text. */
#include "ui/workshop/vocabulary.h"

#include "base/array.h"
#include "load/format/shipped.h"
#include "rules/condition.h"
#include "rules/function.h"
#include "ui/view/view_reference.h"
#include "ui/workshop/word_context.h"

#include <string.h>

typedef struct {
    const char *word, *suffix, *form, *help;
} Keyword;

/* The words of the grammar itself, which are in no table of the parser's. */
static const Keyword LINE_KEYWORDS[] = {
    {"when", " ", "when C: ACTION", "the first line that holds and applies takes the turn"},
    {"otherwise", ": ", "otherwise: ACTION", "a rule line with no condition"},
    {"on", " ", "on EVENT: EFFECTS", "a trigger, which runs whoever's turn it is"},
    {"param", " ", "param NAME = N", "a named number, which a what-if can change"},
    {"var", " ", "var NAME = V", "a number or a point that each actor keeps"},
    {"let", " ", "let NAME = V", "a value that is worked out afresh at each use"},
    {"like", " = ", "like = MONSTER", "as the first line, it copies that monster"},
};

static const Keyword VALUE_KEYWORDS[] = {
    {"and", " ", "C and C", "both hold"},
    {"or", " ", "C or C", "either holds"},
    {"not", " ", "not C", "it does not hold"},
    {"if", " ", "if C then A else B", "A if the condition holds, and otherwise B"},
    {"then", " ", "if C then A else B", "the value if the condition holds"},
    {"else", " ", "if C then A else B", "the value if it does not"},
    {"count", "(", "count(G within N where C)", "how many others there are"},
    {"sum", "(", "sum(V for G within N where C)", "adds up V for each `other`"},
    {"within", " ", "within N", "only those who are that near"},
    {"where", " ", "where C", "only the cells or the actors for which C holds"},
    {"stay", "", "or stay", "its own cell is scored too"},
    {"ties", " ", "ties n w s e", "the order among equal scores; or `ties random`"},
    {"toward", " ", "use NAME toward P", "where the ability is aimed"},
    {"beside", "", "spawn G beside", "on a free cell one step away"},
    {"with", " ", "spawn G at P with NAME = V", "the newborn's hp, or one of its vars"},
};

static const Keyword SECTION_KEYWORDS[] = {
    {"monster", " ", "[monster G]", "change the letter to make this a new monster"},
    {"player", "]", "[player]", "the player's keys; its rule lines are the autopilot"},
    {"ability", " ", "[ability NAME]", "rule lines that run on command"},
};

typedef struct {
    Span text;
    size_t cursor;
    const Rulebook *rules;
    size_t start; /* of the terms that are being offered */
    bool is_for_help;
    Completions *completions;
    Term *best; /* for help; its word is empty until one is found */
} Lister;

size_t vocabulary_word_end(Span text, size_t cursor) {
    while (cursor < text.length && word_context_is_word_byte(text.start[cursor]))
        cursor++;
    return cursor;
}

/* Whether the text from `start` to `end` is how the word begins, in either letter case. */
static bool begins(Span text, size_t start, size_t end, const char *word) {
    for (; start < end; start++, word++)
        if (start >= text.length || !*word ||
            text_lower((unsigned char)text.start[start]) != text_lower((unsigned char)*word))
            return false;
    return true;
}

/* The best term for help is the one that reaches furthest. */
static bool is_better_help(const Lister *lister, const char *word) {
    const size_t end = lister->start + strlen(word);
    return begins(lister->text, lister->start, end, word) &&
           vocabulary_word_end(lister->text, end) == end &&
           end > lister->best->start + strlen(lister->best->word);
}

static bool is_new_completion(const Lister *lister, const char *word) {
    const Completions *completions = lister->completions;
    bool is_new = completions->count < MOST_COMPLETIONS &&
                  begins(lister->text, lister->start, lister->cursor, word);
    for (size_t i = 0; is_new && i < completions->count; i++)
        is_new = strcmp(completions->terms[i].word, word) != 0;
    return is_new;
}

/* `form` may be NULL for the word itself, and `help` for none. */
static void offer(const Lister *lister, Keyword keyword) {
    if (!(lister->is_for_help ? is_better_help : is_new_completion)(lister, keyword.word))
        return;
    Term *term = lister->is_for_help ? lister->best
                                     : &lister->completions->terms[lister->completions->count++];
    *term = (Term){.start = lister->start, .suffix = keyword.suffix};
    text_copy(term->word, sizeof term->word, span_of(keyword.word));
    text_copy(term->form, sizeof term->form, span_of(keyword.form ? keyword.form : keyword.word));
    text_copy(term->help, sizeof term->help, span_of(keyword.help ? keyword.help : ""));
}

static void offer_all(const Lister *lister, const Keyword *keywords, size_t count) {
    for (size_t i = 0; i < count; i++)
        offer(lister, keywords[i]);
}

static void offer_words(const Lister *lister, const char *const *words, size_t count,
                        const char *help) {
    for (size_t i = 0; i < count && words[i]; i++)
        offer(lister, (Keyword){words[i], "", NULL, help});
}

static void offer_actions(const Lister *lister) {
    for (const ActionSpec *const *row = ACTIONS; *row; row++) {
        char form[NAME_SIZE];
        view_reference_form(*row, form);
        offer(lister, (Keyword){(*row)->name, strcmp(form, (*row)->name) == 0 ? "" : " ", form,
                                (*row)->help});
    }
}

static void offer_functions(const Lister *lister, bool wants_fields) {
    const char *help = NULL; /* rows with none belong with the row before, as `ne` does with `n` */
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row)) {
        const bool is_call = row->syntax == SYNTAX_CALL || row->syntax == SYNTAX_GROUP;
        help = row->help ? row->help : help;
        if (wants_fields && row->syntax == SYNTAX_FIELD)
            offer(lister,
                  (Keyword){row->name, "", NULL, "of the actor or the point before the dot"});
        else if (!wants_fields && row->syntax != SYNTAX_FIELD &&
                 text_is_letter((unsigned char)row->name[0]))
            offer(lister, (Keyword){row->name, is_call ? "(" : "", row->usage, help});
    }
}

/* The params, vars and lets, each with the line that declares it as its help. */
static void offer_declared(const Lister *lister, bool wants_only_vars) {
    for (Span rest = lister->text; rest.length > 0;) {
        Place at = {.text = span_cut(&rest, '\n')};
        scan_peek(&at);
        char line[NAME_SIZE];
        text_copy(line, sizeof line, scan_rest(&at));
        Word name;
        if ((scan_keyword(&at, "var") ||
             (!wants_only_vars && (scan_keyword(&at, "param") || scan_keyword(&at, "let")))) &&
            scan_word(&at, &name))
            offer(lister, (Keyword){name.text, "", NULL, line});
    }
}

/* A mode is declared by being used: after `become`, or after `mode =`. */
static void offer_modes(const Lister *lister) {
    for (Span rest = lister->text; rest.length > 0;) {
        Place at = {.text = span_cut(&rest, '\n')};
        for (Word word; scan_peek(&at);) {
            const bool names_mode =
                scan_keyword(&at, "become") ||
                (scan_keyword(&at, "mode") && (scan_sign(&at, "=") || scan_sign(&at, "!=")));
            if (!scan_word(&at, &word))
                scan_next(&at);
            else if (names_mode && (lister->is_for_help || scan_rest(&word.place).start !=
                                                               lister->text.start + lister->start))
                offer(lister, (Keyword){word.text, "", NULL, "a mode"});
        }
    }
    offer(lister,
          (Keyword){"normal", "", NULL, "the mode that it starts in, unless `mode` says another"});
}

static void offer_abilities(const Lister *lister) {
    Kind *const *kinds = lister->rules->kinds;
    for (ScriptId id = FIRST_ABILITY; id < SCRIPT_COUNT && kinds[id]; id++)
        offer(lister, (Keyword){kinds[id]->name, "", NULL, kinds[id]->about});
    offer_words(lister, BUILT_IN_ABILITIES, SIZE_MAX, "a built-in ability");
}

static void offer_monsters(const Lister *lister, bool wants_teams) {
    for (KindId id = KIND_PLAYER + 1; id < KIND_COUNT; id++) {
        const Kind *kind = lister->rules->kinds[id];
        if (kind && strlen(wants_teams ? kind->team : kind->name) < WORD_SIZE)
            offer(lister, wants_teams ? (Keyword){kind->team, "", NULL, "a team"}
                                      : (Keyword){kind->name, "", NULL, kind->about});
    }
}

static void offer_setting_values(const Lister *lister, const Setting *setting) {
    static const char *const speeds[] = {"half", "double"};
    if (setting->type == VALUE_SWITCH)
        offer_words(lister, setting->words, COUNT_OF(setting->words), setting->help);
    else if (setting->type == VALUE_COLOUR)
        offer_words(lister, COLOUR_NAMES, COLOUR_COUNT, setting->help);
    else if (setting->type == VALUE_TRAVEL)
        offer_words(lister, TRAVEL_NAMES, TRAVEL_COUNT, setting->help);
    else if (setting->type == VALUE_SPEED)
        offer_words(lister, speeds, COUNT_OF(speeds), setting->help);
    else if (setting->type == VALUE_ABILITIES)
        offer_abilities(lister);
    else if (setting->offset == offsetof(Kind, first_mode))
        offer_modes(lister);
    else if (setting->offset == offsetof(Kind, team))
        offer_monsters(lister, true);
}

/* Declared names come first, since they hide the language's words. */
static void offer_values(const Lister *lister) {
    offer_declared(lister, false);
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        offer(lister,
              (Keyword){(*row)->name, (*row)->form == FORM_FLAG ? "" : " ", NULL, (*row)->help});
    offer_all(lister, VALUE_KEYWORDS, COUNT_OF(VALUE_KEYWORDS));
    offer_functions(lister, false);
    offer_monsters(lister, true);
}

static void offer_for_word(const Lister *lister, const WordContext *context) {
    switch (context->wanted) {
    case WANTS_NOTHING:
        break;
    case WANTS_VALUE:
        offer_values(lister);
        break;
    case WANTS_FIELD:
        offer_declared(lister, true);
        offer_functions(lister, true);
        break;
    case WANTS_EVENT:
        for (RuleEvent event = EVENT_HIT; event < EVENT_COUNT; event++)
            offer(lister, (Keyword){EVENT_NAMES[event], "", NULL, EVENT_HELP[event]});
        break;
    case WANTS_MODE:
        offer_modes(lister);
        break;
    case WANTS_ABILITY:
        offer_abilities(lister);
        break;
    case WANTS_MODEL:
        offer_monsters(lister, false);
        break;
    case WANTS_SETTING:
        offer_setting_values(lister, context->setting);
        break;
    case WANTS_SECTION:
        offer_all(lister, SECTION_KEYWORDS, COUNT_OF(SECTION_KEYWORDS));
        break;
    }
}

/* `chase ` can go on only as an action's name does, although a value follows many other words. */
static bool is_within_action_name(const Lister *lister, const WordContext *context) {
    bool is_within = false;
    for (const ActionSpec *const *row = ACTIONS; *row && context->clause; row++) {
        const size_t end = context->clause + strlen((*row)->name);
        if (end < context->word && begins(lister->text, context->clause, end, (*row)->name))
            return false;
        is_within |= begins(lister->text, context->clause, context->word, (*row)->name);
    }
    return is_within;
}

static void offer_everything(Lister *lister) {
    const WordContext context = word_context_at(lister->text, lister->cursor);
    if (context.is_in_comment)
        return;
    lister->start = context.line;
    offer_all(lister, LINE_KEYWORDS, COUNT_OF(LINE_KEYWORDS));
    for (const Setting *key = SETTINGS; key->name; key++)
        if (key->of_kind)
            offer(lister, (Keyword){key->name, " = ", NULL, key->help});
    lister->start = context.clause;
    if (context.clause)
        offer_actions(lister);
    lister->start = context.word;
    if (!is_within_action_name(lister, &context))
        offer_for_word(lister, &context);
}

void vocabulary_complete(Span text, size_t cursor, const Rulebook *rules,
                         Completions *completions) {
    completions->count = 0;
    offer_everything(&(Lister){text, cursor, rules, .completions = completions});
}

bool vocabulary_explain(Span text, size_t cursor, const Rulebook *rules, Term *term) {
    *term = (Term){0};
    offer_everything(&(Lister){text, cursor, rules, .is_for_help = true, .best = term});
    return term->word[0] != '\0';
}
