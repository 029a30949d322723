/* Answers a game's questions about its controls. Each answer is rounded to whole numbers and kept
 * in a track of the journal, so a replay holds only what its game asked for. */
#include "shell/run/controls.h"

#include "core/require.h"

/* How many whole numbers make 1. */
enum { STICK_STEPS = 100, DEGREE_STEPS = 64, WHEEL_STEPS = 120 };
/* Room for five minutes of change, so that play seldom has to allocate. */
enum { USUAL_SAMPLES = 5 * 60 * PH_TICK_RATE, USUAL_BUTTON_SAMPLES = USUAL_SAMPLES / 8 };
/* Degrees a second, with the right stick pushed all the way. */
static const ph_vec2 stick_turn = {200, 130};

/* ---- Bindings ---- */

static void add_buttons(ph_button_set *set, const char *names)
{
    static const char separators[] = " \t";
    while (names && *(names += strspn(names, separators))) {
        size_t length = strcspn(names, separators);
        int code = ph_button_code(names, length);
        if (code)
            ph_set_put(set, code, true);
        else
            ph_warn("controls: no binding or button is called \"%.*s\"", (int)length, names);
        names += length;
    }
}

static bool is_action_name(const char *name)
{
    return name && *name && strlen(name) < PH_ACTION_NAME_SIZE && !strpbrk(name, " \t\r\n");
}

static ph_bound_action *add_action(ph_controls *controls, const char *name, const char *buttons)
{
    ph_bound_action *action = &controls->actions[controls->action_count++];
    ph_format(action->name, sizeof action->name, "%s", name);
    add_buttons(&action->buttons, buttons);
    for (int i = 0; i < PH_COUNT(action->buttons.bits); i++)
        controls->claimed.bits[i] |= action->buttons.bits[i];
    return action;
}

static void bind_all(ph_scene *scene, void *self)
{
    ph_controls *controls = self;
    const ph_controller *controller = ph_context_of(scene)->controller;
    if (!controller)
        return;
    controls->bindings = controller->bindings;
    for (const ph_binding *each = controller->bindings; each && each->action; each++) {
        if (controls->binding_count == PH_MAX_BINDINGS || !is_action_name(each->action)) {
            ph_warn("controls: \"%s\" and the bindings after it are left out; there may be %d, "
                    "each named by one word of up to %d characters",
                    each->action, PH_MAX_BINDINGS, PH_ACTION_NAME_SIZE - 1);
            break;
        }
        ph_set_put(&add_action(controls, each->action, each->buttons)->buttons,
                   PH_CODE_ON_SCREEN + controls->binding_count++, true);
    }
    controls->bound = controls->claimed;
    add_buttons(&controls->claimed, controller->claims);
}

ph_controls *ph_controls_of(ph_scene *scene)
{
    static const ph_service controls = {sizeof(ph_controls), bind_all};
    return ph_service_of(scene, &controls);
}

/* ---- The start of a live tick ---- */

static int to_steps(float value, float steps)
{
    return (int)roundf(ph_clamp(value * steps, -1e8F, 1e8F));
}

/* Takes the whole steps, and leaves the rest for later ticks. */
static float take_steps(float *amount, float steps)
{
    float taken = (float)to_steps(*amount, steps) / steps;
    *amount -= taken;
    return taken;
}

static ph_vec2 at_most_1(ph_vec2 v)
{
    float length = ph_max(sqrtf(v.x * v.x + v.y * v.y), 1);
    v = ph_v2(v.x / length, v.y / length);
    /* Rounding can leave it a tiny bit too long. */
    bool too_long = (double)v.x * v.x + (double)v.y * v.y > 1;
    return too_long ? ph_v2(v.x * 0.9999997F, v.y * 0.9999997F) : v;
}

