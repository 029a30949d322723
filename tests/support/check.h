/* cmocka, with what it needs included first, and a few more assertions. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

#include <setjmp.h>

#include <cmocka.h>

/* TEST(name) { ... } defines a test; list it in main with cmocka_unit_test(name). */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(actual, expected, tolerance) \
    check_near((double)(actual), (double)(expected), (double)(tolerance), __FILE__, __LINE__)
#define assert_at(actual, x, y, z) check_at(actual, ph_v3(x, y, z), __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *file,
                              int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

static inline void check_at(ph_vec3 actual, ph_vec3 expected, const char *file, int line)
{
    if (!(ph_distance(actual, expected) <= 1e-4F)) {
        print_error("(%g, %g, %g) is not (%g, %g, %g)\n", actual.x, actual.y, actual.z, expected.x,
                    expected.y, expected.z);
        _fail(file, line);
    }
}

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("no \"%s\" in: %s\n", part, text ? text : "NULL");
        _fail(file, line);
    }
}

#endif
