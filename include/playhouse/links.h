/* Addresses, sharing, and the runs that other people send. docs/links.md says what players get.
 *
 * An address is what follows the site's own, such as "?game=river&mode=level-05". In a browser, the
 * address bar follows the top scene, and Back, Forward and reload open its address again. Games,
 * replays, the menu and the scenes of subcommands have an address with no code of yours.
 *
 * Wherever the kit takes the path of a replay, it takes a link too. */
#ifndef PLAYHOUSE_LINKS_H
#define PLAYHOUSE_LINKS_H

#include <playhouse/history.h>

/* ---- Addresses ---- */

/* Call from `ui`, in a scene that is not a game. `page` is a word of small letters, digits, "." and
 * "-", or "" for the first page. `title` is for the tab, and may be NULL.
 *
 * The controller's `open_page` gets the word back. If the scene is neither the menu nor a
 * subcommand's, the word goes to the nearest such scene under it, which should push this one. */
void ph_set_page(ph_scene *scene, const char *page, const char *title);

/* The top scene's address, or NULL if it has none. */
const char *ph_director_address(const ph_director *director);
/* Goes to an address or a whole link, as a browser does. False if it does not: then the player is
 * told why, or is asked about what would be lost. A callback cannot call this. */
bool ph_open_address(ph_director *director, const char *address);

/* ---- Sharing. Call these when a button is pressed. ---- */

/* Opens the system's share sheet, or else copies to the clipboard. The message is `text` and then
 * the link to `address`; either may be NULL. */
void ph_share(ph_director *director, const char *title, const char *text, const char *address);
/* Shares a link that holds the whole of these valid rules, or a file if they are too long. */
void ph_share_rules(ph_director *director, const ph_game *game, const ph_rules *rules);

/* ---- For a class: the runs that pupils hand in ---- */

enum { PH_MOST_SUBMISSIONS = 2000 };

typedef struct ph_submission {
    char name[PH_NAME_SIZE]; /* the one in the link, or else the file's; it may be empty */
    char mode[PH_NAME_SIZE];
    const ph_game *game; /* NULL if it did not verify */
    /* If not, why: "damaged", "newer", "too_large", "unknown", "changed", "differs" or "missing".
     * The string "link.WORD" explains it. */
    const char *problem;
    uint64_t seed;
    bool won, lost; /* neither, if the run was not finished */
    bool custom;    /* its rules are not exactly a built-in mode's */
    ph_result result;
    int same_as;      /* the number, from 1, of the first with the same moves at the same times */
    uint64_t key;     /* of those moves */
    ph_buffer source; /* its link or its path, for ph_director_replay */
} ph_submission;

/* Starts as {0}. */
typedef struct ph_submissions {
    ph_submission *items;
    int count, capacity;
} ph_submissions;

/* Verifies a replay file, or each link in a text or a text file, and adds them. One that is there
 * already under the same name is left out. False if the list is full. */
bool ph_add_submissions(ph_submissions *list, ph_director *director, const char *source);
/* Adds them as CSV, with a header row. */
void ph_print_submissions(const ph_submissions *list, ph_buffer *text);
void ph_submissions_free(ph_submissions *list);

#endif
