/* Paints the arrows along the lanes, and the warning over a gate. */
#include "marks/view/gates.h"

#include "marks/view/meadow.h"

#define ARROW_PITCH 2.2F
#define WARNING_SECONDS 1.5F
#define DANGER PH_RGB(0xE8383A)

static void draw_lane(ph_scene *scene, ph_ui *ui, const marks_lane *lane, float fade)
{
    bool still = ph_director_settings(ph_scene_director(scene))->reduced_motion;
    float shift = still ? 0 : (float)fmod(ph_seconds(ph_scene_time(scene)), 1);
    for (int i = 0; (float)(i + 1) * ARROW_PITCH < lane->length; i++) {
        float along = ((float)i + shift) * ARROW_PITCH;
        ph_vec3 back = marks_lane_point(lane, along), tip = marks_lane_point(lane, along + 0.6F);
        ph_vec3 side = {0.8F * (tip.z - back.z), 0, 0.8F * (back.x - tip.x)};
        const ph_vec3 corners[] = {ph_add(back, side), tip, ph_sub(back, side)};
        marks_paint_path(scene, ui, corners, 3, 4,
                         ph_color_fade(DANGER, fade * ph_min(along / 2, 0.9F)));
    }
}

void marks_draw_lanes(ph_scene *scene, ph_ui *ui, const marks_lane *lanes, float fade)
{
    draw_lane(scene, ui, &lanes[0], fade);
    if (ph_distance(lanes[0].points[MARKS_LANE_POINTS / 2],
                    lanes[1].points[MARKS_LANE_POINTS / 2]) > 0)
        draw_lane(scene, ui, &lanes[1], fade);
}

void marks_draw_gates(ph_scene *scene, ph_ui *ui, const marks_battle *battle)
{
    ph_time now = ph_scene_time(scene);
    bool playing = ph_game_phase(scene) == PH_PLAYING;
    float fade = playing ? 3.5F - (float)ph_seconds(now - battle->began) : 1;
    for (int i = 0; fade > 0 && i < battle->gates.count; i++)
        marks_draw_lanes(scene, ui, battle->map.lanes[battle->gates.items[i].index],
                         ph_min(fade, 1));
    float left = (float)ph_seconds(battle->next_time - now) / WARNING_SECONDS;
    if (battle->map.gate_count == 0 || !playing || left <= 0 || left > 1)
        return;
    ph_vec3 gate = marks_on_ground(scene, battle->map.lanes[battle->next.gate][0].points[0]);
    ph_vec2 at;
    if (!ph_ui_project(ui, ph_add(gate, ph_v3(0, 1.8F, 0)), &at))
        return;
    ph_paint_circle(ui, at, 15, DANGER);
    ph_paint_ring(ui, at, 16, 4, 1 - left, PH_INK);
    ph_paint_text(ui, at, "!", &(ph_text_style){0});
}
