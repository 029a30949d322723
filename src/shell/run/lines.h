/* Reads the text of replays and history files, in place and the same way in every locale. */
#ifndef PLAYHOUSE_SHELL_RUN_LINES_H
#define PLAYHOUSE_SHELL_RUN_LINES_H

#include <playhouse/base.h>

#include <stdint.h>

typedef struct ph_lines {
    char *rest, *end;
    int number;    /* of the latest line, from 1 */
    size_t length; /* of the latest line, which may hold zeros if the file is damaged */
} ph_lines;

ph_lines ph_lines_of(ph_buffer *text);
/* The next line that is not empty, without the spaces around it; NULL at the end. It is the same
 * after an editor or a mail program has added a BOM or changed the line endings. */
char *ph_next_line(ph_lines *lines);

/* Each of these steps past what it reads and one space or tab after it, or else returns false. */
bool ph_read_word(const char **text, const char *word);
bool ph_read_name(const char **text, char *name, size_t size);
bool ph_read_unsigned(const char **text, unsigned base, uint64_t *value);
bool ph_read_int(const char **text, int low, int high, int *value);

/* The N of a first line "FORMAT N", or 0 if the line is anything else. */
int ph_version_in(const char *line, const char *format);

#endif
