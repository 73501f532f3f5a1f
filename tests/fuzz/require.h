#ifndef TESTS_FUZZ_REQUIRE_H
#define TESTS_FUZZ_REQUIRE_H

#include <demine/status.h>

#include <stdio.h>
#include <stdlib.h>

/* Unlike assert(), no build turns it off, so the condition may do the work. */
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A refusal must say why, in text that is safe to print. */
static inline void require_explained(demine_status status, const demine_error *error)
{
    REQUIRE(error->status == status && error->message[0]);
    for (const char *c = error->message; *c; c++) REQUIRE(*c >= ' ' && *c <= '~');
}

#endif
