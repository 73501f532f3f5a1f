/* What a mine total says about a board that was read from a picture. */
#ifndef DEMINE_SCAN_TOTAL_H
#define DEMINE_SCAN_TOTAL_H

#include <demine/scan.h>

/* The mines of the standard level that has this size, or DEMINE_UNKNOWN_TOTAL. */
uint32_t dm_usual_total(uint32_t width, uint32_t height);

/* As demine_scan_position(), but it first takes the board for whole if the user says that it is, or
 * if their `total` and its size are those of a standard level. */
demine_status dm_scan_position_for_user(demine_scan *scan, const demine_rules *shape,
                                        uint32_t total, bool is_whole, demine_position **position,
                                        demine_error *error);

/* Whether that position lacks the user's total, since the board may go on beyond the picture. */
bool dm_scan_ignores_total(const demine_scan *scan, uint32_t total);

#endif
