/* Reads, writes, renames and deletes the rules file of one mode. */
#include "modes/file.h"

enum { MOST_GAMES = 8 };

/* Windows reserves these names for devices, with any extension. */
static bool names_a_device(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[PH_NAME_SIZE];
    size_t length = strcspn(name, ". ");
    bool numbered = length > 3 && length <= 5 && (name[3] < 'A' || name[3] > 'z');
    ph_format(stem, sizeof stem, "%.*s", numbered ? 3 : (int)length, name);
    for (int i = 0; !numbered && i < PH_COUNT(devices); i++)
        if (ph_compare_names(stem, devices[i]) == 0)
            return true;
    return numbered && (ph_compare_names(stem, "com") == 0 || ph_compare_names(stem, "lpt") == 0);
}

void mode_file_name_for(const char *mode, char name[MODE_FILE_NAME_SIZE])
{
    mode += strspn(mode, " ");
    int length = (int)strlen(mode);
    while (length > 0 && mode[length - 1] == ' ')
        length--;
    bool unsafe = mode[0] == '.' || mode[0] == '-' || names_a_device(mode);
    ph_format(name, MODE_FILE_NAME_SIZE, "%s%.*s.ini", unsafe ? "_" : "", length, mode);
    for (char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at))
            *at = '_';
}

const char *mode_file_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE])
{
    char inside[MODE_FILE_NAME_SIZE + sizeof PH_MODES_FOLDER];
    if (!ph_data_path(director, ph_format(inside, sizeof inside, PH_MODES_FOLDER "/%s", name),
                      path))
        path[0] = '\0';
    return path;
}

void mode_file_free(mode_file *self)
{
    ph_buffer_free(&self->text);
    ph_buffer_free(&self->errors);
    ph_rules_free(self->rules);
    *self = (mode_file){0};
}

void mode_file_move(mode_file *to, mode_file *from)
{
    mode_file_free(to);
    *to = *from;
    *from = (mode_file){0};
}

/* ---- Reading ---- */

static void parse(mode_file *self, const ph_director *director, const char *path)
{
    const ph_game *const *games = ph_director_games(director);
    const ph_schema *schemas[MOST_GAMES + 1] = {0};
    for (int i = 0; i < MOST_GAMES && games[i]; i++)
        schemas[i] = games[i]->schema;
    self->rules =
        ph_rules_parse(schemas, path, self->text.chars, (size_t)self->text.length, &self->errors);
    for (; self->rules && *games; games++)
        if ((*games)->schema == self->rules->schema)
            self->game = *games;
}

void mode_file_read_path(mode_file *self, const ph_director *director, const char *path)
{
    mode_file_free(self);
    self->exists = ph_file_exists(path);
    self->readable = ph_buffer_read(&self->text, path, PH_RULES_MAX_BYTES, NULL);
    if (self->readable)
        parse(self, director, path);
}

void mode_file_read(mode_file *self, const ph_director *director, const char *name)
{
    char path[PH_PATH_SIZE];
    mode_file file = {0};
    mode_file_read_path(&file, director, mode_file_path(director, name, path));
    ph_format(file.name, sizeof file.name, "%s", name);
    mode_file_move(self, &file);
}

bool mode_file_same_text(const mode_file *a, const mode_file *b)
{
    return a->readable && b->readable && a->text.length == b->text.length &&
           memcmp(a->text.chars, b->text.chars, (size_t)a->text.length) == 0;
}

/* ---- Writing ---- */

void mode_file_print(const mode_file *self, const ph_rules *rules, ph_buffer *text)
{
    if (self->readable && self->text.length > 0)
        ph_rules_print_over(rules, self->text.chars, (size_t)self->text.length, text);
    else
        ph_rules_print(rules, true, text);
}

static ph_write_outcome cannot_save(ph_director *director, const ph_error *error)
{
    ph_director_cannot_save(director, error);
    return PH_WRITE_FAILED;
}

/* A NULL text deletes the file. */
static ph_write_outcome update(const mode_file *self, ph_director *director, const char *text)
{
    char path[PH_PATH_SIZE];
    ph_error error = {"this run has no data folder; give one with --data-dir"};
    if (!*mode_file_path(director, self->name, path))
        return cannot_save(director, &error);
    /* A file that cannot be read cannot be compared either, but the player may still delete it. */
    if (!text && self->exists && !self->readable)
        return ph_file_remove(path, &error) ? PH_WRITTEN : cannot_save(director, &error);
    ph_write_outcome outcome =
        ph_file_update(director, path, self->exists ? &self->text : NULL, text, &error);
    return outcome == PH_WRITE_FAILED ? cannot_save(director, &error) : outcome;
}

ph_write_outcome mode_file_write(mode_file *self, ph_director *director, const ph_rules *rules,
                                 const mode_file *model)
{
    mode_file written = {.exists = true, .readable = true};
    ph_format(written.name, sizeof written.name, "%s", self->name);
    mode_file_print(model, rules, &written.text);
    /* Never write a file that cannot be read back. */
    parse(&written, director, written.name);
    ph_error error;
    if (!written.rules)
        ph_fail(&error, "%s", written.errors.chars);
    ph_write_outcome outcome =
        written.rules ? update(self, director, written.text.chars) : cannot_save(director, &error);
    if (outcome == PH_WRITTEN)
        mode_file_move(self, &written);
    mode_file_free(&written);
    return outcome;
}

ph_write_outcome mode_file_delete(const mode_file *self, ph_director *director)
{
    return update(self, director, NULL);
}

/* The new file is written before the old one is deleted, so a crash loses nothing. */
static ph_write_outcome write_under(mode_file *self, ph_director *director, const ph_rules *rules,
                                    const char *name)
{
    mode_file renamed = {0};
    ph_format(renamed.name, sizeof renamed.name, "%s", name);
    ph_write_outcome outcome = mode_file_write(&renamed, director, rules, self);
    if (outcome != PH_WRITTEN)
        return outcome;
    outcome = mode_file_delete(self, director);
    if (outcome == PH_WRITTEN)
        mode_file_move(self, &renamed);
    else
        mode_file_delete(&renamed, director);
    mode_file_free(&renamed);
    return outcome;
}

ph_write_outcome mode_file_rename(mode_file *self, ph_director *director, const char *mode)
{
    if (!self->rules) /* It was valid when it was listed. */
        return PH_CHANGED_ELSEWHERE;
    char name[MODE_FILE_NAME_SIZE];
    mode_file_name_for(mode, name);
    ph_rules *rules = ph_rules_copy(self->rules);
    ph_format(rules->name, sizeof rules->name, "%s", mode);
    /* Where letter case is ignored, "abc.ini" and "ABC.ini" are one file. */
    ph_write_outcome outcome = ph_compare_names(name, self->name) == 0
                                   ? mode_file_write(self, director, rules, self)
                                   : write_under(self, director, rules, name);
    ph_rules_free(rules);
    return outcome;
}
