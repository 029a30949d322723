/* The figures' animations. A mood is two poses that a figure moves between. */
#include "faces.h"

#include <playhouse/action.h>
#include <playhouse/figures.h>

#include <stdlib.h>

enum { BODY, HEAD, LEFT_ARM, RIGHT_ARM, LEFT_FOOT, RIGHT_FOOT, TAIL, JOINTS };

static const char *const joint_names[JOINTS] = {"body",      "head",       "left arm", "right arm",
                                                "left foot", "right foot", "tail"};

typedef struct pose {
    ph_vec3 turns[JOINTS];
    float stretch; /* of the body upwards, keeping its volume */
} pose;

typedef struct animation {
    ph_expression face;
    float beat;   /* seconds from one pose to the other; 0 holds the first */
    float bounce; /* how high it leaves the ground at each beat */
    pose poses[2];
} animation;

/* clang-format off */
static const animation moods[PH_MOOD_COUNT] = {
    /*    body         head         left arm       right arm       feet                 tail */
    [PH_STILL] = {PH_FACE_CALM, 0, 0, {
        {{{0},         {0},         {0, 0, 32},    {0, 0, -32}}}}},
    [PH_BREATHING] = {PH_FACE_CALM, 1.3F, 0, {
        {{{0},         {-2, 4, 2},  {0, 0, 32},    {0, 0, -32},    {0}, {0},            {0, -14, 0}}, -0.015F},
        {{{0},         {-7, -4, -2},{0, 0, 42},    {0, 0, -42},    {0}, {0},            {0, 16, 8}}, 0.03F}}},
    [PH_WALKING] = {PH_FACE_CALM, 0.24F, 0.07F, {
        {{{4, 6, 6},   {-6, -4, -4},{38, 0, 36},   {-38, 0, -36},  {-26, 0, 0}, {14, 0, 0}, {0, -20, 0}}},
        {{{4, -6, -6}, {-6, 4, 4},  {-38, 0, 36},  {38, 0, -36},   {14, 0, 0}, {-26, 0, 0}, {0, 25, 0}}}}},
    [PH_CHEERING] = {PH_FACE_GLAD, 0.42F, 0.4F, {
        {{{-4, 8, 7},  {-12, 0, 6}, {15, 0, 125},  {15, 0, -90},   {0}, {0},            {0, -25, 10}}, 0.04F},
        {{{-4, -8, -7},{-12, 0, -6},{15, 0, 90},   {15, 0, -125},  {0}, {0},            {0, 25, 25}}, 0.04F}}},
    [PH_COWERING] = {PH_FACE_AFRAID, 0.06F, 0, {
        {{{-7, 3, 2},  {4, -3, 0},  {-115, 0, 14}, {-115, 0, -14}, {0}, {0},            {0, 0, -25}}, -0.13F},
        {{{-7, -3, -2},{4, 3, 0},   {-110, 0, 18}, {-110, 0, -18}, {0}, {0},            {0, 5, -22}}, -0.14F}}},
    [PH_MENACING] = {PH_FACE_FIERCE, 0.34F, 0, {
        {{{12, 0, 5},  {-14, 0, -5},{30, 0, 118},  {40, 0, -92},   {0}, {0},            {0, -25, 25}}, 0.1F},
        {{{17, 0, -5}, {-18, 0, 5}, {40, 0, 92},   {30, 0, -118},  {0}, {0},            {0, 25, 25}}, 0.03F}}},
    [PH_ROWING] = {PH_FACE_CALM, PH_STROKE_SECONDS / 2, 0, {
        {{{15, 0, 0},  {-12, 0, 0}, {-85, 0, 30},  {-85, 0, -30},  {0}, {0},            {0, -10, 0}}},
        {{{-13, 0, 0}, {4, 0, 0},   {-20, 0, 50},  {-20, 0, -50},  {0}, {0},            {0, 15, 0}}}}}};
/* clang-format on */

/* The mood of each figure, by the slot of its root. */
typedef struct mood_table {
    struct mood_entry {
        uint32_t id;
        ph_mood mood;
    } * entries;
    int capacity;
} mood_table;

static void close_mood_table(ph_scene *scene, void *self)
{
    (void)scene;
    free(((mood_table *)self)->entries);
}

/* False if the figure was in that mood already. */
static bool store_mood(ph_scene *scene, ph_node figure, ph_mood mood)
{
    static const ph_service service = {sizeof(mood_table), .close = close_mood_table};
    mood_table *all = ph_service_of(scene, &service);
    PH_RESERVE(all->entries, all->capacity, (int)figure.slot + 1);
    struct mood_entry *entry = &all->entries[figure.slot];
    uint32_t id = ph_node_id(scene, figure);
    ph_mood before = entry->id == id ? entry->mood : PH_STILL;
    *entry = (struct mood_entry){id, mood};
    return before != mood;
}

static ph_vec3 stretched(float by) { return ph_v3(1 - by / 2, 1 + by, 1 - by / 2); }

