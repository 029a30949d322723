/* Places and moves the colliders of format 1. */
#include "river/format1/world.h"

#include "river/model/plain.h"

#define BANK 0.55F
#define SQUARE 1.15F
#define WALKING_SPEED 6.5F
#define CATCH_UP_SECONDS 0.32F
#define STROKE_SECONDS 0.8F

/* ---- Layout ---- */

static float seat_gap(int seats) { return seats <= 3 ? 1.1F : 0.74F; }

static ph_vec3 seat_of(int seats, int seat)
{
    float z = seats <= 3 ? 0 : seat % 2 ? 0.44F : -0.44F;
    return ph_v3(((float)seat - (float)(seats - 1) / 2) * seat_gap(seats), 0.16F + 0.16F, z);
}

static ph_vec2 boat_half_size(int seats)
{
    return ph_v2((float)(seats - 1) * seat_gap(seats) / 2 + (seats <= 3 ? 1.2F : 1.45F),
                 seats <= 3 ? 0.78F : 1.2F);
}

static int divide_up(int count, int parts) { return (count + parts - 1) / parts; }

static float side_of(river_place place)
{
    return place == RIVER_ISLAND ? 0.0F : place == RIVER_NEAR ? -1.0F : 1.0F;
}

static ph_vec3 spot_of(const river_old_world *world, river_place place, int figure)
{
    const river_puzzle *puzzle = &world->match->puzzle;
    int priests = river_priests(puzzle, puzzle->everyone),
        devils = river_devils(puzzle, puzzle->everyone);
    int most = ph_max_int(1, ph_max_int(priests, devils));
    int columns = divide_up(most, divide_up(most, place == RIVER_ISLAND ? 6 : 4));
    int devil_lines = divide_up(devils, columns);
    int lines = ph_max_int(1, devil_lines + divide_up(priests, columns));
    float aisle = place != RIVER_ISLAND && lines == 2 ? 2.2F : 0;
    ph_vec2 size = {(float)(columns - 1) * SQUARE, (float)(2 * lines - 1) * SQUARE + aisle};

    int slot = figure < priests ? figure + devil_lines * columns : figure - priests;
    int column = slot % columns;
    int rank = slot / columns * 2 + column % 2;
    float x = (float)column * SQUARE;
    float z = (float)rank * SQUARE + (figure < priests ? aisle : 0) - size.y / 2;
    if (place == RIVER_ISLAND)
        return ph_v3(x - size.x / 2, BANK, world->island_z + z);
    x += world->half_width + 0.9F + ph_min(3.0F / size.y, 0.58F) * (size.y / 2 - z);
    float middle = puzzle->island ? ph_min(-1.5F, 1.6F - size.y / 2) : -0.4F;
    return ph_v3(side_of(place) * x, BANK, middle + z);
}

static ph_vec3 dock_of(const river_old_world *world, river_place place)
{
    float x = world->half_width - 0.3F - boat_half_size(world->match->puzzle.seats).x;
    return ph_v3(side_of(place) * x, 0, 0);
}

river_old_world river_old_open(ph_scene *scene, const river_match *match, river_motion motion)
{
    const river_puzzle *puzzle = &match->puzzle;
    int most =
        ph_max_int(river_priests(puzzle, puzzle->everyone), river_devils(puzzle, puzzle->everyone));
    bool small = puzzle->island ? most <= 6 && puzzle->seats <= 4 : most <= 4 && puzzle->seats <= 2;
    static const float half_widths[2][2] = {{5.6F, 4.3F}, {7.2F, 6.6F}};
    river_old_world world = {match, motion, half_widths[puzzle->island][small],
                             small ? -4.9F : -7.2F};

    ph_vec2 half = boat_half_size(puzzle->seats);
    const float along[] = {0.8F - world.half_width, world.half_width - 0.8F, 0};
    for (int place = 0; place < river_landings(puzzle); place++)
        world.jetties[place] =
            ph_spawn(scene, &(ph_prefab){.position = {along[place], BANK, -half.y - 0.8F},
                                         .collider = {PH_BOX, {2.4F, 0.3F, 1.1F}, {0, -0.1F, 0}}});
    const ph_prefab deck[] = {{.collider = {PH_BOX, {2 * half.x, 0.6F, 2 * half.y}, {0, 0.2F, 0}}}};
    world.boat = ph_spawn(
        scene, &(ph_prefab){PH_CHILDREN(deck),
                            .collider = {PH_BOX, {half.x, 0.6F, 0.4F}, {0, 0.22F, half.y - 0.1F}}});
    const ph_collider capsule = {PH_CAPSULE,
                                 {RIVER_OLD_WIDTH, RIVER_OLD_HEIGHT, RIVER_OLD_WIDTH},
                                 {0, RIVER_OLD_HEIGHT / 2, 0}};
    for (int i = 0; i < match->figure_count; i++)
        world.figures[i] = ph_spawn(scene, &(ph_prefab){.collider = capsule});
    river_old_catch_up(&world, scene, true);
    return world;
}

