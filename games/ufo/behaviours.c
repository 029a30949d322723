/* Runs each behaviour as an action on its disc, and spreads the effects of a hit. */
#include "ufo/behaviours.h"

/* Discs of the last generation make no others, so every game comes to an end. */
enum { LAST_GENERATION = 2, BIG_HIT_TICKS = 7, NEW_PHASE_TICKS = 20 };

static const float warning = (float)UFO_WARNING_TICKS / PH_TICK_RATE;

const ph_topic ufo_disc_warned = {"disc warned"};
const ph_topic ufo_disc_acted = {"disc acted"};
const ph_topic ufo_mothership_damaged = {"mothership damaged"};

const ph_vec3 ufo_ports[UFO_PORTS] = {{-0.36F, 0, 0.22F},
                                      {0.16F, -0.11F, 0.27F},
                                      {0, 0.1F, 0.28F},
                                      {0.36F, 0, 0.22F},
                                      {-0.16F, -0.11F, 0.27F}};

/* What a disc makes if its `makes` is empty. */
static const ufo_disc small_disc = {"small",     PH_RGB(0xF7F4EA), .size = 1.7F, .speed = 6,
                                    .points = 5, .health = 1,      .damage = 1};
static const ufo_disc missile = {
    "missile",   PH_RGB(0xFF5A3C), .size = 1.5F, .speed = 5,
    .points = 5, .health = 1,      .damage = 1,  .behaviour = UFO_MISSILE};
static const ufo_disc weak_point = {
    "weak-point", PH_RGB(0x7CFF6B), .size = 1.9F, .speed = 1,
    .points = 50, .stay = 2.6F,     .health = 1,  .behaviour = UFO_WEAK_POINT};

/* ---- Making other discs ---- */

/* A random point at this depth, in that fraction of the field. It is clear of the score. */
static ph_vec3 point_in_field(const ufo_discs *discs, float fraction, float depth)
{
    ph_vec3 place = ph_random_point(ph_scene_random(discs->scene), ph_v3(-0.85F, -0.5F, 0),
                                    ph_v3(0.85F, 0.5F, 0));
    return ufo_unproject(&discs->frustum, ph_v3(place.x * fraction, place.y * fraction, depth));
}

/* Far enough away to leave time for a shot. */
static ph_vec3 way_out(const ufo_discs *discs, ph_vec3 from)
{
    enum { MOST_TRIES = 20 };
    float depth = ph_clamp(ufo_project(&discs->frustum, from).z, 20, 30);
    ph_vec3 to = from;
    for (int i = 0; i < MOST_TRIES && ph_distance(from, to) < 14; i++)
        to = point_in_field(discs, 1, depth);
    return to;
}

static ufo_launch launch_from(const ufo_flyer *maker, const ufo_disc *disc, ufo_flight flight)
{
    return (ufo_launch){disc,
                        flight,
                        disc->size,
                        disc->speed,
                        .from = maker->body.position,
                        .kinds = maker->launch.kinds};
}

/* A leader's wings slope down from it, and a bomb's guards make a ring. */
static ph_vec3 slot_beside(const ufo_disc *leader, int index)
{
    if (leader->behaviour == UFO_BOMB) {
        float angle = 2 * PH_PI * (float)index / (float)leader->count;
        return ph_v3(ph_cos(angle), ph_sin(angle), 0);
    }
    int rank = index / 2 + 1;
    return ph_v3((float)rank * (index % 2 ? 0.8F : -0.8F), (float)rank * -0.4F, 0);
}

static void make_discs(ufo_discs *discs, const ufo_flyer *maker, int count, ufo_flight flight)
{
    const ufo_disc *disc = maker->launch.disc;
    bool fires = disc->behaviour == UFO_GUNNER || disc->behaviour == UFO_MOTHERSHIP;
    for (int i = 0; i < count && maker->generation < LAST_GENERATION; i++) {
        int kind =
            ph_shares_choose(&disc->makes, ph_random_float(ph_scene_random(discs->scene), 0, 1));
        const ufo_disc *plain = fires ? &missile : &small_disc;
        ufo_launch launch =
            launch_from(maker, kind < 0 ? plain : &maker->launch.kinds[kind], flight);
        launch.to = way_out(discs, launch.from);
        /* Each is slower than the one before, so that they can be shot in turn. */
        if (flight == UFO_STRAIGHT)
            launch.speed /= 1 + 0.22F * (float)i;
        ufo_make_disc(discs, &launch, maker, slot_beside(disc, i));
    }
}

