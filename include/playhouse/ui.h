/* The user interface, in "immediate mode". In every frame, a scene's `ui` callback describes it
 * again, as boxes inside boxes. The kit lays it out, animates it and draws it:
 *
 *     ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true});
 *     ph_stat(ui, "score", ph_tr(ui, "score"), game->score);
 *     ph_button(ui, "go", &(ph_button_desc){.label = ph_tr(ui, "river.go"), .key = "g"});
 *     ph_close(ui);
 *
 * Lengths are in units. A 1280x720 window is 1280 by 720 units, and an upright phone is at least
 * 480 units wide. Text is copied, so you need not keep it after the call. A click on a button, or
 * on a box with a `look`, never reaches the world.
 *
 * Tab and the arrow keys move between controls, and Enter and Space press them. In a game that uses
 * the keyboard, Space goes to the game, except in panels. A swipe scrolls, even if it starts on a
 * control, and for a finger every control is at least 48 pixels wide and high.
 *
 * A wrong call, such as one with NULL text or from outside the callback, does nothing. The first
 * time, it writes a message to standard error. */
#ifndef PLAYHOUSE_UI_H
#define PLAYHOUSE_UI_H

#include <playhouse/node.h>
#include <playhouse/paint.h>

/* The window, in units. */
ph_vec2 ph_ui_size(const ph_ui *ui);
/* The y of the window's bottom edge, or in a watched replay the top of its bar. Paint above it.
 * Boxes keep above it by themselves. */
float ph_ui_bottom(const ph_ui *ui);
/* Whether the window is too narrow for a desktop layout. */
bool ph_ui_narrow(const ph_ui *ui);
/* Whether it is too low for one, like a phone on its side. */
bool ph_ui_low(const ph_ui *ui);
/* Where the pointer is, in units; false while it is outside the window or over a control. */
bool ph_ui_pointer(const ph_ui *ui, ph_vec2 *point);
/* Whether the player last pointed with a finger. */
bool ph_ui_is_touch(const ph_ui *ui);
/* Whether a replay is being watched. The game's controls are then left out. */
bool ph_ui_is_watching(const ph_ui *ui);

typedef enum ph_cursor {
    PH_CURSOR_ARROW,
    PH_CURSOR_HAND,
    PH_CURSOR_TEXT,
    PH_CURSOR_NONE
} ph_cursor;

/* Sets the pointer's shape over the world, for this frame. */
void ph_ui_cursor(ph_ui *ui, ph_cursor cursor);

/* ---- Strings ----
 *
 * The assets strings/en.ini and strings/zh.ini hold the texts of each language, as lines of
 * `key = text` (see docs/rules.md). The kit's texts and the games' are joined in one table.
 *
 * A game's fonts/NAME.ttf, .otf or .ttc is used for every character that it has, and the kit's font
 * for the others. */

typedef enum ph_language { PH_ENGLISH, PH_CHINESE, PH_LANGUAGE_COUNT } ph_language;

/* The text for a key in the player's language, or else in English, or else the key itself. For a
 * player who uses a finger, the text of `KEY.touch` comes first, if there is one. */
const char *ph_tr(const ph_ui *ui, const char *key);
bool ph_has_string(const ph_ui *ui, const char *key);
/* Like printf, but returns the text, which lasts until the next frame. */
const char *ph_print(ph_ui *ui, const char *format, ...) PH_PRINTF(2, 3);
/* A time as a clock shows it, such as "1:05" or "2:01:05". The text lasts until the next frame. */
const char *ph_print_clock(ph_ui *ui, int seconds);
/* Like ph_tr, but fills in values. ph_trf(ui, "round.of", "2", "3") puts "2" in place of {1}, and
 * "3" in place of {2}. */
#define ph_trf(ui, key, ...) ph_tr_with(ui, key, (const char *const[]){__VA_ARGS__, NULL})
const char *ph_tr_with(ph_ui *ui, const char *key, const char *const *values);
/* Takes the errors from reading a rules file, and returns them for a player: in the player's
 * language, one a line, as "Line 12: ...". It also takes one ph_rules_fault's `cause`. To translate
 * a message of your own, see docs/rules.md. */
const char *ph_tr_errors(ph_ui *ui, const char *errors);
/* The text, cut short with "..." if it would be wider than `width`. */
const char *ph_shortened(ph_ui *ui, const char *text, float size, float width);

/* ---- Boxes ---- */

/* Where a box is in the window. */
typedef enum ph_anchor {
    PH_IN_FLOW, /* after the previous sibling; a box with no parent goes in the centre */
    PH_TOP_LEFT,
    PH_TOP,
    PH_TOP_RIGHT,
    PH_LEFT,
    PH_CENTER,
    PH_RIGHT,
    PH_BOTTOM_LEFT,
    PH_BOTTOM,
    PH_BOTTOM_RIGHT
} ph_anchor;

