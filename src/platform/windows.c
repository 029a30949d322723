/* Files and the console on Windows. The program's manifest (cmake/windows/) makes the C library and
 * the "A" functions read every name as UTF-8. */
#include "platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static UINT console_code_page;

static void restore_console(void) { SetConsoleOutputCP(console_code_page); }

/* Files and pipes then hold the same bytes as on every other system. */
__attribute__((constructor)) static void use_utf8(void)
{
    _fmode = _O_BINARY;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

void ph_platform_leave_console(const char *failure)
{
    DWORD processes[2];
    if (GetConsoleProcessList(processes, 2) != 1 || !_isatty(_fileno(stderr)))
        return;
    FreeConsole();
    if (failure)
        MessageBoxA(NULL, failure, NULL, MB_ICONERROR);
}

static bool fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EACCES;
    }
    return false;
}

/* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer. */
static HANDLE handle_of(int file) { return (HANDLE)_get_osfhandle(file); }

int ph_platform_open(const char *path, int flags)
{
    return _open(path, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool ph_platform_make_folder(const char *path) { return _mkdir(path) == 0; }

bool ph_platform_flush(int file) { return _commit(file) == 0; }

bool ph_platform_replace(const char *from, const char *to)
{
    /* A file cannot be replaced while another copy or a virus scanner is reading it. */
    enum { TRIES = 25, PAUSE_MS = 20 };
    for (int try = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         try++) {
        DWORD cause = GetLastError();
        if (try == TRIES || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
            return fail();
        Sleep(PAUSE_MS);
    }
    return true;
}

bool ph_platform_remove(const char *path) { return _unlink(path) == 0; }

bool ph_platform_lock(int file)
{
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0}) ||
           fail();
}

void ph_platform_follow_links(const char *path, char *target, size_t size)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, target, (DWORD)size, 0);
        CloseHandle(file);
    }
    if (length == 0 || length >= size)
        ph_format(target, size, "%s", path);
}

static bool is_readable(HANDLE file)
{
    DWORD waiting = 0;
    switch (GetFileType(file)) {
    case FILE_TYPE_PIPE:
        return !PeekNamedPipe(file, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
    case FILE_TYPE_CHAR:
        return WaitForSingleObject(file, 0) != WAIT_TIMEOUT;
    default:
        return true;
    }
}

bool ph_platform_readable(int descriptor, double timeout)
{
    /* Windows cannot wait on a plain pipe. */
    double until = ph_platform_now() + timeout;
    while (!is_readable(handle_of(descriptor))) {
        if (ph_platform_now() >= until)
            return false;
        Sleep(1);
    }
    return true;
}

bool ph_platform_prefers_reduced_motion(void)
{
    BOOL animated = TRUE;
    SystemParametersInfoA(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0);
    return !animated;
}
