/* Marks one answer against the expectations of a map with one seat. */
#ifndef OWLBEAST_CONTEST_MARK_H
#define OWLBEAST_CONTEST_MARK_H

#include "analysis/claims.h"
#include "contest/contest.h"

typedef struct {
    uint32_t line;           /* in the map */
    char text[MESSAGE_SIZE]; /* as it is written there */
    ClaimResult result;
} ClaimMark;

typedef struct {
    char name[TITLE_SIZE]; /* may be empty */
    uint64_t seed;         /* the first */
    uint32_t seed_count;
    uint32_t points, most_points;
    ClaimMark *claims;
    size_t claim_count, met;
} SectionMark;

/* Starts as {0}. It borrows nothing. */
typedef struct {
    SectionMark *sections; /* in the map's order */
    size_t section_count, capacity;
    uint64_t met, points; /* of the Contest's `claim_count` and `most_points` */
} Marks;

/* `fields` are for the contest's map. Unless it gives CONTEST_DONE, the marks are left empty. */
ContestEnd contest_mark(const Contest *contest, const Source *answer, Fields *fields, Marks *marks,
                        Report *report);
void marks_free(Marks *marks);
/* A section's first claim that failed, or NULL. */
const ClaimMark *section_first_failure(const SectionMark *section);

#endif