typedef enum ph_look {
    PH_BARE,
    PH_GLASS, /* a see-through background for numbers over the world */
    PH_PANEL, /* a dialog */
    PH_INSET  /* a group within a panel */
} ph_look;

/* A column, or a row, as large as its content. Zero means the default. */
typedef struct ph_box {
    const char *id; /* a box with an id slides in when it appears */
    ph_anchor anchor;
    ph_vec2 offset;
    ph_look look;
    bool row;
    bool wrap;           /* a row breaks into several where it does not fit */
    bool grow;           /* takes the free space in its parent's row or column */
    bool scroll;         /* what does not fit the window or `height` scrolls; needs an id */
    bool modal;          /* takes all input from the world and from the boxes before it */
    bool clear;          /* a modal box that does not dim what is behind it */
    bool passive;        /* a box with no parent that lets every click through */
    bool selected;       /* for ph_open_button: it is the one chosen, and appears in view */
    ph_align align;      /* of its children: up or down in a row, sideways in a column */
    float width, height; /* preferred; never larger than the window */
    float gap, padding;  /* negative for none */
    bool rigid;          /* never shrinks in height; the box around it scrolls instead */
    bool hides_world;    /* a modal box with a plain backdrop, so the world need not be drawn */
} ph_box;

void ph_open(ph_ui *ui, const ph_box *box);
void ph_close(ph_ui *ui);

/* ---- Over a node. These stick to it as it is drawn, `height` world units above its origin. They
 * do not show while that point is behind the camera, or the node is hidden or gone. ---- */

/* Opens a box, with the middle of its bottom edge at that point; `anchor` is not used. */
void ph_open_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, const ph_box *box);
/* A small bar, such as for health: ph_meter_over(ui, scene, hero, 2, health / 100, PH_GOOD). */
void ph_meter_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, float fraction,
                   ph_color color);
/* One line of text, such as a name. A NULL style is outlined body text. */
void ph_label_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, const char *text,
                   const ph_text_style *style);

/* ---- Content ---- */

/* Text that wraps to the width it has. Centred text gets even lines, which end at punctuation where
 * they can. A NULL style is body text. */
void ph_label(ph_ui *ui, const char *text, const ph_text_style *style);
/* A caption over a number that counts up to its value. */
void ph_stat(ph_ui *ui, const char *id, const char *caption, int value);
/* A caption over any text. */
void ph_stat_text(ph_ui *ui, const char *caption, const char *value);
/* A bar that is filled to `fraction`, from 0 to 1. */
void ph_meter(ph_ui *ui, float fraction, ph_color color);
void ph_stars(ph_ui *ui, int earned, int of, float size);
/* Large text across the window, which pops in whenever it changes: "3", "Round 2". Of several in
 * one frame, the last one shows. */
void ph_banner(ph_ui *ui, const char *title, const char *subtitle);
/* A texture, as ph_paint_picture draws it. If there is not enough space it shrinks, and keeps its
 * shape. The default width is 64, and the default height is the width. */
void ph_picture(ph_ui *ui, const struct ph_texture *texture, ph_vec2 size,
                const ph_picture_style *style);
/* An area that `painter` draws in, after the layout. A width of 0 takes the whole width. */
void ph_canvas(ph_ui *ui, ph_vec2 size, ph_painter *painter, const void *user);
/* A box whose background `painter` draws, in place of a `look`; end it with ph_close. */
void ph_open_canvas(ph_ui *ui, const ph_box *box, ph_painter *painter, const void *user);

/* ---- Controls. An id must be unique on the screen; scripts press buttons by it. ---- */

typedef struct ph_button_desc {
    const char *label;
    ph_icon icon;
    const char *key; /* a shortcut, named as in input.h */
    const char *tip; /* shown on hovering */
    bool primary;    /* is gold, and in a modal box Enter presses it */
    bool selected;
    bool disabled; /* a press is refused, with a sound and a shake */
    bool grow;
} ph_button_desc;

/* True when pressed. The scene's `command` callback then gets the id too. In a game, change the
 * simulation only in that callback, because a replay repeats only the commands. */
bool ph_button(ph_ui *ui, const char *id, const ph_button_desc *desc);
/* A box that is pressed as a whole; end it with ph_close. */
bool ph_open_button(ph_ui *ui, const char *id, const ph_box *box);

/* These return true when the player has changed the value. */
bool ph_toggle(ph_ui *ui, const char *id, bool *value);
bool ph_slider(ph_ui *ui, const char *id, float *value, float min, float max, float step);
bool ph_stepper(ph_ui *ui, const char *id, int *value, int min, int max);
/* One of several labels; the buttons are "ID.0", "ID.1" and so on. */
bool ph_choice(ph_ui *ui, const char *id, int *value, const char *const *labels, int count);
/* In a modal box the first one starts with the keyboard, and Enter presses the primary button. */
bool ph_text_box(ph_ui *ui, const char *id, char *text, size_t size);

#endif
