/* The allocations of a scan fail in turn: all of them in a long run, and otherwise a sample. */
#include "support/failing_allocations.h"
#include "support/screenshot.h"

static demine_status scan_and_correct(const void *input)
{
    const screenshot *shot = input;
    demine_scan *scan;
    demine_status status = demine_scan_new(shot->rgba, shot->width, shot->height, &scan, NULL);
    if (status == DEMINE_OK) status = demine_scan_correct(scan, 3, DEMINE_CELL_FLAG, false);
    demine_scan_free(scan);
    return status;
}

TEST(a_scan_reports_a_failed_allocation)
{
    screenshot shot = screenshot_draw("001.\n112.\n....\n", SKIN_BEVELS, 16);
    screenshot_crop(&shot, SCREENSHOT_LEFT, SCREENSHOT_TOP - 10, SCREENSHOT_LEFT + 64,
                    SCREENSHOT_TOP + 48);
    const long stride = getenv("DEMINE_LONG") ? 1 : 53;
    long index = 0;
    while (meets_failure(index, scan_and_correct, &shot)) index += stride;
    assert_true(index > 0);
    free(shot.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scan_reports_a_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
