/* A small tmpfs on the folder d/, which a test can fill. Only tests/full_disk/run can use it. */
#ifndef OWLBEAST_TESTS_FULL_DISK_SMALL_DISK_H
#define OWLBEAST_TESTS_FULL_DISK_SMALL_DISK_H

#include "support/test.h"

typedef enum { OUT_OF_BLOCKS, OUT_OF_INODES, SHORTAGE_COUNT } Shortage;

/* Mounts an empty one, in place of any that was there. */
void small_disk_mount(void);
/* Uses up all but `spare` of its blocks or of its inodes. */
void small_disk_fill(Shortage shortage, int spare);
/* Gives back what small_disk_fill used. */
void small_disk_free(void);

#endif
