/* The number that stands for a player in the score file and in a host's folders. */
#ifndef OWLBEAST_APP_STORE_PLAYER_ID_H
#define OWLBEAST_APP_STORE_PLAYER_ID_H

#include "base/text.h"

/* It is never shown to players, who see each other's names. */
typedef uint64_t PlayerId;
#define NO_PLAYER UINT64_MAX
enum { PLAYER_ID_BITS = 48, PLAYER_ID_DIGITS = PLAYER_ID_BITS / 4 };

typedef struct {
    char text[PLAYER_ID_DIGITS + 1];
} PlayerIdText;

PlayerIdText player_id_text(PlayerId id);
/* NO_PLAYER if that is not what the text holds. */
PlayerId player_id_read(Span text);

#endif
