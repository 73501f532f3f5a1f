#include "scan/total.h"

#include "base/array.h"
#include "base/error.h"

/* The levels of Windows, and then of Google's game. A board may be turned on its side. */
static const struct {
    uint32_t long_side, short_side, mines;
} LEVELS[] = {{8, 8, 10},  {9, 9, 10},   {16, 16, 40}, {30, 16, 99},
              {10, 8, 10}, {18, 14, 40}, {24, 20, 99}};

uint32_t dm_usual_total(uint32_t width, uint32_t height)
{
    for (size_t i = 0; i < DM_COUNT(LEVELS); i++) {
        if (width * height == LEVELS[i].long_side * LEVELS[i].short_side &&
            (width == LEVELS[i].long_side || height == LEVELS[i].long_side))
            return LEVELS[i].mines;
    }
    return DEMINE_UNKNOWN_TOTAL;
}

static bool is_standard_level(const demine_scan_result *read, uint32_t total)
{
    /* Only 8x8 can be a part of another level that has as many mines. */
    const bool may_be_part = read->width == 8 && read->height == 8;
    return !may_be_part && total != DEMINE_UNKNOWN_TOTAL &&
           total == dm_usual_total(read->width, read->height);
}

demine_status dm_scan_position_for_user(demine_scan *scan, const demine_rules *shape,
                                        uint32_t total, bool is_whole, demine_position **position,
                                        demine_error *error)
{
    const demine_scan_result *read = demine_scan_get(scan);
    *position = NULL;
    if (is_whole || (read->cut && is_standard_level(read, total))) {
        const demine_status status = demine_scan_set_cut(scan, 0);
        if (status != DEMINE_OK) return dm_fail_plainly(error, status);
    }
    return demine_scan_position(scan, shape, total, position, error);
}

bool dm_scan_ignores_total(const demine_scan *scan, uint32_t total)
{
    return total != DEMINE_UNKNOWN_TOTAL && demine_scan_get(scan)->cut;
}
