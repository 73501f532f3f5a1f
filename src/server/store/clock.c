#include "server/store/clock.h"

static int64_t monotonic_us(void)
{
    return (int64_t)(uv_hrtime() / 1000);
}

static void read_time(void *context, const db_value *row)
{
    ((store_clock *)context)->lead_us = row[0].number * 1000 - monotonic_us();
}

void store_clock_ask(store_clock *clock, database *db)
{
    db_run(db, SQL_NOW, (db_reader){read_time, clock}, NULL, 0);
}

uint64_t store_clock_now_ms(store_clock *clock)
{
    const uint64_t now_ms = (uint64_t)(monotonic_us() + clock->lead_us) / 1000;
    uint64_t latest_ms = clock->latest_ms;
    while (latest_ms < now_ms) {
        if (atomic_compare_exchange_weak(&clock->latest_ms, &latest_ms, now_ms)) return now_ms;
    }
    return latest_ms;
}
