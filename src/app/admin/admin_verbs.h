/* What `owlbeast host-admin` can do. `words` are the verb's operands, and one that was left out is
 * NULL. What each leaves in `out` is printed, and then what it leaves in the report. */
#ifndef OWLBEAST_APP_ADMIN_ADMIN_VERBS_H
#define OWLBEAST_APP_ADMIN_ADMIN_VERBS_H

#include "app/host/host.h"

typedef bool AdminAction(Host *host, const char *const *words, Buffer *out, Report *report);

/* In admin_verbs.c */
AdminAction admin_ban, admin_unban, admin_rename, admin_remove, admin_remove_map;
/* In admin_status.c */
AdminAction admin_who, admin_status;
/* In admin_backup.c */
AdminAction admin_backup;

#endif
