/* The fingerprints of SSH public keys. In the wire format (RFC 4253) a key is a list of fields,
 * each a 32-bit length and that many bytes, and its fingerprint is the SHA-256 of that list. */
#include "app/host/ssh_key.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/sha256.h"

#include <string.h>

enum { DIGIT_BITS = 6, LENGTH_BYTES = 4 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* A certificate holds its type, a nonce, the fields of its key, and then what was signed. */
static const struct {
    const char *certificate_type, *key_type;
    int fields; /* of the key, after its type */
} CERTIFICATES[] = {
    {"ssh-ed25519-cert-v01@openssh.com", "ssh-ed25519", 1},
    {"ssh-rsa-cert-v01@openssh.com", "ssh-rsa", 2},
    {"ssh-dss-cert-v01@openssh.com", "ssh-dss", 4},
    {"ecdsa-sha2-nistp256-cert-v01@openssh.com", "ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384-cert-v01@openssh.com", "ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521-cert-v01@openssh.com", "ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519-cert-v01@openssh.com", "sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256-cert-v01@openssh.com", "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

static bool decode_base64(Span text, Buffer *bytes) {
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < text.length && text.start[i] != '='; i++) {
        const char *digit = memchr(BASE64, text.start[i], sizeof BASE64 - 1);
        if (!digit)
            return false;
        bits = bits << DIGIT_BITS | (uint32_t)(digit - BASE64);
        count += DIGIT_BITS;
        if (count >= 8) {
            count -= 8;
            buffer_add_char(bytes, (char)(bits >> count));
        }
    }
    return text.length % 4 == 0;
}

/* Removes the first field, and gives its bytes. False if there is no whole field. */
static bool take_field(Span *rest, Span *field) {
    size_t length = 0;
    if (rest->length < LENGTH_BYTES)
        return false;
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        length = length << 8 | (unsigned char)rest->start[i];
    if (length > rest->length - LENGTH_BYTES)
        return false;
    *field = (Span){rest->start + LENGTH_BYTES, length};
    *rest = span_skip(*rest, LENGTH_BYTES + length);
    return true;
}

static void add_field(Buffer *out, Span field) {
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(field.length >> shift));
    buffer_add_span(out, field);
}

/* Adds the key that is in a certificate. False for anything that is not a certificate. */
static bool add_certified_key(Span certificate, Buffer *key) {
    Span type;
    Span field;
    if (!take_field(&certificate, &type) || !take_field(&certificate, &field))
        return false;
    for (size_t row = 0; row < COUNT_OF(CERTIFICATES); row++) {
        if (!span_equals(type, CERTIFICATES[row].certificate_type))
            continue;
        add_field(key, span_of(CERTIFICATES[row].key_type));
        for (int i = 0; i < CERTIFICATES[row].fields; i++) {
            if (!take_field(&certificate, &field))
                return false;
            add_field(key, field);
        }
        return true;
    }
    return false;
}

static KeyPrint print_of_bytes(Span key) {
    const Sha256 digest = sha256_of(key);
    KeyPrint print = {KEY_PRINT_PREFIX};
    char *digits = print.text + strlen(KEY_PRINT_PREFIX);
    for (size_t i = 0; i < KEY_PRINT_DIGITS; i++) {
        /* Each digit lies within two neighbouring bytes. The last is padded with zeros. */
        const size_t byte = i * DIGIT_BITS / 8;
        const unsigned first = (unsigned char)digest.bytes[byte];
        const unsigned second = byte + 1 < SHA256_BYTES ? (unsigned char)digest.bytes[byte + 1] : 0;
        const unsigned digit = (first << 8 | second) >> (16 - DIGIT_BITS - i * DIGIT_BITS % 8);
        digits[i] = BASE64[digit % (1 << DIGIT_BITS)];
    }
    return print;
}

KeyPrint ssh_key_print(Span line) {
    if (!span_equals(span_cut_word(&line), "publickey"))
        return (KeyPrint){""};
    span_cut_word(&line); /* the type, which the key itself repeats */
    const Span text = span_cut_word(&line);
    Buffer decoded = {0};
    Buffer certified = {0};
    Span key = text; /* text that is not base64 still tells one guest from another */
    if (decode_base64(text, &decoded))
        key = buffer_span(add_certified_key(buffer_span(&decoded), &certified) ? &certified
                                                                               : &decoded);
    const KeyPrint print =
        decoded.failed || certified.failed ? (KeyPrint){""} : print_of_bytes(key);
    buffer_free(&decoded);
    buffer_free(&certified);
    return print;
}

bool ssh_key_same(const KeyPrint *a, const KeyPrint *b) {
    return a->text[0] && strcmp(a->text, b->text) == 0;
}
