/* Draws ambient occlusion and bloom. */
#include "render/post_effects.h"

#include "render/lighting.h"

void ph_add_ambient_occlusion(ph_drawing *d)
{
    ph_area whole = ph_target_area(d->canvas);
    if (!(d->gpu.features & PH_WITH_DAYLIGHT))
        return;
    ph_target_copy_depth(d->canvas, &d->background);
    ph_target_enter(&d->scratch);
    ph_target_read(&d->background);
    d->gpu.uniforms.reprojection = ph_view_reprojection(&d->view, NULL);
    ph_gpu_add_copy(&d->gpu, &d->background, whole, &d->scratch, whole);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_OCCLUSION, PH_OVERWRITE_COLOR);

    ph_target_enter(d->canvas);
    ph_target_read(&d->scratch);
    d->gpu.uniforms.draw.x = 2.0F / 3; /* averages 3 x 3 pixels */
    ph_gpu_add_copy(&d->gpu, &d->scratch, whole, d->canvas, whole);
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_SHRUNK_COPY, PH_MULTIPLIED);
}

void ph_add_bloom(ph_target *bloom, ph_drawing *d)
{
    enum { HEIGHT = 256 };
    ph_target *picture = &d->background;
    int width =
        (int)ph_clamp((float)(HEIGHT * picture->width) / (float)picture->height, 1, 4 * HEIGHT);
    if (!(d->gpu.features & PH_WITH_DAYLIGHT) ||
        !ph_target_fit(bloom, PH_MIPMAPPED_TARGET, width, HEIGHT))
        return;
    /* The eye adapts, so less is needed to dazzle it at night. */
    d->gpu.uniforms.draw.x =
        ph_lerp(0.35F, 0.9F, ph_min(ph_brightness_of_day(&d->gpu.uniforms.light), 1));
    ph_target_enter(bloom);
    ph_target_read(picture);
    ph_gpu_add_copy(&d->gpu, picture, ph_target_area(picture), bloom, ph_target_area(bloom));
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_BRIGHT_PARTS, PH_OVERWRITE_COLOR);
    ph_target_enter(picture);
    ph_gpu_bind(PH_UNIT_PICTURE, bloom->color);
    ph_gl.GenerateMipmap(GL_TEXTURE_2D);
    ph_gpu_add_copy(&d->gpu, bloom, ph_target_area(bloom), picture, ph_target_area(picture));
    ph_gpu_draw_quads(&d->gpu, PH_DRAW_BLOOM, PH_SCREENED);
}
