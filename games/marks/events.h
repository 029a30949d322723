/* What happens to the marks and the shrine, for the view to show. */
#ifndef GAMES_MARKS_EVENTS_H
#define GAMES_MARKS_EVENTS_H

#include <playhouse/playhouse.h>

typedef enum marks_event_kind {
    MARKS_MARK_PLACED,
    MARKS_MARK_FADED, /* where there are no waves to strike */
    MARKS_NO_MARK_LEFT,
    MARKS_GROUND_MISSED,
    MARKS_STRIKE_LANDED,
    MARKS_BLOW_LANDED,      /* the smaller strike of a blessing */
    MARKS_LIGHTNING_JUMPED, /* from `from` */
    MARKS_FIRE_LIT,         /* `mark` is its node */
    MARKS_GROUND_BURNT,     /* by a fire or an explosion */
    MARKS_MARK_SPENT,       /* it has struck early */
    MARKS_GATES_CHOSEN,     /* for the next wave */
    MARKS_WAVE_BEGUN,
    MARKS_SHRINE_DAMAGED,
    MARKS_SHRINE_MENDED,
    MARKS_SHRINE_FALLEN
} marks_event_kind;

typedef struct marks_event {
    marks_event_kind kind;
    ph_vec3 point; /* at y = 0, except for a click that missed the ground */
    float radius;
    int felled, earned, priests; /* of a strike or a blow */
    ph_node mark;
    ph_vec3 from;
} marks_event;

/* Published with a marks_event. */
extern const ph_topic marks_happened;

static inline void marks_publish(ph_scene *scene, marks_event event)
{
    ph_publish(scene, &marks_happened, &event);
}

#endif
