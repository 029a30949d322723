/* The steps of a pass, and the tree that it builds. */
#include "ui/draw.h"

#include <playhouse/random.h>

#include <stdlib.h>

extern const ph_asset ph_string_assets[];

/* Long enough ago for any animation to be over. */
#define LONG_AGO (-1e9)

static void start_tree(ph_ui *ui)
{
    ph_tree spare = ui->before;
    ui->before = ui->tree;
    ui->tree = spare;
    PH_RESERVE(ui->tree.elements, ui->tree.capacity, 64);
    ui->tree.elements[0] = (ph_element){0};
    ui->tree.count = 1;
    ui->open = ui->last_found = 0;
    memset(ui->unnamed, 0, sizeof ui->unnamed);
    ph_arena_clear(&ui->texts);
}

ph_ui *ph_ui_create(void)
{
    ph_ui *ui = ph_alloc(1, sizeof *ui);
    ui->font = ph_font_create();
    ui->scale = ui->pixels = 1;
    ui->strings = PH_TABLE_OF(ph_string);
    ph_ui_add_strings(ui, ph_string_assets);
    start_tree(ui);
    return ui;
}

void ph_ui_destroy(ph_ui *ui)
{
    if (!ui)
        return;
    ph_font_destroy(ui->font);
    ph_arena_free(&ui->string_texts);
    ph_arena_free(&ui->texts);
    ph_buffer_free(&ui->scratch);
    ph_atlas_free(&ui->mesh.atlas);
    ph_table_free(&ui->strings);
    free(ui->tree.elements);
    free(ui->before.elements);
    free(ui->hit_areas);
    free(ui->mesh.vertices);
    free(ui->mesh.batches);
    free(ui);
}

static ph_bookmark bookmark_of(const ph_ui *ui)
{
    ph_bookmark mark = {ui->focus_shown ? ui->focus : 0, ui->focus_under_modal};
    int count = 0;
    for (int i = 1; i < ui->tree.count && count < PH_COUNT(mark.lists); i++) {
        const ph_element *list = ph_ui_element(ui, i);
        if (list->overflow > 0) {
            mark.lists[count].key = list->key;
            mark.lists[count++].scroll = list->state.scroll;
        }
    }
    return mark;
}

/* Each list gets a stand-in, from which it takes its state in the next pass. */
static void go_to_bookmark(ph_ui *ui, const ph_bookmark *mark)
{
    ui->focus = ui->uses_keys ? mark->focus : 0;
    ui->focus_under_modal = mark->focus_under_modal;
    ui->focus_shown = ui->focus != 0;
    ui->had_modal = mark->focus_under_modal != 0;
    for (int i = 0; i < PH_COUNT(mark->lists) && mark->lists[i].key; i++) {
        ph_element *list = ph_ui_add(ui, PH_UI_BOX, NULL);
        list->key = mark->lists[i].key;
        list->state.scroll = list->state.shown = mark->lists[i].scroll;
        list->state.laid_out = true;
    }
}

void ph_ui_enter_scene(ph_ui *ui, int depth)
{
    int kept = PH_COUNT(ui->bookmarks);
    for (int covered = ui->depth; covered < ph_min_int(depth, kept); covered++)
        ui->bookmarks[covered] = covered == ui->depth ? bookmark_of(ui) : (ph_bookmark){0};
    start_tree(ui);
    ui->before.count = ui->hit_area_count = ui->modal = 0;
    const ph_pointer *old = &ui->pointer;
    ui->pointer = (ph_pointer){old->point, old->present, old->finger, old->holding};
    ui->editor = (ph_editor){0};
    go_to_bookmark(ui,
                   depth < ph_min_int(ui->depth, kept) ? &ui->bookmarks[depth] : &(ph_bookmark){0});
    ui->depth = depth;
}

/* Follows the window from 1280x720, but stops shrinking where a finger could no longer hit a
 * button, for as long as that leaves 480 units each way. */
static float scale_for(ph_vec2 window)
{
    float shorter = ph_max(ph_min(window.x, window.y), 1);
    float longer = ph_max(window.x, window.y);
    return ph_min(ph_max(ph_min(longer / 1280, shorter / 720), 0.85F), shorter / 480);
}

void ph_ui_begin(ph_ui *ui, const ph_ui_pass *pass)
{
    float elapsed = (float)(pass->seconds - ui->pass.seconds);
    ui->pass = *pass;
    ui->outcome = (ph_ui_outcome){0};
    ui->request = (ph_ui_request){0};
    ui->veil = 0;
    ui->foot = 0;
    ph_ui_coast(ui, elapsed);
    if (pass->input) {
        ph_ui_route_pointer(ui, pass->input);
        ph_ui_route_key(ui, pass->input);
    }
    ui->scale = scale_for(pass->window);
    ui->pixels = ui->scale * (pass->pixel_ratio > 0 ? pass->pixel_ratio : 1);
    ui->size = ph_v2(pass->window.x / ui->scale, pass->window.y / ui->scale);
    start_tree(ui);
    ui->step = PH_DESCRIBING;
    if (pass->visible)
        ph_draw_begin(ui);
}

ph_ui_outcome ph_ui_end(ph_ui *ui)
{
    static bool warned;
    if (ui->open)
        ph_warn_refused(&warned, "ph_open", "each ph_open has its ph_close");
    ui->step = PH_DRAWING;
    ph_ui_lay_out(ui);
    if (ph_ui_reveal_selected(ui))
        ph_ui_lay_out(ui);
    if (ph_ui_settle_focus(ui))
        ph_ui_lay_out(ui);
    ph_ui_find_hit_areas(ui);
    ph_ui_settle_editor(ui);
    if (ui->pass.visible)
        ph_draw_tree(ui);
    ui->step = PH_BETWEEN_PASSES;
    ui->pass.input = NULL;
    ui->outcome.focused = ui->focus && !ui->tab_wrapped;
    ui->outcome.modal = ui->modal != 0;
    return ui->outcome;
}

