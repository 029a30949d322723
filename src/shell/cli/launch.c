/* Opens a director as the options say, and runs it. */
#include "platform/platform.h"
#include "shell/cli/commands.h"
#include "shell/cli/loop.h"
#include "shell/director/director.h"
#include "stage/files/files.h"

#include <stdio.h>

int ph_refuse_usage(const ph_program *program, const char *message)
{
    ph_warn("%s: %s", program->name, message);
    return PH_EXIT_BAD_INPUT;
}

int ph_refuse_errors(ph_buffer *errors)
{
    fputs(errors->chars, stderr);
    ph_buffer_free(errors);
    return PH_EXIT_BAD_INPUT;
}

ph_director *ph_open_director(const ph_program *program, const ph_options *options)
{
    bool plays_itself = options->script || options->headless;
    char usual_dir[PH_PATH_SIZE];
    ph_error error = {0};
    ph_director_desc desc = {
        .games = program->games,
        .assets = program->assets,
        .menu = program->menu,
        .window = options->size,
        .settings = {.language = options->language < 0 ? ph_platform_language()
                                                       : (ph_language)options->language,
                     .volume = 0.8F,
                     .reduced_motion = !plays_itself && ph_platform_prefers_reduced_motion()},
        .data_dir = options->data_dir,
        .record = options->record,
        .seeded = options->seeded,
        .seed = options->seed,
        .stepped = plays_itself && !options->realtime,
        .program = program};
    if (!desc.data_dir && !plays_itself &&
        ph_platform_data_dir(program->name, usual_dir, sizeof usual_dir, &error))
        desc.data_dir = usual_dir;
    if (options->script)
        ph_check_files_early();
    ph_director *director = ph_director_create(&desc);

    ph_settings *settings = ph_director_settings(director);
    if (options->language >= 0)
        settings->language = (ph_language)options->language;
    if (options->quality >= 0)
        settings->quality = (ph_quality)options->quality;
    if (options->size.x > 0)
        settings->fullscreen = false;
    /* Options last for one start, and are not saved. */
    director->saved_settings.known = *settings;
    ph_describe_ui(director, NULL, false);
    if (error.message[0])
        ph_director_warn(director,
                         ph_has_string(director->ui, error.message) ? error.message : "cannot_save",
                         "", error.message);
    return director;
}

int ph_run_director(const ph_program *program, const ph_options *options, ph_director *director)
{
    ph_error error;
    const ph_display_desc desc = {program->name, .mute = options->mute,
                                  .unsynced = director->desc.stepped};
    ph_display *display = options->headless ? NULL : ph_display_open(director, &desc, &error);
    int status = display || options->headless
                     ? ph_loop_run(director, display, options->script, &error)
                     : PH_EXIT_BAD_INPUT;
    if (status == PH_EXIT_DONE && options->script && ph_file_error_count() > 0) {
        ph_fail(&error, "a file of the game could not be used; see above");
        status = PH_EXIT_NO;
    }
    ph_display_close(display);
    ph_pop_all(director);
    bool recorded = !director->record_failed;
    ph_director_destroy(director);
    if (status != PH_EXIT_DONE)
        ph_warn("%s: %s", program->name, error.message);
    return recorded ? status : PH_EXIT_BAD_INPUT;
}
