/* The statistics screen: best scores, progress, and every run with its replay. */
#ifndef APP_STATS_STATS_H
#define APP_STATS_STATS_H

#include <playhouse/director.h>

/* Push it over another scene; leaving pops it. */
extern const ph_controller stats_controller;

#endif
