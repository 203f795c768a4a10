/* Sets the C library's locale, which decides whether Unicode is sent and how wide a character is.
 */
#include "ui/term/charset.h"

#include "base/array.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

/* The name that setlocale looks for: the first of these variables that is not empty. */
static const char *users_locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0])
            return name;
    }
    return "C";
}

/* A name is like de_DE.UTF-8 or de_DE.utf8. macOS also passes on a bare "UTF-8" over SSH. */
static bool names_utf8(const char *name) {
    const char *dot = strchr(name, '.');
    const char *codeset = dot ? dot + 1 : name;
    return strncasecmp(codeset, "UTF-8", strlen("UTF-8")) == 0 ||
           strncasecmp(codeset, "UTF8", strlen("UTF8")) == 0;
}

void charset_from_environment(void) {
    /* Set LC_CTYPE alone, because LC_ALL fails if the locale of any one category is missing. */
    if (!setlocale(LC_CTYPE, ""))
        charset_from_locale_name();
}

void charset_from_locale_name(void) {
    if (names_utf8(users_locale_name()))
        charset_force_utf8();
}

bool charset_tty_is_utf8(void) {
#ifdef IUTF8
    struct termios modes;
    return tcgetattr(STDOUT_FILENO, &modes) == 0 && (modes.c_iflag & IUTF8);
#else
    return false;
#endif
}

void charset_force_utf8(void) {
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"}; /* older macOS lacks the first */
    for (size_t i = 0; i < COUNT_OF(names) && !charset_is_utf8(); i++)
        setlocale(LC_CTYPE, names[i]);
}

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

SavedLocale charset_enter_utf8(void) {
    SavedLocale before;
    snprintf(before.name, sizeof before.name, "%s", setlocale(LC_CTYPE, NULL));
    charset_force_utf8();
    return before;
}

void charset_leave_utf8(const SavedLocale *before) {
    setlocale(LC_CTYPE, before->name);
}
