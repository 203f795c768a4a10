/* Sets the C library's locale, which decides whether Unicode is sent and how wide a character is.
 */
#ifndef OWLBEAST_UI_TERM_CHARSET_H
#define OWLBEAST_UI_TERM_CHARSET_H

#include <stdbool.h>

/* Adopts the character set of the user's locale. If that locale is not installed, its name decides:
 * UTF-8 if the name says so, and ASCII if not. Call it once, at the start of main. */
void charset_from_environment(void);
/* The same for a server's guest, whose locale is only a name to look at. Loading it would let the
 * guest choose a file of the server's to be read. */
void charset_from_locale_name(void);
/* Whether the tty on standard output has the IUTF8 flag, which ssh copies from the guest's own. */
bool charset_tty_is_utf8(void);
/* Switches to UTF-8 whatever the user's locale says, if this machine has a UTF-8 locale. */
void charset_force_utf8(void);
bool charset_is_utf8(void);

/* The name of a locale that is to be gone back to. */
typedef struct {
    char name[128];
} SavedLocale;

/* Between these two, wcwidth and iswalnum know all of Unicode, whatever the user's locale. They
 * change the whole process's locale, so no other thread may be running. */
SavedLocale charset_enter_utf8(void);
void charset_leave_utf8(const SavedLocale *before);

#endif
