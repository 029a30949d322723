/* The look and the motion of each kind of particle. */
#include "render/particles.h"

#include "render/world/rain.h"
#include "stage/shown.h"

/* The outlines that particles.glsl knows. */
#define ROUND 0.0F
#define SHARD 1.0F
#define SQUARE 2.0F
#define GLOW (-1.0F)

#define GRAVITY 13.0F

typedef struct particle {
    ph_drawing *d;
    const ph_burst *burst;
    float age;     /* in seconds */
    float used;    /* the fraction of its life that is over */
    ph_vec3 way;   /* a random direction */
    ph_vec3 axis;  /* another */
    ph_vec3 rolls; /* three numbers from 0 to 1 */
    ph_vec3 color;
    float opacity;
} particle;

static const ph_vec3 white = {1, 1, 1};

/* How far a speed of 1 carries in `age` against drag. */
static float coast(float age, float drag) { return (1 - expf(-drag * age)) / drag; }
static float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

static ph_vec3 position_after(const particle *p, ph_vec3 velocity, float drag, float gravity)
{
    float time = coast(p->age, drag);
    ph_vec3 at = ph_add(p->burst->position, ph_times(ph_add(velocity, p->burst->velocity), time));
    at.y -= gravity * (p->age - time) / drag;
    return at;
}

/* `shine` goes from covering what is behind, at 0, to only adding light. */
static void add(const particle *p, ph_quad quad, ph_vec3 color, float opacity, float shine)
{
    opacity *= p->opacity;
    ph_vec3 light = ph_times(color, opacity);
    memcpy(quad.data, (float[]){light.x, light.y, light.z, opacity * (1 - shine)},
           sizeof quad.data);
    float radius = ph_length(quad.across) + ph_length(quad.up);
    if (opacity > 0.004F && ph_view_sees(&p->d->view, (ph_bound){quad.center, radius}))
        ph_gpu_add_quad(&p->d->gpu, &quad);
}

static ph_quad facing(const particle *p, ph_vec3 center, float radius, float softness)
{
    return (ph_quad){.center = center,
                     .across = ph_times(p->d->view.right, radius),
                     .up = ph_times(p->d->view.up, radius),
                     .softness = softness};
}

/* From `tail` to `head`, turned to the eye. */
static ph_quad streak(const particle *p, ph_vec3 tail, ph_vec3 head, float radius, float softness)
{
    ph_vec3 ray = ph_normalize(ph_sub(head, p->d->view.eye));
    ph_vec3 along = ph_times(ph_sub(head, tail), 0.5F);
    ph_vec3 side = ph_normalize(ph_cross(along, ray));
    return (ph_quad){.center = ph_mix(tail, head, 0.5F),
                     .across = ph_times(side, radius),
                     .up = ph_add(along, ph_times(ph_cross(ray, side), radius)),
                     .softness = softness};
}

/* A flat chip that turns over, and catches the light as it does. */
static void add_chip(const particle *p, ph_vec3 at, ph_vec2 size, float shape, ph_vec3 color)
{
    ph_quat turn = ph_quat_about(p->axis, p->rolls.z * 360 + p->age * (350 + 600 * p->rolls.y));
    ph_vec3 normal = ph_rotate(turn, ph_v3(0, 0, 1));
    float lit = fabsf(ph_dot(normal, p->d->gpu.uniforms.light.to_sun));
    color = ph_mix(ph_times(color, 0.68F + 0.42F * lit), white, 0.4F * ph_smoothstep(0.9F, 1, lit));
    add(p,
        (ph_quad){.center = at,
                  .across = ph_rotate(turn, ph_v3(size.x, 0, 0)),
                  .up = ph_rotate(turn, ph_v3(0, size.y, 0)),
                  .shape = shape},
        color, 1, 0);
}

static void draw_debris(const particle *p)
{
    float speed = p->burst->speed;
    ph_vec3 velocity = ph_times(p->way, speed * (0.6F + 1.2F * p->rolls.x));
    velocity.y += speed * 0.4F;
    float size = p->burst->size * (1.35F - 0.9F * p->rolls.x) * ph_smoothstep(1, 0.65F, p->used);
    ph_vec3 hot = ph_mix(p->color, ph_v3(1, 0.96F, 0.8F), ph_smoothstep(0.08F, 0, p->age));
    add_chip(p, position_after(p, velocity, 2.4F, GRAVITY),
             ph_v2(size * (0.55F + 0.4F * p->rolls.y), size), SHARD, hot);
}

