#include "files.h"

#include "core/span.h"

enum { LARGEST_FILE = 64 * 1024 * 1024 };

bool ph_file_read(const ph_asset *assets, const char *path, ph_buffer *bytes, ph_error *error)
{
    if (!assets)
        return ph_buffer_read(bytes, path, LARGEST_FILE, error);
    const ph_asset *asset = ph_asset_find(assets, path);
    if (asset) {
        ph_buffer_add(bytes, asset->bytes, asset->size);
        return true;
    }
    ph_guess guess = {ph_span_of(path)};
    for (asset = assets; asset->path; asset++)
        ph_guess_offer(&guess, asset->path);
    if (guess.nearest)
        return ph_fail(error, "%s: not among the assets; the nearest is %s", path, guess.nearest);
    return ph_fail(error, "%s: not among the assets", path);
}

typedef struct known_file {
    struct known_file *next;
    ph_file_reader *read;
    const ph_asset *assets;
    void *contents;
    char path[];
} known_file;

const void *ph_file_once(ph_file_reader *read, const ph_asset *assets, const char *path,
                         ph_error *error)
{
    static known_file *known;
    known_file *file = known;
    while (file && !(file->read == read && file->assets == assets && ph_same(file->path, path)))
        file = file->next;
    if (file && (file->contents || !error))
        return file->contents;
    if (!file) {
        size_t size = strlen(path) + 1;
        file = ph_alloc(1, sizeof *file + size);
        *file = (known_file){known, read, assets};
        memcpy(file->path, path, size);
        known = file;
    }
    ph_error fault;
    file->contents = read(assets, path, error ? error : &fault);
    if (!file->contents && !error)
        ph_warn("%s", fault.message);
    return file->contents;
}
