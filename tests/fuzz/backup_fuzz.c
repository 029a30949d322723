/* Any bytes as a backup. They get the right sum, as they would from whoever made them on purpose.
 */
#include "program.h"
#include "shell/run/lines.h"
#include "shell/save/backup.h"

#include <inttypes.h>
#include <stdlib.h>

static void read_backup(ph_backup *backup)
{
    ph_error error = {0};
    bool valid = ph_backup_parse(backup, playhouse_program.games, "fuzz", &error) == PH_FILE_VALID;
    if (valid != (error.message[0] == '\0'))
        abort();
    for (int i = 0; valid && i < backup->count; i++) {
        const ph_backup_file *file = &backup->files[i];
        const char *slash = strchr(file->name, '/');
        const char *name = slash ? slash + 1 : file->name;
        if (*file->name == '.' || slash == file->name || *name == '.' || strpbrk(name, "/\\:") ||
            file->bytes[file->size] != '\0')
            abort();
    }
    ph_backup_free(backup);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    ph_backup plain = {0};
    ph_backup summed = {0};
    ph_buffer_add(&plain.text, (const char *)bytes, size);
    read_backup(&plain);

    ph_buffer text = {0};
    ph_buffer_add(&text, (const char *)bytes, size);
    ph_lines lines = ph_lines_of(&text);
    for (const char *line; (line = ph_next_line(&lines)) && !ph_read_word(&line, "sum");) {
        ph_buffer_add(&summed.text, line, lines.length);
        ph_buffer_add(&summed.text, "\n", 1);
    }
    ph_buffer_print(&summed.text, "sum %016" PRIx64,
                    ph_hash(PH_HASH_START, summed.text.chars, (size_t)summed.text.length));
    read_backup(&summed);
    ph_buffer_free(&text);
    return 0;
}
