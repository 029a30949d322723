/* Meshes that are tables of parts. */
#ifndef GAMES_MARKS_VIEW_PARTS_H
#define GAMES_MARKS_VIEW_PARTS_H

#include <playhouse/mesh.h>

typedef struct marks_parts {
    const ph_part *parts;
    int count;
    int mirrored; /* this many at the start are added on both sides of x = 0 */
} marks_parts;

void marks_build_parts(ph_builder *builder);

/* The initialiser of a ph_mesh. */
#define MARKS_MESH(table, mirrored)                                                  \
    {                                                                                \
        marks_build_parts, &(const marks_parts) { table, PH_COUNT(table), mirrored } \
    }

#endif
