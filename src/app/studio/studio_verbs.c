/* The verbs `workshop`, `drafts`, `publish` and `settings`. */
#include "app/studio/studio_verbs.h"

#include "app/account/host_settings.h"
#include "app/host/host_cost.h"
#include "app/studio/publish.h"
#include "app/studio/studio.h"

#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static bool choose_draft(const Guest *guest, const char *word, Draft *draft, Report *report) {
    MapName name;
    if (!host_drafts_parse_word(word, &name) && !map_name_read(&name, word, report))
        return false;
    if (host_drafts_have(&guest->drafts, &name, DRAFT_MAP))
        return studio_open_draft(guest, &name, draft, report);
    if (host_maps_exists(&guest->host, &name))
        return studio_copy_map(guest, &name, guest->login.map_words->import.level, draft, report);
    return studio_new_draft(guest, &name, draft, report);
}

bool verb_workshop(Guest *guest, const char *word, Buffer *out, Report *report) {
    Draft draft = {0};
    Terminal *terminal =
        choose_draft(guest, word, &draft, report) ? guest_open_terminal(guest, report) : NULL;
    /* Taking over from another connection has had that one store its last changes. */
    if (terminal && host_drafts_have(&guest->drafts, &draft.name, DRAFT_MAP))
        host_drafts_read(&guest->drafts, &draft.name, DRAFT_MAP, &draft.text, report);
    if (terminal && !report->errors && studio_edit(guest, terminal, &draft, report) &&
        host_drafts_have(&guest->drafts, &draft.name, DRAFT_MAP))
        buffer_printf(out, "Your draft is kept: 'workshop %s' opens it again.\n", draft.name.text);
    buffer_free(&draft.text);
    return terminal && guest_close_terminal(guest, terminal, report);
}

static void add_drafts(const Guest *guest, DraftPart part, Buffer *out) {
    Listing files = {0};
    host_drafts_list(&guest->drafts, part, &files);
    for (size_t i = 0; i < files.count; i++) {
        const MapName name = host_drafts_name_of(files.paths[i]);
        char word[NAME_SIZE];
        text_format(word, sizeof word, "%s" DRAFT_WORD_SUFFIX, name.text);
        if (part == DRAFT_MAP || !host_drafts_have(&guest->drafts, &name, DRAFT_MAP))
            buffer_printf(out, "%-*s %s\n", (int)(MAP_NAME_LENGTH + strlen(DRAFT_WORD_SUFFIX)),
                          word, part == DRAFT_MAP ? "map" : "rule text");
    }
    listing_free(&files);
}

bool verb_drafts(Guest *guest, const char *word, Buffer *out, Report *report) {
    (void)word, (void)report;
    add_drafts(guest, DRAFT_MAP, out);
    add_drafts(guest, DRAFT_RULE_TEXT, out);
    output_note("your drafts take %" PRIu64 " of %" PRIu32 " KiB",
                (host_drafts_bytes(&guest->drafts) + 1023) >> 10,
                guest->host.caps.of[CAP_DRAFTS_KIB]);
    return true;
}

/* With no terminal, Ctrl-C at the guest's ssh shows here only as a closed output. */
static bool is_link_up(void *context, const WorkProgress *progress) {
    (void)context, (void)progress;
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) <= 0 || !(output.revents & (POLLERR | POLLHUP));
}

bool verb_publish(Guest *guest, const char *word, Buffer *out, Report *report) {
    const Host *host = &guest->host;
    Publication publication = {0};
    Work work = host_cost_work(host);
    MapName name;
    work.poll = is_link_up;
    const SolveBudget budget = {.bytes = publish_solver_bytes(host), .work = &work};
    const bool ok =
        (host_drafts_parse_word(word, &name) || map_name_read(&name, word, report)) &&
        host_drafts_read(&guest->drafts, &name, DRAFT_MAP, &publication.text, report) &&
        host_maps_may_store(host, guest->account.id, &name, report) &&
        publish_prepare(host, &name, budget, &publication, report) &&
        (is_link_up(NULL, NULL) || report_error(report, place_of_file(NULL), "it was cut off")) &&
        publish_store(guest, &name, &publication, report);
    if (ok)
        buffer_printf(out, "%s\nPublished. Anyone here can now ask for: play %s\n",
                      publication.verdict, name.text);
    buffer_free(&publication.text);
    return ok;
}

/* Adds the line of one setting or, given "", of each. False if there is no such setting. */
static bool add_settings(const GuestSettings *settings, const char *name, Buffer *out) {
    for (size_t i = 0; i < settings->count; i++) {
        const GuestSetting *setting = &settings->items[i];
        if (!name[0] || text_same_ignoring_case(name, setting->name))
            buffer_printf(out, "%s = %s%s\n", setting->name, host_setting_value(setting),
                          setting->value[0] ? "" : " ; the default");
    }
    return out->length > 0;
}

/* Takes `NAME`, `NAME VALUE` or `NAME = VALUE`. */
bool verb_settings(Guest *guest, const char *word, Buffer *out, Report *report) {
    const char *rest = word ? word : "";
    char name[WORD_SIZE];
    GuestSettings settings;
    text_copy(name, sizeof name, (Span){rest, strcspn(rest, " =")});
    rest += strcspn(rest, " =");
    rest += strspn(rest, " ");
    if (rest[0] == '=' && rest[1]) /* an = alone is a key */
        rest += 1 + strspn(rest + 1, " ");
    return (!rest[0] || host_settings_change(&guest->host, &guest->account, name, rest, report)) &&
           host_settings_read(&settings, &guest->host, &guest->account, report) &&
           (add_settings(&settings, name, out) ||
            report_error(report, place_of_file(NULL), "unknown setting '%s'; 'settings' lists them",
                         name));
}