bool river_old_busy(const river_old_world *world, const ph_scene *scene)
{
    for (int i = 0; i < world->match->figure_count; i++)
        if (ph_is_busy(scene, world->figures[i]))
            return true;
    return ph_is_busy(scene, world->boat);
}

/* ---- Figures ---- */

/* Stops the figure, attaches it to the boat or detaches it, and returns its spot in that space. */
static ph_vec3 reparent(const river_old_world *world, ph_scene *scene, int figure)
{
    const river_snapshot *now = river_now(world->match);
    bool aboard = now->places[figure] == RIVER_BOAT;
    ph_node node = world->figures[figure], parent = aboard ? world->boat : PH_NO_NODE;
    ph_cancel_all(scene, node);
    if (!ph_same_node(ph_parent(scene, node), parent))
        ph_set_parent(scene, node, parent);
    return aboard ? seat_of(world->match->puzzle.seats, now->seats[figure])
                  : spot_of(world, now->places[figure], figure);
}

static void travel(const river_old_world *world, ph_scene *scene, ph_node node, ph_vec3 to,
                   float seconds, float speed)
{
    ph_vec3 from = ph_position(scene, node);
    float height = ph_min(1.3F + 0.1F * ph_distance(from, to), 2.4F);
    if (world->motion == RIVER_JUMP)
        ph_run(scene, node, ph_jump_to(to, .height = height, .seconds = seconds));
    else
        ph_run(scene, node,
               PH_SEQUENCE(ph_move_to(ph_v3(from.x, BANK, from.z), .speed = speed / 3),
                           ph_move_to(ph_v3(to.x, BANK, to.z), .speed = speed),
                           ph_move_to(to, .speed = speed / 3)));
}

void river_old_send(const river_old_world *world, ph_scene *scene, int figure)
{
    ph_vec3 to = reparent(world, scene, figure);
    float distance = ph_distance(ph_position(scene, world->figures[figure]), to);
    travel(world, scene, world->figures[figure], to, 0.38F + 0.022F * distance, WALKING_SPEED);
}

/* ---- The boat. It rolls as it is rowed, and so moves its passengers. ---- */

static bool roll(ph_scene *scene, ph_node boat, ph_progress progress, void *user)
{
    float heading = *(const float *)user;
    float out = ph_smoothstep(0, 0.12F, progress.t) * ph_smoothstep(1, 0.9F, progress.t);
    float phase = 2 * PH_PI * progress.elapsed / STROKE_SECONDS;
    ph_vec3 lean = {3 * ph_sin(phase / 2), 0, heading * (1 - 2.2F * ph_sin(phase))};
    ph_set_rotation(scene, boat, ph_quat_euler(ph_times(lean, out)));
    return true;
}

static void level(ph_scene *scene, ph_node boat, void *user)
{
    (void)user;
    ph_set_rotation(scene, boat, PH_NO_ROTATION);
}

void river_old_row(const river_old_world *world, ph_scene *scene, river_place to,
                   ph_callback *landed, void *user)
{
    static const float headings[] = {-1, 1};
    ph_vec3 dock = dock_of(world, to);
    float way = dock.x - ph_position(scene, world->boat).x;
    float seconds = (fabsf(way) > 9 ? 3.0F : 2.0F) * STROKE_SECONDS;
    ph_action rolling = ph_custom(roll, .user = (void *)&headings[way > 0], .seconds = seconds);
    ph_run(scene, world->boat,
           PH_SEQUENCE(
               PH_PARALLEL(ph_move_to(dock, .seconds = seconds, .ease = PH_EASE_SINE), rolling),
               ph_call(level, NULL), ph_call(landed, user)));
}

void river_old_catch_up(const river_old_world *world, ph_scene *scene, bool at_once)
{
    ph_vec3 dock = dock_of(world, river_now(world->match)->boat);
    ph_cancel_all(scene, world->boat);
    level(scene, world->boat, NULL);
    if (at_once)
        ph_teleport(scene, world->boat, dock);
    else if (ph_distance(ph_position(scene, world->boat), dock) > 0)
        ph_run(scene, world->boat,
               ph_move_to(dock, .seconds = CATCH_UP_SECONDS, .ease = PH_EASE_SINE));
    for (int i = 0; i < world->match->figure_count; i++) {
        ph_node node = world->figures[i];
        ph_vec3 to = reparent(world, scene, i);
        if (at_once)
            ph_teleport(scene, node, to);
        else if (ph_distance(ph_position(scene, node), to) > 0)
            travel(world, scene, node, to, CATCH_UP_SECONDS, 3 * WALKING_SPEED);
    }
}
