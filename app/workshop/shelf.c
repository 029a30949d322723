#include "workshop/shelf.h"

/* Windows keeps these for devices, whatever ending follows. */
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

void shelf_file_for(const char *name, char file[SHELF_FILE_SIZE])
{
    name += strspn(name, " ");
    int length = (int)strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    bool awkward = name[0] == '.' || name[0] == '-' || names_a_device(name);
    ph_format(file, SHELF_FILE_SIZE, "%s%.*s.ini", awkward ? "_" : "", length, name);
    for (char *at = file; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at))
            *at = '_';
}

static bool path_of(const ph_director *director, const char *file, char path[PH_PATH_SIZE],
                    ph_error *error)
{
    char name[SHELF_FILE_SIZE + sizeof PH_MODES_FOLDER];
    return ph_data_path(director, ph_format(name, sizeof name, PH_MODES_FOLDER "/%s", file),
                        path) ||
           ph_fail(error, "this run has no data folder; give one with --data-dir");
}

bool shelf_has(const ph_director *director, const char *file)
{
    char path[PH_PATH_SIZE];
    return path_of(director, file, path, NULL) && ph_file_exists(path);
}

ph_listing shelf_list(const ph_director *director)
{
    char path[PH_PATH_SIZE];
    return ph_data_path(director, PH_MODES_FOLDER, path) ? ph_list_folder(path, ".ini")
                                                         : (ph_listing){0};
}

static ph_rules *parse(const char *file, const ph_buffer *text, const ph_schema *schema,
                       ph_error *error)
{
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_parse((const ph_schema *[]){schema, NULL}, file, text->chars,
                                     (size_t)text->length, &faults);
    if (!rules)
        ph_fail(error, "%.*s", (int)strcspn(faults.chars, "\n"), faults.chars);
    ph_buffer_free(&faults);
    return rules;
}

ph_rules *shelf_read_from(const char *path, const char *file, const ph_schema *schema,
                          ph_error *error)
{
    ph_buffer text = {0};
    bool read = ph_buffer_read(&text, path, PH_RULES_MAX_BYTES, error);
    ph_rules *rules = read ? parse(file, &text, schema, error) : NULL;
    ph_buffer_free(&text);
    return rules;
}

ph_rules *shelf_read(const ph_director *director, const char *file, const ph_schema *schema,
                     ph_error *error)
{
    char path[PH_PATH_SIZE];
    return path_of(director, file, path, error) ? shelf_read_from(path, file, schema, error) : NULL;
}

bool shelf_write(const ph_director *director, const char *file, const ph_rules *rules,
                 ph_error *error)
{
    char path[PH_PATH_SIZE];
    ph_buffer text = {0};
    ph_rules_print(rules, true, &text);
    ph_rules *again = parse(file, &text, rules->schema, error);
    bool written = again && path_of(director, file, path, error) &&
                   ph_file_write(path, text.chars, (size_t)text.length, error);
    ph_rules_free(again);
    ph_buffer_free(&text);
    return written;
}
