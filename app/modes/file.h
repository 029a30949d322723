/* One rules file of the player's, for any of the games.
 *
 * A `mode_file` remembers the text that it read. A write happens only if the file still has that
 * text, so a change made in another window or tab is never lost. If a write fails, these functions
 * tell the player. */
#ifndef APP_MODES_FILE_H
#define APP_MODES_FILE_H

#include <playhouse/game.h>
#include <playhouse/storage.h>

enum { MODE_FILE_NAME_SIZE = 256 };

typedef struct mode_file {
    char name[MODE_FILE_NAME_SIZE]; /* in the modes folder; empty for a file from elsewhere */
    bool exists, readable;
    ph_buffer text;
    /* What the text said when it was read. `rules` and `game` are NULL if there were errors. */
    ph_rules *rules;
    const ph_game *game;
    ph_buffer errors;
} mode_file;

/* The file name for a mode. Every system allows it, and it stays inside the folder. */
void mode_file_name_for(const char *mode, char name[MODE_FILE_NAME_SIZE]);
/* Empty if this run has no data folder. Returns `path`. */
const char *mode_file_path(const ph_director *director, const char *name, char path[PH_PATH_SIZE]);

/* These replace what `self` held. It starts as {0}. */
void mode_file_read(mode_file *self, const ph_director *director, const char *name);
void mode_file_read_path(mode_file *self, const ph_director *director, const char *path);
void mode_file_free(mode_file *self);
bool mode_file_same_text(const mode_file *a, const mode_file *b);
/* `from` is left empty. */
void mode_file_move(mode_file *to, mode_file *from);

/* Adds the text of `rules`, with the comments and the layout of this file if there is one. */
void mode_file_print(const mode_file *self, const ph_rules *rules, ph_buffer *text);
/* Writes `rules` with the comments of `model`, which may be `self`. */
ph_write_outcome mode_file_write(mode_file *self, ph_director *director, const ph_rules *rules,
                                 const mode_file *model);
ph_write_outcome mode_file_delete(const mode_file *self, ph_director *director);
/* Changes the name of the mode, and of its file to match. */
ph_write_outcome mode_file_rename(mode_file *self, ph_director *director, const char *mode);

#endif
