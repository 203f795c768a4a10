/* The text of --help, made from the tables of subcommands and options. completion.bash reads it,
 * so a change to a heading or to the layout of a row needs a change there too. */
#ifndef OWLBEAST_APP_CLI_HELP_H
#define OWLBEAST_APP_CLI_HELP_H

#include "app/cli/subcommand.h"

/* What `owlbeast --help` prints. */
void help_add_general(Buffer *out);
/* What `owlbeast SUBCOMMAND --help` prints. */
void help_add_subcommand(Buffer *out, const Subcommand *subcommand);

#endif
