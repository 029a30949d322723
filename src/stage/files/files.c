/* Finds, reads and caches files, and counts those that cannot be used. */
#include "files.h"

#include "stage/model_hooks.h"

#include <playhouse/table.h>

#include <strings.h>
#include <unistd.h>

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

static bool is_slash(char c) { return c == '/' || c == '\\'; }

/* The name may have folders that exist only on the artist's disk, so they are dropped one by one.
 * Among assets, the last try is a file of that name in any folder and in any case. */
ph_buffer ph_file_find(const ph_asset *assets, const char *from, ph_span name)
{
    int folder = (int)(ph_file_name(from) - from);
    ph_buffer path = {0};
    for (const char *at = name.at; at <= name.end; at++) {
        if (at > name.at && !is_slash(at[-1]))
            continue;
        ph_buffer_clear(&path);
        ph_buffer_add(&path, from, (size_t)folder);
        for (const char *c = at; c < name.end; c++)
            if (c == at || !is_slash(*c) || !is_slash(c[-1]))
                ph_buffer_add(&path, is_slash(*c) ? "/" : c, 1);
        if (assets ? ph_asset_find(assets, path.chars) != NULL : access(path.chars, R_OK) == 0)
            return path;
    }
    for (const ph_asset *asset = assets; asset && asset->path && path.chars; asset++) {
        if (strcasecmp(ph_file_name(asset->path), path.chars + folder) == 0) {
            ph_buffer_clear(&path);
            ph_buffer_print(&path, "%s", asset->path);
            break;
        }
    }
    return path;
}

const ph_model_hooks *ph_linked_models;

static int error_count;

void ph_report_file_error(const ph_error *error)
{
    ph_warn("%s", error->message);
    error_count++;
}

int ph_file_error_count(void) { return error_count; }

typedef struct known_file {
    struct known_file *next;
    ph_file_reader *read;
    const ph_asset *assets;
    void *contents;
    bool reported;
    char path[];
} known_file;

static known_file *known;

static known_file *find_known(ph_file_reader *read, const ph_asset *assets, const char *path)
{
    known_file *file = known;
    while (file && !(file->read == read && file->assets == assets && ph_same(file->path, path)))
        file = file->next;
    return file;
}

const void *ph_file_once(ph_file_reader *read, const ph_asset *assets, const char *path,
                         ph_error *error)
{
    known_file *file = find_known(read, assets, path);
    if (file && (file->contents || (file->reported && !error)))
        return file->contents;
    if (!file) {
        size_t size = strlen(path) + 1;
        file = ph_alloc(1, sizeof *file + size);
        *file = (known_file){known, read, assets};
        memcpy(file->path, path, size);
        known = file;
    }
    ph_error cause;
    file->contents = read(assets, file->path, error ? error : &cause);
    if (!file->contents && !error)
        ph_report_file_error(&cause);
    file->reported |= !error;
    return file->contents;
}

void *ph_file_forget(ph_file_reader *read, const ph_asset *assets, const char *path)
{
    known_file *file = find_known(read, assets, path);
    if (!file)
        return NULL;
    void *contents = file->contents;
    file->contents = NULL;
    file->reported = false;
    return contents;
}

typedef struct unloaded {
    const void *key;
    unsigned count; /* ph_unload_count just after it */
} unloaded;

static ph_table unloads = {sizeof(const void *), sizeof(unloaded)};
static unsigned unload_count;

void ph_note_unload(const void *description)
{
    ((unloaded *)ph_table_add(&unloads, &description))->count = ++unload_count;
}

unsigned ph_unload_count(void) { return unload_count; }

bool ph_unloaded_since(const void *description, unsigned count)
{
    const unloaded *found = count == unload_count ? NULL : ph_table_find(&unloads, &description);
    return found && found->count > count;
}
