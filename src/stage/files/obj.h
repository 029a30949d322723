/* Meshes from Wavefront OBJ files. */
#ifndef PLAYHOUSE_STAGE_FILES_OBJ_H
#define PLAYHOUSE_STAGE_FILES_OBJ_H

#include "stage/mesh_data.h"

/* Adds the file's vertices and triangles to an empty `mesh`, which must be freed either way. */
bool ph_obj_read(const ph_asset *assets, const char *path, ph_mesh_data *mesh, ph_error *error);

#endif
