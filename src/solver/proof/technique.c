/* A pattern is a straight run of numbers along a wall of closed cells, read after known mines are
 * taken off. Two numbers of a 1-2-1 or a 1-2-2-1 already prove what they can, so a minimal proof
 * never holds the whole run: the pair is named after the run in which it stands. */
#include "solver/proof/technique.h"

#include "solver/proof/text_notes.h"

#include <stdlib.h>

/* On a narrower wrapped board, a run and its wall could meet themselves round the back. */
enum { MIN_WRAPPED_SIDE = 6 };

typedef struct offset {
    int dx;
    int dy;
} offset;

/* One way for a player to read the numbers of a proof. */
typedef struct reading {
    const dm_facts *facts;
    const demine_proof *proof;
    bool takes_off_all; /* every mine that the player knows, not only the proof's own */
    bool is_reduced;    /* the last run that was tried has a number with mines taken off */
} reading;

static bool is_taken_off(const reading *read, uint32_t cell)
{
    const dm_facts *facts = read->facts;
    if (facts->known[cell] != DM_FACT_MINE) return false;
    if (!dm_facts_is_proven_mine(facts, cell)) return true;
    for (uint32_t i = 0; i < read->proof->given_count; i++) {
        if (read->proof->given[i] == cell) return true;
    }
    return read->takes_off_all && (!facts->accepts_flags || dm_facts_is_accepted_flag(facts, cell));
}

static dm_clue read_clue(const reading *read, uint32_t number)
{
    dm_clue clue = {.cell = (uint16_t)number, .need = (int8_t)read->facts->cells[number]};
    const dm_neighbours *around = &read->facts->grid->around[number];
    for (uint32_t i = 0; i < around->count; i++) {
        const uint32_t cell = around->cells[i];
        if (is_taken_off(read, cell)) {
            clue.need--;
        } else if (!dm_cell_is_number(read->facts->cells[cell])) {
            clue.cells[clue.size++] = (uint16_t)cell;
        }
    }
    return clue;
}

static int shortest_step(const dm_grid *grid, int step, int side)
{
    if (!grid->wrap || abs(step) <= side / 2) return step;
    return step > 0 ? step - side : step + side;
}

static offset offset_between(const dm_grid *grid, uint32_t from, uint32_t to)
{
    const int width = (int)grid->width;
    return (offset){
        shortest_step(grid, (int)to % width - (int)from % width, width),
        shortest_step(grid, (int)to / width - (int)from / width, (int)grid->height),
    };
}

/* DEMINE_NO_CELL unless the step leads to a number. */
static uint32_t next_number(const dm_facts *facts, uint32_t from, offset step)
{
    uint32_t numbers[DEMINE_MAX_NEIGHBOURS];
    const uint32_t count = dm_facts_numbers_at(facts, from, numbers);
    for (uint32_t i = 0; i < count; i++) {
        const offset to = offset_between(facts->grid, from, numbers[i]);
        if (to.dx == step.dx && to.dy == step.dy) return numbers[i];
    }
    return DEMINE_NO_CELL;
}

/* -1 or 1 for the two sides of a run, and 0 for its own line. */
static int side_of(const dm_grid *grid, uint32_t number, offset along, uint32_t cell)
{
    const offset to = offset_between(grid, number, cell);
    return along.dx ? to.dy : to.dx;
}

/* True if the numbers from `start` on need the digits of `needs`, and all their cells lie on the
 * same side as the proof's. */
static bool is_run(reading *read, uint32_t start, offset along, const char *needs)
{
    const dm_grid *grid = read->facts->grid;
    const int side = side_of(grid, start, along, read->proof->cell);
    read->is_reduced = false;
    for (uint32_t number = start; *needs; needs++) {
        if (number == DEMINE_NO_CELL || side == 0) return false;
        const dm_clue clue = read_clue(read, number);
        if (clue.need != *needs - '0') return false;
        read->is_reduced |= (uint8_t)clue.need != read->facts->cells[number];
        for (int i = 0; i < clue.size; i++) {
            if (side_of(grid, number, along, clue.cells[i]) != side) return false;
        }
        number = next_number(read->facts, number, along);
    }
    return true;
}

/* The longest pattern that starts with the two numbers, or else DEMINE_TECHNIQUE_OVERLAP. */
static demine_technique pattern_from(reading *read, uint32_t first, uint32_t second)
{
    const dm_grid *grid = read->facts->grid;
    const bool is_narrow = grid->width < MIN_WRAPPED_SIDE || grid->height < MIN_WRAPPED_SIDE;
    const offset along = offset_between(grid, first, second);
    if (grid->kind != DEMINE_GRID_SQUARE || (grid->wrap && is_narrow) ||
        abs(along.dx) + abs(along.dy) != 1) {
        return DEMINE_TECHNIQUE_OVERLAP;
    }
    if (is_run(read, first, along, "1221")) return DEMINE_TECHNIQUE_1_2_2_1;
    if (is_run(read, first, along, "121")) return DEMINE_TECHNIQUE_1_2_1;
    if (is_run(read, first, along, "12")) return DEMINE_TECHNIQUE_1_2;
    if (is_run(read, first, along, "11") && !read->proof->is_mine) return DEMINE_TECHNIQUE_1_1;
    return DEMINE_TECHNIQUE_OVERLAP;
}

