/* Shows the puzzle that is being edited on its bank, and the solver's verdict on it. */
#include "workshop/river/editor.h"
#include "river/view/labels.h"

#include "river/model/daily.h"
#include "river/model/threats.h"
#include "river/river.h"
#include "workshop/problems.h"
#include "workshop/river/edits.h"

static void close_puzzle(workshop *self)
{
    workshop_river_preview *preview = self->preview;
    if (!preview->serial)
        return;
    river_view_close(&preview->view, self->scene);
    river_match_close(&preview->match);
    river_analysis_free(&preview->analysis);
}

static void open_puzzle(workshop *self)
{
    workshop_river_preview *preview = self->preview;
    river_setup setup = river_setup_of(self->draft.rules->values, ph_today());
    preview->serial = draft_serial(&self->draft);
    preview->match = river_match_open(&setup.puzzle, 0);
    river_view_open(&preview->view, self->scene, &preview->match, &setup.play);
    river_analysis_begin(&preview->analysis, &setup.puzzle);
}

static void refresh(workshop *self, bool moved)
{
    (void)moved;
    workshop_river_preview *preview = self->preview;
    if (self->draft.error_count == 0 && preview->serial != draft_serial(&self->draft)) {
        close_puzzle(self);
        open_puzzle(self);
    }
    /* Points out the kind that the panel shows. */
    bool points = self->draft.error_count == 0 && workshop_shows(self, "kind") &&
                  !preview->match.puzzle.plain;
    river_roles roles = river_roles_of_kind(&preview->match.puzzle, workshop_place(self).index);
    river_view_mark(&preview->view, self->scene,
                    points ? river_figures_of(&preview->match, roles) : 0);
}

static void tick(workshop *self)
{
    river_analysis_step(&((workshop_river_preview *)self->preview)->analysis);
}

static void paint(workshop *self, ph_ui *ui)
{
    enum { MARGIN = 16, NOTE_HEIGHT = 90 };
    workshop_river_preview *preview = self->preview;
    ph_vec2 size = ph_ui_size(ui);
    ph_margins covered = self->covered;
    ph_rect area = {covered.left * size.x + MARGIN, covered.top * size.y + MARGIN,
                    (1 - covered.left) * size.x - 2 * MARGIN,
                    (1 - covered.top - covered.bottom) * size.y - MARGIN - NOTE_HEIGHT};
    area.height = ph_max(area.height, NOTE_HEIGHT);
    river_view_frame(&preview->view, self->scene, &(river_frame){size, area});
    river_paint_labels(&preview->view, self->scene, ui);
}

static const char *ways_text(ph_ui *ui, const ph_buffer *ways)
{
    enum { MOST_DIGITS = 12 };
    if (ways->length > MOST_DIGITS)
        return ph_trf(ui, "workshop.river.ways.digits", ph_print(ui, "%d", ways->length));
    return ph_trf(ui, ph_same(ways->chars, "1") ? "workshop.river.ways.one" : "workshop.river.ways",
                  ways->chars);
}

static bool verdict(workshop *self, ph_ui *ui, ph_box box)
{
    const river_analysis *answer = &((workshop_river_preview *)self->preview)->analysis;
    const river_graph *graph = &answer->graph;
    const char *states = ph_print(ui, "%d", graph->count);
    if (!answer->done) {
        workshop_note(ui, "solving", box, PH_INK_DIM, ph_tr(ui, "river.solving"),
                      ph_trf(ui, "workshop.river.so_far", states));
    } else if (graph->par == RIVER_NONE) {
        workshop_note(ui, "unsolvable", box, PH_GOLD, ph_tr(ui, "workshop.river.unsolvable"),
                      ph_trf(ui, "workshop.river.unsolvable.text", states));
    } else {
        const char *key =
            river_is_timed(&graph->puzzle) ? "workshop.river.minutes" : "workshop.river.crossings";
        workshop_note(
            ui, "solvable", box, PH_GOOD, ph_trf(ui, key, ph_print(ui, "%d", graph->par)),
            ph_trf(ui, "workshop.river.solvable.text", ways_text(ui, &answer->ways), states));
    }
    return true;
}

static const char *const modes[] = {
    "classic",      "wolf-goat-cabbage", "pairs-3",          "pairs-4-island",
    "heavy-family", "big-family",        "bridge-and-torch", NULL};

const workshop_game workshop_river = {&river_game,
                                      "workshop.river",
                                      sizeof(workshop_river_preview),
                                      modes,
                                      .refresh = refresh,
                                      .tick = tick,
                                      .paint = paint,
                                      .note = verdict,
                                      .unload = close_puzzle,
                                      .adopt = workshop_river_adopt,
                                      .add = workshop_river_add,
                                      .hides = workshop_river_hides};
