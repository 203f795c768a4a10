/* Picks the Effects of a history entry that the log is to tell of. */
#ifndef OWLBEAST_PLAY_INSIGHT_NEWS_H
#define OWLBEAST_PLAY_INSIGHT_NEWS_H

#include "play/play.h"

/* A place in one entry. Its members are private. */
typedef struct {
    const Play *play;
    EntryType type;
    Span rest;
    size_t bytes_to_come; /* of a part-played turn */
    bool is_first;
} News;

/* The entry is before the cursor, or else is the part-played turn that follows it. */
News news_begin(const Play *play, size_t index);
/* Gives the next Effect that is worth a message and that fog does not hide. False at the end. */
bool news_next(News *news, Effect *effect);

#endif