/* 1 if any of the three is held and free for movement, or else 0. */
static float pushes(const ph_controls *controls, int letter, int arrow, int pad)
{
    const int codes[] = {letter, arrow, pad};
    for (int i = 0; i < PH_COUNT(codes); i++)
        if (ph_set_has(&controls->held, codes[i]) && !ph_set_has(&controls->bound, codes[i]))
            return 1;
    return 0;
}

void ph_controls_sample(ph_scene *scene, ph_devices *devices, ph_pointing pointing)
{
    ph_controls *controls = ph_controls_of(scene);
    controls->ticks++;
    controls->held_before = controls->held;
    controls->held = ph_devices_take_buttons(devices);

    float right = pushes(controls, 'd', PH_CODE_RIGHT, PH_CODE_PAD_RIGHT) -
                  pushes(controls, 'a', PH_CODE_LEFT, PH_CODE_PAD_LEFT);
    float forward = pushes(controls, 'w', PH_CODE_UP, PH_CODE_PAD_UP) -
                    pushes(controls, 's', PH_CODE_DOWN, PH_CODE_PAD_DOWN);
    controls->movement = at_most_1(ph_v2(right + devices->left_stick.x + devices->touch_stick.x,
                                         forward + devices->left_stick.y + devices->touch_stick.y));

    devices->look.x += devices->right_stick.x * stick_turn.x / PH_TICK_RATE;
    devices->look.y += devices->right_stick.y * stick_turn.y / PH_TICK_RATE;
    controls->look.x = take_steps(&devices->look.x, DEGREE_STEPS);
    controls->look.y = take_steps(&devices->look.y, DEGREE_STEPS);
    controls->wheel = take_steps(&devices->wheel, WHEEL_STEPS);

    /* A finger has left by the time that its tap is released here. */
    pointing.present |= ph_set_has(&controls->held, PH_CODE_MOUSE_LEFT) ||
                        ph_set_has(&controls->held_before, PH_CODE_MOUSE_LEFT);
    controls->pointing = pointing;
    controls->camera = *ph_scene_camera(scene);
}

bool ph_controls_are_active(const ph_controls *controls)
{
    return ph_sets_overlap(&controls->held, &controls->claimed) ||
           (controls->uses_movement && (controls->movement.x != 0 || controls->movement.y != 0)) ||
           (controls->uses_look && (controls->look.x != 0 || controls->look.y != 0));
}

/* ---- Recording ---- */

/* Gives `live` and records it. In a replay it gives what was recorded. */
static ph_sample through_track(ph_scene *scene, const char *name, ph_sample live, int room)
{
    ph_match *match = ph_context_of(scene)->match;
    if (!match)
        return live;
    ph_track *track = ph_journal_track(&match->journal, name);
    PH_RESERVE(track->samples, track->capacity, room);
    int tick = match->journal.ticks;
    if (match->recorded)
        live = ph_journal_sample(match->recorded, name, tick);
    else if (ph_controls_of(scene)->ticks == 0) /* a resumed run is still in its last saved tick */
        live = ph_track_at(track, tick);
    live.tick = tick;
    ph_track_set(track, live);
    return live;
}

static ph_vec2 recorded_pair(ph_scene *scene, const char *name, ph_vec2 live, float steps)
{
    ph_sample sample = {.values = {to_steps(live.x, steps), to_steps(live.y, steps)}};
    sample = through_track(scene, name, sample, USUAL_SAMPLES);
    return ph_v2((float)sample.values[0] / steps, (float)sample.values[1] / steps);
}

static void record_triple(ph_scene *scene, const char *name, int values[3])
{
    ph_sample sample = {.values = {values[0], values[1], values[2]}};
    memcpy(values, through_track(scene, name, sample, USUAL_SAMPLES).values, sizeof sample.values);
}

/* ---- What a game asks ---- */

ph_vec2 ph_movement(ph_scene *scene)
{
    PH_REQUIRE(scene, ph_v2(0, 0));
    ph_controls *controls = ph_controls_of(scene);
    controls->uses_movement = true;
    return at_most_1(recorded_pair(scene, "movement", controls->movement, STICK_STEPS));
}

