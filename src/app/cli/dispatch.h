/* Goes from a parsed command line to the subcommand that it names. */
#ifndef OWLBEAST_APP_CLI_DISPATCH_H
#define OWLBEAST_APP_CLI_DISPATCH_H

#include "app/options/options.h"

/* Picks the subcommand that the operands name, and runs it or shows its help. */
ExitStatus dispatch(Options *options);

#endif
