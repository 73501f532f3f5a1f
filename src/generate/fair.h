/* Fair mode: a forced guess never kills. */
#ifndef DEMINE_GENERATE_FAIR_H
#define DEMINE_GENERATE_FAIR_H

#include <demine/solver.h>

typedef enum dm_fair_ruling {
    DM_FAIR_FORCED,    /* the mines are dealt again, with none at the cell */
    DM_FAIR_UNFORCED,  /* a cell was provably safe, or this one is provably a mine */
    DM_FAIR_UNDECIDED, /* past the solver's budget; the click takes its natural risk */
} dm_fair_ruling;

/* Rules on opening `cell`. For a forced guess it writes a `layout`, drawn uniformly from those that
 * fit the view and leave the cell safe. `seed` is the game's own. */
demine_status dm_fair_rule(demine_solver *solver, const demine_view *view, uint32_t cell,
                           uint64_t seed, dm_fair_ruling *ruling, uint8_t *layout);

#endif
