#include "system/clock.h"

#include <time.h>

static uint64_t read_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint64_t sys_now_ns(void)
{
    return read_ns(CLOCK_MONOTONIC);
}

uint64_t sys_now_ms(void)
{
    return sys_now_ns() / 1000000;
}

uint64_t sys_unix_ms(void)
{
    return read_ns(CLOCK_REALTIME) / 1000000;
}

double sys_cpu_s(void)
{
    return (double)read_ns(CLOCK_PROCESS_CPUTIME_ID) / 1e9;
}
