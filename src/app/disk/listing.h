/* Lists what is in a folder. */
#ifndef OWLBEAST_APP_DISK_LISTING_H
#define OWLBEAST_APP_DISK_LISTING_H

#include "app/disk/path.h"
#include "base/report.h"

/* Whole paths, not bare names. Starts as {0}. */
typedef struct {
    char **paths;
    size_t count, capacity;
    int error; /* why some paths may be missing, as an errno; or 0 */
} Listing;

typedef enum { BY_NAME, NEWEST_FIRST } ListingOrder;

/* Adds the ordinary files that are not hidden. A folder that does not exist counts as empty. */
void files_list(const Path *folder, ListingOrder order, Listing *listing);
/* The same for the folders in a folder, in no particular order. */
void files_list_folders(const Path *folder, Listing *listing);
void listing_free(Listing *listing);
/* False, after an error, if some paths may be missing. Ask this before acting on a file's absence.
 */
bool listing_is_whole(const Listing *listing, Report *report);

#endif
