/* Works out a frame's sun, ambient light, fog and lamps. */
#include "render/lighting.h"

#include "stage/extent.h"

static ph_vec3 linear(ph_color color)
{
    ph_vec3 rgb = ph_color_rgb(color);
    return ph_v3(rgb.x * rgb.x, rgb.y * rgb.y, rgb.z * rgb.z);
}

ph_color ph_clear_color(const ph_drawing *d)
{
    ph_lighting lighting = ph_lighting_of(d->frame->scene);
    bool fogged = lighting.fog && lighting.fog_end > 0;
    return (fogged ? lighting.fog : ph_scene_background(d->frame->scene)) | 0xFFU;
}

/* The sky is further away than anything else, so thick fog hides it too. */
static void fog_sky(ph_atmosphere *light, float fog_end)
{
    float hidden = ph_smoothstep(400, 20, fog_end);
    light->horizon = light->haze;
    light->halo = ph_mix(light->halo, light->haze, 0.5F + hidden / 2);
    light->zenith = ph_mix(light->zenith, light->haze, hidden);
    light->cloud_lit = ph_mix(light->cloud_lit, light->haze, hidden);
    light->cloud_shade = ph_mix(light->cloud_shade, light->haze, hidden);
}

static void set_fog(ph_drawing *d, const ph_lighting *lighting)
{
    ph_uniforms *u = &d->gpu.uniforms;
    if (lighting->fog || !d->terrain)
        u->light.haze = ph_color_rgb(lighting->fog ? lighting->fog : ph_clear_color(d));
    if (lighting->fog_end > 0) {
        u->fog = ph_v3(d->view.setback + lighting->fog_start,
                       1.9F / (lighting->fog_end - lighting->fog_start), 1);
        fog_sky(&u->light, d->terrain ? lighting->fog_end : 0);
    } else {
        /* An orthographic camera may stand at any distance, so its haze begins beyond the target.
         */
        float start = d->view.parallel ? d->view.setback + d->view.target_distance + 30 : 30;
        u->fog = ph_v3(start, 1 / (d->terrain ? ph_haze_distance(&d->terrain->landscape) : 1),
                       d->terrain ? 0.9F : 0);
    }
    if (u->fog.z > 0)
        d->gpu.features |= PH_WITH_FOG;
}

static ph_lamp lamp_of(const ph_light *light, float fraction)
{
    ph_lamp lamp = {light->offset, 1 / light->range,
                    ph_times(linear(light->color), light->strength * fraction), .beam = 1};
    if (light->cone > 0) {
        /* The beam fades over the outer part of the cone. */
        float outer = ph_cos(ph_radians(light->cone / 2));
        float slope = 1 / ph_max((1 - outer) * 0.6F, 1e-5F);
        lamp.beam = -outer * slope;
        lamp.axis = ph_times(light->direction, slope);
    }
    return lamp;
}

/* Whether the ground's triangles, which grow away from its centre, are small beside the light. */
static bool is_soft(const ph_drawing *d, const ph_light *light)
{
    if (!d->terrain || d->tier->features & PH_WITH_MEDIUM || light->cone > 0)
        return false;
    ph_vec2 center = d->terrain->landscape.center;
    float away = ph_distance(light->offset, ph_v3(center.x, light->offset.y, center.y));
    return light->range >= ph_max(5, 0.3F * away);
}

/* Keeps the lights that look largest and brightest. Those that only just beat the best of the rest
 * are dimmed, so that none goes out suddenly. */