static void draw_spark(const particle *p)
{
    ph_vec3 velocity = ph_times(p->way, p->burst->speed * (0.7F + 1.1F * p->rolls.x));
    particle earlier = *p;
    earlier.age = p->age * 0.85F - ph_min(p->age * 0.4F, 0.04F);
    float radius = p->burst->size * 0.6F * (1 - p->used * p->used);
    add(p,
        streak(p, position_after(&earlier, velocity, 5, 5), position_after(p, velocity, 5, 5),
               radius, 0.5F),
        ph_mix(white, p->color, ph_smoothstep(0, 0.5F, p->used)), ph_smoothstep(1, 0.7F, p->used),
        0.25F);
}

static void draw_smoke(const particle *p)
{
    ph_vec3 velocity = ph_times(p->way, p->burst->speed * (0.8F + 1.4F * p->rolls.x));
    float radius = p->burst->size * (0.4F + 0.3F * p->rolls.y) * (0.45F + ease_out(p->used));
    float fading = (1 - p->used) * (1 - p->used);
    add(p, facing(p, position_after(p, velocity, 3.5F, -3), radius, 0.3F + 0.6F * p->used),
        ph_times(p->color, 0.9F + 0.1F * p->way.y), 0.7F * fading * ph_smoothstep(0, 0.05F, p->age),
        0);
}

static void draw_flash(const particle *p)
{
    float radius = p->burst->size / 2;
    /* In front of what was hit, and of the ground. */
    ph_vec3 at = position_after(p, ph_v3(0, 0, 0), 4, 0);
    float nearer = ph_min(radius * 0.7F / ph_distance(at, p->d->view.eye), 0.5F);
    at = ph_mix(at, p->d->view.eye, nearer);
    radius *= 1 - nearer;
    float left = 1 - p->used;
    ph_vec3 pale = ph_mix(p->color, white, 0.65F);
    add(p, facing(p, at, radius * (0.7F + 0.3F * p->used), 1), p->color, left * left, 0.45F);
    add(p, facing(p, at, radius * 0.5F * left * left, 0.45F), white, 1, 0.1F);
    ph_quad ring = facing(p, at, radius * (0.3F + 0.7F * ease_out(p->used)), 0.02F);
    ring.hollow = 1 - 0.24F * left * left - 0.02F;
    add(p, ring, pale, ph_min(left * 1.6F, 1), 0.2F);
    for (int i = 0; i < 2; i++) {
        ph_quat turn = ph_quat_about(p->d->view.forward, 40 * p->rolls.x - 20 + 90 * (float)i);
        ph_quad glint = facing(p, at, radius, 0.9F);
        glint.across = ph_times(ph_rotate(turn, glint.across), i ? 0.9F : 1.3F);
        glint.up = ph_times(ph_rotate(turn, glint.up), 0.13F * left * left * left);
        add(p, glint, white, left, 0.2F);
    }
}

static void draw_drop(const particle *p)
{
    float speed = p->burst->speed;
    ph_vec3 velocity = {p->way.x * speed * 0.45F, speed * (0.5F + 0.7F * p->rolls.x),
                        p->way.z * speed * 0.45F};
    particle earlier = *p;
    earlier.age -= 0.02F;
    float radius = p->burst->size * (0.35F + 0.4F * p->rolls.y) * ph_smoothstep(1, 0.6F, p->used);
    add(p,
        streak(p, position_after(&earlier, velocity, 0.5F, GRAVITY),
               position_after(p, velocity, 0.5F, GRAVITY), radius, 0.1F),
        ph_mix(p->color, white, p->rolls.z * 0.7F), 0.9F, 0);
}

static void draw_ripple(const particle *p)
{
    float radius = p->burst->size / 2 * (0.15F + 0.85F * ease_out(p->used));
    float left = 1 - p->used;
    /* Nearer the eye and smaller to match, it covers the same pixels but clears the surface. */
    ph_vec3 at = position_after(p, ph_v3(0, 0, 0), 1, 0);
    float nearer = ph_min((0.1F + 0.12F * radius) / ph_distance(at, p->d->view.eye), 0.5F);
    radius *= 1 - nearer;
    add(p,
        (ph_quad){.center = ph_mix(at, p->d->view.eye, nearer),
                  .across = {radius, 0, 0},
                  .up = {0, 0, radius},
                  .hollow = 0.9F - 0.18F * left,
                  .softness = 0.07F},
        p->color, 0.85F * left * ph_smoothstep(0, 0.08F, p->used), 0);
}

