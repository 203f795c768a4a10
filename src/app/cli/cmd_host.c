/* `owlbeast host`: serve one guest; sshd runs this in place of a shell. What the guest typed is
 * matched against the table of verbs, and never reaches a shell, the option parser or a path. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/guest/host_join.h"
#include "app/guest/host_verbs.h"
#include "app/guest/play_verbs.h"
#include "app/hill/hill_screen.h"
#include "app/hill/hill_verbs.h"
#include "app/host/host_log.h"
#include "app/menu/menu_loop.h"
#include "app/studio/studio_verbs.h"
#include "base/suggest.h"
#include "descent/descent.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { NEEDS_NOTHING, NEEDS_TERMINAL, NEEDS_TO_PLAY } Needs;

typedef struct {
    const char *name;
    const char *operand; /* in brackets if it may be left out; NULL if there is none */
    const char *help;
    Needs needs;
    VerbAction *act;
} Verb;

static VerbAction verb_menu, verb_help;

/* The first is for a login with no command. */
static const Verb VERBS[] = {
    {"menu", NULL, "go back to your game, or choose one; the default", NEEDS_TO_PLAY, verb_menu},
    {"play", "NAME", "play a map; add a number for that level of it", NEEDS_TO_PLAY, verb_play},
    {"step", "NAME", "the same, with the why panel open", NEEDS_TO_PLAY, verb_step},
    {DESCENT_NAME, "[SEED]", "a run through ten floors, with one life", NEEDS_TO_PLAY,
     verb_descent},
    {"daily", "GAME", "your one try at today's 'puzzle' or 'descent'", NEEDS_TO_PLAY, verb_daily},
    {"watch", "[PLAYER]", "watch a live game", NEEDS_TERMINAL, verb_watch},
    {"workshop", "NAME", "draw a new map, or change a draft or a copy of a map", NEEDS_TO_PLAY,
     verb_workshop},
    {"contest", "MAP", "watch a contest's games, and write an answer", NEEDS_TERMINAL,
     verb_contest},
    {"upload", "NAME", "check and store a map: upload NAME < my.map", NEEDS_NOTHING, verb_upload},
    {"submit", "MAP", "enter a contest: submit MAP < my.rules", NEEDS_NOTHING, verb_submit},
    {"standings", "MAP", "a contest's table; add csv for CSV", NEEDS_NOTHING, verb_standings},
    {"answers", "MAP", "print your answer, or all those to a map of yours", NEEDS_NOTHING,
     verb_answers},
    {"withdraw", "MAP", "take your answer out of a contest", NEEDS_NOTHING, verb_withdraw},
    {"maps", "[long]", "list the maps; long adds plays and records", NEEDS_NOTHING, verb_maps},
    {"drafts", NULL, "list your drafts, for get and remove", NEEDS_NOTHING, verb_drafts},
    {"publish", "NAME", "check a draft, find its par, and let everyone play it", NEEDS_NOTHING,
     verb_publish},
    {"games", NULL, "list your saves and replays", NEEDS_NOTHING, verb_games},
    {"get", "NAME", "print a map, or one of your games", NEEDS_NOTHING, verb_get},
    {"remove", "NAME", "remove one of your maps or games", NEEDS_NOTHING, verb_remove},
    {"scores", "[NAME]", "the best wins on each map, or on one", NEEDS_NOTHING, verb_scores},
    {"today", NULL, "today's tables, and yesterday's winners", NEEDS_NOTHING, verb_today},
    {"who", NULL, "list the games being played", NEEDS_NOTHING, verb_who},
    {"name", "[NEW]", "show your name, or change it", NEEDS_NOTHING, verb_name},
    {"settings", "[NAME...]", "show your settings, or change one: settings theme dark",
     NEEDS_NOTHING, verb_settings},
    {"join", "[CODE]", "get a code for adding another key, or give it", NEEDS_NOTHING, verb_join},
    {"confirm", "WORD", "let in the key that gave your code", NEEDS_NOTHING, verb_confirm},
    {"keys", NULL, "list your keys", NEEDS_NOTHING, verb_keys},
    {"unjoin", "KEY", "drop a key that you joined", NEEDS_NOTHING, verb_unjoin},
    {"help", NULL, "show this", NEEDS_NOTHING, verb_help},
    {NULL, NULL, NULL, NEEDS_NOTHING, NULL},
};

static void add_verbs(Buffer *out) {
    buffer_add(out, "\nWith a terminal, as in 'ssh -t HOST play classic':\n");
    for (const Verb *verb = VERBS; verb->name; verb++) {
        if (verb->needs == NEEDS_NOTHING && verb[-1].needs != NEEDS_NOTHING)
            buffer_add(out, "\nWithout one, as in 'ssh HOST maps':\n");
        columns_add_help_row(out, verb->name, verb->operand, verb->help);
    }
    buffer_add(out, "\nAfter its NAME, upload takes --legend, --from, --walls and --level.\n");
}

static bool verb_help(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word, (void)report;
    buffer_printf(out, "This is owlbeast, and you are %s.\n", guest->account.name);
    add_verbs(out);
    buffer_add(out, "\nThis server allows at most:\n");
    caps_describe(&guest->host.caps, out);
    return true;
}

