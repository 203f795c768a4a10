/* Lists what is in a folder. */
#ifndef OWLBEAST_APP_DISK_LISTING_H
#define OWLBEAST_APP_DISK_LISTING_H

#include "app/disk/path.h"

/* Whole paths, not bare names. Starts as {0}. */
typedef struct {
    char **paths;
    size_t count, capacity;
} Listing;

typedef enum { BY_NAME, NEWEST_FIRST } ListingOrder;

/* Adds the ordinary files that are not hidden. A folder that cannot be read counts as empty. */
void files_list(const Path *folder, ListingOrder order, Listing *listing);
/* The same for the folders in a folder, in no particular order. */
void files_list_folders(const Path *folder, Listing *listing);
void listing_free(Listing *listing);

#endif
