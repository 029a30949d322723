/* Puts a frame together. docs/rendering.md tells how and why. */
#include "render/renderer.h"

#include "render/lighting.h"
#include "render/particles.h"
#include "render/post_effects.h"
#include "render/shadows.h"
#include "render/warm_up.h"

#include <stdlib.h>

enum { SCRATCH_SIZE = 896 };
/* The wind's and the water's motions repeat in this many seconds, so floats stay exact enough. */
#define AMBIENT_PERIOD 2000.0

static const ph_tier tiers[] = {
    [PH_QUALITY_LOW] = {.world_samples = 3,
                        .world_shadow_size = 1536,
                        .node_shadow_size = 768,
                        .mirror_size = 400,
                        .tufts = 9000,
                        .node_detail = 1,
                        .triangle_budget = 4000,
                        .refined_tiles = 1,
                        .animation_turns = 3,
                        .vertex_edge = 0.95F},
    [PH_QUALITY_MEDIUM] = {.features = PH_WITH_MEDIUM,
                           .world_samples = 4,
                           .world_shadow_size = 2304,
                           .node_shadow_size = 1280,
                           .mirror_size = 640,
                           .tufts = 16000,
                           .node_detail = 1.5F,
                           .triangle_budget = 25000,
                           .always_smooth = true,
                           .refined_tiles = 2,
                           .animation_turns = 2,
                           .vertex_edge = 0.3F},
    [PH_QUALITY_HIGH] = {.live = true,
                         .features = PH_WITH_MEDIUM | PH_WITH_HIGH,
                         .world_shadow_size = 4096,
                         .node_shadow_size = 2048,
                         .mirror_size = 1280,
                         .tufts = 30000,
                         .node_detail = 3,
                         .triangle_budget = 1e6F},
};

struct ph_renderer {
    ph_drawing drawing;
    ph_world world;
    ph_draw_list list;
    ph_shadows shadows;
    ph_target window, canvas, bloom;
    int prepared_frames;   /* in a row */
    unsigned failed_tiers; /* a bit for each quality */
};

ph_renderer *ph_renderer_create(ph_error *error)
{
    ph_renderer *renderer = ph_alloc(1, sizeof *renderer);
    ph_models_open(&renderer->drawing.models);
    ph_gpu_open(&renderer->drawing.gpu);
    if (ph_gpu_try_shaders(&renderer->drawing.gpu, error))
        return renderer;
    ph_renderer_destroy(renderer);
    return NULL;
}

void ph_renderer_destroy(ph_renderer *renderer)
{
    if (!renderer)
        return;
    ph_drawing *d = &renderer->drawing;
    ph_world_free(&renderer->world);
    ph_draw_list_free(&renderer->list);
    ph_target_free(&renderer->shadows.map);
    ph_target_free(&renderer->canvas);
    ph_target_free(&renderer->bloom);
    ph_target_free(&d->background);
    ph_target_free(&d->scratch);
    ph_batch_free(&d->batch);
    ph_models_free(&d->models);
    ph_gpu_close(&d->gpu);
    free(renderer);
}

void ph_renderer_wait(void)
{
    /* In a browser, glFinish does not wait. */
    ph_gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    ph_gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){0});
}

/* Makes the targets that the frame needs. */
static bool fit_targets(ph_renderer *renderer, int width, int height)
{
    ph_drawing *d = &renderer->drawing;
    bool live = d->tier->live;
    if (!ph_target_fit(&renderer->canvas, live ? PH_MULTISAMPLED_TARGET : PH_CANVAS_TARGET, width,
                       height))
        return false;
    if (!live && !d->terrain)
        return true;
    int shadow_size = d->tier->node_shadow_size;
    return ph_target_fit(&d->background, live ? PH_EXACT_TARGET : PH_CANVAS_TARGET, width,
                         height) &&
           ph_target_fit(&d->scratch, PH_FILTERED_TARGET, live ? width : SCRATCH_SIZE,
                         live ? height : SCRATCH_SIZE) &&
           (!d->terrain ||
            (ph_world_fit_targets(&renderer->world, d) &&
             ph_target_fit(&renderer->shadows.map, PH_SHADOW_TARGET, shadow_size, shadow_size)));
}

/* Takes the best tier, up to the frame's, whose targets can be made. If none can, the nodes are
 * drawn without the landscape. A tier that failed is not tried again at the same window size. */
static ph_quality choose_tier(ph_renderer *renderer, const ph_frame *frame)
{
    ph_drawing *d = &renderer->drawing;
    if (renderer->window.width != frame->width || renderer->window.height != frame->height)
        renderer->failed_tiers = 0;
    ph_quality quality = frame->quality > PH_QUALITY_HIGH ? PH_QUALITY_HIGH : frame->quality;
    for (; quality >= PH_QUALITY_LOW; quality--) {
        if (renderer->failed_tiers & 1U << quality)
            continue;
        if (d->tier != &tiers[quality]) /* the targets will lose what they hold */
            renderer->world.light_key = renderer->world.view_key = 0;
        d->tier = &tiers[quality];
        if (fit_targets(renderer, frame->width, frame->height))
            return quality;
        renderer->failed_tiers |= 1U << quality;
        ph_warn("playhouse: the driver cannot make this quality's render targets at %dx%d, so it "
                "is lowered",
                frame->width, frame->height);
    }
    d->terrain = NULL;
    d->tier = &tiers[PH_QUALITY_LOW];
    fit_targets(renderer, frame->width, frame->height);
    return PH_QUALITY_LOW;
}

/* Screen shake, in pixels. */
static ph_area shaken(const ph_frame *frame)
{
    ph_vec2 shake =
        frame->reduced_motion ? ph_v2(0, 0) : ph_scene_shake(frame->scene, frame->blend);
    return (ph_area){(int)lroundf(shake.x * (float)frame->height),
                     (int)lroundf(-shake.y * (float)frame->height), frame->width, frame->height};
}