void ph_ui_begin_watching(ph_ui *ui, const ph_vec2 *pointer)
{
    ui->watching.first = ui->tree.count;
    ui->watching.has_pointer = pointer != NULL;
    ui->watching.pointer = pointer ? *pointer : ph_v2(0, 0);
    ui->watching.request = ui->request;
    ui->request = (ph_ui_request){0};
}

void ph_ui_end_watching(ph_ui *ui)
{
    /* Children come after their parent, so going backwards decides them first. */
    for (int i = ui->tree.count - 1; i >= 0; i--) {
        ph_element *element = ph_ui_element(ui, i);
        bool had_children = element->first != 0;
        element->last = 0;
        for (int *link = &element->first; *link;) {
            ph_element *child = ph_ui_element(ui, *link);
            if (child->left_out) {
                *link = child->next;
            } else {
                element->last = *link;
                link = &child->next;
            }
        }
        if (i >= ui->watching.first &&
            (element->clickable || element->focusable || (had_children && !element->first)))
            *element = (ph_element){.next = element->next, .left_out = true};
    }
    ui->request = ui->watching.request;
    ui->watching.first = 0;
}

bool ph_ui_is_watching(const ph_ui *ui)
{
    PH_REQUIRE(ui, false);
    return ui->watching.first != 0;
}
bool ph_ui_is_touch(const ph_ui *ui)
{
    PH_REQUIRE(ui, false);
    return ui->pointer.finger;
}
void ph_ui_clear_foot(ph_ui *ui, float height) { ui->foot = height; }
void ph_ui_veil(ph_ui *ui, ph_color color) { ui->veil = color; }
ph_ui_mesh *ph_ui_mesh_of(ph_ui *ui) { return &ui->mesh; }
ph_vec2 ph_ui_size(const ph_ui *ui)
{
    PH_REQUIRE(ui, ph_v2(0, 0));
    return ui->size;
}
float ph_ui_bottom(const ph_ui *ui)
{
    PH_REQUIRE(ui, 0);
    return ui->size.y - ui->foot;
}
bool ph_ui_narrow(const ph_ui *ui) { return ph_ui_size(ui).x < 800; }
bool ph_ui_low(const ph_ui *ui) { return ph_ui_size(ui).y < 600; }
void ph_ui_cursor(ph_ui *ui, ph_cursor cursor)
{
    PH_REQUIRE(ui && (unsigned)cursor <= PH_CURSOR_NONE, );
    ui->outcome.cursor = cursor;
}

bool ph_ui_project(const ph_ui *ui, ph_vec3 world, ph_vec2 *point)
{
    PH_REQUIRE(ui && point, false);
    return ph_camera_project(&ui->pass.camera, ui->size, world, point);
}

uint64_t ph_ui_hash(const char *text) { return ph_hash(PH_HASH_START, text, strlen(text)); }

const char *ph_ui_copy(ph_ui *ui, const char *text)
{
    return text ? ph_arena_copy(&ui->texts, text, strlen(text)) : NULL;
}

/* One pass is much like the last, so the search starts from the previous find. */
static ph_element_state previous_state(ph_ui *ui, uint64_t key)
{
    for (int tried = 0; tried < ui->before.count; tried++) {
        if (++ui->last_found == ui->before.count)
            ui->last_found = 0;
        if (ui->before.elements[ui->last_found].key == key)
            return ui->before.elements[ui->last_found].state;
    }
    return (ph_element_state){.born = ui->pass.seconds,
                              .changed = LONG_AGO,
                              .pressed = LONG_AGO,
                              .refused = LONG_AGO,
                              .to = NAN,
                              .eased = NAN};
}

ph_element *ph_ui_add(ph_ui *ui, ph_element_kind kind, const char *id)
{
    PH_RESERVE(ui->tree.elements, ui->tree.capacity, ui->tree.count + 1);
    int index = ui->tree.count++;
    ph_element *element = ph_ui_element(ui, index);
    ph_element *parent = ph_ui_element(ui, ui->open);
    *element = (ph_element){.kind = kind,
                            .id = ph_ui_copy(ui, id),
                            .parent = ui->open,
                            .root = ui->open ? parent->root : index};
    *(parent->last ? &ph_ui_element(ui, parent->last)->next : &parent->first) = index;
    parent->last = index;

    /* What moves by itself, or may have to scroll, is known by its order if it has no id. */
    if (id)
        element->key = ph_ui_hash(id) + kind;
    else if (!ui->open || kind == PH_UI_METER || kind == PH_UI_STARS)
        element->key = (uint64_t)++ui->unnamed[kind] * PH_UI_KIND_COUNT + kind;
    if (element->key)
        element->state = previous_state(ui, element->key);
    return element;
}

ph_element *ph_ui_find(const ph_ui *ui, uint64_t key)
{
    for (int i = ui->tree.count - 1; key && i > 0; i--)
        if (ph_ui_element(ui, i)->key == key)
            return ph_ui_element(ui, i);
    return NULL;
}

float ph_ui_progress(ph_ui *ui, double since, float seconds)
{
    double fraction = (ui->pass.seconds - since) / seconds;
    if (ui->pass.instant || fraction >= 1)
        return 1;
    ui->outcome.animating = true;
    return ph_max((float)fraction, 0);
}
