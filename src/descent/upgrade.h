/* The upgrades of upgrades.txt. Each is a patch to the text of descent.rules. */
#ifndef OWLBEAST_DESCENT_UPGRADE_H
#define OWLBEAST_DESCENT_UPGRADE_H

#include "base/buffer.h"
#include "world/scenario.h"

enum { UPGRADE_MAX_CHANGES = 4, UPGRADE_MAX_COUNT = 32 };

/* One line that an upgrade takes out of the rules, or puts in. */
typedef struct {
    bool is_added;
    Span line;
} LineChange;

/* Its Spans point into the program's own data, and so last for ever. */
typedef struct {
    char id[WORD_SIZE]; /* such as "timid-hounds" */
    char name[WORD_SIZE];
    char about[NAME_SIZE]; /* one sentence */
    uint32_t price;        /* in gems */
    int32_t heal;          /* HP that it gives at once */
    /* What it edits: "monster h", "ability shove" or "player". It is empty if there are no changes,
     * and the upgrade can then be bought more than once. */
    Span section;
    char glyph;                              /* of the hostile monster that it edits, or 0 */
    char subject[WORD_SIZE];                 /* "hound", "shove", "player", or empty */
    LineChange changes[UPGRADE_MAX_CHANGES]; /* in the order of a diff */
    size_t change_count;
} Upgrade;

/* Reads them all, in the order of the file. Returns how many there are. */
size_t upgrade_list(Upgrade upgrades[UPGRADE_MAX_COUNT]);
/* False if there is none with that id. */
bool upgrade_find(const char *id, Upgrade *upgrade);
bool upgrade_is_held(const DescentRun *run, const char *id);
/* Writes descent.rules as a run's upgrades have left it. An id that is not known changes nothing.
 */
void upgrade_write_rules(const DescentRun *run, Buffer *out);

#endif