/* Sets up what stays the same for the whole frame. */
static void begin(ph_renderer *renderer, const ph_frame *frame)
{
    ph_drawing *d = &renderer->drawing;
    d->frame = frame;
    d->terrain = ph_scene_terrain(frame->scene);
    d->gpu.counts = (ph_frame_counts){.quality = choose_tier(renderer, frame)};
    renderer->window = (ph_target){.width = frame->width, .height = frame->height};
    d->canvas = renderer->canvas.frame ? &renderer->canvas : &renderer->window;

    ph_camera camera = ph_scene_shown_camera(frame->scene, frame->blend);
    d->view = ph_view_of_camera(&camera, frame->width, frame->height);
    if (d->canvas != &renderer->window && !ph_gl.embedded)
        d->view = ph_view_upside_down(&d->view);

    float seconds = frame->reduced_motion ? 0 : (float)fmod(frame->ambient_seconds, AMBIENT_PERIOD);
    float focal = d->view.focal * (d->view.parallel ? d->view.setback : 1);
    d->gpu.queue.chunk = d->terrain ? PH_SMALL_CHUNK : PH_LARGE_CHUNK;
    d->gpu.tried_new_use = false;
    d->gpu.features = d->tier->features | (d->terrain ? PH_WITH_SCENERY_SHADOWS : 0U);
    d->gpu.uniforms = (ph_uniforms){
        .light = ph_atmosphere_of(d->terrain ? &d->terrain->landscape : &(ph_landscape){0}),
        .clock = {seconds, d->tier->live ? 1 : 0, seconds / (float)AMBIENT_PERIOD},
        .screen = {1 / (float)frame->width, 1 / (float)frame->height, focal}};
    ph_gl.Disable(GL_SCISSOR_TEST);
}

/* Clips to the window here, since a software driver compiles a shader to clip a copy. */
static void copy_to_window(const ph_renderer *renderer, const ph_target *picture, ph_area place)
{
    const ph_target *window = &renderer->window;
    ph_area inside = ph_area_within(place, ph_target_area(window));
    ph_area source = {inside.x - place.x, inside.y - place.y, inside.width, inside.height};
    if (renderer->drawing.view.mirrored)
        source = (ph_area){source.x, window->height - source.y, source.width, -source.height};
    ph_target_copy(picture, source, window, inside);
}

/* Screen shake offsets the finished picture, so the cached background stays valid. */
static void show(ph_renderer *renderer)
{
    ph_drawing *d = &renderer->drawing;
    const ph_target *picture = d->canvas;
    if (d->tier->live) {
        ph_target_copy_all(d->canvas, &d->background);
        ph_add_bloom(&renderer->bloom, d);
        picture = &d->background;
    }
    copy_to_window(renderer, picture, ph_target_area(picture));
    /* The first copy fills the edges that the shifted one does not reach. */
    ph_area shake = shaken(d->frame);
    if (shake.x || shake.y)
        copy_to_window(renderer, picture, shake);
}

/* Fills the canvas with what lies behind the nodes. In a new scene each of these steps is slow, so
 * a hidden frame stops after the first that had work to do, and returns false. */
static bool draw_world(ph_renderer *renderer)
{
    enum { SLOW_STEPS = 4 };
    ph_drawing *d = &renderer->drawing;
    ph_world *world = &renderer->world;
    bool may_stop = d->frame->hidden && renderer->prepared_frames < SLOW_STEPS;
    if (d->terrain && ph_world_load(world, d) && may_stop)
        return false;
    ph_light_frame(d);
    if (ph_build_shaders(world, d) && may_stop)
        return false;
    ph_draw_list_gather(&renderer->list, d);
    if (d->terrain && ph_world_draw_sun_map(world, &renderer->list, d) && may_stop)
        return false;
    ph_shadows_prepare(&renderer->shadows, &renderer->list, d);
    if (!d->terrain) {
        ph_target_clear(d->canvas, ph_clear_color(d));
        return true;
    }
    if (ph_world_draw(world, &renderer->list, d) && may_stop)
        return false;
    ph_shadows_draw(&renderer->shadows, d);
    return true;
}

static void draw_rest(ph_renderer *renderer)
{
    ph_drawing *d = &renderer->drawing;
    ph_draw_list_draw_solid(&renderer->list, d);
    if (d->tier->live)
        ph_add_ambient_occlusion(d);
    ph_draw_list_draw_see_through(&renderer->list, d);
    ph_draw_particles(d);
    ph_warm_up_a_shader(&renderer->world, d);
    /* Chromium copies black from a target that has only been cleared. */
    if (!d->terrain && d->gpu.counts.draw_calls == 0)
        ph_target_clear(&renderer->window, ph_clear_color(d));
    else if (d->canvas != &renderer->window)
        show(renderer);
}

ph_frame_counts ph_renderer_draw(ph_renderer *renderer, const ph_frame *frame)
{
    if (frame->width <= 0 || frame->height <= 0)
        return (ph_frame_counts){0};
    ph_drawing *d = &renderer->drawing;
    begin(renderer, frame);
    d->gpu.counts.preparing = !draw_world(renderer);
    renderer->prepared_frames = d->gpu.counts.preparing ? renderer->prepared_frames + 1 : 0;
    if (!d->gpu.counts.preparing)
        draw_rest(renderer);
    ph_target_enter(&renderer->window);
    ph_gl.Disable(GL_DEPTH_TEST);
    ph_gl.Disable(GL_CULL_FACE);
    ph_gl.ActiveTexture(GL_TEXTURE0);
    ph_gl_end_queue(&d->gpu.queue);
    return d->gpu.counts;
}
