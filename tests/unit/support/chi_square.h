#ifndef TESTS_SUPPORT_CHI_SQUARE_H
#define TESTS_SUPPORT_CHI_SQUARE_H

#include "support/test.h"

#include <math.h>

/* Within four standard deviations either way, by the Wilson-Hilferty cube root: a deal that is too
 * even is as wrong as a lumpy one. */
static inline void assert_chi_square_fits(double statistic, double freedom)
{
    const double variance = 2 / (9 * freedom);
    const double z = (cbrt(statistic / freedom) - (1 - variance)) / sqrt(variance);
    if (!(fabs(z) < 4)) fail_msg("chi-square is %.1f on %.0f degrees", statistic, freedom);
}

#endif
