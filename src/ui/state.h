/* What the parts of the interface share. A pass goes: pointer.c or keyboard.c matches the input
 * against the last pass's tree; boxes.c and controls.c build a new tree; layout.c places it; draw.c
 * paints it. */
#ifndef PLAYHOUSE_UI_STATE_H
#define PLAYHOUSE_UI_STATE_H

#include "core/require.h"
#include "ui/arena.h"
#include "ui/host.h"
#include "ui/mesh.h"

/* In units. */
enum { PH_MARGIN = 16, PH_CONTROL_HEIGHT = 52, PH_KNOB_RADIUS = 13, PH_FIELD_PADDING = 14 };
enum { PH_ICON_SIZE = 24, PH_ICON_GAP = 9, PH_LABEL_PADDING = 12 };

typedef enum ph_element_kind {
    PH_UI_BOX,
    PH_UI_BANNER,
    PH_UI_CARD, /* a box that is a button */
    PH_UI_STEPPER,
    PH_UI_TEXT,
    PH_UI_NUMBER,
    PH_UI_METER,
    PH_UI_STARS,
    PH_UI_CANVAS,
    PH_UI_BUTTON,
    PH_UI_TOGGLE,
    PH_UI_SLIDER,
    PH_UI_TEXT_BOX,
    PH_UI_KIND_COUNT
} ph_element_kind;

/* What an element passes to the one with its key in the next pass. Times are on the pass's
 * clock. */
typedef struct ph_element_state {
    double born, changed, pressed, refused;
    double from, to;     /* a number that counts */
    float hover, eased;  /* these follow the pointer and `fraction` smoothly */
    float scroll, shown; /* where scrolling rests, and where it has got to */
    bool laid_out;
} ph_element_state;

/* Elements refer to each other by index; 0 is the window, whose children are the outermost. */
typedef struct ph_element {
    ph_element_kind kind;
    uint64_t key; /* 0 for one that keeps no state */
    const char *id;
    int parent, first, last, next, root;
    int depth;  /* how many boxes were open */
    int resume; /* the box that was open before this one */
    ph_box box;
    bool fills; /* takes all the width there is */
    bool clickable, focusable;
    bool pinned;   /* a box over a node: its `offset` is where its bottom edge goes */
    bool left_out; /* of a replay that is watched */

    const char *text;
    ph_text_style style;
    ph_button_desc button;
    bool compact; /* a button that is part of a larger control */
    float fraction;
    int earned, count; /* of stars */
    ph_painter *painter;
    const void *user;

    ph_vec2 preferred, least; /* sizes */
    bool breaks;              /* a row in several lines */
    bool starts_line;
    float unbroken; /* the width of its text's longest line */
    float overflow; /* how far it can scroll */
    ph_rect rect;   /* at rest */
    ph_rect clip;   /* what the scrolling boxes around it leave in sight */

    ph_element_state state;
} ph_element;

typedef struct ph_tree {
    ph_element *elements;
    int count, capacity;
} ph_tree;

/* What this pass's input asks of one control. */
typedef struct ph_ui_request {
    uint64_t key;
    enum { PH_DO_NOTHING, PH_DO_PRESS, PH_DO_POINT, PH_DO_STEP, PH_DO_EDIT } verb;
    float along, width; /* PH_DO_POINT: where in the control */
    int steps;          /* PH_DO_STEP */
} ph_ui_request;

typedef struct ph_pointer {
    ph_vec2 point;
    bool present, finger;
    bool holding;           /* a press began on the interface */
    uint64_t held, hovered; /* controls */
    double hovered_since;
    ph_vec2 start;     /* of the press */
    uint64_t scroller; /* what a drag would scroll, or what scrolls on after a flick */
    bool dragging;
    float drag_from, drag_rate;
    float velocity;  /* of scrolling, in units a second */
    double moved_at; /* the time of the last input of the drag */
} ph_pointer;

typedef struct ph_editor {
    uint64_t key;
    size_t caret;
    bool all_selected;
    float scroll;
    double moved; /* when the caret last did, for blinking */
    char composing[PH_INPUT_TEXT_SIZE];
} ph_editor;

/* How drawing is moved, scaled, faded and cut: a point goes to point * zoom + shift. */
typedef struct ph_pen {
    ph_vec2 shift;
    float zoom, opacity;
    ph_rect clip;                     /* in pixels */
    const struct ph_texture *picture; /* while one is drawn */
} ph_pen;

/* Where the player was in a scene that another has covered. */
typedef struct ph_bookmark {
    uint64_t focus, focus_under_modal;
    struct {
        uint64_t key;
        float scroll;
    } lists[4];
} ph_bookmark;

/* An entry of the table of strings. */
typedef struct ph_string {
    uint64_t key; /* the ph_name_hash of `name` */
    const char *name, *texts[PH_LANGUAGE_COUNT];
    const char *file; /* the contents of the file that last set it, and the line */
    int line;
} ph_string;

struct ph_ui {
    ph_font *font;
    ph_table strings;
    ph_arena string_texts;
    ph_arena texts; /* for this pass */
    ph_buffer scratch;

    enum { PH_BETWEEN_PASSES, PH_DESCRIBING, PH_DRAWING } step;
    ph_ui_pass pass;
    ph_ui_outcome outcome;
    float scale;  /* window coordinates to a unit */
    float pixels; /* to a unit */
    ph_vec2 size;

