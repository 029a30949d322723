/* The subcommands `backup` and `restore`. */
#include "shell/cli/commands.h"
#include "shell/director/director.h"
#include "shell/save/files.h"
#include "shell/save/restore.h"

#include <stdio.h>

typedef bool file_action(ph_director *director, const char *path, ph_error *error);

static int run_on_file(const ph_program *program, int argc, char **argv, file_action *action)
{
    ph_options options;
    ph_error error;
    if (!ph_read_options(argc, argv, "data-dir ", &options, &error))
        return ph_refuse_usage(program, error.message);
    if (options.help)
        return PH_WANTS_HELP;
    if (!options.operand) {
        ph_fail(&error, "expected %s FILE [--data-dir DIR]", argv[0]);
        return ph_refuse_usage(program, error.message);
    }
    ph_director *director = ph_open_director(program, &options);
    bool done = action(director, options.operand, &error);
    ph_director_destroy(director);
    return done ? PH_EXIT_DONE : ph_refuse_usage(program, error.message);
}

static bool back_up(ph_director *director, const char *path, ph_error *error)
{
    const ph_save *save = &director->save;
    if (!ph_file_exists(save->folder))
        return ph_fail(error, "%s: there is no player data in this folder", save->folder);
    ph_buffer text = {0};
    int lock = ph_save_lock(save, NULL);
    int left_out = ph_backup_print(save, director->desc.games, PH_BACKUP_MAX_BYTES, &text, error);
    ph_unlock_file(lock);
    bool written = left_out >= 0 && ph_file_write(path, text.chars, (size_t)text.length, error);
    ph_buffer_free(&text);
    if (written && left_out > 0)
        ph_warn("The %d oldest replays did not fit in the backup. Their results are in it.",
                left_out);
    return written;
}

static bool restore_from(ph_director *director, const char *path, ph_error *error)
{
    static const char *const kinds[PH_DATA_KINDS] = {
        "settings",           "progress",    "own modes", "runs",
        "unfinished puzzles", "other files", "replays"};
    ph_backup backup = {0};
    ph_restore restore = {&backup, &director->history, &director->saved_settings, &director->host,
                          director->desc.games};
    bool valid = ph_backup_read(&backup, director->desc.games, path, error) == PH_FILE_VALID;
    bool going = valid;
    while (going && !ph_restore_is_done(&restore))
        going = ph_restore_step(&restore, 1, error);
    if (valid)
        printf("%9s %8s\n", "in backup", "added");
    for (int kind = 0; valid && kind < PH_DATA_KINDS; kind++)
        printf("%9d %8d  %s\n", backup.holds[kind], restore.added[kind], kinds[kind]);
    ph_backup_free(&backup);
    return going;
}

int ph_backup_command(const ph_program *program, int argc, char **argv)
{
    return run_on_file(program, argc, argv, back_up);
}

int ph_restore_command(const ph_program *program, int argc, char **argv)
{
    return run_on_file(program, argc, argv, restore_from);
}
