/* The basics that every other module uses: memory, errors, text buffers and embedded files. */
#ifndef PLAYHOUSE_BASE_H
#define PLAYHOUSE_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Makes the compiler check a function's printf format. */
#if defined __MINGW32__ && !defined __clang__
#define PH_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PH_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

/* ---- Memory. Running out ends the program with a message, so nothing here returns NULL. ---- */

/* Zeroed memory for `count` items; release it with free(). */
void *ph_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns `items` with space for at least `needed`, doubling `*capacity` until they fit.
 * The new items are zeroed. */
void *ph_reserve(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));
/* PH_RESERVE(list->items, list->capacity, list->count + 1); */
#define PH_RESERVE(items, capacity, needed) \
    ((items) = ph_reserve(items, &(capacity), needed, sizeof *(items)))

/* ---- Errors ---- */

/* Why a call failed, in words for a person. */
typedef struct ph_error {
    char message[1024];
} ph_error;

/* Sets the error message, if `error` is not NULL. Returns false: `return ph_fail(error, ...)`. */
bool ph_fail(ph_error *error, const char *format, ...) PH_PRINTF(2, 3);
/* Writes a line to standard error. */
void ph_warn(const char *format, ...) PH_PRINTF(1, 2);

/* ---- Text, always UTF-8 ---- */

/* Whether two strings are equal; NULL equals nothing. */
static inline bool ph_same(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }
/* The part of a path after its folders, with either kind of slash. */
const char *ph_file_name(const char *path);
/* Whether a file's name ends in this way, in any letter case: ph_has_ending(path, ".ini"). */
bool ph_has_ending(const char *name, const char *ending);

/* snprintf that never cuts a character in half. Returns `buffer`. */
char *ph_format(char *buffer, size_t size, const char *format, ...) PH_PRINTF(3, 4);
/* Reads the character at `*text` and steps past it. Returns 0 at the end, without stepping, and -1
 * for a byte that is not UTF-8. */
int ph_next_character(const char **text);

/* Text that grows. Start from {0}; `chars` ends in a zero byte once anything has been added. */
typedef struct ph_buffer {
    char *chars;
    int length, capacity;
} ph_buffer;

void ph_buffer_add(ph_buffer *buffer, const char *bytes, size_t size);
void ph_buffer_print(ph_buffer *buffer, const char *format, ...) PH_PRINTF(2, 3);
void ph_buffer_vprint(ph_buffer *buffer, const char *format, va_list arguments) PH_PRINTF(2, 0);
/* Adds `text` as a JSON string, quotes included. */
void ph_buffer_quote(ph_buffer *buffer, const char *text);
/* Empties it and keeps its memory. */
void ph_buffer_clear(ph_buffer *buffer);
void ph_buffer_free(ph_buffer *buffer);
/* Adds a whole file. Fails if it cannot be read or is over `limit` bytes. The error names the file
 * and the cause. */
bool ph_buffer_read(ph_buffer *buffer, const char *path, size_t limit, ph_error *error);

/* ---- Embedded files ---- */

/* A file built into the program by CMake's playhouse_embed(). A zero follows its bytes, so text can
 * be used as it is. A list of them ends with an entry whose path is NULL. */
typedef struct ph_asset {
    const char *path;
    const char *bytes;
    size_t size;
} ph_asset;

/* The files of a game made by CMake's playhouse_add_game(). */
extern const ph_asset game_assets[];

/* An entry of a list written by hand: PH_TEXT_ASSET("strings/en.ini", "pop.title = Pop\n") */
#define PH_TEXT_ASSET(path, text)    \
    {                                \
        path, text, sizeof(text) - 1 \
    }

/* The asset with this path, or NULL. */
const ph_asset *ph_asset_find(const ph_asset *assets, const char *path);

#endif