static void choose_lamps(ph_drawing *d)
{
    struct {
        ph_light light;
        float score;
    } best[PH_MAX_LIGHTS + 2];
    int count = 0;
    ph_vec3 target = ph_view_target(&d->view);
    ph_light light;
    for (int cursor = 0; ph_scene_next_light(d->frame->scene, d->frame->blend, &cursor, &light);) {
        if (!ph_view_sees(&d->view, (ph_bound){light.offset, light.range}))
            continue;
        float score =
            light.strength * light.range / (light.range + ph_distance(light.offset, target));
        int place = count;
        for (; place > 0 && best[place - 1].score < score; place--)
            best[place] = best[place - 1];
        best[place].light = light;
        best[place].score = score;
        count += count <= PH_MAX_LIGHTS;
    }
    bool crowded = count > PH_MAX_LIGHTS;
    d->gpu.lamp_count = count - crowded;
    d->gpu.soft_lamp_count = 0;
    int first_sharp = d->gpu.lamp_count;
    for (int i = 0; i < d->gpu.lamp_count; i++) {
        /* The best are never dimmed, even if all have the same score. */
        bool dimmed = crowded && i >= PH_MAX_LIGHTS / 2;
        float fraction =
            dimmed ? ph_min((best[i].score / best[PH_MAX_LIGHTS].score - 1) * 6, 1) : 1;
        int place = is_soft(d, &best[i].light) ? d->gpu.soft_lamp_count++ : --first_sharp;
        d->gpu.lamps[place] = lamp_of(&best[i].light, fraction);
    }
}

float ph_brightness_of_day(const ph_atmosphere *light)
{
    ph_vec3 sum = ph_add(light->skylight, ph_times(light->sunlight, 0.7F));
    return sqrtf(ph_dot(sum, ph_v3(0.3F, 0.59F, 0.11F)));
}

/* A scene that turns its light down gets a darker sky, and lightning brightens it. */
static void scale_sky(ph_atmosphere *light, float scale)
{
    ph_vec3 *colors[] = {&light->zenith, &light->horizon,   &light->halo,
                         &light->haze,   &light->cloud_lit, &light->cloud_shade};
    for (int i = 0; i < PH_COUNT(colors); i++)
        *colors[i] = ph_least(ph_times(*colors[i], scale), ph_v3(1, 1, 1));
}

void ph_light_frame(ph_drawing *d)
{
    ph_lighting lighting = ph_lighting_of(d->frame->scene);
    ph_atmosphere *light = &d->gpu.uniforms.light;
    bool aimed = !ph_is_zero(lighting.to_sun);
    if (d->terrain || aimed || lighting.sun || lighting.ambient)
        d->gpu.features |= PH_WITH_DAYLIGHT;
    else
        light->to_sun = ph_v3(1.0F / 3, 2.0F / 3, 2.0F / 3); /* as in nodes.glsl */
    if (aimed)
        light->to_sun = light->sun_spot = ph_normalize(lighting.to_sun);
    float usual = ph_brightness_of_day(light);
    if (lighting.sun)
        light->sunlight = linear(lighting.sun);
    if (lighting.ambient) {
        light->skylight = linear(lighting.ambient);
        light->bounce = ph_times(light->skylight, 0.65F);
    }
    scale_sky(light, ph_brightness_of_day(light) / usual);
    set_fog(d, &lighting);
    choose_lamps(d);
    if (d->terrain || d->gpu.lamp_count > 0)
        d->gpu.features |= PH_WITH_LAMPS;
}

unsigned ph_lamps_near(const ph_gpu *gpu, ph_bound bound)
{
    unsigned lamps = 0;
    for (int i = 0; i < gpu->lamp_count; i++) {
        const ph_lamp *lamp = &gpu->lamps[i];
        if ((ph_distance(lamp->position, bound.center) - bound.radius) * lamp->inverse_range < 1)
            lamps |= 1U << i;
    }
    return lamps;
}

void ph_light_material(const ph_drawing *d, ph_material *material, ph_bound bound, float edge)
{
    const unsigned varying = PH_WITH_SCENERY_SHADOWS | PH_WITH_NODE_SHADOWS | PH_WITH_HIGH;
    unsigned lamps = ph_lamps_near(&d->gpu, bound);
    bool per_pixel = edge > d->tier->vertex_edge && (lamps || d->gpu.features & varying);
    material->features = per_pixel ? PH_WITH_PER_PIXEL : 0;
    if (d->gpu.features & PH_WITH_FOG && edge * d->gpu.uniforms.fog.y > 0.1F)
        material->features = PH_WITH_PER_PIXEL | PH_WITH_PIXEL_FOG;
    if (material->features && lamps)
        material->features |= PH_WITH_SHARP_LAMPS;
    /* At a vertex, a lamp too many costs less than another draw call. */
    material->lamps = material->features || !lamps ? lamps : UINT32_MAX;
}
