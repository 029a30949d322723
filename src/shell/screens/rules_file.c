/* Watches a rules file for changes. */
#include "shell/screens/rules_file.h"

#include <playhouse/random.h>

ph_rules *ph_rules_file_read(ph_rules_file *file, const ph_schema *schema)
{
    if (!file->path[0])
        return NULL;
    ph_buffer text = {0};
    ph_error error = {0};
    ph_rules *rules = NULL;
    bool read = ph_buffer_read(&text, file->path, PH_RULES_MAX_BYTES, &error);
    uint64_t hash = ph_hash(PH_HASH_START + read, text.chars, (size_t)text.length);
    if (hash != file->hash) {
        ph_buffer_clear(&file->errors);
        if (read)
            rules = ph_rules_parse((const ph_schema *[]){schema, NULL}, file->path, text.chars,
                                   (size_t)text.length, &file->errors);
        else
            ph_buffer_print(&file->errors, "%s\n", error.message);
        if (file->errors.length > 0)
            file->errors.chars[--file->errors.length] = '\0';
        /* The errors of the first reading are for the caller to report. */
        if (file->errors.length > 0 && file->hash)
            ph_warn("%s", file->errors.chars);
    }
    file->hash = hash;
    ph_buffer_free(&text);
    return rules;
}