    ph_tree tree, before;
    int open;                      /* the box being filled */
    int last_found;                /* where in `before` the last key was found */
    int unnamed[PH_UI_KIND_COUNT]; /* how many of each kind have had a key made up */
    float foot;                    /* see ph_ui_clear_foot */
    int modal;                     /* the last outermost box that is */
    struct ph_hit_area {
        int element;
        ph_rect area;
        bool target; /* a click can reach it, at `center` */
        ph_vec2 center;
    } * hit_areas; /* what takes clicks, from back to front */
    int hit_area_count, hit_area_capacity;

    ph_pointer pointer;
    ph_ui_request request;
    struct {
        int first; /* the game's first element; 0 when no replay is watched */
        bool has_pointer;
        ph_vec2 pointer;
        ph_ui_request request; /* kept from the game's controls, for the viewer's own */
    } watching;
    uint64_t focus;
    uint64_t focus_under_modal; /* it comes back when the modal box closes */
    bool focus_shown, must_reveal, had_modal;
    bool uses_keys;   /* a key was pressed more lately than the pointer */
    bool tab_wrapped; /* the last key was a Tab that went past the last control */
    ph_editor editor;
    int depth;                /* of the scene in the stack */
    ph_bookmark bookmarks[8]; /* for each depth */

    ph_ui_mesh mesh;
    ph_pen pen;
    ph_color veil;
    double drawn_at;
    float frame_seconds;
};

static inline bool ph_in_ui_callback(const ph_ui *ui) { return ui && ui->step == PH_DESCRIBING; }
static inline bool ph_in_ui_or_painter(const ph_ui *ui)
{
    return ui && ui->step != PH_BETWEEN_PASSES;
}

/* A phone either way up, where panels get smaller margins and padding. */
static inline bool ph_ui_is_cramped(const ph_ui *ui)
{
    return ph_min(ui->size.x, ui->size.y) < 560;
}

static inline ph_element *ph_ui_element(const ph_ui *ui, int index)
{
    return &ui->tree.elements[index];
}

/* The element at an index, or NULL for the 0 that ends a chain. */
static inline ph_element *ph_ui_link(const ph_ui *ui, int index)
{
    return index ? ph_ui_element(ui, index) : NULL;
}

#define PH_EACH_CHILD(ui, child, parent)                                  \
    for (ph_element * (child) = ph_ui_link(ui, (parent)->first); (child); \
         (child) = ph_ui_link(ui, (child)->next))

static inline ph_rect ph_rect_inset(ph_rect r, float by)
{
    return (ph_rect){r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by};
}

static inline bool ph_rect_is_empty(ph_rect r) { return !(r.width > 0 && r.height > 0); }

static inline bool ph_rect_holds(ph_rect r, ph_vec2 p)
{
    return p.x >= r.x && p.y >= r.y && p.x < r.x + r.width && p.y < r.y + r.height;
}

static inline ph_rect ph_rect_overlap(ph_rect a, ph_rect b)
{
    ph_vec2 from = {ph_max(a.x, b.x), ph_max(a.y, b.y)};
    return (ph_rect){from.x, from.y, ph_max(ph_min(a.x + a.width, b.x + b.width) - from.x, 0),
                     ph_max(ph_min(a.y + a.height, b.y + b.height) - from.y, 0)};
}

/* The fraction of spare room that goes before something so aligned. */
static inline float ph_align_fraction(ph_align align)
{
    return align == PH_ALIGN_START ? 0 : align == PH_ALIGN_END ? 1 : 0.5F;
}

/* The index of the {N} that the text begins with, or -1. */
static inline int ph_placeholder_at(const char *text)
{
    return text[0] == '{' && text[1] >= '1' && text[1] <= '9' && text[2] == '}' ? text[1] - '1'
                                                                                : -1;
}

/* ui.c */
uint64_t ph_ui_hash(const char *text);
const char *ph_ui_copy(ph_ui *ui, const char *text);
/* Adds an element to the open box. The pointer lasts until the next is added. */
ph_element *ph_ui_add(ph_ui *ui, ph_element_kind kind, const char *id);
ph_element *ph_ui_find(const ph_ui *ui, uint64_t key);
/* From 0 at `since` to 1 after `seconds`. */
float ph_ui_progress(ph_ui *ui, double since, float seconds);

/* boxes.c */
ph_element *ph_ui_open(ph_ui *ui, ph_element_kind kind, const ph_box *box);
ph_text_style ph_ui_style(const ph_text_style *style);

/* layout.c */
void ph_ui_lay_out(ph_ui *ui);

/* pointer.c */
void ph_ui_route_pointer(ph_ui *ui, const ph_input *input);
/* Lets a flicked box scroll on for `seconds`, more and more slowly. */
void ph_ui_coast(ph_ui *ui, float seconds);
/* After layout: lists what takes clicks, and finds what the pointer is over. */
void ph_ui_find_hit_areas(ph_ui *ui);
void ph_ui_scroll_by(ph_element *scroller, float distance);

/* keyboard.c */
void ph_ui_route_key(ph_ui *ui, const ph_input *input);
/* After layout: drops a focus that is out of reach. True if it scrolled to show the focus. */
bool ph_ui_settle_focus(ph_ui *ui);
/* After layout: scrolls a new list to its selected button. True if anything moved. */
bool ph_ui_reveal_selected(ph_ui *ui);

/* text_box.c */
/* How far along its text the caret is, after whatever is being composed. */
float ph_ui_caret_offset(ph_ui *ui, const ph_element *box);
void ph_ui_settle_editor(ph_ui *ui);

#endif
