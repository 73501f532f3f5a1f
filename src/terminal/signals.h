/* Signals are held back except while the game waits, so none can cut a move or a save in two. */
#ifndef DEMINE_TERMINAL_SIGNALS_H
#define DEMINE_TERMINAL_SIGNALS_H

#include <stdbool.h>

enum { TERM_FOREVER = -1, TERM_NO_INPUT = -1 };

/* Call it before curses starts, which then leaves these signals alone. */
void term_signals_catch(void);

/* Waits for a signal, for `timeout_ms`, or for input on `descriptor`. True if there is input. */
bool term_signals_wait(int descriptor, int timeout_ms);

/* True from when a signal asks the program to end. */
bool term_signals_want_end(void);

/* True once for each arrival of SIGWINCH, SIGTSTP or SIGCONT. */
bool term_signals_take(int number);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void term_signals_stop(void);

/* Dies of the signal that asked for the end, if one did, so that the shell sees why. */
void term_signals_pass_on(void);

#endif