static void draw_confetti(const particle *p)
{
    static const ph_color colors[] = {PH_RGB(0xFF6B5E), PH_RGB(0xFFCF4A), PH_RGB(0x4FD6B0),
                                      PH_RGB(0x5AB2FF), PH_RGB(0xD08CFF), PH_RGB(0xFFF8E8)};
    float speed = p->burst->speed;
    ph_vec3 velocity = ph_times(p->way, speed * (0.5F + p->rolls.x));
    velocity.y += speed * 1.1F;
    ph_vec3 at = position_after(p, velocity, 2.6F, 5);
    float sway = ph_sin(p->age * (4 + 3 * p->rolls.y) + 6 * p->rolls.z) * ph_min(p->age, 1) * 0.3F;
    float size = p->burst->size * 0.6F * ph_smoothstep(1, 0.8F, p->used);
    ph_color chosen = colors[(int)(p->rolls.z * 997) % PH_COUNT(colors)];
    add_chip(p, ph_add(at, ph_times(p->axis, sway)), ph_v2(size, size * 0.62F), SQUARE,
             p->burst->color ? p->color : ph_color_rgb(chosen));
}

static void add_glow(const particle *p, ph_quad quad, float opacity)
{
    quad.shape = GLOW;
    add(p, quad, p->color, opacity, 0.8F);
}

static void draw_glow(const particle *p)
{
    ph_vec3 at =
        position_after(p, ph_times(p->way, p->burst->speed * (0.3F + p->rolls.x)), 0.4F, 0);
    float radius = p->burst->size * (0.5F + 0.5F * p->rolls.z) * (1 - 0.5F * p->used);
    float opacity = ph_smoothstep(0, 0.12F, p->used) * ph_smoothstep(1, 0.45F, p->used);
    add_glow(p, facing(p, at, radius, 1), opacity);
    if (p->d->tier->live) /* a wide, faint bloom */
        add(p, facing(p, at, radius * 3, 1), p->color, opacity * 0.035F, 1);
}

/* A jagged line, with forks that are jagged in turn. */
static void add_bolt(const particle *p, ph_random *random, ph_vec3 from, ph_vec3 to, int pieces,
                     float opacity)
{
    float step = ph_distance(from, to) / (float)pieces;
    float radius = p->burst->size * 0.00018F * (float)(pieces + 4);
    for (int left = pieces; left > 0; left--) {
        ph_vec3 aside = ph_times(ph_random_direction(random), left > 1 ? step * 0.7F : 0);
        ph_vec3 next = ph_add(ph_mix(from, to, 1 / (float)left), aside);
        add(p, streak(p, from, next, radius * 12, 1), p->color, opacity * 0.16F, 1);
        ph_quad core = streak(p, from, next, radius, 0.3F);
        core.shape = SQUARE;
        add(p, core, ph_mix(p->color, white, 0.8F), opacity, 0.3F);
        from = next;
        if (left > 6 && ph_random_chance(random, 0.3F))
            add_bolt(p, random, from, ph_add(ph_mix(from, to, 4 / (float)left), ph_times(aside, 5)),
                     6, opacity * 0.7F);
    }
}

static void draw_lightning(const particle *p)
{
    ph_random random = ph_random_seeded((uint64_t)(p->rolls.x * 1e6F));
    ph_vec3 foot = p->burst->position;
    float height = p->burst->size;
    ph_vec3 top = ph_add(foot, ph_times(ph_v3(p->way.x / 4, 1, p->way.z / 4), height));
    /* It strikes twice, unless the player has asked for reduced motion. */
    bool dips = !p->d->frame->reduced_motion && p->used > 0.18F && p->used < 0.34F;
    float opacity = ph_smoothstep(1, 0.4F, p->used) * (dips ? 0.3F : 1);
    add(p, facing(p, top, height * 0.6F, 1), p->color, opacity * 0.3F, 1);
    add_glow(p, facing(p, foot, height * 0.1F, 1), opacity);
    add_bolt(p, &random, top, foot, 18, opacity);
}

