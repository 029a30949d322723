#include "shell/player/kept.h"

#include "shell/stack.h"

#include <stdlib.h>

enum { LARGEST_SHEET = 64 * 1024 };

void ph_complain_of_file(ph_director *director, ph_condition condition, const char *path,
                         const ph_error *cause)
{
    ph_director_complain(director, condition == PH_NEWER ? "file.newer" : "file.damaged", path);
    if (condition != PH_NEWER)
        ph_warn("%s", cause->message);
}

static bool path_of(const ph_director *director, const ph_kept *kept, int generation,
                    char path[PH_PATH_SIZE])
{
    char number[16] = "";
    char name[PH_PATH_SIZE];
    if (generation > 1)
        ph_format(number, sizeof number, ".%d", generation);
    return ph_data_path(
        director, ph_format(name, sizeof name, "%s%s%s", kept->stem, number, kept->ending), path);
}

bool ph_read_kept(ph_director *director, const ph_kept *kept, bool quietly, char path[PH_PATH_SIZE])
{
    ph_condition condition = PH_SOUND;
    ph_error cause;
    int count = 0;
    for (; path_of(director, kept, count + 1, path) && ph_file_exists(path); count++)
        condition = kept->read(kept->user, path, &cause);
    if (condition != PH_SOUND && !quietly && path_of(director, kept, count, path))
        ph_complain_of_file(director, condition, path, &cause);
    return path_of(director, kept, count + (condition != PH_SOUND), path);
}

/* The reader gives up on a file that is not text, though most of its lines may be. */
static void blot_out_noise(ph_buffer *text)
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

static ph_condition read_sheet_file(void *user, const char *path, ph_error *error)
{
    const ph_sheet *sheet = user;
    ph_buffer text = {0};
    ph_buffer faults = {0};
    int *copy = memcpy(ph_alloc(1, sheet->size), sheet->values, sheet->size);
    ph_condition condition = PH_DAMAGED;
    *copy = 0;
    if (ph_buffer_read(&text, path, LARGEST_SHEET, error)) {
        bool sound =
            ph_fields_read(sheet->fields, copy, path, text.chars, (size_t)text.length, &faults);
        if (!sound) {
            blot_out_noise(&text);
            ph_fields_read(sheet->fields, copy, path, text.chars, (size_t)text.length, &faults);
        }
        if (*copy > PH_SHEET_VERSION)
            condition = PH_NEWER;
        else if (!sound)
            ph_fail(error, "%.*s", (int)strcspn(faults.chars, "\n"), faults.chars);
        else if (*copy == 0)
            ph_fail(error, "%s: it does not end with its version, so it has been cut short", path);
        else
            condition = PH_SOUND;
    }
    if (condition != PH_NEWER)
        memcpy(sheet->values, copy, sheet->size);
    free(copy);
    ph_buffer_free(&text);
    ph_buffer_free(&faults);
    return condition;
}

static bool read_sheet(ph_director *director, const ph_sheet *sheet, bool quietly,
                       char path[PH_PATH_SIZE])
{
    return ph_read_kept(director, &(ph_kept){sheet->stem, ".ini", read_sheet_file, (void *)sheet},
                        quietly, path);
}

void ph_read_sheet(ph_director *director, const ph_sheet *sheet)
{
    char path[PH_PATH_SIZE];
    read_sheet(director, sheet, false, path);
}

bool ph_update_sheet(ph_director *director, const ph_sheet *sheet,
                     void (*change)(void *values, const void *user), const void *user)
{
    if (!director->desc.data_dir)
        return true;
    char path[PH_PATH_SIZE];
    ph_error error;
    ph_buffer text = {0};
    int lock = ph_data_lock(director, &error);
    bool written = lock >= 0 && read_sheet(director, sheet, true, path);
    if (written) {
        change(sheet->values, user);
        *(int *)sheet->values = PH_SHEET_VERSION;
        ph_fields_print(sheet->fields, sheet->values, false, &text);
        written = ph_file_write(path, text.chars, (size_t)text.length, &error);
    }
    ph_data_unlock(lock);
    ph_buffer_free(&text);
    if (!written)
        ph_director_complain(director, "cannot_save", error.message);
    return written;
}
