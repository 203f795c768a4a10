/* The parts of a `step least` or a `step most` that are the same for every cell are worked out only
 * once. Those that are also the same for every monster are worked out once for a whole run of them
 * (turn/bulk.h). Each such part has a number, in its Node's `memo`. */
#ifndef OWLBEAST_RULES_MEMO_H
#define OWLBEAST_RULES_MEMO_H

#include "rules/value.h"

enum {
    MEMO_OF_NEXT = 1,       /* the word `next` itself, whose value is set for each cell */
    MEMO_FIRST_COMMON = 40, /* from here on, they are the same for every monster */
};

typedef struct {
    const Kind *script; /* whose values these are. Set it to NULL to forget them all */
    uint64_t kept;      /* a bit for each number whose value is here */
    Value values[NODE_MAX_MEMO + 1];
} Memos;

/* Sets the `memo` of each node. Call it once the script's lines have all been compiled. */
void memo_mark(Kind *script);

#endif
