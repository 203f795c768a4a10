/* A guest's private work, in drafts/ in their account's folder: draft maps, and the rule text that
 * they have typed for any map but not yet saved in one. Only the guest's one playing connection
 * writes there, so no lock is needed. */
#ifndef OWLBEAST_APP_ACCOUNT_HOST_DRAFTS_H
#define OWLBEAST_APP_ACCOUNT_HOST_DRAFTS_H

#include "app/host/host.h"
#include "app/store/workshop_store.h"

/* What follows a draft's name in `get` and `remove`, to tell it from a published map. */
#define DRAFT_WORD_SUFFIX ".draft"

typedef enum { DRAFT_MAP, DRAFT_RULE_TEXT } DraftPart;

typedef struct {
    const Host *host;
    PlayerId owner;
    WorkshopStore store; /* for the rule editor; its context is this GuestDrafts */
    MapName game_copy;   /* the draft in which the game being played is saved; "" until it is */
} GuestDrafts;

/* It borrows the Host, and must not move. */
void host_drafts_init(GuestDrafts *drafts, const Host *host, PlayerId owner);
/* Lists the files of one part, the newest first. */
void host_drafts_list(const GuestDrafts *drafts, DraftPart part, Listing *listing);
MapName host_drafts_name_of(const char *path);
/* What all of them count for against the `drafts-kib` cap. */
uint64_t host_drafts_bytes(const GuestDrafts *drafts);
bool host_drafts_have(const GuestDrafts *drafts, const MapName *name, DraftPart part);
bool host_drafts_read(const GuestDrafts *drafts, const MapName *name, DraftPart part, Buffer *text,
                      Report *report);

/* Whether the caps leave room for another draft map. */
bool host_drafts_may_add(const GuestDrafts *drafts, Report *report);
/* A name for a copy of a map, which no draft and no published map has: my-NAME, my-NAME-2 and so
 * on. */
MapName host_drafts_name_copy(const GuestDrafts *drafts, const MapName *original);
/* Makes or replaces a draft map. At a cap it fails, and leaves the draft as it was. */
bool host_drafts_store(const GuestDrafts *drafts, const MapName *name, Span text, Report *report);
/* Removes both parts. It fails if there is neither. */
bool host_drafts_remove(const GuestDrafts *drafts, const MapName *name, Report *report);

/* Whether a guest's word ends in DRAFT_WORD_SUFFIX after a valid name, which is left in `name`. */
bool host_drafts_parse_word(const char *word, MapName *name);

#endif
