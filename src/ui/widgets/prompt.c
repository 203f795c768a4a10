/* One line of typed text. */
#include "ui/widgets/prompt.h"

#include <string.h>

Prompt prompt_start(const char *label) {
    Prompt prompt = {.text = ""};
    text_copy(prompt.label, sizeof prompt.label, span_of(label));
    return prompt;
}

PromptState prompt_key(Prompt *prompt, Key key) {
    const uint32_t code = key & ~(Key)INPUT_PASTED;
    size_t length = strlen(prompt->text);
    if (key == INPUT_ENTER || key == INPUT_ESCAPE)
        return key == INPUT_ENTER ? PROMPT_ENTERED : PROMPT_CANCELLED;
    if (key == INPUT_CONTROL('u')) {
        length = 0;
    } else if (key == INPUT_BACKSPACE) {
        while (length > 0 && ((unsigned char)prompt->text[--length] & 0xC0) == 0x80)
            continue;
    } else if (code < INPUT_UP && !text_is_control(code) && length + UTF8_MAX_BYTES < PROMPT_SIZE) {
        length += utf8_encode(code, prompt->text + length);
    }
    prompt->text[length] = '\0';
    return PROMPT_OPEN;
}

void prompt_draw(const Prompt *prompt, Pen pen) {
    pen_text(&pen, STYLE_KEY, "%s ", prompt->label);
    Span text = span_of(prompt->text);
    while (text.length > 0 && pen.x + canvas_measure(pen.canvas, text) >= pen.end)
        utf8_take(&text);
    pen_span(&pen, STYLE_PLAIN, text);
    canvas_reverse(pen.canvas, pen.x, pen.y, 1);
}
