/* `playhouse solve`: Priests and Devils, answered on the command line. */
#ifndef APP_SOLVE_H
#define APP_SOLVE_H

/* argv[0] is "solve". Returns the exit status: 0 solved, 1 unsolvable, 2 bad usage or too large. */
int solve_command(int argc, char **argv);

#endif
