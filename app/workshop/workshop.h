/* The Workshop: edits a game's rules beside a live preview, and saves them as a mode. */
#ifndef APP_WORKSHOP_WORKSHOP_H
#define APP_WORKSHOP_WORKSHOP_H

#include <playhouse/director.h>

/* Push it over another scene; leaving pops it. */
extern const ph_controller workshop_controller;

#endif
