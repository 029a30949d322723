/* Gives each priest a figure with a halo, and animates what he does. */
#include "marks/view/priest.h"

#include "marks/priests.h"
#include "marks/view/meadow.h"

#define SIZE 1.25F
#define THROWN_HEIGHT 2.5F

static void build_halo(ph_builder *b) { ph_add_ring(b, &(ph_part){.sides = 16}, 0.3F, 0.46F, 360); }

/* It shows above a crowd, so that the player never hits a priest who cannot be seen. */
static const ph_mesh ring = {build_halo};
static const ph_prefab halo = {.position = {0, PH_FIGURE_HEIGHT + 0.45F, 0},
                               .mesh = &ring,
                               .color = PH_RGB(0xFFE98A),
                               .style = PH_UNLIT | PH_NO_SHADOW};

static void puff(ph_scene *scene, ph_node body)
{
    ph_emit(scene, &(ph_burst){PH_SMOKE, ph_add(ph_world_position(scene, body), ph_v3(0, 0.8F, 0)),
                               .color = PH_INK, .count = 6, .seconds = 0.6F});
}

static void appear(ph_scene *scene, ph_node priest)
{
    ph_node body = marks_add_body(scene, priest, &ph_priest);
    ph_spawn_in(scene, body, &halo);
    ph_set_layer(scene, body, PH_LAYER_IGNORED);
    ph_set_scale(scene, body, ph_v3(SIZE, SIZE, SIZE));
    puff(scene, body);
}

static void face_player(ph_scene *scene, ph_node body, ph_mood mood)
{
    ph_set_mood(scene, body, mood);
    ph_run(scene, body, ph_rotate_to(ph_v3(0, 0, 0), .seconds = 0.3F));
}

static void on_priest(ph_scene *scene, const void *data, void *user)
{
    (void)user;
    const marks_priest_event *event = data;
    ph_node body = marks_body_of(scene, event->node);
    ph_vec3 ground = marks_body_place(scene, event->to);
    ph_vec3 way = ph_sub(event->to, ph_position(scene, event->node));
    switch (event->change) {
    case MARKS_PRIEST_APPEARS:
        appear(scene, event->node);
        break;
    case MARKS_PRIEST_LEAVES:
        puff(scene, body);
        break;
    case MARKS_PRIEST_TURNS:
        ph_set_mood(scene, body, PH_WALKING);
        ph_run(scene, body,
               ph_rotate_to(ph_v3(0, ph_degrees(ph_atan2(way.x, way.z)), 0),
                            .seconds = event->seconds));
        break;
    case MARKS_PRIEST_STEPS:
    case MARKS_PRIEST_WAITS:
        ph_set_mood(scene, body, event->change == MARKS_PRIEST_WAITS ? PH_COWERING : PH_WALKING);
        ph_run(scene, body, ph_move_to(ground, .seconds = event->seconds));
        break;
    case MARKS_PRIEST_RESTS:
        ph_set_mood(scene, body, PH_BREATHING);
        break;
    case MARKS_PRIEST_IS_STRUCK:
        face_player(scene, body, PH_COWERING);
        ph_run(scene, body, ph_jump_to(ground, .height = THROWN_HEIGHT, .seconds = 0.6F));
        break;
    case MARKS_PRIEST_CHEERS:
    case MARKS_PRIEST_DESPAIRS:
        face_player(scene, body, event->change == MARKS_PRIEST_CHEERS ? PH_CHEERING : PH_COWERING);
        ph_run(scene, body, ph_move_to(ground, .seconds = 0.2F));
        break;
    }
}

void marks_show_priests(ph_scene *scene)
{
    ph_subscribe(scene, &marks_priest_changed, on_priest, NULL);
}
