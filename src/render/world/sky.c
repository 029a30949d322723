#include "render/world/sky.h"

void ph_sky_free(ph_sky *sky)
{
    ph_gl.DeleteTextures(1, &sky->box);
    ph_gl.DeleteTextures(1, &sky->clouds);
}

void ph_sky_make(ph_sky *sky, const ph_landscape *landscape)
{
    (void)sky;
    (void)landscape;
}

void ph_sky_draw(const ph_sky *sky, ph_drawing *d, const ph_view *view)
{
    ph_gpu_look(&d->gpu, view);
    d->gpu.uniforms.passage = ph_view_passage(view, NULL);
    ph_gpu_bind(PH_UNIT_CUBE, sky->box);
    ph_gpu_add_quad(&d->gpu, &(ph_quad){.across = {1, 0, 0}, .up = {0, 1, 0}});
    ph_gpu_draw_quads(&d->gpu, sky->box ? PH_DRAW_SKY_BOX : PH_DRAW_SKY, PH_SOLID);
}
