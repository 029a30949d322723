/* Refuses a call that breaks the rules of the API, with a message in place of a crash. */
#ifndef PLAYHOUSE_CORE_REQUIRE_H
#define PLAYHOUSE_CORE_REQUIRE_H

#include <playhouse/base.h>

/* Unless the condition holds, warns and returns `result`. It warns only once, since the same call
 * may be made in every frame. */
#define PH_REQUIRE(condition, result)                                                \
    do {                                                                             \
        static bool warned;                                                          \
        if (!(condition)) {                                                          \
            ph_warn_refused(&warned, __func__, #condition);                          \
            return result; /* NOLINT(bugprone-macro-parentheses): it may be empty */ \
        }                                                                            \
    } while (0)

void ph_warn_refused(bool *warned, const char *function, const char *condition);

#endif
