/* Positions that need one technique. docs/learning.md says exactly what that means. */
#ifndef DEMINE_LEARN_DRILL_H
#define DEMINE_LEARN_DRILL_H

#include "learn/practice.h"

#include <demine/proof.h>

/* Deals a game in progress, in which opening any provably safe cell takes `technique`. The same
 * seed gives the same drill on every platform. Fails with DEMINE_GRADE_NOT_MET past its budget. */
demine_status dm_drill_deal(demine_technique technique, uint64_t seed, demine_record **record);

#endif
