/* Publishing a guest's draft: checking it as an upload is checked, finding its par, and storing it
 * for everyone to play. */
#ifndef OWLBEAST_APP_STUDIO_PUBLISH_H
#define OWLBEAST_APP_STUDIO_PUBLISH_H

#include "app/editor/edit_host.h"
#include "app/guest/guest.h"

/* The most memory that a search may take on this host. */
size_t publish_solver_bytes(const Host *host);
/* Checks the publication's text, and then puts the par that the search proves into it, or takes
 * any par out. A search that fails is no error: the verdict says what happened. Warnings about the
 * map are left in the report. */
bool publish_prepare(const Host *host, const MapName *name, SolveBudget budget,
                     Publication *publication, Report *report);
bool publish_store(const Guest *guest, const MapName *name, const Publication *publication,
                   Report *report);

#endif
