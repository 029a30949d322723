/* Loads and draws the sky. */
#include "render/world/sky.h"

#include "stage/files/files.h"

#include <playhouse/random.h>

#include <stdlib.h>

enum { STARS = 1100 };

#define DISTANCE 1500.0F

void ph_sky_free(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    ph_gl.DeleteTextures(1, &sky->clouds);
}

static ph_vec3 middle_row_color(const ph_image *face)
{
    const uint8_t *pixel = face->pixels + (size_t)(face->height / 2 * face->width) * 4;
    ph_vec3 sum = {0, 0, 0};
    for (int x = 0; x < face->width; x++, pixel += 4)
        sum = ph_add(sum, ph_v3(pixel[0], pixel[1], pixel[2]));
    return ph_times(sum, 1 / (255 * (float)face->width));
}

static bool make_box(ph_sky *sky, const ph_landscape *landscape)
{
    static const float of_horizon[PH_SKY_FACES] = {0.25F, 0.25F, 0, 0, 0.25F, 0.25F};
    ph_gl.GenTextures(1, &sky->box);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_image face = {0};
    for (int i = 0; i < PH_SKY_FACES; i++) {
        if (!ph_sky_face_read(landscape, i, &face))
            return false;
        ph_gl.TexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)i, 0, GL_RGBA8, face.width,
                         face.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, face.pixels);
        sky->haze = ph_add(sky->haze, ph_times(middle_row_color(&face), of_horizon[i]));
        free(face.pixels);
    }
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    ph_gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return true;
}

static void drop_box(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    sky->box = 0;
    sky->haze = ph_v3(0, 0, 0);
}

void ph_sky_make(ph_sky *sky, const ph_landscape *landscape)
{
    drop_box(sky);
    if (landscape->sky_folder && !make_box(sky, landscape))
        drop_box(sky);
}

/* Adds a disc in a direction from the eye. Its radius is in radians. */
static void add_disc(ph_drawing *d, const ph_render_view *view, ph_vec3 way, float radius,
                     float softness, ph_color color)
{
    ph_bound bound = {ph_add(view->eye, ph_times(way, DISTANCE)), radius * DISTANCE};
    if (!ph_view_sees(view, bound))
        return;
    /* Parallel to the screen and scaled by its depth, it looks round even near the screen's edge.
     */
    bound.radius *= ph_dot(way, view->forward);
    float opacity = (float)(color & 0xFFU) / 255;
    ph_vec3 rgb = ph_times(ph_color_rgb(color), opacity);
    ph_gpu_add_quad(&d->gpu, &(ph_quad){.center = bound.center,
                                        .across = ph_times(view->right, bound.radius),
                                        .softness = softness,
                                        .up = ph_times(view->up, bound.radius),
                                        .data = {rgb.x, rgb.y, rgb.z, opacity}});
}

static void add_stars(ph_drawing *d, const ph_render_view *view, float clearness)
{
    ph_random random = ph_random_seeded(5);
    for (int i = 0; i < (int)(STARS * d->tier->node_detail); i++) {
        ph_vec3 way = ph_random_direction(&random);
        way.y = fabsf(way.y);
        float rank = 1 / sqrtf(1 + (float)i / 40); /* the first are the brightest */
        float opacity = ph_min(0.2F + 1.6F * rank, 1) * ph_smoothstep(0.04F, 0.25F, way.y);
        add_disc(d, view, way, ph_max(0.0036F * rank, 1.1F / d->view.focal), 0.8F,
                 ph_color_fade(i % 4 ? PH_RGB(0xD8E6FF) : PH_RGB(0xFFE6BC), opacity * clearness));
    }
}

