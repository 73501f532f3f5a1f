/* Every word of a proof, in every language. A phrase is a template, in which these are replaced:
 *
 *   {n} {m} {k}    numbers
 *   {n|one|many}   the form for that number, with # standing for it
 *   {a} {b}        clues
 *   {A}            what clue a still needs
 *   {g}            all the clues
 *   {t}            a text
 *   {x}            the proof's cell
 *   {v} {o}        what that cell is, and the opposite
 *
 * The writer adds a sentence's capital, and the space between Chinese and a figure. */
#ifndef DEMINE_SOLVER_PROOF_PHRASES_H
#define DEMINE_SOLVER_PROOF_PHRASES_H

typedef enum dm_language { DM_ENGLISH, DM_SIMPLIFIED, DM_TRADITIONAL, DM_LANGUAGES } dm_language;

typedef enum dm_phrase {
    /* Names and parts of sentences. */
    DM_SAY_THIS_CELL,
    DM_SAY_CELL_AT,
    DM_SAY_NUMBER,
    DM_SAY_NUMBER_AT,
    DM_SAY_NUMBER_LETTERED,
    DM_SAY_COMMA,
    DM_SAY_AND,
    DM_SAY_GROUP_HIGHLIGHTED,
    DM_SAY_GROUP_LISTED,
    DM_SAY_NEEDS,
    DM_SAY_NEEDS_MORE,
    DM_SAY_A_MINE,
    DM_SAY_SAFE,
    DM_SAY_THEREFORE,

    /* One number. */
    DM_SAY_SINGLE_ZERO,
    DM_SAY_SINGLE_SATISFIED,
    DM_SAY_SINGLE_FILLED,

    /* Two numbers. */
    DM_SAY_PATTERN,
    DM_SAY_PATTERN_REDUCED,
    DM_SAY_PAIR_INSIDE,
    DM_SAY_PAIR_AT_LEAST,
    DM_SAY_PAIR_SAFE,
    DM_SAY_PAIR_NONE,
    DM_SAY_PAIR_ZERO,
    DM_SAY_PAIR_AT_MOST,
    DM_SAY_PAIR_MINE,

    /* Chains. */
    DM_SAY_SUPPOSE,
    DM_SAY_STEP_SATISFIED,
    DM_SAY_STEP_ZERO,
    DM_SAY_STEP_FILLED,
    DM_SAY_STEP_ALLOWS,
    DM_SAY_STEP_ALL_SHARED,
    DM_SAY_STEP_NONE_SHARED,
    DM_SAY_STEP_AT_MOST,
    DM_SAY_STEP_AT_LEAST,
    DM_SAY_STEP_TOO_MANY,
    DM_SAY_STEP_TOO_FEW,
    DM_SAY_STEP_NO_ROOM,
    DM_SAY_CHAIN_UNTOLD,

    /* The mine total. */
    DM_SAY_TOTAL,
    DM_SAY_TOTAL_LEFT,
    DM_SAY_TOTAL_FOUND,
    DM_SAY_COUNT_ALL_CELLS,
    DM_SAY_COUNT_USED_UP,
    DM_SAY_COUNT_SPILLS,
    DM_SAY_COUNT_SPILLS_ALL,
    DM_SAY_COUNT_TOO_MANY,
    DM_SAY_COUNT_TOO_FEW,
    DM_SAY_COUNT_TOO_FEW_ANYWHERE,
    DM_SAY_COUNT_NO_SUM,

    /* Past the budget. */
    DM_SAY_UNSHORTENED,

    /* The techniques, in their order. */
    DM_SAY_TITLE_SINGLE,
    DM_SAY_TITLE_1_1,
    DM_SAY_TITLE_1_2,
    DM_SAY_TITLE_1_2_1,
    DM_SAY_TITLE_1_2_2_1,
    DM_SAY_TITLE_SUBSET,
    DM_SAY_TITLE_OVERLAP,
    DM_SAY_TITLE_CHAIN,
    DM_SAY_TITLE_COUNT,

    DM_PHRASES
} dm_phrase;

/* `tag` is as for demine_proof_format(). */
dm_language dm_language_of(const char *tag);

const char *dm_phrase_text(dm_phrase phrase, dm_language language);

#endif
