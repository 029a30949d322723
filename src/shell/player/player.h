/* What the shell keeps of the player's. Without a data folder none of it reaches the disk. Trouble
 * is reported to the player and never stops the game. docs/formats.md lists the files. */
#ifndef PLAYHOUSE_SHELL_PLAYER_PLAYER_H
#define PLAYHOUSE_SHELL_PLAYER_PLAYER_H

#include "shell/match.h"
#include "shell/player/ledger.h"

typedef struct ph_player {
    ph_settings default_settings; /* before any were read */
    ph_settings seen_settings;
    unsigned unsaved_settings; /* a bit for each that has changed and is not on the disk */
    ph_ledger ledger;
    /* Replays that could not be written, to try again with the next run and at the end. */
    struct ph_unsaved_replay {
        char name[256];
        ph_buffer text;
    } * unsaved;
    int unsaved_count, unsaved_capacity;
    bool record_failed; /* at the latest try */
} ph_player;

void ph_player_open(ph_director *director);
void ph_player_close(ph_director *director);

void ph_player_load_settings(ph_director *director);
/* Stores whichever settings have changed since the last call. */
void ph_player_keep_settings(ph_director *director);
/* Tries again with those that could not be stored. */
void ph_player_save_settings(ph_director *director);
/* Takes the settings as they are now for unchanged, so that options of one start are not stored. */
void ph_player_overlook_settings(ph_director *director);

/* Stores the result and the replay of a run that has reached a verdict. */
void ph_player_keep_result(ph_director *director, const ph_match *match, bool custom);
/* Writes the run to the file that the program was told to record to, if any. */
void ph_player_record(ph_director *director, const ph_match *match);

/* The unfinished run of these rules, played back to where it was left, or NULL. Sets `path` to
 * where it is to be kept from now on, which is empty if nowhere. */
ph_match *ph_player_resume(ph_director *director, const ph_game *game, const ph_rules *rules,
                           bool custom, char path[PH_PATH_SIZE]);
/* A run that has been won is forgotten instead. */
bool ph_player_keep_unfinished(const ph_match *match, const char *path, ph_error *error);

/* The furthest round reached in a built-in mode; 0 if none. */
int ph_player_round(ph_director *director, const ph_game *game, const char *mode);
void ph_player_keep_round(ph_director *director, const ph_game *game, const char *mode, int round);

#endif
