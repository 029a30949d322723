#include "marks/horde.h"

#include "marks/model/route.h"
#include "marks/view/enemy.h"
#include "marks/view/meadow.h"

const ph_topic marks_shrine_reached = {"shrine reached"};

typedef struct foe {
    const marks_enemy *kind;
    marks_route route;
    ph_running moving;
    int health;
    float lean; /* degrees, to the other side at each stride */
} foe;

static void open_horde(ph_scene *scene, void *self)
{
    *(ph_factory **)self =
        ph_factory_create(scene, &(ph_factory_desc){.prefab = marks_enemy_prefabs,
                                                    .capacity = MARKS_MOST_ENEMIES,
                                                    .data_size = sizeof(foe)});
}

static ph_factory *horde_of(ph_scene *scene)
{
    static const ph_service horde = {sizeof(ph_factory *), open_horde};
    return *(ph_factory **)ph_service_of(scene, &horde);
}

int marks_horde_count(ph_scene *scene) { return ph_factory_live(horde_of(scene)); }

bool marks_horde_has_room(ph_scene *scene)
{
    return marks_horde_count(scene) + MARKS_LARGEST_PACK <= MARKS_MOST_ENEMIES;
}

static void arrive(ph_scene *scene, ph_node node, void *user)
{
    const marks_enemy *kind = ((foe *)user)->kind;
    ph_emit(scene, &(ph_burst){PH_DEBRIS, ph_position(scene, node), {0, 3, 0}, kind->color, 6});
    ph_remove(scene, node);
    ph_publish(scene, &marks_shrine_reached, kind);
}

/* The ground is looked up once a stride, so a tick costs each enemy one plain action. */
static void take_stride(ph_scene *scene, ph_node node, void *user)
{
    foe *self = user;
    marks_stride stride = marks_next_stride(&self->route);
    ph_vec3 to = marks_on_ground(scene, stride.to), way = ph_sub(to, ph_position(scene, node));
    self->lean = -self->lean;
    ph_set_rotation(scene, node,
                    ph_quat_mul(ph_quat_facing(ph_v3(way.x, 0, way.z)),
                                ph_quat_about(ph_v3(0, 0, 1), self->lean)));
    ph_action hop = ph_jump_to(to, .height = stride.height, .seconds = stride.seconds,
                               .on_done = stride.arrives ? arrive : take_stride, .user = self);
    self->moving =
        ph_run(scene, node, stride.rest > 0 ? PH_SEQUENCE(ph_delay(stride.rest), hop) : hop);
}

void marks_horde_send(ph_scene *scene, const marks_pack *pack, float pace)
{
    ph_factory *horde = horde_of(scene);
    for (int member = 0; member < pack->count; member++) {
        float quirk = ph_random_float(ph_scene_random(scene), 0, 1);
        marks_route route = marks_plan_route(pack->kind, pace, pack->bearing,
                                             marks_pack_place(pack, member), quirk);
        ph_node node = ph_take_as(horde, &marks_enemy_prefabs[pack->kind->look],
                                  marks_on_ground(scene, route.start));
        foe *self = ph_factory_data(horde, node);
        *self = (foe){pack->kind, route, .health = pack->kind->health, .lean = 5};
        marks_show_enemy(scene, node, pack->kind);
        take_stride(scene, node, self);
    }
    ph_vec3 middle = marks_field_point(pack->bearing, MARKS_FIELD_DEPTH);
    marks_show_rift(scene, marks_on_ground(scene, middle), pack->count);
}

marks_toll marks_horde_strike(ph_scene *scene, ph_vec3 point, float radius, int wound)
{
    marks_toll toll = {0};
    ph_factory *horde = horde_of(scene);
    for (int i = ph_factory_live(horde) - 1; i >= 0; i--) {
        ph_node node = ph_factory_at(horde, i);
        foe *self = ph_factory_data(horde, node);
        const marks_enemy *kind = self->kind;
        if (!marks_reaches(point, radius, ph_position(scene, node), kind->size))
            continue;
        self->health -= wound;
        if (self->health > 0) {
            toll.wounded++;
            marks_show_wound(scene, node, kind, (float)self->health / (float)kind->health);
            continue;
        }
        toll.felled++;
        toll.points += kind->points;
        marks_show_felled(scene, node, kind, point);
        ph_return(horde, node);
    }
    return toll;
}

bool marks_horde_foremost(ph_scene *scene, float range, ph_vec3 *point)
{
    ph_factory *horde = horde_of(scene);
    float nearest = range;
    for (int i = 0; i < ph_factory_live(horde); i++) {
        ph_vec3 at = ph_position(scene, ph_factory_at(horde, i));
        float distance = ph_distance(ph_v3(at.x, 0, at.z), MARKS_SHRINE);
        if (distance < nearest) {
            nearest = distance;
            *point = at;
        }
    }
    return nearest < range;
}

void marks_horde_draw_health(ph_scene *scene, ph_ui *ui)
{
    ph_factory *horde = horde_of(scene);
    for (int i = 0; i < ph_factory_live(horde); i++) {
        ph_node node = ph_factory_at(horde, i);
        const foe *self = ph_factory_data(horde, node);
        if (self->kind->look == MARKS_LORD)
            marks_draw_enemy_health(scene, ui, node,
                                    (float)self->health / (float)self->kind->health);
    }
}

void marks_horde_gloat(ph_scene *scene)
{
    ph_factory *horde = horde_of(scene);
    for (int i = 0; i < ph_factory_live(horde); i++) {
        ph_node node = ph_factory_at(horde, i);
        const foe *self = ph_factory_data(horde, node);
        ph_cancel(scene, self->moving);
        ph_run(scene, node,
               PH_FOREVER(ph_jump_to(marks_on_ground(scene, ph_position(scene, node)),
                                     .height = 0.7F, .seconds = 0.4F + 0.03F * (float)(i % 7))));
    }
}

void marks_horde_rout(ph_scene *scene)
{
    ph_factory *horde = horde_of(scene);
    for (int i = ph_factory_live(horde) - 1; i >= 0; i--) {
        ph_node node = ph_factory_at(horde, i);
        const foe *self = ph_factory_data(horde, node);
        marks_show_felled(scene, node, self->kind,
                          ph_add(ph_position(scene, node), self->route.heading));
        ph_return(horde, node);
    }
}

void marks_horde_report(ph_scene *scene, ph_report *report)
{
    ph_factory *horde = horde_of(scene);
    for (int i = 0; i < ph_factory_live(horde); i++) {
        ph_node node = ph_factory_at(horde, i);
        const foe *self = ph_factory_data(horde, node);
        ph_report_thing(report, node, self->kind->name);
        ph_report_int(report, "health", self->health);
        ph_report_end(report);
    }
}
