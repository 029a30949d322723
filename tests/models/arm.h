/* A small glTF file for tests, and a way to run the importer.
 *
 * "Skin" is a strip from y = 0 to 2 and x = -0.1 to 0.1, facing +z. Its lower corners follow the
 * bone "Shoulder", at the origin, and the others follow "Elbow", at y = 1. "Plate" is the same
 * strip with no skin, a child of Elbow at x = 3. In one second, the clip "Lift" raises Shoulder by
 * 4, and "Bend" turns Elbow by 90 degrees about z. */
#ifndef TESTS_MODELS_ARM_H
#define TESTS_MODELS_ARM_H

#include "support/folder.h"

#include <playhouse/playhouse.h>

/* Writes arm.gltf and "arm data.bin" in the test's folder. `old` is replaced, unless it is NULL. */
void write_arm(const char *old, const char *replacement);
/* Runs playhouse-import in that folder. Returns its status; `said` is what it printed. */
int run_importer(const char *arguments);
extern const char *said;
/* Converts a file, and loads it in place of the one before. */
const ph_model *load_converted(const char *arguments);

#endif
