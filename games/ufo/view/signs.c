/* Paints what a player must know about each disc, over the field. */
#include "ufo/view/signs.h"

#include "ufo/behaviours.h"
#include "ufo/flight.h"
#include "ufo/view/display.h"

/* A ring of the model, as dots. It is an oval where the field is squeezed. */
static void paint_dots(ph_ui *ui, const ufo_layout *layout, ph_vec3 center, float radius,
                       ph_color color)
{
    int count = 8 + (int)(5 * radius);
    for (int i = 0; i < count; i++) {
        float angle = 2 * PH_PI * (float)i / (float)count;
        ph_vec3 dot = ph_add(center, ph_v3(radius * ph_cos(angle), radius * ph_sin(angle), 0));
        ph_vec2 at;
        if (ph_ui_project(ui, ufo_drawn(layout, dot), &at)) {
            ph_paint_circle(ui, at, 4.5F, ph_color_fade(PH_NIGHT, 0.5F));
            ph_paint_circle(ui, at, 3, color);
        }
    }
}

static void paint_disc_signs(ph_ui *ui, const ufo_display *display, const ufo_flyer *flyer)
{
    static const char *const hints[UFO_BEHAVIOURS] = {
        NULL,     "shielded", "splitter", "blinker", "bomb", "golden",    "abductor",
        "leader", "ghost",    "gunner",   "missile", NULL,   "weak_point"};
    const ufo_layout *layout = &display->layout;
    const ufo_disc *disc = flyer->launch.disc;
    ph_vec3 drawn = ph_world_position(layout->scene, ufo_hull_of(display, flyer));
    ph_vec3 center = ph_position(layout->scene, flyer->node);
    ph_vec2 at;
    if (flyer->closed || !ph_ui_project(ui, drawn, &at))
        return;
    float radius = 0.72F * ufo_drawn_size(layout, flyer) *
                   ph_camera_zoom(&layout->camera, ph_ui_size(ui), drawn);
    float used = ufo_time_used(flyer);
    bool urgent = disc->behaviour == UFO_MISSILE || disc->behaviour == UFO_WEAK_POINT;
    if (disc->health > 1)
        ph_paint_ring(ui, at, radius, 4, (float)flyer->health / (float)disc->health, PH_GOOD);
    else if (urgent || (ufo_waits(&flyer->launch) && used > 0.4F && !ufo_is_decoy(disc)))
        ph_paint_ring(ui, at, radius, 4, 1 - used, used > 0.7F ? PH_BAD : PH_GOLD);
    if (disc->behaviour == UFO_BOMB)
        paint_dots(ui, layout, center, disc->reach, PH_BAD);
    if (disc->behaviour == UFO_BLINKER && flyer->warned_at && !flyer->leader)
        paint_dots(ui, layout, ph_add(center, flyer->jump), flyer->launch.size / 2, PH_GOLD);
    if (hints[disc->behaviour] && ph_same_node(display->first_seen[disc->behaviour], flyer->node)) {
        const char *hint = ph_tr(ui, ph_print(ui, "ufo.hint.%s", hints[disc->behaviour]));
        float half = ph_text_width(ui, hint, PH_BODY) / 2 + 8;
        ph_paint_text(ui, ph_v2(ph_clamp(at.x, half, ph_ui_size(ui).x - half), at.y - radius - 18),
                      hint, &(ph_text_style){.outlined = true});
    }
}

/* A glow along the edges of the window. */
static void paint_frame(ph_ui *ui, ph_color color, float strength)
{
    ph_vec2 size = ph_ui_size(ui);
    color = ph_color_fade(color, 0.14F * strength);
    for (int i = 1; strength > 0 && i <= 4; i++) {
        float width = 5.0F * (float)i;
        for (int side = 0; side < 2; side++) {
            ph_paint_rect(ui, (ph_rect){side ? size.x - width : 0, 0, width, size.y}, 0, color);
            ph_paint_rect(ui, (ph_rect){0, side ? size.y - width : 0, size.x, width}, 0, color);
        }
    }
}

void ufo_paint_signs(ph_scene *scene, ph_ui *ui, const ufo_run *run)
{
    const ufo_display *display = ufo_display_of(scene);
    for (int i = 0; i < ufo_flying(run->discs); i++)
        paint_disc_signs(ui, display, ufo_flyer_at(run->discs, i));
    paint_frame(ui, PH_GOLD, ph_min((float)run->discs->slowed / 30, 1));
    if (run->rules->play.lives > 0)
        paint_frame(ui, PH_RGB(0xFF3020), display->hurt);
}
