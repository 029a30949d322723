/* Sends the enemies along their routes, and finds those that a strike reaches. */
#include "marks/enemies.h"

const ph_topic marks_enemy_changed = {"enemy changed"};
const ph_topic marks_pack_sent = {"pack sent"};
const ph_topic marks_shrine_reached = {"shrine reached"};

static void open_pool(ph_scene *scene, void *self)
{
    static const ph_prefab invisible = {"enemy"};
    *(ph_factory **)self =
        ph_factory_create(scene, &(ph_factory_desc){&invisible, .capacity = MARKS_MOST_ENEMIES,
                                                    .data_size = sizeof(marks_attacker)});
}

static ph_factory *pool_of(ph_scene *scene)
{
    static const ph_service pool = {sizeof(ph_factory *), open_pool};
    return *(ph_factory **)ph_service_of(scene, &pool);
}

static marks_attacker *enemy_at(ph_scene *scene, int index)
{
    ph_factory *pool = pool_of(scene);
    return ph_factory_data(pool, ph_factory_at(pool, index));
}

const marks_attacker *marks_enemies_at(ph_scene *scene, int index)
{
    return enemy_at(scene, index);
}

int marks_enemies_count(ph_scene *scene) { return ph_factory_live(pool_of(scene)); }

bool marks_enemies_have_room(ph_scene *scene)
{
    return marks_enemies_count(scene) + MARKS_LARGEST_PACK <= MARKS_MOST_ENEMIES;
}

static void publish(ph_scene *scene, marks_enemy_change change, const marks_attacker *enemy)
{
    ph_publish(scene, &marks_enemy_changed, &(marks_enemy_event){change, enemy});
}

static void arrive(ph_scene *scene, ph_node node, void *user)
{
    const marks_enemy *kind = ((marks_attacker *)user)->kind;
    publish(scene, MARKS_ENEMY_ARRIVES, user);
    ph_remove(scene, node);
    ph_publish(scene, &marks_shrine_reached, kind);
}

static void take_stride(ph_scene *scene, ph_node node, void *user)
{
    marks_attacker *self = user;
    marks_stride stride = self->stride = marks_next_stride(&self->route);
    ph_action move = ph_move_to(stride.to, .seconds = stride.seconds,
                                .on_done = stride.arrives ? arrive : take_stride, .user = self);
    ph_run(scene, node, stride.rest > 0 ? PH_SEQUENCE(ph_delay(stride.rest), move) : move);
    publish(scene, MARKS_ENEMY_STRIDES, self);
}

void marks_enemies_send(ph_scene *scene, const marks_pack *pack, float pace)
{
    for (int member = 0; member < pack->count; member++) {
        float variation = ph_random_float(ph_scene_random(scene), 0, 1);
        marks_route route = marks_plan_route(pack->kind, pace, pack->bearing,
                                             marks_pack_place(pack, member), variation);
        ph_node node = ph_take(pool_of(scene), route.start);
        marks_attacker *self = ph_factory_data(pool_of(scene), node);
        *self = (marks_attacker){node, pack->kind, route, .health = pack->kind->health};
        publish(scene, MARKS_ENEMY_APPEARS, self);
        take_stride(scene, node, self);
    }
    ph_publish(scene, &marks_pack_sent, pack);
}

static void fell(ph_scene *scene, const marks_attacker *enemy, ph_vec3 strike)
{
    ph_publish(scene, &marks_enemy_changed,
               &(marks_enemy_event){MARKS_ENEMY_IS_FELLED, enemy, strike});
    ph_remove(scene, enemy->node);
}

marks_impact marks_enemies_strike(ph_scene *scene, ph_vec3 point, float radius, int wound)
{
    marks_impact impact = {0};
    for (int i = marks_enemies_count(scene) - 1; i >= 0; i--) {
        marks_attacker *enemy = enemy_at(scene, i);
        if (!marks_reaches(point, radius, ph_position(scene, enemy->node), enemy->kind->size))
            continue;
        enemy->health -= wound;
        if (enemy->health > 0) {
            impact.wounded++;
            publish(scene, MARKS_ENEMY_IS_WOUNDED, enemy);
            continue;
        }
        impact.felled++;
        impact.points += enemy->kind->points;
        fell(scene, enemy, point);
    }
    return impact;
}

bool marks_enemies_nearest(ph_scene *scene, float range, ph_vec3 *point)
{
    float nearest = range;
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        ph_vec3 at = ph_position(scene, enemy_at(scene, i)->node);
        float distance = ph_distance(at, MARKS_SHRINE);
        if (distance < nearest) {
            nearest = distance;
            *point = at;
        }
    }
    return nearest < range;
}

void marks_enemies_stop(ph_scene *scene)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        ph_cancel_all(scene, enemy_at(scene, i)->node);
        publish(scene, MARKS_ENEMY_CELEBRATES, enemy_at(scene, i));
    }
}

void marks_enemies_clear(ph_scene *scene)
{
    for (int i = marks_enemies_count(scene) - 1; i >= 0; i--) {
        const marks_attacker *enemy = enemy_at(scene, i);
        fell(scene, enemy, ph_add(ph_position(scene, enemy->node), enemy->route.heading));
    }
}

void marks_enemies_report_model(ph_scene *scene, ph_report *report)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *enemy = enemy_at(scene, i);
        ph_report_text(report, "enemy", enemy->kind->name);
        ph_report_number(report, "x", ph_position(scene, enemy->node).x);
        ph_report_number(report, "z", ph_position(scene, enemy->node).z);
        ph_report_number(report, "elapsed", enemy->route.elapsed);
        ph_report_int(report, "health", enemy->health);
    }
}