/* In the order of drawing, from the back. */
static const struct {
    void (*draw)(const particle *p);
    ph_particle kind;
    bool single;
} kinds[PH_PARTICLE_KINDS] = {{draw_ripple, PH_RIPPLE, true},
                              {draw_smoke, PH_SMOKE},
                              {draw_flash, PH_FLASH, true},
                              {draw_debris, PH_DEBRIS},
                              {draw_confetti, PH_CONFETTI},
                              {draw_drop, PH_SPLASH},
                              {draw_spark, PH_SPARKS},
                              {draw_glow, PH_GLOW},
                              {draw_lightning, PH_LIGHTNING, true}};

typedef struct pass {
    ph_drawing *d;
    int kind; /* its place in `kinds` */
} pass;

static void draw_burst(void *user, const ph_live_burst *live, float age)
{
    int kind = ((pass *)user)->kind;
    const ph_burst *burst = &live->burst;
    ph_color first = burst->color ? burst->color : PH_WHITE;
    particle p = {((pass *)user)->d, burst, age};
    ph_random random = ph_random_seeded(live->seed);
    for (int i = 0; i < (kinds[kind].single ? 1 : burst->count); i++) {
        p.way = ph_random_direction(&random);
        p.axis = ph_random_direction(&random);
        p.rolls = ph_random_point(&random, ph_v3(0, 0, 0), white);
        p.used = age / (burst->seconds * (kinds[kind].single ? 1 : 1 - 0.4F * p.rolls.y));
        if (p.used >= 1)
            continue;
        ph_color color = burst->end_color ? ph_color_mix(first, burst->end_color, p.used) : first;
        p.color = ph_color_rgb(color);
        p.opacity = (float)(color & 0xFFU) / 255;
        kinds[kind].draw(&p);
    }
}

/* Adds a quad, as trails.glsl reads it, from each point to the next. */
static void draw_trail(void *user, const ph_trail *trail, const ph_trail_point *points, int count)
{
    ph_drawing *d = user;
    ph_quad piece = {0};
    for (int i = 0; i < count; i++) {
        ph_vec3 at = points[i].position;
        ph_vec3 along = ph_sub(points[i + (i + 1 < count)].position, points[i - (i > 0)].position);
        float left = ph_clamp(1 - points[i].used, 0, 1);
        ph_vec3 side = ph_times(ph_normalize(ph_cross(along, ph_sub(at, d->view.eye))),
                                trail->width * (0.15F + 0.5F * left));
        ph_color color = ph_color_mix(trail->end_color, trail->color, left);
        float opacity = (float)(color & 0xFFU) / 255 * left * (2 - left);
        piece = (ph_quad){at,
                          (float)(color >> 8U),
                          piece.center,
                          piece.hollow,
                          side,
                          trail->matte ? -opacity : opacity,
                          {piece.up.x, piece.up.y, piece.up.z, piece.shape}};
        if (i > 0)
            ph_gpu_add_quad(&d->gpu, &piece);
    }
}

void ph_draw_particles(ph_drawing *d)
{
    ph_scene *scene = d->frame->scene;
    const ph_effect_hooks *hooks = ph_scene_effect_hooks(scene);
    ph_gpu_look(&d->gpu, &d->view);
    if (hooks) {
        hooks->show_trails(scene, d->frame->blend, draw_trail, d);
        ph_gpu_draw_quads(&d->gpu, PH_DRAW_TRAILS, PH_BLENDED);
    }
    int count = 0;
    const ph_live_burst *bursts = ph_scene_bursts(scene, &count);
    double now = ph_scene_shown_seconds(scene, d->frame->blend);
    for (pass each = {d}; each.kind < PH_PARTICLE_KINDS; each.kind++) {
        ph_particle kind = kinds[each.kind].kind;
        if (hooks)
            hooks->show_particles(scene, d->frame->blend, kind, draw_burst, &each);
        for (int i = 0; i < count; i++) {
            /* A burst shows in the very next frame, though that may be from before its tick. */
            float age = ph_max((float)(now - bursts[i].born), 0);
            if (bursts[i].burst.kind == kind && age < bursts[i].burst.seconds)
                draw_burst(&each, &bursts[i], age);
        }
    }
    if (d->terrain)
        ph_add_rain(d);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_PARTICLES, PH_BLENDED);
}
