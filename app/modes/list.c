/* Lists the saved modes, and adds to them. */
#include "modes/list.h"

#include <stdlib.h>

void mode_list_free(mode_list *self)
{
    free(self->entries);
    ph_listing_free(&self->files);
    *self = (mode_list){0};
}

void mode_list_read(mode_list *self, ph_director *director)
{
    char folder[PH_PATH_SIZE];
    mode_list_free(self);
    self->director = director;
    if (ph_data_path(director, PH_MODES_FOLDER, folder))
        self->files = ph_list_folder(folder, ".ini");
    self->entries = ph_alloc((size_t)self->files.count + 1, sizeof *self->entries);
}

const mode_entry *mode_list_at(mode_list *self, int index)
{
    mode_entry *entry = &self->entries[index];
    if (!entry->file) {
        mode_file file = {0};
        entry->file = self->files.names[index];
        mode_file_read(&file, self->director, entry->file);
        entry->game = file.game;
        ph_format(entry->name, sizeof entry->name, "%s",
                  file.rules && file.rules->name[0] ? file.rules->name : entry->file);
        mode_file_free(&file);
    }
    return entry;
}

bool mode_list_has_name(mode_list *self, const char *name, const char *except)
{
    char file[MODE_FILE_NAME_SIZE];
    mode_file_name_for(name, file);
    for (int i = 0; i < self->files.count; i++) {
        const mode_entry *entry = mode_list_at(self, i);
        /* Some systems ignore the letter case of a file name. */
        if (!ph_same(entry->file, except) &&
            (ph_same(entry->name, name) || ph_compare_names(entry->file, file) == 0))
            return true;
    }
    return false;
}

static bool same_rules(const ph_rules *a, const ph_rules *b)
{
    ph_buffer first = {0}, second = {0};
    ph_rules_print(a, false, &first);
    ph_rules_print(b, false, &second);
    bool same = ph_same(first.chars, second.chars);
    ph_buffer_free(&first);
    ph_buffer_free(&second);
    return same;
}

const char *mode_list_find(mode_list *self, const ph_rules *rules)
{
    const char *found = NULL;
    mode_file file = {0};
    for (int i = 0; i < self->files.count && !found; i++) {
        mode_file_read(&file, self->director, self->files.names[i]);
        if (file.rules && same_rules(file.rules, rules))
            found = self->files.names[i];
    }
    mode_file_free(&file);
    return found;
}

bool mode_list_add(mode_list *self, ph_rules *rules, const mode_file *model, mode_file *saved)
{
    char name[PH_NAME_SIZE], stem[PH_NAME_SIZE - sizeof " (1000000000)"];
    ph_format(name, sizeof name, "%s", rules->name);
    ph_format(stem, sizeof stem, "%s", rules->name);
    mode_list_read(self, self->director);
    for (int number = 2; mode_list_has_name(self, rules->name, NULL); number++)
        ph_format(rules->name, sizeof rules->name, "%s (%d)", stem, number);

    mode_file file = {0};
    mode_file_name_for(rules->name, file.name);
    bool written = mode_file_write(&file, self->director, rules, model) == PH_WRITTEN;
    if (written)
        mode_file_move(saved, &file);
    else
        ph_format(rules->name, sizeof rules->name, "%s", name);
    mode_list_read(self, self->director);
    return written;
}
