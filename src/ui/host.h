/* The shell's side of the interface. Nothing here needs OpenGL.
 *
 * A pass is ph_ui_begin, the description, then ph_ui_end. There is one for each frame and one for
 * each input, which is matched against the layout of the pass before. */
#ifndef PLAYHOUSE_UI_HOST_H
#define PLAYHOUSE_UI_HOST_H

#include "ui/font.h"

#include <playhouse/camera.h>
#include <playhouse/input.h>
#include <playhouse/sound.h>
#include <playhouse/ui.h>

enum { PH_ID_SIZE = 64 };

ph_ui *ph_ui_create(void);
void ph_ui_destroy(ph_ui *ui);
/* Joins the assets' strings/LANGUAGE.ini to the tables. The kit's own are there from the start. */
void ph_ui_add_strings(ph_ui *ui, const ph_asset *assets);
/* Whether any text so far has had a character that no font has. */
bool ph_ui_lacks_characters(const ph_ui *ui);
/* See ph_font_set_drawer. Call it before the first pass. */
void ph_ui_set_glyph_drawer(ph_ui *ui, ph_glyph_drawer *draw);
/* Forgets focus, scrolling and animation, for the scene at this depth of the stack. Back at a
 * lesser depth, the focus and the scrolling are as they were left there. */
void ph_ui_enter_scene(ph_ui *ui, int depth);

typedef struct ph_ui_pass {
    ph_vec2 window; /* in window coordinates */
    float pixel_ratio;
    ph_language language;
    double seconds; /* a clock for animation, which runs during a pause too */
    bool instant;   /* nothing slides or counts up */
    bool
        keyboard_is_free; /* no game wants the arrows, Enter and Space, so they need no Tab first */
    ph_camera camera;     /* for ph_ui_project */
    const ph_input *input; /* or NULL */
    bool visible;          /* it will be drawn; if not, painting may be skipped */
} ph_ui_pass;

typedef struct ph_ui_outcome {
    bool taken;               /* the input must not reach the world */
    char pressed[PH_ID_SIZE]; /* the id of a ph_button or ph_open_button, or empty */
    const ph_sound *sound;    /* to play in answer, or NULL */
    ph_cursor cursor;
    bool typing;    /* a text box has the keyboard */
    ph_rect caret;  /* where, in window coordinates */
    bool animating; /* the next frame will differ even if nothing else does */
    bool numeric;   /* what is being typed is a number from 0 up, so a keypad is enough */
    bool focused;   /* a control has the keyboard, and Tab has not just gone past the last one */
    bool modal;     /* a modal box is open */
    bool opaque;    /* no pixel of the world shows */
} ph_ui_outcome;

void ph_ui_begin(ph_ui *ui, const ph_ui_pass *pass);
ph_ui_outcome ph_ui_end(ph_ui *ui);
/* The boxes that follow in this pass keep this far from the bottom of the window. */
void ph_ui_clear_foot(ph_ui *ui, float height);
/* The replay viewer puts these round a game's `ui` callback. Controls in between are left out, and
 * so is a box that holds nothing else. ph_ui_pointer gives `pointer` (in units; NULL for none). */
void ph_ui_begin_watching(ph_ui *ui, const ph_vec2 *pointer);
void ph_ui_end_watching(ph_ui *ui);
/* Lays a colour over everything in this pass, for fades. */
void ph_ui_veil(ph_ui *ui, ph_color color);

/* ---- After a pass, in window coordinates ---- */

typedef struct ph_ui_target {
    const char *id;
    ph_vec2 center; /* where it comes to rest; a click there always reaches it */
} ph_ui_target;

/* The controls that a click can reach, disabled ones included, by index from 0. */
bool ph_ui_target_at(const ph_ui *ui, int index, ph_ui_target *target);
/* Scrolls the control with this id into view, for the next pass; false if nothing moved. */
bool ph_ui_scroll_to(ph_ui *ui, const char *id);
/* Whether a click here would be taken. */
bool ph_ui_covers(const ph_ui *ui, ph_vec2 point);

#endif
