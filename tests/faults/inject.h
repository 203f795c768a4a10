/* Makes the operations of app/disk/disk.h fail. inject.c is linked in place of disk_fault.c, both
 * into the tests and into a second copy of the program that only tests run. */
#ifndef OWLBEAST_TESTS_FAULTS_INJECT_H
#define OWLBEAST_TESTS_FAULTS_INJECT_H

#include "app/disk/disk_fault.h"

#include <stdbool.h>

/* The copy of the program reads its Fault from this variable: the fields below in order, as
 * numbers, and then the path of a file to create when the fault strikes. */
#define FAULT_VARIABLE "OWLBEAST_TEST_FAULT"

/* As a Fault's `operations`, this makes allocations fail, and leaves the disk alone. Only the copy
 * of the program obeys it: see failing_malloc.c. */
#define ALLOCATIONS (1U << DISK_OPERATION_COUNT)

typedef enum {
    FAULT_ONCE,
    FAULT_FROM_THEN_ON,
    FAULT_CRASH, /* the process is killed instead */
} FaultKind;

typedef struct {
    unsigned nth; /* which operation fails, counting from 1; 0 for none */
    FaultKind kind;
    int error;
    /* If that operation is a write of more bytes than this, this many are written before it fails.
     */
    unsigned short_write;
    unsigned operations; /* 1 << each DiskOperation that is to count and to fail; 0 for all */
} Fault;

/* Applies a fault to this process, and counts operations from now. */
void fault_arm(Fault fault, const char *struck_file);
void fault_disarm(void);
/* Counts an allocation, and says whether it is to fail. Any thread may call this. */
bool fault_fails_allocation(void);

#endif