/* ---- The steps of the actions. `user` is the ufo_flyer. ---- */

static void warn(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    ufo_flyer *flyer = user;
    flyer->warned_at = flyer->age;
    if (ufo_behaviour_of(flyer) == UFO_BLINKER) {
        /* Up or down, towards the middle of the field, so that it stays in view. */
        ph_vec2 place = ufo_place_of(&ufo_discs_of(scene)->frustum, flyer->body.position);
        float aside = ph_random_float(ph_scene_random(scene), 0, 0.7F);
        ph_vec3 way = {flyer->body.position.x > 0 ? -aside : aside, place.y > 0 ? -1.0F : 1, 0};
        flyer->jump = ph_times(ph_normalize(way), flyer->launch.disc->reach);
    }
    ph_publish(scene, &ufo_disc_warned, flyer);
}

static void jump(ufo_discs *discs, ufo_flyer *flyer)
{
    flyer->launch.from = ph_add(flyer->launch.from, flyer->jump);
    flyer->launch.to = ph_add(flyer->launch.to, flyer->jump);
    flyer->body.position = ph_add(flyer->body.position, flyer->jump);
    ph_teleport(discs->scene, flyer->node, flyer->body.position);
    ufo_redirect_disc(discs, flyer);
}

static void act(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    ufo_discs *discs = ufo_discs_of(scene);
    ufo_flyer *flyer = user;
    ufo_behaviour behaviour = ufo_behaviour_of(flyer);
    int extra = behaviour == UFO_MOTHERSHIP ? ufo_phase_of(flyer) : 0;
    flyer->warned_at = 0;
    if (behaviour == UFO_BLINKER && !flyer->leader)
        jump(discs, flyer);
    else if (behaviour == UFO_GHOST)
        flyer->closed = !flyer->closed;
    else if (behaviour != UFO_BLINKER)
        make_discs(discs, flyer, flyer->launch.disc->count + extra, UFO_STRAIGHT);
    ph_publish(scene, &ufo_disc_acted, flyer);
}

/* One more in each phase. */
static void open_ports(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    ufo_discs *discs = ufo_discs_of(scene);
    ufo_flyer *ship = user;
    ufo_launch launch = launch_from(ship, &weak_point, UFO_FOLLOWING);
    ph_vec3 facing = {discs->frustum.right.x, 1, -ufo_far_side(&discs->field)};
    for (int i = 0; i <= ufo_phase_of(ship) && i < ship->health; i++) {
        ph_vec3 port = ph_mul(ufo_ports[ship->ports_opened++ % UFO_PORTS], facing);
        launch.from = ph_add(ship->body.position, ph_times(port, ship->launch.size));
        ufo_make_disc(discs, &launch, ship, port);
    }
}

static void on_launched(ph_scene *scene, const void *event, void *user)
{
    ufo_discs *discs = user;
    ufo_flyer *flyer = ph_factory_data(discs->factory, ((const ufo_flyer *)event)->node);
    const ufo_disc *disc = flyer->launch.disc;
    const ph_action turn = PH_SEQUENCE(ph_delay(disc->seconds - warning), ph_call(warn, flyer),
                                       ph_delay(warning), ph_call(act, flyer));
    switch (disc->behaviour) {
    case UFO_BLINKER:
    case UFO_GUNNER:
        flyer->acting = ph_run(scene, flyer->node, PH_FOREVER(turn));
        break;
    case UFO_GHOST:
        flyer->acting =
            ph_run(scene, flyer->node, PH_FOREVER(turn, ph_delay(1), ph_call(act, flyer)));
        break;
    case UFO_MOTHERSHIP:
        flyer->closed = true;
        flyer->acting = ph_run(
            scene, flyer->node,
            PH_SEQUENCE(ph_delay(2), PH_FOREVER(turn, ph_delay(1.7F), ph_call(open_ports, flyer),
                                                ph_delay(1.6F))));
        break;
    case UFO_BOMB:
    case UFO_LEADER:
        make_discs(discs, flyer, disc->count, UFO_FOLLOWING);
        break;
    case UFO_MISSILE:
        if (!flyer->leader)
            flyer->launch.flight = UFO_STRAIGHT;
        flyer->launch.to = point_in_field(discs, 0.8F, 9);
        break;
    default:
        break;
    }
}

/* ---- When a disc goes ---- */

