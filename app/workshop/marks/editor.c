/* Shows the map that is being edited, with its lanes, and the enemies of the item in the panel. */
#include "workshop/marks/editor.h"

#include "marks/marks.h"
#include "marks/view/gates.h"
#include "marks/view/looks.h"
#include "marks/view/meadow.h"
#include "marks/view/scenery.h"
#include "marks/view/world.h"
#include "workshop/problems.h"

/* In ticks. After an edit, the map waits for the slider to stop. */
enum { SHOW_AFTER_EDIT = 12 };

typedef struct map_preview {
    marks_world world;
    ph_shares gates; /* that are open */
    int show_in;
} map_preview;

static void fit(workshop *self)
{
    marks_frame_meadow(self->scene, true, ph_v2(16, 9));
    ph_camera camera = *ph_scene_camera(self->scene);
    camera.covered = self->covered;
    ph_cut_to(self->scene, camera);
}

static void add_figure(workshop *self, const marks_enemy *kind, ph_vec3 at, float zoom)
{
    ph_prefab look = marks_looks[kind->look];
    look.position = marks_on_ground(self->scene, at);
    look.scale = ph_times(ph_v3(1, 1, 1), kind->size * zoom);
    look.color = kind->color;
    look.children = &marks_shield;
    look.child_count = kind->trait == MARKS_SHIELDS;
    ph_spawn_in(self->scene, ((map_preview *)self->preview)->world.root, &look);
}

static void show(workshop *self)
{
    map_preview *preview = self->preview;
    const marks_rules *rules = self->draft.rules->values;
    marks_show_map(self->scene, &preview->world, rules, ph_today());
    fit(self);
    draft_place place = workshop_place(self);
    marks_wave wave = {0};
    if (place.section && ph_rules_count(self->draft.rules, place.section) > 0) {
        const void *item = ph_rules_item(self->draft.rules, place.section, place.index);
        if (workshop_shows(self, "enemy"))
            add_figure(self, item, ph_v3(0, 0, 1), 2);
        else if (workshop_shows(self, "wave") || workshop_shows(self, "endless"))
            wave = *(const marks_wave *)item;
    }
    for (int i = 0; i < wave.enemies.count; i++)
        add_figure(self, &rules->enemies.items[wave.enemies.items[i].index],
                   ph_v3(1.5F * (float)(2 * i + 1 - wave.enemies.count), 0, 1), 1.3F);
    ph_random random = ph_random_seeded(1);
    marks_fit_wave(&wave, &preview->world.map, &random);
    preview->gates = wave.gates;
    for (int i = 0; i < wave.gates.count; i++)
        marks_open_portal(self->scene, preview->world.portals[wave.gates.items[i].index], true);
}

static void refresh(workshop *self, bool moved)
{
    ((map_preview *)self->preview)->show_in = moved ? 1 : SHOW_AFTER_EDIT;
}

static void tick(workshop *self)
{
    map_preview *preview = self->preview;
    if (preview->show_in > 0 && --preview->show_in == 0 && self->draft.error_count == 0)
        show(self);
}

/* The feature or gate in the panel, or NULL. */
static void *placed_item(const workshop *self, const char *section)
{
    bool shown =
        workshop_shows(self, section) && ph_rules_count(self->draft.rules, self->section) > 0;
    return shown ? ph_rules_item(self->draft.rules, self->section, workshop_place(self).index)
                 : NULL;
}

static void paint_outline(workshop *self, ph_ui *ui, marks_feature feature)
{
    enum { POINTS = 24 };
    ph_vec3 outline[POINTS + 1];
    ph_quat turn = ph_quat_euler(ph_v3(0, -feature.angle, 0));
    for (int i = 0; i <= POINTS; i++) {
        float angle = 2 * PH_PI * ((float)i + 0.5F) / POINTS, x = ph_cos(angle);
        ph_vec3 from = {x * feature.width + copysignf(feature.length, x), 0,
                        ph_sin(angle) * feature.width};
        outline[i] = ph_add(ph_v3(feature.x, 0, feature.z), ph_rotate(turn, ph_times(from, 0.5F)));
    }
    marks_paint_path(self->scene, ui, outline, POINTS + 1, 4, PH_GOLD);
}

static void paint(workshop *self, ph_ui *ui)
{
    const map_preview *preview = self->preview;
    for (int i = 0; i < preview->gates.count; i++)
        marks_draw_lanes(self->scene, ui, preview->world.map.lanes[preview->gates.items[i].index],
                         1);
    const marks_feature *feature = placed_item(self, "feature");
    const marks_gate *gate = placed_item(self, "gate");
    if (feature || gate)
        paint_outline(self, ui, feature ? *feature : (marks_feature){.x = gate->x, gate->z, 5});
}

/* A click on the ground moves the feature or the gate there. */
static void click(ph_scene *scene, const ph_click *click)
{
    workshop *self = ph_director_self(ph_scene_director(scene));
    marks_feature *feature = placed_item(self, "feature");
    marks_gate *gate = placed_item(self, "gate");
    ph_hit hit = ph_pick(click, (ph_filter){0});
    if (!hit.found || (!feature && !gate))
        return;
    float side = feature ? 30 : 16, depth = feature ? 30 : 13;
    *(feature ? &feature->x : &gate->x) = ph_clamp(floorf(2 * hit.point.x + 0.5F) / 2, -side, side);
    *(feature ? &feature->z : &gate->z) =
        ph_clamp(floorf(2 * hit.point.z + 0.5F) / 2, -depth, depth);
    workshop_edited(self, NULL);
}

static bool note(workshop *self, ph_ui *ui, ph_box box)
{
    if (((const marks_rules *)self->draft.rules->values)->waves.count > 0)
        return false;
    workshop_note(ui, "no waves", box, PH_GOLD, ph_tr(ui, "workshop.unreachable"),
                  ph_tr(ui, "workshop.marks.no_waves"));
    return true;
}

const workshop_game workshop_marks = {&marks_game,        "workshop.marks", sizeof(map_preview),
                                      .refresh = refresh, .tick = tick,     .paint = paint,
                                      .note = note,       .fit = fit,       .click = click};
