/* The system's clocks. */
#ifndef DEMINE_SYSTEM_CLOCK_H
#define DEMINE_SYSTEM_CLOCK_H

#include <stdint.h>

/* These two never go back, and stand still while the computer sleeps. */
uint64_t sys_now_ns(void);
uint64_t sys_now_ms(void);

uint64_t sys_unix_ms(void);

/* Used so far, by all threads. */
double sys_cpu_s(void);

#endif
