/* Begins a function that stands in for `name`, given the linker's option --wrap=name. The true one
 * is real_NAME. */
#ifndef TESTS_SUPPORT_WRAP_H
#define TESTS_SUPPORT_WRAP_H

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define WRAP(type, name, parameters)                         \
    type real_##name parameters __asm__("__real_" #name);    \
    type wrapped_##name parameters __asm__("__wrap_" #name); \
    type wrapped_##name parameters
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
