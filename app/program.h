/* The three games as one program. */
#ifndef APP_PROGRAM_H
#define APP_PROGRAM_H

#include <playhouse/program.h>

extern const ph_program playhouse_program;

#endif
