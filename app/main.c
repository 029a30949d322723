/* The entry point of the playhouse program. */
#include "program.h"

int main(int argc, char **argv) { return ph_main(argc, argv, &playhouse_program); }
