#include <playhouse/exchange.h>

#include "platform/platform.h"
#include "shell/rules_commands.h"
#include "shell/stack.h"

#include <playhouse/history.h>
#include <playhouse/storage.h>

#include <strings.h>

enum { LARGEST_OFFER = 64 << 20 };

/* ---- Opening ---- */

void ph_ask_for_file(ph_director *director)
{
    if (!director->replaying && !ph_platform_pick_file())
        ph_director_notify(director, ph_tr(director->ui, "file.drop"));
}

static const char *ending_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

static bool play_rules(ph_director *director, const char *path, ph_error *error)
{
    ph_buffer faults = {0};
    const ph_game *game = ph_game_of_file(director->desc.games, path, &faults);
    if (!game)
        ph_fail(error, "%.*s", (int)strcspn(faults.chars, "\n"), faults.chars);
    ph_buffer_free(&faults);
    return game && ph_director_play(director, &(ph_play_desc){game, .rules_file = path}, error);
}

void ph_open_file(ph_director *director, const char *path)
{
    const ph_storey *top = ph_top(director);
    ph_error error;
    bool opened = true;
    director->busy++;
    if (top->interrupt)
        top->interrupt(top->self);
    if (top->controller->open_file)
        top->controller->open_file(top->scene, top->self, path);
    else if (strcasecmp(ending_of(path), ".replay") == 0)
        opened = ph_director_replay(director, path, &error);
    else
        opened = play_rules(director, path, &error);
    director->busy--;
    if (!opened)
        ph_director_complain(director, "file.cannot_open", error.message);
    ph_apply_changes(director, false);
}

/* ---- Saving ---- */

static bool free_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE])
{
    const char *ending = ending_of(name);
    char within[PH_PATH_SIZE];
    ph_format(within, sizeof within, "exports/%s", name);
    for (int number = 2; ph_data_path(director, within, path); number++) {
        if (!ph_file_exists(path))
            return true;
        ph_format(within, sizeof within, "exports/%.*s (%d)%s", (int)(ending - name), name, number,
                  ending);
    }
    return false;
}

void ph_offer_file(ph_director *director, const char *name, const char *bytes, size_t size)
{
    char path[PH_PATH_SIZE];
    ph_error error;
    if (director->replaying)
        return;
    if (ph_platform_download(name, bytes, size))
        ph_director_notify(director, ph_trf(director->ui, "file.downloaded", name));
    else if (!free_path(director, name, path))
        ph_director_complain(director, "cannot_save", ph_tr(director->ui, "file.no_folder"));
    else if (ph_file_write(path, bytes, size, &error))
        ph_director_notify(director, ph_trf(director->ui, "file.saved", path));
    else
        ph_director_complain(director, "cannot_save", error.message);
}

void ph_offer_copy(ph_director *director, const char *path)
{
    const char *name = path;
    for (const char *slash; (slash = strpbrk(name, "/\\"));)
        name = slash + 1;
    ph_buffer bytes = {0};
    ph_error error;
    if (ph_buffer_read(&bytes, path, LARGEST_OFFER, &error))
        ph_offer_file(director, name, bytes.chars, (size_t)bytes.length);
    else
        ph_director_complain(director, "file.cannot_open", error.message);
    ph_buffer_free(&bytes);
}
