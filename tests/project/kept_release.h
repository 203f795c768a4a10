/* The folders that each release stored, which are kept in tests/formats/release-N. */
#ifndef OWLBEAST_TESTS_PROJECT_KEPT_RELEASE_H
#define OWLBEAST_TESTS_PROJECT_KEPT_RELEASE_H

#include "app/store/rule_drafts.h"
#include "support/guest.h"

#include <stdlib.h>

static const int RELEASES[] = {1, 2};

/* Copies a release's data/, config/, host/ and logins/ to the test's folder. The clock of
 * owlbeast-faulty is set to the evening of the day on which they were written. */
static inline void release_copy(int release) {
    shell_ok("cp -R '%s/release-%d/.' . && chmod -R u+w . && ln -s host d && "
             "echo 1798230000 >test-clock",
             test_project_file("tests/formats"), release);
    guest_lift_memory_cap();
    setenv("TZ", "UTC", 1);
}

/* The editor's draft is named after the map's folder, which was the root. This checks that the name
 * is still worked out in that way, and gives the draft to hut.map in the test's own folder. */
static inline void release_claim_draft(void) {
    const DataFolder data = data_folder_at("data");
    Path stored, wanted;
    ck_assert(drafts_path_for(&data, "/hut.map", 0, &stored));
    ck_assert(drafts_path_for(&data, "hut.map", 0, &wanted));
    shell_ok("mv %s %s", stored.text, wanted.text);
}

/* The start of a command line for the guest who logs in with the key in logins/KEY. */
#define LOG_IN(key) "SSH_USER_AUTH=logins/" key " owlbeast-faulty host --data-dir host "

#endif