static bool verb_menu(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word;
    Terminal *terminal = guest_open_terminal(guest, report);
    if (!terminal)
        return false;
    play_verbs_resume(guest, terminal, report);
    if (terminal_ending(terminal) == ENDING_NONE)
        menu_loop_run(terminal, &guest->data, guest, out, report);
    return guest_close_terminal(guest, terminal, report);
}

static const Verb *find_verb(Span word) {
    char typed[WORD_SIZE];
    text_copy(typed, sizeof typed, word);
    Suggestion suggestion = suggest_start(typed);
    for (const Verb *verb = VERBS; verb->name; verb++) {
        if (word.length == 0 || span_equals(word, verb->name))
            return verb;
        suggest_offer(&suggestion, verb->name);
    }
    usage_error("this server is a game, and has no '%s'; it knows %s", typed, suggestion.choices);
    return NULL;
}

static bool read_rest(const Verb *verb, Span rest, MapWords *map_words) {
    if (verb->act == verb_play || verb->act == verb_step || verb->act == verb_workshop ||
        verb->act == verb_upload)
        return map_words_read(map_words, rest, verb->act == verb_upload);
    if (verb->act == verb_standings)
        return map_words_read_format(map_words, rest);
    if (verb->act == verb_answers)
        return map_words_read_player(map_words, rest);
    return span_cut_word(&rest).length == 0;
}

/* Removes the verb's operand from the command. That of `settings` is all the rest. */
static Span cut_operand(const Verb *verb, Span *command) {
    Span operand = span_cut_word(command);
    for (Span more; verb->act == verb_settings && (more = span_cut_word(command)).length > 0;)
        operand = span_between(operand.start, span_end(more));
    return operand;
}

/* Finds the verb, and leaves its operand in `word`. NULL after saying what is wrong. */
static const Verb *read_command(Span command, char word[NAME_SIZE], MapWords *map_words) {
    const Verb *verb = find_verb(span_cut_word(&command));
    if (!verb)
        return NULL;
    text_copy(word, NAME_SIZE, cut_operand(verb, &command));
    if (!read_rest(verb, command, map_words) ||
        (word[0] ? !verb->operand : verb->operand && verb->operand[0] != '['))
        usage_error("say '%s%s%s'", verb->name, verb->operand ? " " : "",
                    verb->operand ? verb->operand : "");
    else if (verb->needs != NEEDS_NOTHING && !isatty(STDOUT_FILENO))
        usage_error("%s needs a terminal: use 'ssh -t', or ask for 'help'", verb->name);
    else
        return verb;
    return NULL;
}

static void log_command(const Host *host, const Verb *verb, const char *word) {
    const bool is_secret = verb->act == verb_join || verb->act == verb_confirm;
    if (word && !is_secret)
        host_log(host, "connect", "%s %s", verb->name, word);
    else
        host_log(host, "connect", "%s", verb->name);
}

static ExitStatus serve(const Verb *verb, const char *word, const MapWords *map_words,
                        const Options *options, Report *report) {
    Guest guest;
    Buffer out = {0};
    const Login login = {.host_data = &options->data,
                         .player = options_text(options, OPTION_PLAYER),
                         .ascii = options_has(options, OPTION_ASCII),
                         .plays = verb->needs == NEEDS_TO_PLAY,
                         .may_be_stranger = verb->act == verb_join && word,
                         .map_words = map_words};
    bool ok = guest_arrive(&guest, &login, report);
    if (ok) {
        log_command(&guest.host, verb, word);
        ok = verb->act(&guest, word, &out, report);
    }
    host_log_error(&guest.host, "refused", report);
    if (!ok)
        buffer_clear(&out);
    const ExitStatus status = output_finish(&out, report);
    guest_leave(&guest);
    /* Print every problem, as `check` does, but without the folders, which are not for guests to
     * see. */
    for (size_t i = 0; i < report->kept; i++) {
        char *file = report->problems[i].file;
        memmove(file, text_file_name(file), strlen(text_file_name(file)) + 1);
    }
    output_problems(report);
    report_clear(report);
    return status;
}

static ExitStatus host(const Options *options, Report *report) {
    const char *sent = getenv("SSH_ORIGINAL_COMMAND");
    Buffer command = {0};
    for (size_t i = 0; i < options->operands.count; i++)
        buffer_printf(&command, "%s ", options->operands.items[i]);
    if (command.failed)
        return output_finish(&command, report);
    char word[NAME_SIZE];
    MapWords map_words = {0};
    const Verb *verb = read_command(sent && !command.length ? span_of(sent) : buffer_span(&command),
                                    word, &map_words);
    buffer_free(&command);
    return verb ? serve(verb, word[0] ? word : NULL, &map_words, options, report) : EXIT_USAGE;
}

const Subcommand CMD_HOST = {
    .name = "host",
    .group = GROUP_SERVE,
    .operand = "[VERB...]",
    .many = true,
    .help = "serve one guest; sshd runs this in place of a shell",
    .example = "host --player alice --data-dir /var/games/owlbeast",
    .options = OPTION_BIT(OPTION_PLAYER) | OPTION_BIT(OPTION_ASCII),
    .add_help = add_verbs,
    .run = host,
};
