/* A game describes its state with these calls. The kit turns its `report` into the script's `state`
 * line, and its `model` into the hash that replays are checked against. A small game has no
 * `model`, and its `report` is used for both. What is hashed must hold all that decides the game,
 * and nothing that depends on the window, the language or the settings.
 *
 *     ph_report_int(report, "score", game->score);
 *     ph_report_thing(report, boat, "boat");
 *     ph_report_text(report, "place", "near");
 *     ph_report_end(report);
 */
#ifndef PLAYHOUSE_REPORT_H
#define PLAYHOUSE_REPORT_H

#include <playhouse/factory.h>

typedef struct ph_report ph_report;

void ph_report_int(ph_report *report, const char *key, int64_t value);
void ph_report_number(ph_report *report, const char *key, double value);
void ph_report_bool(ph_report *report, const char *key, bool value);
void ph_report_text(ph_report *report, const char *key, const char *value);

/* Opens an entry of "things", with the node's id, its position and a point where a click reaches
 * it. */
void ph_report_thing(ph_report *report, ph_node node, const char *kind);
/* An entry for each of the factory's live nodes, with its tag as its kind. NULL has none. */
void ph_report_things(ph_report *report, const ph_factory *factory);
/* Opens an object. */
void ph_report_group(ph_report *report, const char *key);
/* Closes the thing or the object. */
void ph_report_end(ph_report *report);

/* "pool": {"live": 1, "created": 2} */
void ph_report_pool(ph_report *report, int live, int created);

#endif
