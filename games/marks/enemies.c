/* Sends the enemies along their routes, uses their traits, and wounds them. */
#include "marks/enemies.h"

#define DAZED_SECONDS 3.4F
#define SHIELD_RANGE 2.4F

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

marks_field *marks_field_of(ph_scene *scene)
{
    static const ph_service field = {sizeof(marks_field)};
    return ph_service_of(scene, &field);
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

static ph_callback take_stride;

static void spawn(ph_scene *scene, marks_attacker enemy, ph_vec3 at)
{
    enemy.node = ph_take(pool_of(scene), at);
    marks_attacker *self = ph_factory_data(pool_of(scene), enemy.node);
    if (!self)
        return;
    *self = enemy;
    self->health = enemy.kind->health;
    publish(scene, MARKS_ENEMY_APPEARS, self);
    take_stride(scene, enemy.node, self);
}

/* ---- Traits ---- */

static void summon(ph_scene *scene, const marks_attacker *lord)
{
    if (lord->kind->followers.count == 0 || !marks_enemies_have_room(scene))
        return;
    const marks_enemy *kind =
        marks_draw_kind(lord->rules, &lord->kind->followers, ph_scene_random(scene));
    /* They go ahead of it, so near the shrine there would be no time to strike them. */
    if (kind->trait == MARKS_SUMMONS ||
        lord->route.length - lord->route.elapsed * lord->route.speed < 7)
        return;
    for (int side = -1; side <= 1; side++) {
        marks_route route = marks_hand_over(lord->route, kind, lord->pace);
        route.drift = ph_times(marks_side_of(&route), 2 * (float)side);
        route.aside = 0.8F * (float)side;
        spawn(scene, (marks_attacker){.rules = lord->rules, kind, route, .pace = lord->pace},
              ph_position(scene, lord->node));
    }
}

/* Each one near it gains 1 health, up to 1 more than its kind has. Healers gain none. */
static void heal(ph_scene *scene, ph_vec3 at)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        marks_attacker *other = enemy_at(scene, i);
        if (other->kind->trait != MARKS_HEALS && other->health <= other->kind->health &&
            ph_distance(at, ph_position(scene, other->node)) < MARKS_HEALING_RANGE) {
            other->health++;
            publish(scene, MARKS_ENEMY_IS_HEALED, other);
        }
    }
}

/* Jumps out of a mark that is about to strike. It is then dazed, which is the time to hit it. */
static bool dodge(ph_scene *scene, marks_attacker *self, ph_vec3 at)
{
    const marks_field *field = marks_field_of(scene);
    for (int i = 0; i < ph_factory_live(field->marks); i++) {
        ph_node mark = ph_factory_at(field->marks, i);
        ph_vec3 center = ph_position(scene, mark), side = marks_side_of(&self->route);
        if (ph_time_left(field->marks, mark) > 0.75F ||
            !marks_reaches(center, field->reach + 0.5F, at, 1))
            continue;
        float off = ph_dot(ph_sub(at, center), side),
              clear = field->reach + 0.4F + 0.5F * self->kind->size;
        ph_vec3 jump = ph_times(side, (off < 0 ? -clear : clear) - off);
        /* With no room to jump, as on a bridge, it is caught. */
        if (marks_is_blocked(field->map, ph_add(at, jump)))
            continue;
        self->route.drift = ph_add(self->route.drift, jump);
        self->stride = (marks_stride){ph_add(at, jump), 0, 0.25F, 0.25F};
        return true;
    }
    return false;
}

static void use_trait(ph_scene *scene, marks_attacker *self, ph_vec3 at)
{
    static const float periods[] = {
        [MARKS_HEALS] = 2.2F, [MARKS_BURROWS] = MARKS_BURROW_SECONDS, [MARKS_SUMMONS] = 4};
    marks_trait trait = self->kind->trait;
    if (periods[trait] == 0 || self->clock < periods[trait])
        return;
    self->clock = 0;
    if (trait == MARKS_HEALS)
        heal(scene, at);
    else if (trait == MARKS_BURROWS)
        self->buried = !self->buried;
    else
        summon(scene, self);
    publish(scene, MARKS_ENEMY_USES_TRAIT, self);
}

