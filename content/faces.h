/* The figures' faces, shared by their meshes and their moods. */
#ifndef PLAYHOUSE_CONTENT_FACES_H
#define PLAYHOUSE_CONTENT_FACES_H

#include <playhouse/mesh.h>

typedef enum ph_expression {
    PH_FACE_CALM,
    PH_FACE_BLINKING,
    PH_FACE_GLAD,
    PH_FACE_AFRAID,
    PH_FACE_FIERCE,
    PH_FACE_COUNT
} ph_expression;

/* Both heads are this ellipsoid. A face lies on its surface, with the origin at its centre. */
#define PH_HEAD_SIZE ph_v3(0.8F, 0.7F, 0.72F)

extern const ph_mesh ph_priest_faces[PH_FACE_COUNT], ph_devil_faces[PH_FACE_COUNT];

#endif
