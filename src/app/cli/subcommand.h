/* The table of subcommands. Each lives in a cmd_*.c. */
#ifndef OWLBEAST_APP_CLI_SUBCOMMAND_H
#define OWLBEAST_APP_CLI_SUBCOMMAND_H

#include "app/console/columns.h"
#include "app/options/options.h"

/* The headings of `owlbeast --help`. The manual is arranged in the same way. */
typedef enum {
    GROUP_PLAY,
    GROUP_UNDERSTAND,
    GROUP_BUILD,
    GROUP_SERVE,
    GROUP_COUNT
} SubcommandGroup;

typedef struct {
    const char *name;
    SubcommandGroup group;
    const char *operand; /* how help shows it, in brackets if it may be left out; or NULL */
    bool many;           /* it takes any number of operands */
    const char *help;
    const char *example;
    OptionSet options;                     /* besides those that every subcommand takes */
    const char *option_help[OPTION_COUNT]; /* for an option whose usual help would be wrong here */
    const char *const *formats;            /* the choices of --format, if it takes that */
    void (*add_help)(Buffer *out);         /* more to say after the options; may be NULL */
    /* Called once the operands and options have been checked. Any problem that it leaves in the
     * report is printed afterwards. */
    ExitStatus (*run)(const Options *options, Report *report);
} Subcommand;

extern const Subcommand CMD_MENU, CMD_PLAY, CMD_CONTINUE, CMD_DESCENT, CMD_PUZZLE, CMD_SCORES;
extern const Subcommand CMD_STEP, CMD_RUN, CMD_REPLAY, CMD_BESTIARY, CMD_SHOW, CMD_PURSUIT,
    CMD_CONTEST;
extern const Subcommand CMD_EDIT, CMD_CHECK, CMD_TRIAL, CMD_SOLVE, CMD_GENERATE, CMD_CONVERT;
extern const Subcommand CMD_HOST_CONFIG, CMD_HOST_ADMIN, CMD_HOST;
/* Every subcommand, with the everyday ones of each group first, and then NULL. */
extern const Subcommand *const SUBCOMMANDS[];

/* Whether it takes this option, either as its own or as one that all subcommands take. */
bool subcommand_takes(const Subcommand *subcommand, OptionId id);

#endif
