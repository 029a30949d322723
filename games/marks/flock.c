#include "marks/flock.h"

#include "marks/model/route.h"
#include "marks/view/meadow.h"

#define SIZE 1.25F
#define PACE 0.25F

typedef struct wanderer {
    ph_vec3 goal;
    float speed;
} wanderer;

typedef struct danger {
    ph_vec3 point;
    float radius;
    ph_time until;
} danger;

typedef struct parish {
    ph_factory *flock;
    danger dangers[MARKS_MOST_MARKS];
    int latest;
} parish;

static void open_parish(ph_scene *scene, void *self)
{
    ((parish *)self)->flock = ph_factory_create(
        scene, &(ph_factory_desc){.prefab = &ph_priest, .data_size = sizeof(wanderer)});
}

static parish *parish_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(parish), open_parish};
    return ph_service_of(scene, &service);
}

static ph_factory *flock_of(ph_scene *scene) { return parish_of(scene)->flock; }

void marks_flock_warn(ph_scene *scene, ph_vec3 point, float radius, float seconds)
{
    parish *self = parish_of(scene);
    self->latest = (self->latest + 1) % MARKS_MOST_MARKS;
    self->dangers[self->latest] =
        (danger){point, radius, ph_scene_time(scene) + ph_time_from(seconds)};
}

/* Whether a pace that way leads into a mark, or deeper into one. */
static bool is_rash(ph_scene *scene, ph_vec3 at, ph_vec3 pace)
{
    const danger *dangers = parish_of(scene)->dangers;
    for (const danger *d = dangers; d < dangers + MARKS_MOST_MARKS; d++)
        if (d->until > ph_scene_time(scene) && ph_dot(pace, ph_sub(d->point, at)) > 0 &&
            marks_reaches(d->point, d->radius + 2 * PACE, at, 0))
            return true;
    return false;
}

/* Never so near the shrine that a last strike there could not be made. */
static ph_vec3 draw_spot(ph_scene *scene)
{
    float bearing = ph_random_float(ph_scene_random(scene), -1.1F, 1.1F) * MARKS_FIELD_SPREAD;
    float distance = ph_random_float(ph_scene_random(scene), 0.35F, 0.8F) * MARKS_FIELD_DEPTH;
    return marks_on_ground(scene, marks_field_point(bearing, distance));
}

static ph_callback set_out;

/* A pace at a time, so as to follow the ground. */
static void walk_on(ph_scene *scene, ph_node priest, void *user)
{
    wanderer *self = user;
    ph_vec3 at = ph_position(scene, priest), way = ph_sub(self->goal, at);
    way.y = 0;
    if (ph_length(way) < 1) {
        ph_set_mood(scene, priest, PH_BREATHING);
        float rest = ph_random_float(ph_scene_random(scene), 1.5F, 4);
        ph_run(scene, priest, ph_delay(rest, .on_done = set_out, .user = self));
        return;
    }
    ph_vec3 pace = ph_times(ph_normalize(way), PACE);
    bool waits = is_rash(scene, at, pace);
    ph_set_mood(scene, priest, waits ? PH_COWERING : PH_WALKING);
    ph_run(scene, priest,
           ph_move_to(marks_on_ground(scene, waits ? at : ph_add(at, pace)),
                      .seconds = PACE / self->speed, .on_done = walk_on, .user = self));
}

static void set_out(ph_scene *scene, ph_node priest, void *user)
{
    wanderer *self = user;
    self->goal = draw_spot(scene);
    ph_vec3 way = ph_sub(self->goal, ph_position(scene, priest));
    ph_set_mood(scene, priest, PH_WALKING);
    ph_run(scene, priest,
           ph_rotate_to(ph_v3(0, ph_degrees(ph_atan2(way.x, way.z)), 0), .seconds = 0.4F,
                        .on_done = walk_on, .user = self));
}

/* Stops a priest and turns him to the player. */
static void halt(ph_scene *scene, ph_node priest, ph_mood mood)
{
    ph_cancel_all(scene, priest);
    ph_set_mood(scene, priest, mood);
    ph_run(scene, priest, ph_rotate_to(ph_v3(0, 0, 0), .seconds = 0.3F));
}

static void puff(ph_scene *scene, ph_node priest)
{
    ph_emit(scene, &(ph_burst){PH_SMOKE, ph_add(ph_position(scene, priest), ph_v3(0, 0.8F, 0)),
                               .color = PH_INK, .count = 6, .seconds = 0.6F});
}

static void build_halo(ph_builder *b) { ph_add_ring(b, &(ph_part){.sides = 16}, 0.3F, 0.46F, 360); }

/* It stands clear above a crowd, so that a priest is never hit unseen. */
static const ph_mesh ring = {build_halo};
static const ph_prefab halo = {.position = {0, PH_FIGURE_HEIGHT + 0.45F, 0},
                               .mesh = &ring,
                               .color = PH_RGB(0xFFE98A),
                               .style = PH_UNLIT | PH_NO_SHADOW};

void marks_flock_gather(ph_scene *scene, int count, float speed)
{
    ph_factory *flock = flock_of(scene);
    while (ph_factory_live(flock) > count) {
        ph_node priest = ph_factory_at(flock, ph_factory_live(flock) - 1);
        puff(scene, priest);
        ph_return(flock, priest);
    }
    while (ph_factory_live(flock) < count) {
        ph_node priest = ph_take(flock, draw_spot(scene));
        ph_spawn_in(scene, priest, &halo);
        ph_set_layer(scene, priest, PH_LAYER_IGNORED);
        ph_set_scale(scene, priest, ph_v3(SIZE, SIZE, SIZE));
        puff(scene, priest);
    }
    for (int i = 0; i < count; i++) {
        ph_node priest = ph_factory_at(flock, i);
        wanderer *self = ph_factory_data(flock, priest);
        self->speed = speed;
        ph_cancel_all(scene, priest);
        set_out(scene, priest, self);
    }
}

int marks_flock_strike(ph_scene *scene, ph_vec3 point, float radius)
{
    int struck = 0;
    ph_factory *flock = flock_of(scene);
    for (int i = 0; i < ph_factory_live(flock); i++) {
        ph_node priest = ph_factory_at(flock, i);
        ph_vec3 at = ph_position(scene, priest);
        /* The benefit of the doubt: only one who stands inside the ring counts. */
        if (!marks_reaches(point, radius, at, 0))
            continue;
        struck++;
        halt(scene, priest, PH_COWERING);
        ph_run(scene, priest,
               PH_SEQUENCE(ph_jump_to(marks_on_ground(scene, at), .height = 2.5F, .seconds = 0.6F),
                           ph_delay(1.6F), ph_call(set_out, ph_factory_data(flock, priest))));
    }
    return struck;
}

void marks_flock_halt(ph_scene *scene, ph_mood mood)
{
    ph_factory *flock = flock_of(scene);
    for (int i = 0; i < ph_factory_live(flock); i++) {
        ph_node priest = ph_factory_at(flock, i);
        halt(scene, priest, mood);
        ph_run(scene, priest,
               ph_move_to(marks_on_ground(scene, ph_position(scene, priest)), .seconds = 0.2F));
    }
}

void marks_flock_report(ph_scene *scene, ph_report *report)
{
    ph_factory *flock = flock_of(scene);
    for (int i = 0; i < ph_factory_live(flock); i++) {
        ph_report_thing(report, ph_factory_at(flock, i), "priest");
        ph_report_end(report);
    }
}
