/* For a test that is linked with its allocations redirected here. Include it only once. */
#ifndef TESTS_SUPPORT_FAILING_ALLOCATIONS_H
#define TESTS_SUPPORT_FAILING_ALLOCATIONS_H

#include "support/test.h"

static long allocations_left = -1; /* before the one that fails */

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocations_left-- == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations_left-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return allocations_left-- == 0 ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Runs a job with allocation number `index` failing, which it must report. False if it made too few
 * allocations to meet that one, and then it must have succeeded. */
static inline bool meets_failure(long index, demine_status (*job)(const void *), const void *input)
{
    allocations_left = index;
    const demine_status status = job(input);
    const bool one_failed = allocations_left < 0;
    allocations_left = -1;
    assert_status(status, one_failed ? DEMINE_NO_MEMORY : DEMINE_OK);
    return one_failed;
}

/* Returns how many allocations the job makes. */
static inline long count_failures(demine_status (*job)(const void *), const void *input)
{
    long index = 0;
    while (meets_failure(index, job, input)) index++;
    return index;
}

static inline void fail_each_allocation(demine_status (*job)(const void *), const void *input)
{
    assert_true(count_failures(job, input) > 0);
}

#endif
