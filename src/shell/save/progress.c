/* Reads and writes progress/GAME.MODE.ini. */
#include "shell/save/progress.h"

#include "shell/save/ini_file.h"

typedef struct progress {
    int version;
    int round;
} progress;

static const ph_field fields[] = {
    PH_FIELD(progress, round, PH_INT, .min = 1), PH_VERSION_FIELD(progress), {0}};

static const char *stem_of(const ph_game *game, const char *mode, char stem[PH_SAVE_NAME_SIZE])
{
    return ph_format(stem, PH_SAVE_NAME_SIZE, "progress/%s.%s", game->id, mode);
}

/* Takes the further of the file's round and the one that is waiting to be written. */
static ph_ini_file read_file(const ph_save *save, const char *stem, progress *values, bool quietly)
{
    ph_ini_file file = {stem, fields, values, sizeof *values, .version = 1};
    ph_ini_read(save, &file, quietly);
    const ph_write *waiting = ph_save_find(save, stem);
    if (waiting && (int)waiting->number > values->round)
        values->round = (int)waiting->number;
    return file;
}

int ph_progress_load(const ph_save *save, const ph_game *game, const char *mode)
{
    char stem[PH_SAVE_NAME_SIZE];
    progress values = {0};
    read_file(save, stem_of(game, mode, stem), &values, false);
    return values.round;
}

static bool write_round(ph_save *save, const ph_write *write, ph_error *error)
{
    progress values = {0};
    ph_ini_file file = read_file(save, write->name, &values, true);
    return ph_ini_write(&file, error);
}

void ph_progress_save(ph_save *save, const ph_game *game, const char *mode, int round)
{
    char stem[PH_SAVE_NAME_SIZE];
    ph_write *write = ph_save_queue(save, stem_of(game, mode, stem), write_round);
    if (round > (int)write->number)
        write->number = (uint64_t)round;
}

ph_merge ph_progress_merge(const ph_save *save, const char *stem, ph_buffer *text, ph_error *error)
{
    progress values = {0};
    ph_ini_file file = read_file(save, stem, &values, true);
    int ours = values.round;
    ph_ini_parse(&file, stem, text, NULL);
    if (values.round <= ours)
        return PH_MERGE_NOT_NEEDED;
    return ph_ini_write(&file, error) ? PH_MERGED : PH_MERGE_FAILED;
}
