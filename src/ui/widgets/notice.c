/* The message that a screen shows in answer to a key. */
#include "ui/widgets/notice.h"

void notice_say(Notice *notice, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->style = style;
}

void notice_clear(Notice *notice) {
    notice->text[0] = '\0';
}
