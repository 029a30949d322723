/* Opening and exporting files, in the same way on the desktop and in a browser.
 *
 * A file that is chosen, or dropped on the window, goes to the top scene's `open_file` callback. If
 * the scene has none, the director plays it: as a replay, or as rules for one of its games. */
#ifndef PLAYHOUSE_EXCHANGE_H
#define PLAYHOUSE_EXCHANGE_H

#include <playhouse/director.h>

/* Call when a button is pressed. A browser shows its file picker; on the desktop a notice asks for
 * the file to be dropped on the window. */
void ph_ask_for_file(ph_director *director);

/* Plays a replay or a rules file, or tells the player what is wrong with it. An `open_file`
 * callback can pass on a file that is not meant for it. */
void ph_play_file(ph_director *director, const char *path);

/* The path of the rules file that was played last; empty if there has been none. */
const char *ph_last_rules_file(const ph_director *director);

/* Gives the player a file, and says where it went. A browser downloads it. On the desktop it goes
 * into "exports" in the data folder, numbered if that name is taken. */
void ph_offer_file(ph_director *director, const char *name, const char *bytes, size_t size);
/* The same for a copy of a file, under its own name. */
void ph_offer_copy(ph_director *director, const char *path);

/* The same for a backup of all the player's data. A backup that is picked or dropped never goes to
 * `open_file`: the director asks the player, and then restores it. */
void ph_offer_backup(ph_director *director);

/* In a browser, leaves for another page of the site, such as "examples/". The address starts from
 * this page's folder. On the desktop it does nothing. */
void ph_go_to_page(const char *address);

/* Call when a button is pressed: puts the text on the clipboard, and tells the player. */
void ph_copy_text(ph_director *director, const char *text);

#endif