/* ---- Walking ---- */

/* Marks pull it off its route. When none does, it goes back. */
static void drift(ph_scene *scene, marks_attacker *self, ph_vec3 at)
{
    const marks_field *field = marks_field_of(scene);
    marks_route *route = &self->route;
    bool can_be_pulled = field->pull > 0 && self->kind->look < MARKS_LORD && !self->buried;
    for (int i = 0; can_be_pulled && i < ph_factory_live(field->marks); i++) {
        ph_vec3 way = ph_sub(ph_position(scene, ph_factory_at(field->marks, i)), at);
        ph_vec3 step =
            ph_times(ph_normalize(way), ph_min(field->pull * route->beat, ph_length(way)));
        if (ph_length(way) < 1.7F * field->reach &&
            !marks_is_blocked(field->map, ph_add(at, step))) {
            route->drift = ph_add(route->drift, step);
            return;
        }
    }
    route->drift = ph_times(route->drift, ph_max(1 - 0.7F * route->beat, 0));
}

static marks_stride plan_stride(ph_scene *scene, marks_attacker *self, ph_vec3 at)
{
    if (self->dazed && self->clock < DAZED_SECONDS)
        return (marks_stride){at, 0.3F, 0.05F, 0.35F};
    if (self->dazed)
        self->clock = 0;
    self->dazed = false;
    if (self->kind->trait == MARKS_DODGES && self->clock > 1 && dodge(scene, self, at)) {
        self->clock = 0;
        self->dazed = true;
        publish(scene, MARKS_ENEMY_USES_TRAIT, self);
        return self->stride;
    }
    use_trait(scene, self, at);
    drift(scene, self, at);
    marks_stride stride = marks_next_stride(&self->route);
    bool wades = self->route.lane && marks_ground_at(marks_field_of(scene)->map, at) == MARKS_FORD;
    if (wades || self->frozen_until > ph_scene_time(scene))
        return (marks_stride){stride.to, 2 * stride.rest, 2 * stride.seconds,
                              2 * stride.total_seconds, stride.arrives};
    return stride;
}

static void take_stride(ph_scene *scene, ph_node node, void *user)
{
    marks_attacker *self = user;
    marks_stride stride = self->stride = plan_stride(scene, self, ph_position(scene, node));
    self->clock += stride.total_seconds;
    ph_action move = ph_move_to(stride.to, .seconds = stride.seconds,
                                .on_done = stride.arrives ? arrive : take_stride, .user = self);
    ph_run(scene, node, stride.rest > 0 ? PH_SEQUENCE(ph_delay(stride.rest), move) : move);
    publish(scene, MARKS_ENEMY_STRIDES, self);
}

static void send(ph_scene *scene, marks_attacker enemy, const marks_pack *pack, ph_vec3 place,
                 int member)
{
    const marks_map *map = marks_field_of(scene)->map;
    float variation = ph_random_float(ph_scene_random(scene), 0, 1);
    if (map->gate_count == 0) {
        enemy.route = marks_plan_route(enemy.kind, enemy.pace, pack->bearing, place, variation);
        spawn(scene, enemy, enemy.route.start);
        return;
    }
    const marks_lane *lane = &map->lanes[pack->gate][pack->head ? pack->count % 2 : member % 2];
    enemy.route = marks_plan_lane(enemy.kind, enemy.pace, lane, place, variation);
    spawn(scene, enemy, lane->points[0]);
}

void marks_enemies_send(ph_scene *scene, const marks_rules *rules, const marks_pack *pack,
                        float pace)
{
    if (pack->head)
        send(scene, (marks_attacker){.rules = rules, pack->head, .pace = pace}, pack,
             ph_v3(0, 0, pack->head->trait == MARKS_HEALS ? -0.8F : 2.6F), 0);
    for (int member = 0; member < pack->count; member++)
        send(scene, (marks_attacker){.rules = rules, pack->kind, .pace = pace}, pack,
             marks_pack_place(pack, member), member);
    ph_publish(scene, &marks_pack_sent, pack);
}

/* ---- Wounds ---- */

