/* The adapter to ODE. It is a service, so each scene has its own world and destroys it. */
#include "rigid.h"

#include <ode/ode.h>

#include <stdlib.h>

enum { SUBSTEPS = 3, MAX_CONTACTS = 4 };

typedef struct rigid {
    ph_node node;
    dGeomID geom;
} rigid;

typedef struct physics {
    dWorldID world;
    dSpaceID space;
    dJointGroupID contacts;
    rigid *rigids;
    int count, capacity;
    ph_time time;
} physics;

static void open_physics(ph_scene *scene, void *self)
{
    physics *p = self;
    dInitODE();
    *p = (physics){dWorldCreate(), dSimpleSpaceCreate(NULL), dJointGroupCreate(0),
                   .time = ph_scene_time(scene)};
    dWorldSetGravity(p->world, 0, -14, 0);
    dWorldSetAngularDamping(p->world, 0.005);
    dWorldSetContactSurfaceLayer(p->world, 0.001);
    dWorldSetAutoDisableFlag(p->world, 1); /* bodies at rest sleep until they are hit */
    dCreatePlane(p->space, 0, 1, 0, 0);
}

static void close_physics(ph_scene *scene, void *self)
{
    physics *p = self;
    dJointGroupDestroy(p->contacts);
    dSpaceDestroy(p->space);
    dWorldDestroy(p->world);
    dCloseODE();
    free(p->rigids);
}

static bool is_awake(dBodyID body) { return body && dBodyIsEnabled(body); }

static void add_contacts(void *self, dGeomID a, dGeomID b)
{
    physics *p = self;
    dContactGeom points[MAX_CONTACTS];
    int count = dCollide(a, b, MAX_CONTACTS, points, sizeof *points);
    for (int i = 0; i < count; i++) {
        dContact contact = {{.mode = dContactApprox1, .mu = 0.5}, points[i]};
        dJointAttach(dJointCreateContact(p->world, p->contacts, &contact), dGeomGetBody(a),
                     dGeomGetBody(b));
    }
}

static void remove_orphans(ph_scene *scene, physics *p)
{
    for (int i = p->count - 1; i >= 0; i--) {
        if (ph_exists(scene, p->rigids[i].node))
            continue;
        if (dGeomGetBody(p->rigids[i].geom))
            dBodyDestroy(dGeomGetBody(p->rigids[i].geom));
        dGeomDestroy(p->rigids[i].geom);
        p->rigids[i] = p->rigids[--p->count];
        for (int other = 0; other < p->count; other++) /* it may have held these up */
            if (dGeomGetBody(p->rigids[other].geom))
                dBodyEnable(dGeomGetBody(p->rigids[other].geom));
    }
}

static void step_physics(ph_scene *scene, void *self)
{
    physics *p = self;
    remove_orphans(scene, p);
    for (; p->time + PH_TICK / SUBSTEPS <= ph_scene_time(scene); p->time += PH_TICK / SUBSTEPS) {
        dRandSetSeed(1); /* ODE's random numbers are global, and no run may depend on the last */
        dSpaceCollide(p->space, p, add_contacts);
        dWorldQuickStep(p->world, ph_seconds(PH_TICK / SUBSTEPS));
        dJointGroupEmpty(p->contacts);
    }
    for (int i = 0; i < p->count; i++) {
        dBodyID body = dGeomGetBody(p->rigids[i].geom);
        if (!is_awake(body))
            continue;
        const dReal *at = dBodyGetPosition(body);
        const dReal *q = dBodyGetQuaternion(body); /* w comes first */
        ph_set_position(scene, p->rigids[i].node, ph_v3((float)at[0], (float)at[1], (float)at[2]));
        ph_set_rotation(scene, p->rigids[i].node,
                        (ph_quat){(float)q[1], (float)q[2], (float)q[3], (float)q[0]});
    }
}

static const ph_service physics_service = {sizeof(physics), open_physics, close_physics,
                                           .after_step = step_physics};

void rigid_add(ph_scene *scene, ph_node node, ph_shape shape, float mass, ph_vec3 velocity)
{
    ph_vec3 size = ph_scale(scene, node);
    if (!(size.x > 0 && size.y > 0 && size.z > 0) || (shape != PH_BOX && shape != PH_SPHERE)) {
        ph_warn("rigid_add: it needs a node whose scale is above 0, and a box or a sphere");
        return;
    }
    physics *p = ph_service_of(scene, &physics_service);
    dGeomID geom = shape == PH_BOX ? dCreateBox(p->space, size.x, size.y, size.z)
                                   : dCreateSphere(p->space, size.x / 2);
    if (mass > 0) {
        dMass spread;
        if (shape == PH_BOX)
            dMassSetBoxTotal(&spread, mass, size.x, size.y, size.z);
        else
            dMassSetSphereTotal(&spread, mass, size.x / 2);
        dBodyID body = dBodyCreate(p->world);
        dBodySetMass(body, &spread);
        dBodySetLinearVel(body, velocity.x, velocity.y, velocity.z);
        dGeomSetBody(geom, body);
    }
    ph_vec3 at = ph_position(scene, node);
    ph_quat q = ph_rotation(scene, node);
    dGeomSetPosition(geom, at.x, at.y, at.z);
    dGeomSetQuaternion(geom, (dQuaternion){q.w, q.x, q.y, q.z});
    PH_RESERVE(p->rigids, p->capacity, p->count + 1);
    p->rigids[p->count++] = (rigid){node, geom};
}
