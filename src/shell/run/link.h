/* A link holds a set of rules, or a whole run, in the fragment of an address. docs/links.md gives
 * the format. */
#ifndef PLAYHOUSE_SHELL_RUN_LINK_H
#define PLAYHOUSE_SHELL_RUN_LINK_H

#include "shell/run/replay.h"

enum {
    PH_LINK_VERSION = 1,
    PH_LINK_MAX_LENGTH = 16000, /* of its fragment */
    PH_LINK_MAX_TICKS = 2 * 3600 * PH_TICK_RATE,
    PH_LINK_NAME_SIZE = 48
};

/* What the receiver is to do with it. */
typedef enum ph_link_kind { PH_LINK_RUN, PH_LINK_WATCH, PH_LINK_MODE } ph_link_kind;

typedef enum ph_link_status {
    PH_LINK_VALID,
    PH_LINK_DAMAGED,
    PH_LINK_NEWER,
    PH_LINK_TOO_LARGE,
    PH_LINK_UNKNOWN, /* of a game, a mode or a page that this program does not have */
    PH_LINK_CHANGED, /* the run does not verify, and its built-in mode is not as it was */
    PH_LINK_DIFFERS, /* the run does not verify */
    PH_LINK_MISSING  /* a file holds no link, and no replay either */
} ph_link_status;

typedef struct ph_link {
    ph_link_kind kind;
    char name[PH_LINK_NAME_SIZE]; /* of the player; it may be empty */
    ph_replay replay;             /* of a mode, only the game and the rules */
    bool mode_changed;            /* the sender's built-in mode had other rules */
} ph_link;

/* Puts the fragment, from its "#", in `text`. False if it would be past a limit. */
bool ph_link_print(const ph_link *link, ph_buffer *text);
/* The same for rules. */
bool ph_link_print_rules(const ph_game *game, const ph_rules *rules, ph_buffer *text);

/* The "#" of the first link in any text, or NULL. */
const char *ph_find_link(const char *text);
/* Whether the address ends in what is left of a link that was cut within its first word. */
bool ph_ends_in_cut_link(const char *address);
ph_link_kind ph_link_kind_of(const char *found);
/* How long the link at this "#" is. */
size_t ph_link_length(const char *found);
/* Reads the link that ph_find_link has found. Always free its journal afterwards. */
ph_link_status ph_link_parse(ph_link *link, const ph_game *const *games, const char *found);

/* Copies a stranger's name, without what could disturb a line of text or a terminal. */
void ph_clean_name(char *name, size_t size, const char *given);

#endif
