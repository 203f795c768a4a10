/* The program's own disk_fault, which makes nothing fail. Tests are linked without this file. */
#include "app/disk/disk_fault.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): the tests' version changes the length. */
int disk_fault(DiskOperation operation, size_t *length) {
    (void)operation, (void)length;
    return 0;
}
