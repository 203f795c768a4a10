/* One round of the event loop of a page whose rows can be opened. */
#include "app/session/picker_frame.h"

PickerChoice picker_frame_run(Picker *picker, Terminal *terminal, int64_t deadline) {
    Canvas *canvas = terminal_begin_frame(terminal);
    if (canvas) {
        picker_draw(picker, canvas);
        terminal_end_frame(terminal);
    }
    const Event event = terminal_wait(terminal, deadline, NO_DESCRIPTOR);
    if (event.type == EVENT_QUIT)
        return PICKER_CLOSE;
    return event.type == EVENT_KEY ? picker_key(picker, event.key) : PICKER_STAY;
}
