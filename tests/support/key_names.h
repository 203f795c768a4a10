/* Names for the keys that tests type, to be joined as strings: WHAT_IF DOWN "100" ENTER. Steps are
 * left as the letters hjklyubn, and a wait as a dot. */
#ifndef OWLBEAST_TESTS_SUPPORT_KEY_NAMES_H
#define OWLBEAST_TESTS_SUPPORT_KEY_NAMES_H

#define ENTER "\r"
#define TAB "\t"
#define ESC "\033"
#define BACKSPACE "\177"
#define CTRL_C "\003"
#define QUIT "q"

/* On the map. */
#define RUN "f"
#define EXPLORE "e"
#define HINT "!"
#define RETRY "r"
#define BACK "["
#define FORWARD "]"
#define TO_START "{"
#define TO_END "}"
#define GO_TO "g"
#define UNTIL "t"
#define NEXT_ACTOR "a"
#define LOOK "x"
#define WHY "s"
#define DETAIL "D"
#define OVERLAY "o"
#define WHAT_IF "w"
#define CONTINUE "c"

/* In the what-if panel. */
#define MOVE_ACTOR "m"
#define ADD_ACTOR "a"
#define REMOVE_ACTOR "d"
#define SET "="

/* In the editor, where a terrain's glyph paints it. */
#define MONSTER "m"
#define PEN "d"
#define LINE "L"
#define BOX "B"
#define FILLED_BOX "F"
#define UNDO "z"
#define REDO "Z"
#define RESIZE "r"
#define TEST_PLAY "p"
#define SOLVE "w"
#define SAVE "s"

#endif
