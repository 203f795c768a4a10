/* One round of the event loop of a page whose rows can be opened. */
#ifndef OWLBEAST_APP_SESSION_PICKER_FRAME_H
#define OWLBEAST_APP_SESSION_PICKER_FRAME_H

#include "ui/menu/picker.h"
#include "ui/term/terminal.h"

/* Draws the page, and waits for an event or the deadline. A signal to end closes the page. */
PickerChoice picker_frame_run(Picker *picker, Terminal *terminal, int64_t deadline);

#endif
