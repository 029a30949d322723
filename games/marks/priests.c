/* Walks the priests from one random spot to the next, and keeps them out of marks. */
#include "marks/priests.h"

#include "marks/enemies.h"

#define STEP_LENGTH 0.25F
#define TURN_SECONDS 0.4F
#define STUNNED_SECONDS 2.2F

const ph_topic marks_priest_changed = {"priest changed"};

typedef struct walker {
    ph_vec3 goal;
    float speed;
} walker;

typedef struct danger {
    ph_vec3 point;
    float radius;
    ph_time until;
} danger;

typedef struct priests {
    ph_factory *pool;
    danger dangers[MARKS_MOST_MARKS];
    int latest;
} priests;

static void open_priests(ph_scene *scene, void *self)
{
    static const ph_prefab invisible = {"priest"};
    ((priests *)self)->pool =
        ph_factory_create(scene, &(ph_factory_desc){&invisible, .data_size = sizeof(walker)});
}

static priests *priests_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(priests), open_priests};
    return ph_service_of(scene, &service);
}

int marks_priests_count(ph_scene *scene) { return ph_factory_live(priests_of(scene)->pool); }

ph_node marks_priests_at(ph_scene *scene, int index)
{
    return ph_factory_at(priests_of(scene)->pool, index);
}

static walker *walker_of(ph_scene *scene, ph_node priest)
{
    return ph_factory_data(priests_of(scene)->pool, priest);
}

static void publish(ph_scene *scene, marks_priest_change change, ph_node priest, float seconds)
{
    ph_publish(scene, &marks_priest_changed,
               &(marks_priest_event){change, priest, ph_position(scene, priest), seconds});
}

void marks_priests_warn(ph_scene *scene, ph_vec3 point, float radius, float seconds)
{
    priests *self = priests_of(scene);
    self->latest = (self->latest + 1) % MARKS_MOST_MARKS;
    self->dangers[self->latest] =
        (danger){point, radius, ph_scene_time(scene) + ph_time_from(seconds)};
}

/* Whether this step leads into a mark, or deeper into one. */
static bool is_dangerous(ph_scene *scene, ph_vec3 at, ph_vec3 step)
{
    const danger *dangers = priests_of(scene)->dangers;
    for (const danger *d = dangers; d < dangers + MARKS_MOST_MARKS; d++)
        if (d->until > ph_scene_time(scene) && ph_dot(step, ph_sub(d->point, at)) > 0 &&
            marks_reaches(d->point, d->radius + 2 * STEP_LENGTH, at, 0))
            return true;
    return false;
}

/* Never close to the shrine, so that the player can always strike there. */
static ph_vec3 random_spot(ph_scene *scene)
{
    float bearing = ph_random_float(ph_scene_random(scene), -1.1F, 1.1F) * MARKS_FIELD_SPREAD;
    float distance = ph_random_float(ph_scene_random(scene), 0.35F, 0.8F) * MARKS_FIELD_DEPTH;
    return marks_field_point(bearing, distance);
}

/* Priests keep to dry, open ground, so they never stand in a choke point. */
static bool is_open(const marks_map *map, ph_vec3 from, ph_vec3 to)
{
    for (int i = 0; i <= 32; i++) {
        ph_vec3 at = ph_mix(from, to, (float)i / 32);
        if (marks_ground_at(map, at) < MARKS_FARM ||
            (map->gate_count && marks_shrine_distance(map, at) < 6))
            return false;
        /* Nor behind trees, where the player would not see him. */
        marks_ground cover = marks_ground_at(map, ph_add(at, ph_v3(0.5F, 0, 2)));
        if (cover == MARKS_WOODS || cover == MARKS_THICKET)
            return false;
    }
    return true;
}

/* One that he can walk straight to, or with no priest any open spot. */
static ph_vec3 open_spot(ph_scene *scene, ph_node priest)
{
    bool walks = ph_exists(scene, priest);
    ph_vec3 spot = {0};
    for (int tries = 0; tries < 30; tries++) {
        spot = random_spot(scene);
        if (is_open(marks_field_of(scene)->map, walks ? ph_position(scene, priest) : spot, spot))
            return spot;
    }
    return walks ? ph_position(scene, priest) : spot;
}

