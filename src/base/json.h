/* Writes compact JSON into a Buffer, and takes care of the quotes and commas. */
#ifndef OWLBEAST_BASE_JSON_H
#define OWLBEAST_BASE_JSON_H

#include "base/buffer.h"

/* Starts as {.out = buffer}. The caller closes what it opens, and checks the buffer at the end.
 * The buffer may be written out and emptied at any point. */
typedef struct {
    Buffer *out;
    bool needs_comma; /* a value has been written since the last opening bracket */
} Json;

/* Each function that takes a `name` adds one value. Inside an object, `name` is the member's name.
 * Inside an array, and for the outermost value, it is NULL. */
void json_open_object(Json *json, const char *name);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *name);
void json_close_array(Json *json);

/* Controls are escaped, and bytes that are not UTF-8 become U+FFFD. */
void json_string(Json *json, const char *name, const char *text);
/* Adds the text in `scratch` as a string, and empties it. If it ran out of memory, so does `out`.
 */
void json_take_string(Json *json, const char *name, Buffer *scratch);
/* A string of 16 hexadecimal digits, because many readers would round a number of 64 bits. */
void json_hash(Json *json, const char *name, uint64_t hash);
/* Adds the number as "seed", and again as the string "seed_text" for readers that would round it.
 */
void json_seed(Json *json, uint64_t seed);
void json_int(Json *json, const char *name, int64_t number);
void json_uint(Json *json, const char *name, uint64_t number);
/* Ten significant digits. JSON has no NaN or infinity, so those become null. */
void json_double(Json *json, const char *name, double number);
void json_bool(Json *json, const char *name, bool value);
void json_null(Json *json, const char *name);

/* Adds, as an array, the values that another Json has written one after another. */
void json_array_of(Json *json, const char *name, const Buffer *values);
/* Ends the line after an outermost value. Another can follow, as in JSON Lines. */
void json_end_line(Json *json);

#endif
