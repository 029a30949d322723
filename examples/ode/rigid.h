/* Rigid bodies for a scene's nodes: a small adapter to the Open Dynamics Engine (ODE).
 *
 * After each step of the scene, ODE takes a step too, and each node is put where its body is. A
 * body is removed with its node. The ground is the plane y = 0.
 *
 * ODE does not give the same bits on every machine. So a replay of a game that uses this is sure to
 * play only in the program that recorded it. */
#ifndef EXAMPLES_ODE_RIGID_H
#define EXAMPLES_ODE_RIGID_H

#include <playhouse/node.h>

/* `shape` is PH_BOX or PH_SPHERE, as large as the node's scale. The node must have no parent.
 * With a mass of 0 it never moves. */
void rigid_add(ph_scene *scene, ph_node node, ph_shape shape, float mass, ph_vec3 velocity);

#endif
