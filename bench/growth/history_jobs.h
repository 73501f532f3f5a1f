#ifndef BENCH_GROWTH_HISTORY_JOBS_H
#define BENCH_GROWTH_HISTORY_JOBS_H

void compare_histories(void);

#endif
