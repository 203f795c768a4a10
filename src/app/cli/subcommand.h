/* The table of subcommands. Each lives in a cmd_*.c. */
#ifndef OWLBEAST_APP_CLI_SUBCOMMAND_H
#define OWLBEAST_APP_CLI_SUBCOMMAND_H

#include "app/console/columns.h"
#include "app/options/options.h"

/* The values that --format may have. */
typedef struct {
    const char *help; /* "text, csv or json" */
    bool (*has)(const char *name);
} FormatChoices;

typedef struct {
    const char *name;
    const char *operand; /* how help shows it, in brackets if it may be left out; or NULL */
    bool many;           /* it takes any number of operands */
    const char *help;
    const char *example;
    OptionSet options;             /* besides those that every subcommand takes */
    const FormatChoices *formats;  /* NULL for the forms of a transcript */
    void (*add_help)(Buffer *out); /* more to say after the options; may be NULL */
    /* Called once the operands and options have been checked. Any problem that it leaves in the
     * report is printed afterwards. */
    ExitStatus (*run)(const Options *options, Report *report);
} Subcommand;

extern const Subcommand CMD_MENU, CMD_PLAY, CMD_STEP, CMD_CONTINUE, CMD_RUN, CMD_REPLAY;
extern const Subcommand CMD_CHECK, CMD_CONVERT, CMD_EDIT, CMD_GENERATE, CMD_HOST, CMD_HOST_CONFIG;
extern const Subcommand CMD_BESTIARY, CMD_TRIAL, CMD_SOLVE, CMD_PURSUIT, CMD_DESCENT, CMD_SCORES;
extern const Subcommand CMD_HOST_ADMIN, CMD_CONTEST, CMD_SHOW;
extern const Subcommand CMD_PUZZLE;
/* Ends with NULL. */
extern const Subcommand *const SUBCOMMANDS[];

/* Picks the subcommand that the operands name, and runs it or shows its help. */
ExitStatus subcommand_dispatch(Options *options);

#endif