static ph_callback choose_goal;

static void take_step(ph_scene *scene, ph_node priest, void *user)
{
    walker *self = user;
    ph_vec3 at = ph_position(scene, priest), way = ph_sub(self->goal, at);
    if (ph_length(way) < 1) {
        float rest = ph_random_float(ph_scene_random(scene), 1.5F, 4);
        ph_run(scene, priest, ph_delay(rest, .on_done = choose_goal, .user = self));
        publish(scene, MARKS_PRIEST_RESTS, priest, rest);
        return;
    }
    ph_vec3 step = ph_times(ph_normalize(way), STEP_LENGTH);
    bool waits = is_dangerous(scene, at, step);
    marks_priest_event event = {waits ? MARKS_PRIEST_WAITS : MARKS_PRIEST_STEPS, priest,
                                waits ? at : ph_add(at, step), STEP_LENGTH / self->speed};
    ph_run(scene, priest,
           ph_move_to(event.to, .seconds = event.seconds, .on_done = take_step, .user = self));
    ph_publish(scene, &marks_priest_changed, &event);
}

static void choose_goal(ph_scene *scene, ph_node priest, void *user)
{
    walker *self = user;
    self->goal = open_spot(scene, priest);
    ph_run(scene, priest, ph_delay(TURN_SECONDS, .on_done = take_step, .user = self));
    ph_publish(scene, &marks_priest_changed,
               &(marks_priest_event){MARKS_PRIEST_TURNS, priest, self->goal, TURN_SECONDS});
}

/* He stays where a strike sees him: at the end of the tick, even if it lands part way through. */
static void stop(ph_scene *scene, ph_node priest)
{
    ph_vec3 at = ph_position(scene, priest);
    ph_cancel_all(scene, priest);
    ph_set_position(scene, priest, at);
}

void marks_priests_gather(ph_scene *scene, int count, float speed)
{
    while (marks_priests_count(scene) > count) {
        ph_node priest = marks_priests_at(scene, marks_priests_count(scene) - 1);
        publish(scene, MARKS_PRIEST_LEAVES, priest, 0);
        ph_remove(scene, priest);
    }
    while (marks_priests_count(scene) < count)
        publish(scene, MARKS_PRIEST_APPEARS,
                ph_take(priests_of(scene)->pool, open_spot(scene, PH_NO_NODE)), 0);
    for (int i = 0; i < count; i++) {
        ph_node priest = marks_priests_at(scene, i);
        walker_of(scene, priest)->speed = speed;
        stop(scene, priest);
        choose_goal(scene, priest, walker_of(scene, priest));
    }
}

int marks_priests_strike(ph_scene *scene, ph_vec3 point, float radius)
{
    int struck = 0;
    for (int i = 0; i < marks_priests_count(scene); i++) {
        ph_node priest = marks_priests_at(scene, i);
        /* To be kind to the player, a priest counts only if his centre is inside the ring. */
        if (!marks_reaches(point, radius, ph_position(scene, priest), 0))
            continue;
        struck++;
        stop(scene, priest);
        ph_run(scene, priest,
               ph_delay(STUNNED_SECONDS, .on_done = choose_goal, .user = walker_of(scene, priest)));
        publish(scene, MARKS_PRIEST_IS_STRUCK, priest, STUNNED_SECONDS);
    }
    return struck;
}

void marks_priests_stop(ph_scene *scene, marks_priest_change why)
{
    for (int i = 0; i < marks_priests_count(scene); i++) {
        stop(scene, marks_priests_at(scene, i));
        publish(scene, why, marks_priests_at(scene, i), 0);
    }
}

void marks_priests_report_model(ph_scene *scene, ph_report *report)
{
    for (int i = 0; i < marks_priests_count(scene); i++) {
        ph_vec3 at = ph_position(scene, marks_priests_at(scene, i));
        ph_report_number(report, "priest x", at.x);
        ph_report_number(report, "priest z", at.z);
    }
}
