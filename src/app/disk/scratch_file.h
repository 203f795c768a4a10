/* A file that is written whole under a hidden name, and gets its real name only then. Neither a
 * reader nor a crash can see half of it. A failure leaves its cause in errno. */
#ifndef OWLBEAST_APP_DISK_SCRATCH_FILE_H
#define OWLBEAST_APP_DISK_SCRATCH_FILE_H

#include "app/disk/path.h"

typedef struct {
    Path path;      /* the hidden name */
    Path target;    /* the file that it is to replace, with symbolic links followed */
    int descriptor; /* open, and positioned at the end */
} ScratchFile;

/* Writes and syncs a scratch file in the same folder as `target`. If the target exists, the scratch
 * file takes its mode and, where that is allowed, its owner. A failure leaves nothing to discard.
 */
bool scratch_file_write(ScratchFile *scratch, const char *target, Span bytes);
/* Renames it over the target, and leaves the descriptor for the caller to close. A failure discards
 * it. */
bool scratch_file_replace_target(ScratchFile *scratch);
/* Closes and removes it, and leaves errno as it was. */
void scratch_file_discard(ScratchFile *scratch);

#endif
