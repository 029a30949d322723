/* Makes and removes the folder of a test, and reads and writes its files. */
#define _GNU_SOURCE /* NOLINT: for nftw */
#include "support/folder.h"

#include <playhouse/storage.h>

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEPT = 16 };

static char folder[PH_PATH_SIZE];

int make_folder(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    return mkdtemp(ph_format(folder, sizeof folder, "%s/playhouse-测试-XXXXXX",
                             temporary ? temporary : "/tmp"))
               ? 0
               : -1;
}

static int remove_entry(const char *path, const struct stat *found, int type, struct FTW *place)
{
    (void)found;
    (void)type;
    (void)place;
    return remove(path);
}

void remove_tree(const char *path) { nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

int remove_folder(void **state)
{
    (void)state;
    remove_tree(folder);
    return 0;
}

const char *in_folder(const char *name)
{
    static char paths[KEPT][PH_PATH_SIZE];
    static int next;
    return ph_format(paths[next++ % KEPT], PH_PATH_SIZE, "%s/%s", folder, name);
}

const char *text_of(const char *path)
{
    static ph_buffer texts[KEPT];
    static int next;
    ph_buffer *text = &texts[next++ % KEPT];
    ph_error error;
    ph_buffer_clear(text);
    if (!ph_buffer_read(text, path, 1U << 28U, &error))
        fail_msg("%s", error.message);
    return text->chars;
}

void put_text(const char *path, const char *text)
{
    assert_true(ph_file_write(path, text, strlen(text), NULL));
}
