/* Passes signals through a pipe so that poll can wait for them, and restores the terminal after a
 * crash. */
#include "ui/term/signals.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

enum { UNBLOCK_MICROSECONDS = 20000 };

static const struct {
    int number;
    Signalled meaning; /* SIGNALLED_NOTHING for a fatal signal, which is raised again */
} CAUGHT[] = {
    {SIGWINCH, SIGNALLED_RESIZE},    {SIGCONT, SIGNALLED_CONTINUE}, {SIGTSTP, SIGNALLED_SUSPEND},
    {SIGHUP, SIGNALLED_QUIT},        {SIGINT, SIGNALLED_QUIT},      {SIGTERM, SIGNALLED_QUIT},
    {SIGQUIT, SIGNALLED_NOTHING},    {SIGABRT, SIGNALLED_NOTHING},  {SIGSEGV, SIGNALLED_NOTHING},
    {SIGBUS, SIGNALLED_NOTHING},     {SIGFPE, SIGNALLED_NOTHING},   {SIGILL, SIGNALLED_NOTHING},
    {SIGUSR2, SIGNALLED_NOTHING},    {SIGALRM, SIGNALLED_QUIT},     {SIGUSR1, SIGNALLED_REPLACED},
    {SIGXCPU, SIGNALLED_OUT_OF_CPU},
};

/* Signal handlers take no context argument, so their state is global. */
static struct {
    int pipe[2];
    int terminal;
    volatile sig_atomic_t ending;
    struct termios usual;
    struct sigaction before[COUNT_OF(CAUGHT)];
} state;

/* Discards the queued output if the terminal has stopped reading, so that a blocked write returns.
 */
static void unblock_output(void) {
    if (poll(&(struct pollfd){.fd = state.terminal, .events = POLLOUT}, 1, 0) == 0)
        tcflush(state.terminal, TCOFLUSH);
}

static void set_timer(suseconds_t microseconds) {
    const struct timeval period = {.tv_usec = microseconds};
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void handle(int number) {
    /* ncurses cannot be called from a handler. These xterm sequences reset the colours, turn off
     * bracketed paste, show the cursor and leave the alternate screen. */
    static const char reset[] = "\033[0m\033[?2004l\033[?25h\033[?1049l";
    const int saved_errno = errno;
    size_t row = 0;
    while (CAUGHT[row].number != number)
        row++;
    const char meaning = (char)CAUGHT[row].meaning;
    const bool fatal = CAUGHT[row].meaning == SIGNALLED_NOTHING;
    if (state.ending || fatal)
        unblock_output();
    else if (CAUGHT[row].meaning >= SIGNALLED_QUIT)
        set_timer(UNBLOCK_MICROSECONDS); /* each SIGALRM then calls unblock_output above */
    state.ending |= CAUGHT[row].meaning >= SIGNALLED_QUIT;
    const ssize_t written =
        fatal ? write(state.terminal, reset, sizeof reset - 1) : write(state.pipe[1], &meaning, 1);
    (void)written; /* a handler has no way to report a failure */
    if (fatal) {
        tcsetattr(state.terminal, TCSANOW, &state.usual);
        sigaction(number, &state.before[row], NULL);
        raise(number);
    }
    errno = saved_errno;
}

int signals_begin(int terminal) {
    if (tcgetattr(terminal, &state.usual) != 0 || pipe(state.pipe) != 0)
        return -1;
    state.terminal = terminal;
    state.ending = false;
    fcntl(state.pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(state.pipe[1], F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i].number, NULL, &state.before[i]);
        /* A fatal signal that our parent ignores would not kill us when raised again, and the game
         * would go on in a terminal that had been given back. */
        if (CAUGHT[i].meaning != SIGNALLED_NOTHING || state.before[i].sa_handler != SIG_IGN)
            sigaction(CAUGHT[i].number, &action, NULL);
    }
    return state.pipe[0];
}

void signals_end(void) {
    if (state.ending) {
        set_timer(0);
        unblock_output(); /* make room for the exit message */
    }
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i].number, &state.before[i], NULL);
    close(state.pipe[0]);
    close(state.pipe[1]);
}

Signalled signals_take(void) {
    char meaning;
    return read(state.pipe[0], &meaning, 1) == 1 ? (Signalled)meaning : SIGNALLED_NOTHING;
}

void signals_suspend(bool whole_job) {
    struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigemptyset(&usual.sa_mask);
    sigaction(SIGTSTP, &usual, &ours);
    sigaction(SIGCONT, &usual, NULL); /* the caller takes the terminal back itself */
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGCONT, &ours, NULL);
    sigaction(SIGTSTP, &ours, NULL);
}
