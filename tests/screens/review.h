/* Checks the layout of a screen, in both languages and in windows of every shape.
 *
 * With SCREENSHOTS=FOLDER in the environment, each is also saved there as a picture. SCREENS=REGEX
 * keeps only those whose name matches, such as "stats-.*zh.390x844". */
#ifndef TESTS_SCREENS_REVIEW_H
#define TESTS_SCREENS_REVIEW_H

#include "support/play.h"

/* `way_out` is a button that must be in view. */
void review(ph_director *director, const char *name, const char *way_out);
/* Until end_review. It is for text that is made once, such as a message or the name of a copy. */
void review_only_in(ph_director *director, const ph_language *language);
/* Destroys the director. */
void end_review(ph_director *director);
/* How many have been printed so far. */
int review_complaints(void);

#endif
