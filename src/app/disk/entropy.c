/* Reads /dev/urandom, which every system that we build on has. */
#include "app/disk/entropy.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool entropy_read(uint64_t *bits) {
    const int device = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (device < 0)
        return false;
    const ssize_t count = read(device, bits, sizeof *bits);
    const int error = count < 0 ? errno : EIO;
    close(device);
    errno = error;
    return count == (ssize_t)sizeof *bits;
}
