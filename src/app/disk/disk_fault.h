/* Lets a test make the operations of disk.h fail. The choice is made by the linker: the program
 * is linked with disk_fault.c, in which nothing fails, and the tests with tests/faults/inject.c in
 * its place. The program therefore has no switch that a user or an SSH guest could reach. */
#ifndef OWLBEAST_APP_DISK_DISK_FAULT_H
#define OWLBEAST_APP_DISK_DISK_FAULT_H

#include <stddef.h>

typedef enum {
    DISK_CREATE, /* opening a file for writing, whether or not it is new */
    DISK_WRITE,
    DISK_SYNC,
    DISK_TRUNCATE,
    DISK_CLOSE,
    DISK_RENAME,
    DISK_LINK,
    DISK_REMOVE,
    DISK_MAKE_FOLDER,
    DISK_SET_ACCESS, /* a mode or an owner */
    DISK_LOCK,
    DISK_OPERATION_COUNT,
} DiskOperation;

/* Called before each operation. Returns the errno for it to fail with, or 0 to let it go ahead.
 * For a write, `length` points to the number of bytes, and lowering that makes the write a short
 * one. For any other operation it is NULL. */
int disk_fault(DiskOperation operation, size_t *length);

#endif