ph_vec3 ph_ground_movement(ph_scene *scene)
{
    PH_REQUIRE(scene, ph_v3(0, 0, 0));
    ph_controls *controls = ph_controls_of(scene);
    controls->uses_movement = true;
    ph_transform view = ph_camera_transform(&controls->camera);
    ph_vec3 right = ph_transform_vector(&view, ph_v3(1, 0, 0));
    ph_vec2 stick = controls->movement;
    ph_vec2 way = {right.x * stick.x + right.z * stick.y, right.z * stick.x - right.x * stick.y};
    way = at_most_1(recorded_pair(scene, "ground", way, STICK_STEPS));
    return ph_v3(way.x, 0, way.y);
}

enum { UP, PRESSED, RELEASED, HELD }; /* bit 0 is this tick, and bit 1 the tick before */

static int state_of(ph_scene *scene, const char *name)
{
    ph_controls *controls = ph_controls_of(scene);
    const ph_bound_action *action = controls->actions;
    while (action < controls->actions + controls->action_count && !ph_same(action->name, name))
        action++;
    PH_REQUIRE(action < controls->actions + PH_MAX_ACTIONS, UP);
    if (action == controls->actions + controls->action_count)
        add_action(controls, name, name);

    char track[PH_TRACK_NAME_SIZE] = "held.";
    memcpy(track + strlen(track), action->name, sizeof action->name);
    bool before = ph_sets_overlap(&action->buttons, &controls->held_before);
    /* What was held when a resumed run was saved is released in its first tick. */
    const ph_match *match = ph_context_of(scene)->match;
    if (match && controls->ticks == 1)
        before = ph_journal_sample(&match->journal, track, match->journal.ticks - 1).values[0] % 2;
    ph_sample live = {.values = {ph_sets_overlap(&action->buttons, &controls->held) + 2 * before}};
    return through_track(scene, track, live, USUAL_BUTTON_SAMPLES).values[0];
}

bool ph_held(ph_scene *scene, const char *action)
{
    PH_REQUIRE(scene && is_action_name(action), false);
    int state = state_of(scene, action);
    return state == PRESSED || state == HELD;
}

bool ph_pressed(ph_scene *scene, const char *action)
{
    PH_REQUIRE(scene && is_action_name(action), false);
    return state_of(scene, action) == PRESSED;
}

bool ph_released(ph_scene *scene, const char *action)
{
    PH_REQUIRE(scene && is_action_name(action), false);
    return state_of(scene, action) == RELEASED;
}

bool ph_pointer_ray(ph_scene *scene, ph_ray *ray)
{
    PH_REQUIRE(scene && ray, false);
    ph_controls *controls = ph_controls_of(scene);
    controls->uses_ray = true;
    const ph_pointing *at = &controls->pointing;
    ph_aim aim = {0};
    if (at->present)
        aim = ph_aim_from(ph_camera_ray(&controls->camera, at->window, at->point));
    record_triple(scene, "ray.origin", aim.origin);
    record_triple(scene, "ray.direction", aim.direction);
    *ray = ph_aim_ray(&aim);
    return aim.direction[0] || aim.direction[1] || aim.direction[2];
}

float ph_wheel(ph_scene *scene)
{
    PH_REQUIRE(scene, 0);
    return recorded_pair(scene, "wheel", ph_v2(ph_controls_of(scene)->wheel, 0), WHEEL_STEPS).x;
}

ph_vec2 ph_look_motion(ph_scene *scene)
{
    PH_REQUIRE(scene, ph_v2(0, 0));
    ph_controls *controls = ph_controls_of(scene);
    controls->uses_look = true;
    return recorded_pair(scene, "look", controls->look, DEGREE_STEPS);
}

void ph_lock_pointer(ph_scene *scene, bool locked)
{
    PH_REQUIRE(scene, );
    ph_controls_of(scene)->wants_lock = locked;
}