static void add_moon(ph_drawing *d, const ph_render_view *view, ph_vec3 way)
{
    static const ph_vec3 craters[] = {{-0.3F, 0.3F, 0.3F},
                                      {0.36F, -0.1F, 0.2F},
                                      {-0.1F, -0.5F, 0.16F},
                                      {0.25F, 0.52F, 0.11F}}; /* x, y and radius */
    const float radius = 0.046F;
    add_disc(d, view, way, radius * 1.9F, 1, 0xBCD0FF90);
    add_disc(d, view, way, radius, 0.04F, PH_RGB(0xF4F4E4));
    ph_vec3 right = ph_normalize(ph_cross(way, ph_v3(0, 1, 0)));
    ph_vec3 up = ph_cross(right, way);
    for (const ph_vec3 *crater = craters; crater < craters + PH_COUNT(craters); crater++) {
        ph_vec3 off = ph_add(ph_times(right, crater->x), ph_times(up, crater->y));
        add_disc(d, view, ph_add(way, ph_times(off, radius * 0.9F)), radius * crater->z, 0.2F,
                 PH_RGB(0xD0D6DC));
    }
}

static void draw_sun_or_moon(ph_drawing *d, const ph_render_view *view)
{
    const ph_uniforms *u = &d->gpu.uniforms;
    if (d->terrain->landscape.daylight == PH_MIDNIGHT) {
        add_stars(d, view, u->fog.z < 1 ? 1 : 1 - ph_min(u->fog.y * 25, 1));
        add_moon(d, view, u->light.sun_spot);
    } else {
        add_disc(d, view, u->light.sun_spot, 0.034F, 0.2F, PH_RGB(0xFFFEF2));
    }
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_PARTICLES, PH_BLENDED);
}

static void add_cell(ph_drawing *d, const ph_render_view *view, ph_area cell)
{
    const ph_target screen = {.width = view->width, .height = view->height};
    ph_gpu_add_copy(&d->gpu, &screen, cell, &screen, cell);
}

/* The gradient is worked out at the corners of cells, which are smaller round the sun. They lie on
 * one grid, however the view is narrowed, so that the tiles of a refined background fit together.
 * A software driver is quickest when their side is a power of two. */
static void add_cells(ph_drawing *d, const ph_render_view *view, ph_area area, bool sunny)
{
    const float widest = 0.1F; /* radians */
    int side = view->reflected ? 32 : 16;
    while (side < 512 && (float)(2 * side) < widest * view->focal * ph_max(view->setback, 1))
        side *= 2;
    ph_vec3 sun = ph_add(view->eye, ph_times(d->gpu.uniforms.light.sun_spot, DISTANCE));
    ph_transform box = {ph_times(view->right, 0.15F * DISTANCE),
                        ph_times(view->up, 0.15F * DISTANCE), .origin = sun};
    ph_area halo = {0};
    if (sunny && !view->reflected)
        ph_view_cover(view, &box, &halo);
    for (int y = area.y - (view->y + area.y + side) % side; y < area.y + area.height; y += side)
        for (int x = area.x - (view->x + area.x + side) % side; x < area.x + area.width;
             x += side) {
            int cuts = ph_area_within(halo, (ph_area){x, y, side, side}).width > 0 ? 2 : 1;
            int part = side / cuts;
            for (int i = 0; i < cuts * cuts; i++)
                add_cell(d, view, (ph_area){x + i % cuts * part, y + i / cuts * part, part, part});
        }
}

ph_shader ph_sky_shader(const ph_sky *sky, const ph_drawing *d)
{
    if (sky->box)
        return PH_DRAW_SKY_BOX;
    return d->terrain->landscape.weather == PH_FAIR ? PH_DRAW_SKY : PH_DRAW_GREY_SKY;
}

void ph_sky_draw(const ph_sky *sky, ph_drawing *d, const ph_render_view *view, ph_area area,
                 ph_blend_mode blend_mode)
{
    ph_gpu_look(&d->gpu, view);
    d->gpu.uniforms.reprojection = ph_view_reprojection(view, NULL);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_shader shader = ph_sky_shader(sky, d);
    add_cells(d, view, area, shader == PH_DRAW_SKY);
    ph_gpu_draw_quads(&d->gpu, shader, blend_mode);
    if (shader == PH_DRAW_SKY && !view->parallel)
        draw_sun_or_moon(d, view);
}
