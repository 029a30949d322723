/* Reads and writes the small .ini files of the data folder. */
#include "shell/save/ini_file.h"

#include <stdlib.h>

enum { MAX_BYTES = 64 * 1024 };

/* The reader gives up on a file that is not text, though most of its lines may be. */
static void replace_non_text(ph_buffer *text)
{
    for (char *at = text->chars; at < text->chars + text->length;) {
        const char *next = at;
        int character = ph_next_character(&next);
        if (character < ' ' && character != '\t' && character != '\r' && character != '\n')
            *at++ = '?';
        else
            at += next - at;
    }
}

ph_file_status ph_ini_parse(const ph_ini_file *file, const char *path, ph_buffer *text,
                            ph_error *error)
{
    ph_buffer errors = {0};
    int *copy = memcpy(ph_alloc(1, file->size), file->values, file->size);
    ph_file_status status = PH_FILE_DAMAGED;
    *copy = 0;
    size_t size = text->length < MAX_BYTES ? (size_t)text->length : MAX_BYTES;
    bool valid = ph_fields_read(file->fields, copy, path, text->chars, size, &errors);
    if (!valid) {
        replace_non_text(text);
        ph_fields_read(file->fields, copy, path, text->chars, size, &errors);
    }
    if (*copy > file->version)
        status = PH_FILE_NEWER;
    else if (!valid)
        ph_fail(error, "%.*s", (int)strcspn(errors.chars, "\n"), errors.chars);
    else if (*copy == 0)
        ph_fail(error, "%s: it does not end with its version, so it has been cut short", path);
    else
        status = PH_FILE_VALID;
    if (status != PH_FILE_NEWER)
        memcpy(file->values, copy, file->size);
    free(copy);
    ph_buffer_free(&errors);
    return status;
}

static ph_file_status read_one(const ph_ini_file *file, const char *path, ph_error *error)
{
    ph_buffer text = {0};
    ph_file_status status = ph_buffer_read(&text, path, MAX_BYTES, error)
                                ? ph_ini_parse(file, path, &text, error)
                                : PH_FILE_DAMAGED;
    ph_buffer_free(&text);
    return status;
}

void ph_ini_read(const ph_save *save, ph_ini_file *file, bool quietly)
{
    ph_file_status status = PH_FILE_VALID;
    ph_error cause;
    int count = 0;
    for (; ph_save_numbered(save, file->stem, count + 1, "ini", file->path); count++)
        status = read_one(file, file->path, &cause);
    ph_save_numbered(save, file->stem, count, "ini", file->path);
    if (status == PH_FILE_VALID)
        return;
    if (!quietly)
        save->on_bad_file(save->user, status, file->path, &cause);
    ph_save_numbered(save, file->stem, count + 1, "ini", file->path);
}

bool ph_ini_write(const ph_ini_file *file, ph_error *error)
{
    ph_buffer text = {0};
    *(int *)file->values = file->version;
    ph_fields_print(file->fields, file->values, false, &text);
    bool written = ph_file_write(file->path, text.chars, (size_t)text.length, error);
    ph_buffer_free(&text);
    return written;
}