/* A formation scatters. A weak point closes, since it has nothing to follow. */
static void release_followers(ph_scene *scene, const void *leader, void *user)
{
    (void)scene;
    ufo_discs *discs = user;
    for (int i = 0; ufo_behaviour_of(leader) && i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        if (flyer->leader != leader)
            continue;
        flyer->leader = NULL;
        if (ufo_behaviour_of(flyer) == UFO_WEAK_POINT)
            continue;
        flyer->clock = 0;
        flyer->launch.flight = UFO_STRAIGHT;
        flyer->launch.from = flyer->body.position;
        flyer->launch.to = way_out(discs, flyer->body.position);
        ufo_redirect_disc(discs, flyer);
    }
}

/* Depth is hard to judge, so a blast reaches all that is near across the field. */
static void blast(ufo_discs *discs, ph_vec3 center, float reach)
{
    for (int i = 0; i < ufo_flying(discs); i++) {
        ufo_flyer *flyer = ufo_flyer_at(discs, i);
        ph_vec3 at = {flyer->body.position.x, flyer->body.position.y, center.z};
        bool spared = ufo_is_decoy(flyer->launch.disc) || ufo_behaviour_of(flyer) == UFO_MOTHERSHIP;
        flyer->doomed |= !spared && ph_distance(at, center) <= reach;
    }
}

static void damage_mothership(ufo_discs *discs, ufo_flyer *ship)
{
    int phase = ufo_phase_of(ship);
    ship->health--;
    ship->doomed = ship->health <= 0;
    ufo_stop_time(discs, BIG_HIT_TICKS);
    if (!ship->doomed && ufo_phase_of(ship) > phase) {
        ship->launch.speed *= 1.25F;
        ufo_stop_time(discs, NEW_PHASE_TICKS);
        ph_publish(discs->scene, &ufo_mothership_damaged, ship);
    }
}

static void bring_down(ufo_discs *discs, const ufo_flyer *flyer)
{
    const ufo_disc *disc = flyer->launch.disc;
    switch (disc->behaviour) {
    case UFO_SPLITTER:
        /* A blast leaves no pieces. */
        make_discs(discs, flyer, flyer->doomed ? 0 : disc->count, UFO_STRAIGHT);
        break;
    case UFO_BOMB:
        blast(discs, flyer->body.position, disc->reach);
        ufo_stop_time(discs, BIG_HIT_TICKS);
        break;
    case UFO_GOLDEN:
        ufo_slow_time(discs, (int)(disc->seconds * PH_TICK_RATE));
        break;
    case UFO_LEADER:
        ufo_stop_time(discs, BIG_HIT_TICKS);
        break;
    case UFO_WEAK_POINT:
        if (flyer->leader)
            damage_mothership(discs, ph_factory_data(discs->factory, flyer->leader->node));
        break;
    case UFO_MOTHERSHIP:
        blast(discs, flyer->body.position, INFINITY);
        ufo_stop_time(discs, UFO_FINALE_TICKS);
        break;
    default:
        break;
    }
    release_followers(discs->scene, flyer, discs);
    ph_return(discs->factory, flyer->node);
}

static ufo_flyer *next_doomed(const ufo_discs *discs)
{
    for (int i = 0; i < ufo_flying(discs); i++)
        if (ufo_flyer_at(discs, i)->doomed)
            return ufo_flyer_at(discs, i);
    return NULL;
}

void ufo_strike(ufo_discs *discs, ufo_flyer *flyer, bool open_side, ufo_blow_listener *listener,
                void *user)
{
    flyer->health -= open_side && ufo_has_shield(flyer) ? 2 : 1;
    if (flyer->health > 0 && !ufo_is_decoy(flyer->launch.disc)) {
        listener(flyer, UFO_DENTED, user);
        return;
    }
    for (; flyer; flyer = next_doomed(discs)) {
        listener(flyer, flyer->doomed ? UFO_BLASTED : UFO_DOWNED, user);
        bring_down(discs, flyer);
    }
}

const ufo_flyer *ufo_mothership(const ufo_discs *discs)
{
    for (int i = 0; i < ufo_flying(discs); i++)
        if (ufo_behaviour_of(ufo_flyer_at(discs, i)) == UFO_MOTHERSHIP)
            return ufo_flyer_at(discs, i);
    return NULL;
}

static void subscribe(ph_scene *scene, void *self)
{
    (void)self;
    ph_subscribe(scene, &ufo_disc_launched, on_launched, ufo_discs_of(scene));
    ph_subscribe(scene, &ufo_disc_leaving, release_followers, ufo_discs_of(scene));
}

void ufo_open_behaviours(ph_scene *scene)
{
    static const ph_service service = {1, subscribe};
    ph_service_of(scene, &service);
}
