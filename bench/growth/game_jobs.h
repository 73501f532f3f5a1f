#ifndef BENCH_GROWTH_GAME_JOBS_H
#define BENCH_GROWTH_GAME_JOBS_H

void compare_games(void);

#endif
