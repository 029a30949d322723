/* Converts between the world and the window, as a frame showed them. */
#include "shell/director/director.h"

ph_click ph_frame_click(const ph_shown_frame *frame, ph_vec2 point)
{
    ph_vec2 steady = {point.x - frame->shake.x, point.y - frame->shake.y};
    return (ph_click){ph_camera_ray(&frame->camera, frame->window, steady), frame->sight};
}

bool ph_frame_project(const ph_shown_frame *frame, ph_vec3 world, ph_vec2 *point)
{
    if (!ph_camera_project(&frame->camera, frame->window, world, point))
        return false;
    *point = ph_v2(point->x + frame->shake.x, point->y + frame->shake.y);
    return true;
}
