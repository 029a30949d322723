/* Moves bodies through the air, and bounces them. */
#include "ufo/model/physics.h"

#include "ufo/model/field.h"

/* In a dense crowd a body is tested against only this many others in a cell each tick. */
enum { MOST_NEIGHBOURS = 24 };

ufo_body ufo_body_from(const ufo_launch *launch)
{
    return (ufo_body){.position = launch->from,
                      .velocity = launch->velocity,
                      .radius = launch->size / 2,
                      .gravity = launch->gravity,
                      .wind = launch->wind};
}

static void fly(ufo_body *body, const ufo_physics *physics)
{
    ph_vec3 wind = {body->wind, 0, 0};
    ph_vec3 airflow = ph_sub(body->velocity, wind);
    float speed = ph_length(airflow);
    /* Lift turns the motion upwards but adds no speed, and dividing by the drag never reverses it.
     * So no rules can make a disc speed up without end. */
    float level = airflow.x * airflow.x + airflow.z * airflow.z;
    airflow.y += physics->lift * level * PH_TICK_SECONDS;
    airflow =
        ph_times(ph_normalize(airflow), speed / (1 + physics->drag * speed * PH_TICK_SECONDS));
    ph_vec3 velocity = ph_add(airflow, wind);
    velocity.y -= body->gravity * PH_TICK_SECONDS;
    ph_vec3 mean = ph_mix(body->velocity, velocity, 0.5F);
    body->position = ph_add(body->position, ph_times(mean, PH_TICK_SECONDS));
    body->velocity = velocity;
}

static void collide_with_ground(ufo_body *body, const ufo_physics *physics)
{
    /* A disc is far thinner than it is wide. */
    float lowest = UFO_FLOOR + body->radius / 2;
    body->bounced = false;
    if (body->position.y >= lowest || body->velocity.y >= 0)
        return;
    if (body->bounces >= physics->bounces) {
        body->down = body->position.y < UFO_FLOOR;
        return;
    }
    body->position.y = lowest;
    body->velocity.y *= -physics->bounce;
    body->bounces++;
    body->bounced = true;
}

/* As two balls, with masses in proportion to their widths. */
static void collide(ufo_body *a, ufo_body *b, float bounce)
{
    ph_vec3 apart = ph_sub(b->position, a->position);
    float reach = a->radius + b->radius;
    if (ph_dot(apart, apart) >= reach * reach)
        return;
    ph_vec3 normal = ph_normalize(apart);
    float closing = ph_dot(ph_sub(a->velocity, b->velocity), normal);
    if (closing <= 0)
        return;
    float change = closing * (1 + bounce) / reach;
    a->velocity = ph_sub(a->velocity, ph_times(normal, change * b->radius));
    b->velocity = ph_add(b->velocity, ph_times(normal, change * a->radius));
    a->bumped = b->bumped = true;
}

static unsigned bucket(int x, int y, int z)
{
    return ((unsigned)x * 0x9E3779B1U + (unsigned)y * 0x7FEB352DU + (unsigned)z * 0x846CA68BU) >>
               16U &
           (UFO_GRID_BUCKETS - 1U);
}

static int cell(float coordinate) { return (int)floorf(coordinate); }

/* Cells are twice as wide as any disc, so all that can touch one are in the eight nearest cells.
 * Each body is tested against those before it and then added, so every pair is tested once. */
static void collide_all(ufo_grid *grid, float bounce, ufo_body *const *bodies, int count)
{
    float largest = 0;
    for (int i = 0; i < count; i++)
        largest = ph_max(largest, bodies[i]->radius);
    memset(grid->first, 0, sizeof grid->first);
    for (int i = 0; i < count; i++) {
        ph_vec3 at = ph_times(bodies[i]->position, 0.25F / largest);
        int x = cell(at.x - 0.5F);
        int y = cell(at.y - 0.5F);
        int z = cell(at.z - 0.5F);
        for (int corner = 0; corner < 8; corner++) {
            int other = grid->first[bucket(x + corner % 2, y + corner / 2 % 2, z + corner / 4)];
            for (int met = 0; other && met < MOST_NEIGHBOURS; met++) {
                collide(bodies[other - 1], bodies[i], bounce);
                other = grid->next[other - 1];
            }
        }
        int16_t *first = &grid->first[bucket(cell(at.x), cell(at.y), cell(at.z))];
        grid->next[i] = *first;
        *first = (int16_t)(i + 1);
    }
}

void ufo_physics_step(ufo_grid *grid, const ufo_physics *physics, ufo_body *const *bodies,
                      int count)
{
    for (int i = 0; i < count; i++) {
        fly(bodies[i], physics);
        collide_with_ground(bodies[i], physics);
        bodies[i]->bumped = false;
    }
    if (count > 1)
        collide_all(grid, physics->bounce, bodies, count);
}
