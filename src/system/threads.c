#include "system/threads.h"

#include <pthread.h>
#include <unistd.h>

uint64_t sys_core_count(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > SYS_MAX_THREADS ? SYS_MAX_THREADS : (uint64_t)cores;
}

void sys_run_threads(uint64_t wanted, void *(*work)(void *job), void *job)
{
    pthread_t others[SYS_MAX_THREADS];
    uint64_t count = 0;
    while (count + 1 < wanted && count < SYS_MAX_THREADS &&
           pthread_create(&others[count], NULL, work, job) == 0) {
        count++;
    }
    work(job);
    while (count > 0) pthread_join(others[--count], NULL);
}
