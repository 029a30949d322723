/* Collisions: what a shape overlaps, what it hits when it moves, and what enters a trigger.
 *
 *     ph_volume shell = {PH_SPHERE, ph_position(scene, node), .size = {0.3F}};
 *     ph_hit hit = ph_sweep(scene, shell, motion, (ph_filter){.ignore = tank});
 *
 * These test the scene as it is now: every collider that the filter of pick.h lets through, and the
 * landscape's ground, trees and rocks. Water stops nothing. The ground is solid below its surface.
 * A mesh is only its triangles, so a shape that is wholly inside one does not overlap it.
 * character.h moves people through all this, and docs/collisions.md has more. */
#ifndef PLAYHOUSE_COLLIDE_H
#define PLAYHOUSE_COLLIDE_H

#include <playhouse/events.h>
#include <playhouse/pick.h>

/* A shape in the world, with no node. It may be any ph_shape but PH_MESH. */
typedef struct ph_volume {
    ph_shape shape;
    ph_vec3 center;
    ph_vec3 size;     /* as in ph_collider: the whole width, not the radius */
    ph_vec3 rotation; /* as ph_quat_euler */
} ph_volume;

/* Fills `hits` with up to `capacity` things that the volume overlaps, and returns how many. Older
 * nodes come first, and the landscape last. To get the volume out of a thing, move it by
 * `distance` along `normal`. For a mesh or the ground, that gets it out of the deepest triangle. */
int ph_overlap_all(ph_scene *scene, ph_volume volume, ph_filter filter, ph_hit *hits, int capacity);
/* The first of those. */
ph_hit ph_overlap(ph_scene *scene, ph_volume volume, ph_filter filter);

/* The first thing that the volume would hit if it moved by `motion` (a "shape cast"). `distance` is
 * how far it can go, and `point` is where the two then touch. If the volume overlaps something at
 * the start and moves deeper into it, that is a hit at distance 0. */
ph_hit ph_sweep(ph_scene *scene, ph_volume volume, ph_vec3 motion, ph_filter filter);

/* ---- Triggers: colliders that stop nothing, and report what comes into them ----
 *
 *     static const ph_prefab coin = {.tag = "coin", .collider = {PH_SPHERE, .trigger = true}};
 *
 *     static void on_enter(ph_scene *scene, const void *event, void *user)
 *     {
 *         const ph_trigger_event *touch = event;
 *         if (ph_same(touch->trigger_tag, "coin") && ph_same(touch->other_tag, "hero"))
 *             ph_remove(scene, touch->trigger);
 *     }
 *     ph_subscribe(scene, &ph_trigger_entered, on_enter, NULL);
 *
 * A trigger reports all that ph_overlap_all would find there, even walls and the ground. It skips
 * its own ancestors and descendants. Events come at the end of each step: first the exits,
 * then the entries, each with the oldest trigger first. Every entry is followed by one exit, also
 * when a node is hidden or removed. A node that a listener has just removed enters nothing more. */
typedef struct ph_trigger_event {
    ph_node trigger, other; /* in an exit, either may be gone. The landscape is no node */
    const char *trigger_tag, *other_tag; /* as in ph_hit */
} ph_trigger_event;

extern const ph_topic ph_trigger_entered, ph_trigger_exited;

#endif
