/* A character walks, falls and jumps among colliders (Unity's CharacterController, Godot's
 * move_and_slide). It slides along walls, climbs steps and slopes, rides what it stands on, and is
 * pushed by what moves into it. It never passes through anything, however fast it goes.
 *
 *     static const ph_prefab body = {.position = {0, 1, 0}, .mesh = &ph_capsule,
 *                                    .collider = {PH_CAPSULE, .character = true}};
 *     game->hero = (ph_character){ph_spawn(scene, &body)};
 *
 * Then, once in each tick:
 *
 *     if (ph_pressed(scene, "jump"))
 *         ph_jump(&game->hero, 1.5F);
 *     ph_move_character(scene, &game->hero, ph_times(ph_ground_movement(scene), 5));
 */
#ifndef PLAYHOUSE_CHARACTER_H
#define PLAYHOUSE_CHARACTER_H

#include <playhouse/pick.h>

/* A plain struct that the game keeps. Zero means the default. */
typedef struct ph_character {
    ph_node node;         /* has no parent, and a capsule or a sphere as its collider */
    float step_height;    /* the highest step that it walks up; default 0.35, negative for none */
    float max_slope;      /* the steepest ground, in degrees; default 46, at most 85 */
    float gravity;        /* in units a second squared; default 25, negative for none */
    float coyote_seconds; /* how long after walking off an edge it can still jump */
    ph_filter filter;     /* what stops it; its `ignore` is always the character itself */

    /* How fast it rises, or falls if negative. Set it for a spring, or to cut a jump short. */
    float vertical_speed;

    /* What the latest move found. Check `found`: `ground.found` says that it is standing. */
    ph_hit ground, wall, ceiling;
    ph_vec3 velocity; /* how it really moved, without what platforms and pushes added */
    bool crushed;     /* something is pushing into it, and there is no way out */

    /* Only for the kit. */
    struct {
        ph_vec3 position, ride_velocity;
        ph_transform ground_transform;
        float jump_seconds_left;
    } last;
} ph_character;

/* Moves it for one tick. `velocity` is where it wants to go, in units a second. Its y is usually 0;
 * it is added to `vertical_speed`, for ladders and flying. Use ph_teleport to put it elsewhere. */
void ph_move_character(ph_scene *scene, ph_character *character, ph_vec3 velocity);

/* Starts a jump of this height. Returns false, and does nothing, if it has no ground to jump from.
 * In the air it keeps the horizontal speed of the platform that it left. */
bool ph_jump(ph_character *character, float height);

#endif
