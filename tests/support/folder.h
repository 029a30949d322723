/* Files in a folder of the test's own, which is emptied before each test that names these. */
#ifndef TESTS_SUPPORT_FOLDER_H
#define TESTS_SUPPORT_FOLDER_H

#include "support/check.h"

#define folder_test(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

int make_folder(void **state);
int remove_folder(void **state);
void remove_tree(const char *path);

/* These results last for the next few calls. */
const char *in_folder(const char *name);
const char *text_of(const char *path);

void put_text(const char *path, const char *text);

#endif
