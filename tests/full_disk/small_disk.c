/* Mounts and fills the small disk. */
#include "full_disk/small_disk.h"

#include "support/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { BLOCKS = 128, INODES = 96, FILLER_MODE = 0600 };

void small_disk_mount(void) {
    shell_ok("if [ -d d ]; then umount d; else mkdir d; fi && "
             "mount -t tmpfs -o nr_blocks=%d,nr_inodes=%d tmpfs d",
             BLOCKS, INODES);
}

static int create_filler(int number) {
    return open(test_format("d/.filler-%d", number), O_WRONLY | O_CREAT | O_EXCL, FILLER_MODE);
}

static void use_blocks(int spare) {
    const size_t size = (size_t)sysconf(_SC_PAGESIZE);
    const char *block = test_alloc(size);
    const int file = create_filler(0);
    off_t count = 0;
    while (write(file, block, size) > 0)
        count++;
    ck_assert_int_eq(errno, ENOSPC);
    ck_assert(ftruncate(file, (count - spare) * (off_t)size) == 0 && close(file) == 0);
}

static void use_inodes(int spare) {
    int count = 0;
    for (int file; (file = create_filler(count)) >= 0; count++)
        close(file);
    ck_assert_int_eq(errno, ENOSPC);
    for (int i = 0; i < spare; i++)
        ck_assert_int_eq(unlink(test_format("d/.filler-%d", i)), 0);
}

void small_disk_fill(Shortage shortage, int spare) {
    (shortage == OUT_OF_BLOCKS ? use_blocks : use_inodes)(spare);
    struct statvfs disk;
    ck_assert_int_eq(statvfs("d", &disk), 0);
    ck_assert_uint_eq(shortage == OUT_OF_BLOCKS ? disk.f_bfree : disk.f_ffree, (unsigned)spare);
}

void small_disk_free(void) {
    shell_ok("rm d/.filler-*");
}
