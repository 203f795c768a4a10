/* Files that travel over a guest's connection. */
#ifndef OWLBEAST_APP_GUEST_HOST_TRANSFER_H
#define OWLBEAST_APP_GUEST_HOST_TRANSFER_H

#include "app/host/host.h"
#include "load/text/source.h"

/* Reads standard input, up to a cap that is in KiB. It fails if the link was cut before the end.
 * `example` shows how to send the file, as in "upload NAME < my.map". */
bool host_receive(const Host *host, Cap cap, const char *example, Buffer *text, Report *report);
/* Adds a file as UTF-8. Control characters other than line ends and tabs become '?', since the text
 * may reach a terminal. */
bool host_add_harmless(const Source *file, Buffer *out, Report *report);

#endif
