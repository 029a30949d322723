/* The user interface. A scene describes it afresh for every frame, as boxes within boxes, and the
 * kit lays it out, animates it and draws it:
 *
 *     ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true});
 *     ph_stat(ui, "score", ph_tr(ui, "score"), game->score);
 *     ph_button(ui, "go", &(ph_button_desc){.label = ph_tr(ui, "river.go"), .key = "g"});
 *     ph_close(ui);
 *
 * Lengths are in units: a 1280x720 window is 1280 by 720 of them, and a phone held upright at least
 * 480 across. Text is copied, so it need not outlive the call. A click on a button or on a box with
 * a look never reaches the world. Tab and the arrows move between controls; Enter and Space press.
 */
#ifndef PLAYHOUSE_UI_H
#define PLAYHOUSE_UI_H

#include <playhouse/paint.h>

/* The window, in units. */
ph_vec2 ph_ui_size(const ph_ui *ui);
/* Whether the window is too narrow for a desktop layout. */
bool ph_ui_narrow(const ph_ui *ui);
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

/* The pointer's shape over the world for this frame. */
void ph_ui_cursor(ph_ui *ui, ph_cursor cursor);

/* ---- Strings ----
 *
 * A language's table is the asset strings/en.ini or strings/zh.ini, of lines `key = text`. Those of
 * the kit and of each game are joined. A game's fonts/NAME.ttf or .otf takes the place of the kit's
 * font for every character that it has. */

typedef enum ph_language { PH_ENGLISH, PH_CHINESE, PH_LANGUAGE_COUNT } ph_language;

/* The text for a key in the player's language, or else in English, or else the key itself. For a
 * player who uses a finger, the text of `KEY.touch` comes first, if there is one. */
const char *ph_tr(const ph_ui *ui, const char *key);
bool ph_has_string(const ph_ui *ui, const char *key);
/* Formats text that lasts until the next frame. */
const char *ph_print(ph_ui *ui, const char *format, ...) PH_PRINTF(2, 3);
/* ph_trf(ui, "round.of", "2", "3") puts its strings for {1}, {2} and so on in the key's text. */
#define ph_trf(ui, key, ...) ph_tr_with(ui, key, (const char *const[]){__VA_ARGS__, NULL})
const char *ph_tr_with(ph_ui *ui, const char *key, const char *const *values);
/* Takes the errors from reading a rules file, and returns them for a player: in the player's
 * language, one a line, as "Line 12: ...". */
const char *ph_tr_errors(ph_ui *ui, const char *errors);
/* The text, ending in an ellipsis if at this size it would be wider than `width`. */
const char *ph_shortened(ph_ui *ui, const char *text, float size, float width);

/* ---- Boxes ---- */

/* Where a box stands in the window. */
typedef enum ph_anchor {
    PH_IN_FLOW, /* after its elder sibling; for an outermost box, the centre */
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
    PH_GLASS, /* a light backing for figures over the world */
    PH_PANEL, /* a dialog */
    PH_INSET  /* a group within a panel */
} ph_look;

/* A column, or a row, as large as its content. Zero means the default. */
typedef struct ph_box {
    const char *id; /* with one, it slides in when it appears */
    ph_anchor anchor;
    ph_vec2 offset;
    ph_look look;
    bool row;
    bool wrap;           /* a row breaks into several where it does not fit */
    bool grow;           /* takes the spare room along its parent */
    bool scroll;         /* what does not fit the window or `height` scrolls; needs an id */
    bool modal;          /* takes all input from the world and from the boxes before it */
    bool clear;          /* a modal box that does not dim what is behind it */
    bool passive;        /* an outermost box that lets every click through, whatever its look */
    bool selected;       /* for ph_open_button: it is the one chosen */
    ph_align align;      /* of its children, across its direction */
    float width, height; /* wished for; never more than the window has */
    float gap, padding;  /* negative for none */
} ph_box;

void ph_open(ph_ui *ui, const ph_box *box);
void ph_close(ph_ui *ui);

/* ---- Content ---- */

/* Text that wraps to the room it has. A NULL style is body text. */
void ph_label(ph_ui *ui, const char *text, const ph_text_style *style);
/* A caption over a number that counts up to its value. */
void ph_stat(ph_ui *ui, const char *id, const char *caption, int value);
/* A caption over any text. */
void ph_stat_text(ph_ui *ui, const char *caption, const char *value);
/* A bar that is `fraction` full. */
void ph_meter(ph_ui *ui, float fraction, ph_color color);
void ph_stars(ph_ui *ui, int earned, int of, float size);
/* Large text across the window, which pops in whenever it changes: "3", "Round 2". */
void ph_banner(ph_ui *ui, const char *title, const char *subtitle);
/* Room that `painter` fills once the layout is known. A width of 0 takes what the box has. */
void ph_canvas(ph_ui *ui, ph_vec2 size, ph_painter *painter, const void *user);

/* ---- Controls. An id must be unique on the screen; scripts press buttons by it. ---- */

typedef struct ph_button_desc {
    const char *label;
    ph_icon icon;
    const char *key; /* a shortcut, named as in input.h */
    const char *tip; /* shown on hovering */
    bool primary;    /* stands out, and in a modal box has the keyboard first */
    bool selected;
    bool disabled; /* a press is refused, with a sound and a shake */
    bool grow;
} ph_button_desc;

/* True when pressed. The scene's `command` callback then gets the id as well, and in a game only
 * that callback may change the simulation, because only it is replayed. */
bool ph_button(ph_ui *ui, const char *id, const ph_button_desc *desc);
/* A box that is pressed as a whole; end it with ph_close. */
bool ph_open_button(ph_ui *ui, const char *id, const ph_box *box);

/* These return true when the player has changed the value. */
bool ph_toggle(ph_ui *ui, const char *id, bool *value);
bool ph_slider(ph_ui *ui, const char *id, float *value, float min, float max, float step);
bool ph_stepper(ph_ui *ui, const char *id, int *value, int min, int max);
/* One of several labels; the buttons are "ID.0", "ID.1" and so on. */
bool ph_choice(ph_ui *ui, const char *id, int *value, const char *const *labels, int count);
bool ph_text_box(ph_ui *ui, const char *id, char *text, size_t size);

#endif