/* Stops whatever the named node is doing, and returns it. */
static ph_node stop_node(ph_scene *scene, ph_node figure, const char *name)
{
    ph_node node = ph_find(scene, figure, name);
    if (ph_exists(scene, node))
        ph_cancel_all(scene, node);
    return node;
}

/* Reaches `first` in `lead` seconds, then goes between the two for as long as the mood lasts. */
static void sway(ph_scene *scene, ph_node node, ph_action first, ph_action second, float lead,
                 float beat)
{
    ph_action opening = first;
    opening.seconds = lead;
    opening.ease = PH_EASE_OUT;
    first.seconds = second.seconds = beat;
    first.ease = second.ease = PH_EASE_SINE;
    bool moves = beat > 0 && !ph_is_zero(ph_sub(first.to, second.to));
    ph_run(scene, node, moves ? PH_SEQUENCE(opening, PH_FOREVER(second, first)) : opening);
}

static void show_face(ph_scene *scene, ph_node face, void *mesh) { ph_set_mesh(scene, face, mesh); }

static void set_face(ph_scene *scene, ph_node figure, const animation *act, float variation)
{
    bool devil = ph_exists(scene, ph_find(scene, figure, "tail"));
    const ph_mesh *faces = devil ? ph_devil_faces : ph_priest_faces;
    ph_node face = stop_node(scene, figure, "face");
    ph_set_mesh(scene, face, &faces[act->face]);
    if (act->face == PH_FACE_CALM && act->beat > 0)
        ph_run(scene, face,
               PH_FOREVER(ph_delay(2.4F + 2.5F * variation),
                          ph_call(show_face, (void *)&faces[PH_FACE_BLINKING]), ph_delay(0.12F),
                          ph_call(show_face, (void *)&faces[PH_FACE_CALM])));
}

void ph_set_mood(ph_scene *scene, ph_node figure, ph_mood mood)
{
    if (!ph_exists(scene, ph_find(scene, figure, "stance")) || !store_mood(scene, figure, mood))
        return;
    const animation *act = &moods[mood];
    const pose *first = &act->poses[0], *second = &act->poses[1];
    uint32_t id = ph_node_id(scene, figure);
    ph_random own = ph_random_seeded(ph_hash(PH_HASH_START, &id, sizeof id));
    float variation = ph_random_float(&own, 0, 1);
    float beat = act->beat, lead = 0.12F + 0.16F * variation;
    if (mood == PH_ROWING) {
        /* Moving to the first pose is the first half of the stroke. */
        lead = beat;
    } else {
        beat *= 0.88F + 0.24F * variation;
    }

    for (int i = 0; i < JOINTS; i++) {
        ph_node joint = stop_node(scene, figure, joint_names[i]);
        if (ph_exists(scene, joint))
            sway(scene, joint, ph_rotate_to(first->turns[i]), ph_rotate_to(second->turns[i]), lead,
                 beat);
    }
    ph_node body = ph_find(scene, figure, "body");
    sway(scene, body, ph_scale_to(stretched(first->stretch)),
         ph_scale_to(stretched(second->stretch)), lead, beat);
    ph_action land = ph_move_to(ph_v3(0, 0, 0), .seconds = lead);
    ph_action bounce = ph_jump_to(ph_v3(0, 0, 0), .height = act->bounce, .seconds = beat);
    ph_run(scene, body, act->bounce > 0 ? PH_SEQUENCE(land, PH_FOREVER(bounce)) : land);
    set_face(scene, figure, act, variation);
}

static void shake_head(ph_scene *scene, ph_node neck)
{
    ph_run(scene, neck,
           PH_SEQUENCE(PH_REPEAT(2, ph_rotate_to(ph_v3(0, 30, 0), .seconds = 0.09F),
                                 ph_rotate_to(ph_v3(0, -30, 0), .seconds = 0.11F)),
                       ph_rotate_to(ph_v3(0, 0, 0), .seconds = 0.1F, .ease = PH_EASE_OUT)));
}

void ph_gesture(ph_scene *scene, ph_node figure, ph_gesture_kind gesture)
{
    ph_node node = stop_node(scene, figure, gesture == PH_SHAKE_HEAD ? "neck" : "stance");
    if (!ph_exists(scene, node))
        return;
    if (gesture == PH_SHAKE_HEAD) {
        shake_head(scene, node);
        return;
    }
    float flight = gesture == PH_HOP ? 0.3F : 0;
    ph_run(scene, node,
           PH_SEQUENCE(PH_PARALLEL(ph_jump_to(ph_v3(0, 0, 0), .height = flight, .seconds = flight),
                                   ph_scale_to(stretched(0.1F), .seconds = flight / 2)),
                       ph_scale_to(stretched(-0.22F), .seconds = 0.07F, .ease = PH_EASE_OUT),
                       ph_scale_to(stretched(0), .seconds = 0.22F, .ease = PH_EASE_BACK)));
}
