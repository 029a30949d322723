/* Rain and snow fill a box in front of the camera. A drop that leaves the box comes in on the other
 * side, so a few hundred look like weather everywhere, and they stay in place as the camera moves.
 */
#include "render/world/rain.h"

#include <playhouse/random.h>

#define BOX_SIDE 20.0F
#define SPLASH_SECONDS 0.4

typedef struct fall {
    int count; /* at the lowest tier */
    ph_vec3 velocity;
    float radius, streak; /* `streak` is the seconds of its path that a drop shows */
    float opacity;
} fall;

static const fall falls[] = {[PH_RAIN] = {1300, {1.5F, -15, 0.5F}, 0.007F, 0.04F, 0.45F},
                             [PH_STORM] = {1700, {7, -19, 1}, 0.008F, 0.04F, 0.45F},
                             [PH_SNOWFALL] = {2400, {0.5F, -1.3F, 0.2F}, 0.04F, 0, 0.95F}};

/* Moves a coordinate by whole sides until it is within half a side of `middle`. */
static float wrap(double place, float middle, float side)
{
    return (float)(place - side * floor((place - middle) / side + 0.5));
}

static void add_soft(ph_drawing *d, ph_quad quad, float opacity)
{
    /* A little of it shows even on the darkest night. */
    float whiteness = d->terrain->landscape.weather == PH_SNOWFALL ? 0.9F : 0.55F;
    ph_vec3 color =
        ph_times(ph_mix(d->gpu.uniforms.light.horizon, ph_v3(0.96F, 0.98F, 1), whiteness), opacity);
    memcpy(quad.data, (float[]){color.x, color.y, color.z, opacity}, sizeof quad.data);
    ph_gpu_add_quad(&d->gpu, &quad);
}

static void add_drops(ph_drawing *d, const fall *f, int count, double seconds)
{
    const ph_render_view *view = &d->view;
    float side = view->parallel ? (float)view->height / view->focal * 2 : BOX_SIDE;
    float scale = side / BOX_SIDE;
    ph_vec3 middle = view->parallel ? ph_view_target(view)
                                    : ph_add(view->eye, ph_times(view->forward, side * 0.45F));
    ph_random random = ph_random_seeded(1);
    for (int i = 0; i < count; i++) {
        ph_vec3 start = ph_random_point(&random, ph_v3(0, 0, 0), ph_v3(side, side, side));
        float pace = ph_random_float(&random, 0.75F, 1.25F) * scale;
        double gone = seconds * pace;
        if (f->streak == 0) /* a flake sways */
            start.x += 0.3F * scale * (float)sin(gone / scale * 1.3 + i);
        ph_vec3 at = {wrap(start.x + f->velocity.x * gone, middle.x, side),
                      wrap(start.y + f->velocity.y * gone, middle.y, side),
                      wrap(start.z + f->velocity.z * gone, middle.z, side)};
        float away = view->parallel ? side / 2 : ph_distance(at, view->eye);
        ph_bound bound = {at, 0.3F * scale};
        if (away < 1.5F || !ph_view_sees(view, bound))
            continue;
        /* One thinner than a pixel would flicker, so it is drawn wider and fainter. */
        float radius = ph_max(f->radius * pace, 0.9F / ph_view_zoom(view, (ph_bound){at}));
        ph_quad quad = {at, .across = ph_times(view->right, radius), .softness = 0.7F,
                        .up = ph_times(view->up, radius)};
        if (f->streak > 0) {
            quad.up = ph_times(f->velocity, f->streak * pace / 2);
            quad.across = ph_times(ph_normalize(ph_cross(quad.up, ph_sub(at, view->eye))), radius);
        }
        add_soft(d, quad, f->opacity * ph_smoothstep(1.5F, 3, away) * (1 - 0.5F * away / side));
    }
}

/* Small rings on the ground and the water, each in a new place every time. */
static void add_splashes(ph_drawing *d, int count, double seconds)
{
    const ph_render_view *view = &d->view;
    float reach = ph_clamp(view->target_distance * 0.7F, 8, 30);
    ph_vec3 middle = ph_sub(ph_view_target(view), ph_times(view->forward, reach * 0.3F));
    for (int i = 0; i < count; i++) {
        double lives = seconds / SPLASH_SECONDS + (double)i / count;
        float used = (float)(lives - floor(lives));
        ph_random random = ph_random_seeded((uint64_t)lives << 16U | (unsigned)i);
        ph_vec3 at = ph_random_point(&random, ph_v3(0, 0, 0), ph_v3(60, 0, 60));
        at = ph_v3(wrap(at.x, middle.x, 2 * reach), 0, wrap(at.z, middle.z, 2 * reach));
        at.y = ph_surface_height(d->terrain, at.x, at.z) + 0.06F;
        float radius = (0.05F + 0.22F * used) * (0.7F + reach / 30);
        if (ph_view_sees(view, (ph_bound){at, radius}))
            add_soft(d, (ph_quad){at, 0.75F, {radius, 0, 0}, 0.1F, {0, 0, radius}},
                     0.5F * (1 - used));
    }
}

void ph_add_rain(ph_drawing *d)
{
    const fall *f = &falls[d->terrain->landscape.weather];
    bool calm = d->frame->reduced_motion;
    int count = (int)((float)f->count * d->tier->node_detail * (calm ? 0.3F : 1));
    double seconds = d->frame->ambient_seconds * (calm ? 0.25 : 1);
    add_drops(d, f, count, seconds);
    if (f->streak > 0 && !calm)
        add_splashes(d, count / 12, seconds);
}
