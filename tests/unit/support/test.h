/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <demine/demine.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Compares by name, so that a failure reads well. */
#define assert_status(actual, expected)                                                            \
    assert_string_equal(demine_status_name(actual), demine_status_name(expected))
#define assert_ok(actual) assert_status(actual, DEMINE_OK)

/* Parses rules that must be valid. */
demine_rules rules_from(const char *text);

#endif
