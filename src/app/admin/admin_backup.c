/* Writes a host's data folder to standard output as a tar archive (POSIX ustar), while guests play
 * on. tar itself would fail on a save that grows or moves while it is being read. */
#include "app/admin/admin_verbs.h"
#include "app/console/output.h"
#include "app/disk/tree.h"
#include "app/host/host_log.h"
#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <tar.h>
#include <unistd.h>

#define PLAYERS_FOLDER "players"
enum { BLOCK_SIZE = 512, PERMISSIONS = 0777 };

/* Numbers are in octal. A path that is too long for `name` begins in `prefix`. */
typedef struct {
    char name[100], mode[8], user_id[8], group_id[8], size[12], modified[12], checksum[8], type;
    char link[100], magic[6], version[2], user[32], group[32], device[16], prefix[155], unused[12];
} Header;

_Static_assert(sizeof(Header) == BLOCK_SIZE, "a header fills one block");

typedef struct {
    const Host *host;
    char owner[32]; /* by name, since a new machine may give the account another number */
    Buffer *out;
    Report *report;
    size_t files;
} Archive;

/* Left out of the first pass: sshd's own files, locks, and the players, who are copied last. */
static const char *const SKIPPED[] = {"ssh", "lost+found", "locks", PLAYERS_FOLDER};

static void set_octal(char *field, size_t size, uint64_t number) {
    field[size - 1] = '\0';
    for (size_t i = size - 1; i > 0; i--, number /= 8)
        field[i - 1] = (char)('0' + number % 8);
}

static bool set_path(Header *header, const char *path) {
    const char *name = text_file_name(path);
    const size_t folder_length = name == path ? 0 : (size_t)(name - path) - 1;
    errno = ENAMETOOLONG;
    if (strlen(name) > sizeof header->name || folder_length > sizeof header->prefix)
        return false;
    memcpy(header->name, name, strlen(name));
    memcpy(header->prefix, path, folder_length);
    return true;
}

static void add_zeros(Buffer *out, size_t count) {
    static const char zeros[2 * BLOCK_SIZE];
    buffer_add_span(out, (Span){zeros, count});
}

static bool add_member(Archive *archive, const char *path, const struct stat *status, Span bytes) {
    Header header = {.type = S_ISDIR(status->st_mode) ? DIRTYPE : REGTYPE, .magic = TMAGIC};
    if (!set_path(&header, path))
        return files_refuse(path, "put it in the archive", archive->report);
    memcpy(header.version, TVERSION, TVERSLEN);
    memcpy(header.user, archive->owner, sizeof header.user);
    set_octal(header.mode, sizeof header.mode, status->st_mode & PERMISSIONS);
    set_octal(header.user_id, sizeof header.user_id, geteuid());
    set_octal(header.group_id, sizeof header.group_id, getegid());
    set_octal(header.size, sizeof header.size, bytes.length);
    set_octal(header.modified, sizeof header.modified, (uint64_t)status->st_mtime);

    const Span block = {(const char *)&header, sizeof header};
    uint64_t sum = 0;
    memset(header.checksum, ' ', sizeof header.checksum);
    for (size_t i = 0; i < block.length; i++)
        sum += (unsigned char)block.start[i];
    set_octal(header.checksum, sizeof header.checksum, sum);

    buffer_add_span(archive->out, block);
    buffer_add_span(archive->out, bytes);
    add_zeros(archive->out, (BLOCK_SIZE - bytes.length % BLOCK_SIZE) % BLOCK_SIZE);
    return output_write(archive->out, archive->report);
}

/* A file is either replaced whole or added to. So it is read as it was at some moment, or with its
 * last record cut short, which is what a crash leaves and what the readers allow for. */
static bool add_file(Archive *archive, const char *path, const struct stat *status) {
    const int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || files_refuse(path, "read it", archive->report);
    Buffer bytes = {0};
    const bool ok = files_read_all(file, SIZE_MAX, &bytes)
                        ? add_member(archive, path, status, buffer_span(&bytes))
                        : files_refuse(path, "read it", archive->report);
    archive->files++;
    close(file);
    buffer_free(&bytes);
    return ok;
}

static bool add_entry(void *context, const Path *path, const struct stat *status);

/* Entries come in reverse order of name, so saves/ is copied before replays/. A game that ends
 * meanwhile, and moves from the one to the other, is therefore not missed. */
static bool add_folder(Archive *archive, const Path *path, const struct stat *status,
                       EntryVisitor *add) {
    if (!add_member(archive, path->text, status, span_of("")))
        return false;
    errno = 0;
    if (files_visit(path, add, archive))
        return true;
    return archive->report->errors == 0 && files_refuse(path->text, "copy it", archive->report);
}

static bool add_entry(void *context, const Path *path, const struct stat *status) {
    Archive *archive = context;
    if (S_ISDIR(status->st_mode))
        return add_folder(archive, path, status, add_entry);
    if (!S_ISREG(status->st_mode))
        report_warning(archive->report, place_of_file(path->text),
                       "this is a link or a device, and was left out");
    /* A hidden file is a scratch file, which is not yet whole. */
    else if (text_file_name(path->text)[0] != '.')
        return add_file(archive, path->text, status);
    return true;
}

static bool add_shared_entry(void *context, const Path *path, const struct stat *status) {
    for (size_t i = 0; i < COUNT_OF(SKIPPED); i++)
        if (strcmp(text_file_name(path->text), SKIPPED[i]) == 0)
            return true;
    return add_entry(context, path, status);
}

/* What players share is copied under the host's lock, so that it agrees with itself. Their own
 * folders are far larger, and follow without it. So everyone whom a map or a score names is there.
 * admin_open has made the data folder the current one. */
static bool add_everything(Archive *archive) {
    static const Path top = {"."};
    static const Path players = {"./" PLAYERS_FOLDER};
    struct stat status;
    if (stat(top.text, &status) != 0)
        return files_refuse(top.text, "copy it", archive->report);
    if (!host_lock(archive->host, archive->report))
        return false;
    const bool ok = add_folder(archive, &top, &status, add_shared_entry);
    host_unlock(archive->host);
    return ok && (stat(players.text, &status) != 0 || add_entry(archive, &players, &status));
}

bool admin_backup(Host *host, const char *const *words, Buffer *out, Report *report) {
    (void)words;
    const struct passwd *owner = getpwuid(geteuid());
    Archive archive = {.host = host, .out = out, .report = report};
    if (isatty(STDOUT_FILENO))
        return report_error(report, place_of_file(NULL),
                            "a backup is not for a terminal: add '> owlbeast.tar'");
    snprintf(archive.owner, sizeof archive.owner, "%s", owner ? owner->pw_name : "");
    if (!add_everything(&archive))
        return report->errors == 0 &&
               report_error(report, place_of_file(NULL), "the backup's reader has gone");
    add_zeros(out, (size_t)2 * BLOCK_SIZE); /* the end of the archive */
    host_log(host, "backup", "%zu files", archive.files);
    return true;
}