static void fell(ph_scene *scene, const marks_attacker *enemy, ph_vec3 strike)
{
    ph_publish(scene, &marks_enemy_changed,
               &(marks_enemy_event){MARKS_ENEMY_IS_FELLED, enemy, strike});
    ph_remove(scene, enemy->node);
}

static void change_phase(ph_scene *scene, marks_attacker *enemy)
{
    enemy->kind = marks_draw_kind(enemy->rules, &enemy->kind->becomes, ph_scene_random(scene));
    enemy->route = marks_hand_over(enemy->route, enemy->kind, enemy->pace);
    enemy->health = enemy->kind->health;
    enemy->phase++;
    enemy->dazed = false;
    enemy->clock = 0;
    publish(scene, MARKS_ENEMY_CHANGES_PHASE, enemy);
}

static void wound(ph_scene *scene, marks_attacker *enemy, const marks_hit *hit, int depth,
                  marks_impact *impact)
{
    bool brittle = !hit->aimed && enemy->frozen_until > ph_scene_time(scene);
    enemy->health -= brittle ? 2 * depth : depth;
    enemy->last_hit = ph_scene_time(scene);
    if (enemy->health > 0) {
        impact->wounded++;
        publish(scene, MARKS_ENEMY_IS_WOUNDED, enemy);
        return;
    }
    impact->points += enemy->kind->points;
    if (enemy->kind->becomes.count > 0) {
        impact->wounded++;
        change_phase(scene, enemy);
        return;
    }
    impact->felled++;
    fell(scene, enemy, hit->point);
}

/* A shield stops a strike that lands in front of it, for its bearer and for all near him. */
static bool is_shielded(ph_scene *scene, ph_vec3 at, ph_vec3 strike)
{
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        const marks_attacker *bearer = enemy_at(scene, i);
        if (bearer->kind->trait != MARKS_SHIELDS)
            continue;
        ph_vec3 shield = ph_position(scene, bearer->node);
        if (ph_distance(shield, at) < SHIELD_RANGE &&
            ph_dot(ph_sub(strike, shield), bearer->route.heading) > 0) {
            publish(scene, MARKS_ENEMY_IS_SHIELDED, bearer);
            return true;
        }
    }
    return false;
}

marks_impact marks_enemies_strike(ph_scene *scene, marks_hit hit)
{
    marks_impact impact = {0};
    for (int i = marks_enemies_count(scene) - 1; i >= 0; i--) {
        marks_attacker *enemy = enemy_at(scene, i);
        ph_vec3 at = ph_position(scene, enemy->node);
        if (enemy->buried)
            continue;
        if (hit.frost > 0 && marks_reaches(hit.point, 1.8F * hit.radius, at, 1))
            enemy->frozen_until = ph_scene_time(scene) + ph_time_from(hit.frost);
        if (!marks_reaches(hit.point, hit.radius, at, enemy->kind->size))
            continue;
        bool focused =
            hit.focus > 0 && marks_reaches(hit.point, 0.45F * hit.radius, at, enemy->kind->size);
        if (!hit.aimed || focused || !is_shielded(scene, at, hit.point))
            wound(scene, enemy, &hit, hit.wound + (focused ? hit.focus : 0), &impact);
    }
    return impact;
}

marks_impact marks_enemies_shock(ph_scene *scene, ph_vec3 *point, float range)
{
    marks_attacker *nearest = NULL;
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        marks_attacker *enemy = enemy_at(scene, i);
        float distance = ph_distance(*point, ph_position(scene, enemy->node));
        if (distance < range && !enemy->buried && enemy->last_hit != ph_scene_time(scene)) {
            range = distance;
            nearest = enemy;
        }
    }
    marks_impact impact = {0};
    if (nearest) {
        marks_hit hit = {*point};
        *point = ph_position(scene, nearest->node);
        wound(scene, nearest, &hit, 1, &impact);
    }
    return impact;
}

bool marks_enemies_nearest(ph_scene *scene, float range, ph_vec3 *point)
{
    float nearest = range;
    for (int i = 0; i < marks_enemies_count(scene); i++) {
        ph_vec3 at = ph_position(scene, enemy_at(scene, i)->node);
        float distance = marks_shrine_distance(marks_field_of(scene)->map, at);
        if (distance < nearest && !enemy_at(scene, i)->buried) {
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
