/* Files on Linux and macOS. */
#include "platform/platform.h"

#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int ph_platform_open(const char *path, int flags) { return open(path, flags | O_CLOEXEC, 0666); }

bool ph_platform_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

bool ph_platform_flush(int file)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync stops at the drive's cache. Some file systems there have only fsync. */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

bool ph_platform_replace(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return false;
    /* The new name is on the disk once its folder is. If this fails, the rename is still done. */
    char *name = strdup(to);
    int folder = open(dirname(name), O_RDONLY | O_CLOEXEC);
    free(name);
    if (folder >= 0) {
        ph_platform_flush(folder);
        close(folder);
    }
    return true;
}

bool ph_platform_remove(const char *path) { return unlink(path) == 0; }

bool ph_platform_lock(int file) { return flock(file, LOCK_EX) == 0; }

void ph_platform_follow_links(const char *path, char *target, size_t size)
{
    char *found = realpath(path, NULL);
    ph_format(target, size, "%s", found ? found : path);
    free(found);
}

bool ph_platform_readable(int descriptor, double timeout)
{
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, (int)(fmax(timeout, 0) * 1000)) > 0;
}

bool ph_platform_prefers_reduced_motion(void) { return false; }
