/* `owlbeast host-admin`: the operator's tools for a host's data folder. */
#include "app/admin/admin.h"
#include "app/admin/admin_verbs.h"
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "base/suggest.h"

#include <string.h>

enum { MOST_WORDS = 2 };

typedef struct {
    const char *name;
    const char *operands; /* as the help shows them; NULL if there are none */
    size_t least, most;   /* how many operands it takes */
    const char *help;
    AdminAction *act;
} AdminVerb;

static const AdminVerb VERBS[] = {
    {"status", NULL, 0, 0, "show how full the server is, and any mistakes", admin_status},
    {"who", "[PLAYER]", 0, 1, "list who is connected, or describe one player", admin_who},
    {"ban", "PLAYER", 1, 1, "cut them off now, and keep their keys out", admin_ban},
    {"unban", "PLAYER", 1, 1, "let them in again", admin_unban},
    {"rename", "PLAYER NAME", 2, 2, "change their name", admin_rename},
    {"remove", "PLAYER", 1, 1, "delete them, with their games, maps and scores", admin_remove},
    {"remove-map", "NAME", 1, 1, "delete a map, with its scores", admin_remove_map},
    {"backup", NULL, 0, 0, "write the folder as a tar file: backup > FILE", admin_backup},
    {NULL, NULL, 0, 0, NULL, NULL},
};

static void add_verbs(Buffer *out) {
    buffer_add(out, "\nVerbs:\n");
    for (const AdminVerb *verb = VERBS; verb->name; verb++)
        columns_add_help_row(out, verb->name, verb->operands, verb->help);
    buffer_add(out, "\nA PLAYER is a name, an ID, or the fingerprint of a key.\n");
}

/* NULL after saying what is wrong. */
static const AdminVerb *find_verb(const Strings *operands) {
    const size_t count = operands->count - 1;
    Suggestion suggestion = suggest_start(operands->items[0]);
    for (const AdminVerb *verb = VERBS; verb->name; verb++) {
        suggest_offer(&suggestion, verb->name);
        if (strcmp(operands->items[0], verb->name) != 0)
            continue;
        if (count >= verb->least && count <= verb->most)
            return verb;
        usage_error("say 'host-admin %s%s%s'", verb->name, verb->operands ? " " : "",
                    verb->operands ? verb->operands : "");
        return NULL;
    }
    usage_error("host-admin has no '%s'; it knows %s", operands->items[0], suggestion.choices);
    return NULL;
}

static ExitStatus host_admin(const Options *options, Report *report) {
    const AdminVerb *verb = find_verb(&options->operands);
    if (!verb)
        return EXIT_USAGE;
    const char *words[MOST_WORDS] = {NULL};
    for (size_t i = 1; i < options->operands.count; i++)
        words[i - 1] = options->operands.items[i];
    Host host;
    Buffer out = {0};
    if (admin_open(&host, &options->data, report))
        verb->act(&host, words, &out, report);
    host_close(&host);
    const ExitStatus status = output_finish(&out, report);
    output_problems(report);
    report_clear(report);
    return status;
}

const Subcommand CMD_HOST_ADMIN = {
    .name = "host-admin",
    .group = GROUP_SERVE,
    .operand = "VERB...",
    .many = true,
    .help = "see who is on a server, ban, remove and back up",
    .example = "host-admin --data-dir /var/lib/owlbeast status",
    .add_help = add_verbs,
    .run = host_admin,
};
