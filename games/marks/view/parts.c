/* Builds a mesh from a table of parts. */
#include "marks/view/parts.h"

void marks_build_parts(ph_builder *builder)
{
    const marks_parts *table = ph_builder_user(builder);
    for (int i = 0; i < table->count; i++) {
        ph_part part = table->parts[i];
        /* Most parts are small, and there can be hundreds of copies. */
        part.sides = part.sides ? part.sides : 8;
        ph_add_part(builder, &part);
        if (i >= table->mirrored)
            continue;
        part.position.x = -part.position.x;
        part.rotation = ph_mul(part.rotation, ph_v3(1, -1, -1));
        ph_add_part(builder, &part);
    }
}
