/* Safe writes, locks and listings of folders. */
#include "shell/save/files.h"

#include "platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool ph_file_exists(const char *path) { return path && access(path, F_OK) == 0; }

/* If a folder cannot be made, the error shows when the file cannot be opened. */
static int open_making_folders(const char *path, int flags)
{
    int file = ph_platform_open(path, flags | O_CREAT);
    if (file >= 0 || errno != ENOENT)
        return file;
    char folder[PH_PATH_SIZE];
    int cause = 0;
    for (const char *end = path + 1; (end = strpbrk(end, "/\\")); end++) {
        ph_format(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (!ph_platform_make_folder(folder) && errno != EEXIST && !cause)
            cause = errno;
    }
    file = ph_platform_open(path, flags | O_CREAT);
    if (file < 0 && cause)
        errno = cause;
    return file;
}

static bool write_and_close(int file, const char *bytes, size_t size, bool durably)
{
    if (file < 0)
        return false;
    while (size > 0) {
        ssize_t put = write(file, bytes, (unsigned)size);
        if (put < 0 && errno != EINTR)
            break;
        bytes += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    bool whole = size == 0 && (!durably || ph_platform_flush(file));
    int cause = errno;
    if (close(file) != 0)
        return false;
    errno = cause;
    return whole;
}

bool ph_file_write(const char *path, const char *bytes, size_t size, ph_error *error)
{
    if (!path || (!bytes && size > 0))
        return ph_fail(error, "ph_file_write needs a path and bytes");
    /* A pipe or a device cannot be swapped for another. */
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode))
        return write_and_close(ph_platform_open(path, O_WRONLY), bytes, size, false) ||
               ph_fail(error, "%s: %s", path, strerror(errno));

    char target[PH_PATH_SIZE];
    char draft[PH_PATH_SIZE + 32];
    ph_platform_follow_links(path, target, sizeof target);
    ph_format(draft, sizeof draft, "%s.%ld.part", target, (long)getpid());
    if (write_and_close(open_making_folders(draft, O_WRONLY | O_TRUNC), bytes, size, true) &&
        ph_platform_replace(draft, target))
        return true;
    ph_fail(error, "%s: %s", path, strerror(errno));
    unlink(draft);
    return false;
}

bool ph_file_remove(const char *path, ph_error *error)
{
    return !ph_file_exists(path) || ph_platform_remove(path) ||
           ph_fail(error, "%s: %s", path, strerror(errno));
}

int ph_lock_file(const char *path, ph_error *error)
{
    int lock = open_making_folders(path, O_RDWR);
    if (lock >= 0 && ph_platform_lock(lock))
        return lock;
    ph_fail(error, "%s: %s", path, strerror(errno));
    ph_unlock_file(lock);
    return -1;
}

void ph_unlock_file(int lock)
{
    if (lock >= 0)
        close(lock);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

ph_listing ph_list_folder(const char *path, const char *ending)
{
    ph_listing listing = {0};
    DIR *folder = path && ending ? opendir(path) : NULL;
    if (!folder)
        return listing;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        size_t length = strlen(entry->d_name);
        if (entry->d_name[0] == '.' || !ph_has_ending(entry->d_name, ending))
            continue;
        PH_RESERVE(listing.names, listing.capacity, listing.count + 1);
        listing.names[listing.count++] = memcpy(ph_alloc(length + 1, 1), entry->d_name, length);
    }
    closedir(folder);
    if (listing.names)
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, by_name);
    return listing;
}

void ph_listing_free(ph_listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (ph_listing){0};
}
