/* SHA-256, against the system's sha256sum. */
#include "base/sha256.h"
#include "support/shell.h"

/* These lie on each side of the lengths at which the padding takes another block. */
static const size_t LENGTHS[] = {0, 3, 55, 56, 63, 64, 65, 119, 120, 1000};

TEST_EACH(a_digest_is_the_one_that_sha256sum_gives, LENGTHS) {
    char *message = test_alloc(row + 1);
    uint64_t state = row;
    for (size_t i = 0; i < row; i++)
        message[i] = (char)test_random(&state, 256);
    test_write_bytes("message", (Span){message, row});
    const Sha256 digest = sha256_of((Span){message, row});
    Buffer *hex = test_buffer();
    for (size_t i = 0; i < SHA256_BYTES; i++)
        buffer_printf(hex, "%02x", (unsigned char)digest.bytes[i]);
    ck_assert_str_eq(test_format("%s  -\n", buffer_text(hex)), shell_ok("sha256sum <message"));
}
