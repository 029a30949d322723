/* The queue of writes to the data folder. */
#include "shell/save/save.h"

#include "shell/save/files.h"

#include <stdlib.h>

bool ph_save_path(const ph_save *save, const char *name, char path[PH_PATH_SIZE])
{
    if (!save->folder[0] || strlen(save->folder) + 1 + strlen(name) >= PH_PATH_SIZE)
        return false;
    ph_format(path, PH_PATH_SIZE, "%s/%s", save->folder, name);
    return true;
}

bool ph_save_numbered(const ph_save *save, const char *stem, int number, const char *ending,
                      char path[PH_PATH_SIZE])
{
    char name[PH_PATH_SIZE];
    if (number > 1)
        ph_format(name, sizeof name, "%s.%d.%s", stem, number, ending);
    else
        ph_format(name, sizeof name, "%s.%s", stem, ending);
    path[0] = '\0';
    return ph_save_path(save, name, path) && ph_file_exists(path);
}

int ph_save_lock(const ph_save *save, ph_error *error)
{
    char path[PH_PATH_SIZE];
    if (ph_save_path(save, "lock", path))
        return ph_lock_file(path, error);
    ph_fail(error, "there is no data folder, or its name is too long");
    return -1;
}

ph_write *ph_save_find(const ph_save *save, const char *name)
{
    for (int i = 0; i < save->count; i++)
        if (ph_same(save->queue[i].name, name))
            return &save->queue[i];
    return NULL;
}

ph_write *ph_save_queue(ph_save *save, const char *name, ph_writer *writer)
{
    ph_write *write = ph_save_find(save, name);
    if (!write) {
        PH_RESERVE(save->queue, save->capacity, save->count + 1);
        write = &save->queue[save->count++];
        *write = (ph_write){0};
        ph_format(write->name, sizeof write->name, "%s", name);
    }
    write->writer = writer;
    return write;
}

bool ph_write_text(ph_save *save, const ph_write *write, ph_error *error)
{
    char path[PH_PATH_SIZE] = "";
    ph_save_path(save, write->name, path);
    return ph_file_write(path, write->text.chars, (size_t)write->text.length, error);
}

bool ph_save_flush(ph_save *save, ph_error *error)
{
    bool has_folder = save->folder[0];
    int lock = has_folder && save->count > 0 ? ph_save_lock(save, error) : -1;
    int waiting = 0;
    for (int i = 0; i < save->count; i++) {
        ph_write *write = &save->queue[i];
        if (!has_folder || (lock >= 0 && write->writer(save, write, error)))
            ph_buffer_free(&write->text);
        else
            save->queue[waiting++] = *write;
    }
    save->count = waiting;
    ph_unlock_file(lock);
    return waiting == 0;
}

/* Under the lock, no other copy is in the middle of a write. */
static void remove_drafts(const ph_save *save, const char *name)
{
    char folder[PH_PATH_SIZE];
    char path[PH_PATH_SIZE];
    ph_listing drafts = ph_list_folder(ph_save_path(save, name, folder) ? folder : NULL, ".part");
    int lock = drafts.count > 0 ? ph_save_lock(save, NULL) : -1;
    for (int i = 0; lock >= 0 && i < drafts.count; i++) {
        /* Only NAME.NUMBER.part is ours; a browser's download may end in .part too. */
        const char *number = drafts.names[i] + strlen(drafts.names[i]) - strlen(".part");
        while (number > drafts.names[i] && number[-1] >= '0' && number[-1] <= '9')
            number--;
        if (number > drafts.names[i] && number[-1] == '.' && *number != '.')
            ph_file_remove(ph_format(path, sizeof path, "%s/%s", folder, drafts.names[i]), NULL);
    }
    ph_unlock_file(lock);
    ph_listing_free(&drafts);
}

void ph_save_close(ph_save *save)
{
    static const char *const folders[] = {".",        "history", "replays",      "unfinished",
                                          "progress", "exports", PH_MODES_FOLDER};
    for (int i = 0; i < PH_COUNT(folders); i++)
        remove_drafts(save, folders[i]);
    for (int i = 0; i < save->count; i++)
        ph_buffer_free(&save->queue[i].text);
    free(save->queue);
}