static bool is_subset(const reading *read, uint32_t far, uint32_t near)
{
    const dm_clue clue = read_clue(read, far);
    for (int i = 0; i < clue.size; i++) {
        if (!dm_cells_touch(read->facts->grid, near, clue.cells[i])) return false;
    }
    return true;
}

static demine_technique read_pair(reading *read)
{
    const uint32_t far = read->proof->clues[0], near = read->proof->clues[1];
    demine_technique named = pattern_from(read, far, near);
    if (named == DEMINE_TECHNIQUE_OVERLAP) named = pattern_from(read, near, far);
    if (named != DEMINE_TECHNIQUE_OVERLAP) return named;
    read->is_reduced = false;
    return is_subset(read, far, near) ? DEMINE_TECHNIQUE_SUBSET : DEMINE_TECHNIQUE_OVERLAP;
}

static uint8_t bits_taken_off(const reading *read, uint32_t number)
{
    const dm_neighbours *around = &read->facts->grid->around[number];
    uint32_t bits = 0;
    for (uint32_t i = 0; i < around->count; i++)
        bits |= (uint32_t)is_taken_off(read, around->cells[i]) << i;
    return (uint8_t)bits;
}

/* A 1-2-1 and a 1-2-2-1 are a 1-2 within a longer run. */
static demine_technique shortest_pattern(demine_technique technique)
{
    const bool is_longer =
        technique == DEMINE_TECHNIQUE_1_2_1 || technique == DEMINE_TECHNIQUE_1_2_2_1;
    return is_longer ? DEMINE_TECHNIQUE_1_2 : technique;
}

/* A hint reads the numbers as its player does. A list keeps to the proof's own mines, unless the
 * others bring out a simpler technique or another run. */
static void classify_pair(const dm_facts *facts, demine_proof *proof)
{
    reading by_given = {.facts = facts, .proof = proof};
    reading by_all = {.facts = facts, .proof = proof, .takes_off_all = true};
    const demine_technique plain = read_pair(&by_given), reduced = read_pair(&by_all);
    const bool takes_off_all = reduced == plain
                                   ? facts->accepts_flags
                                   : shortest_pattern(reduced) <= shortest_pattern(plain);
    const reading *read = takes_off_all ? &by_all : &by_given;
    proof->technique = takes_off_all ? reduced : plain;
    proof->internal[DM_NOTE_REDUCED] = read->is_reduced;
    for (int i = 0; i < 2; i++)
        proof->internal[DM_NOTE_TAKEN_OFF + i] = bits_taken_off(read, proof->clues[i]);
}

void dm_technique_classify(const dm_facts *facts, demine_proof *proof)
{
    if (proof->uses_total) {
        proof->technique = DEMINE_TECHNIQUE_COUNT;
    } else if (proof->clue_count == 1) {
        proof->technique = DEMINE_TECHNIQUE_SINGLE;
    } else if (proof->clue_count == 2 && proof->minimal) {
        classify_pair(facts, proof);
    } else {
        proof->technique = DEMINE_TECHNIQUE_CHAIN;
    }
}

uint32_t dm_technique_cost(const demine_proof *proof)
{
    switch (proof->technique) {
    case DEMINE_TECHNIQUE_SINGLE: return 1;
    case DEMINE_TECHNIQUE_SUBSET: return 5;
    case DEMINE_TECHNIQUE_OVERLAP: return 6;
    case DEMINE_TECHNIQUE_CHAIN: return 4 * proof->clue_count;
    case DEMINE_TECHNIQUE_COUNT: return 4 * proof->clue_count + 4;
    default: return 4;
    }
}

const char *demine_technique_name(demine_technique technique)
{
    static const char *const NAMES[DM_TECHNIQUES] = {
        "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "subset", "overlap", "chain", "count",
    };
    return (unsigned)technique < DM_TECHNIQUES ? NAMES[technique] : "unknown";
}

demine_grade demine_technique_grade(demine_technique technique)
{
    switch (technique) {
    case DEMINE_TECHNIQUE_SINGLE: return DEMINE_GRADE_SINGLE;
    case DEMINE_TECHNIQUE_CHAIN: return DEMINE_GRADE_CHAIN;
    case DEMINE_TECHNIQUE_COUNT: return DEMINE_GRADE_COUNT;
    default: return DEMINE_GRADE_PAIR;
    }
}
