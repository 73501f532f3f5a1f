#ifndef BENCH_GROWTH_GAME_JOBS_H
#define BENCH_GROWTH_GAME_JOBS_H

void compare_boards(void);
void compare_replays(void);

#endif
