/* Linked into every sanitized program, so that the leak check can stay on with a window open. */
#include <dlfcn.h>

/* Once a graphics driver is unloaded, all that its globals point to looks like a leak. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

/* SDL leaves a block of D-Bus behind. */
const char *leak_suppressions(void) __asm__("__lsan_default_suppressions");
const char *leak_suppressions(void) { return "leak:libdbus-1\n"; }

const char *leak_options(void) __asm__("__lsan_default_options");
const char *leak_options(void) { return "print_suppressions=0"; }

/* Up to gcc 13, the sanitizer may guess wrongly where a graphics driver's thread-local data is, and
 * the leak check then crashes. */
const char *address_options(void) __asm__("__asan_default_options");
const char *address_options(void) { return "intercept_tls_get_addr=0"; }
