/* Asks the player for a file, and hands files to the player. */
#include <playhouse/exchange.h>

#include "core/require.h"
#include "platform/platform.h"
#include "shell/director/director.h"
#include "shell/save/files.h"

enum { LARGEST_OFFER = 64 << 20 };

void ph_ask_for_file(ph_director *director)
{
    PH_REQUIRE(director, );
    if (!director->host.replaying && !ph_platform_pick_file())
        ph_director_notify(director, ph_tr(director->ui, "file.drop"));
}

void ph_go_to_page(const char *address)
{
    PH_REQUIRE(address, );
    ph_platform_go_to_page(address);
}

const char *ph_last_rules_file(const ph_director *director)
{
    return director ? director->last_rules_file : "";
}

static bool free_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE])
{
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : name + strlen(name);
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
    PH_REQUIRE(director && name && (bytes || size == 0), );
    if (director->host.replaying)
        return;
    if (ph_platform_download(name, bytes, size)) {
        ph_director_notify(director, ph_trf(director->ui, "file.downloaded", name));
        return;
    }
    char path[PH_PATH_SIZE];
    ph_error error = {0};
    int lock = ph_save_lock(&director->save, &error);
    /* Here the whole path is shown, since the player has to find the file. */
    if (lock >= 0 && free_path(director, name, path) && ph_file_write(path, bytes, size, &error))
        ph_director_notify(director, ph_trf(director->ui, "file.saved", path));
    else
        ph_director_cannot_save(director, &error);
    ph_unlock_file(lock);
}

void ph_copy_text(ph_director *director, const char *text)
{
    PH_REQUIRE(director && text, );
    if (director->host.replaying)
        return;
    /* Where there is no clipboard, the player still gets the text. */
    if (ph_platform_copy(text))
        ph_director_notify(director, ph_tr(director->ui, "file.copied"));
    else
        ph_offer_file(director, "copied.txt", text, strlen(text));
}

void ph_offer_copy(ph_director *director, const char *path)
{
    PH_REQUIRE(director && path, );
    ph_buffer bytes = {0};
    ph_error error;
    if (ph_buffer_read(&bytes, path, LARGEST_OFFER, &error))
        ph_offer_file(director, ph_file_name(path), bytes.chars, (size_t)bytes.length);
    else
        ph_director_warn(director, "file.cannot_open", ph_file_name(path), error.message);
    ph_buffer_free(&bytes);
}
