/* Reads the crossings out of the match's history, and shows or prints them. */
#include "river/view/move_table.h"

#include "river/view/words.h"

#include <playhouse/exchange.h>

enum { NUMBER, WHO, FROM, TO, MINUTES, FIRST_PLACE, COLUMNS = FIRST_PLACE + RIVER_LANDINGS };

typedef void row_user(void *user, ph_ui *ui, const char *const *cells);

static const char *place_text(ph_ui *ui, river_place place)
{
    return ph_tr(ui, ph_print(ui, "river.place.%s", river_place_name(place)));
}

/* The heading, the start, and a row for each crossing. A column that the puzzle lacks is NULL. A
 * cell with the player's own names starts with a count, so no spreadsheet takes it for a formula.
 */
static void list_rows(const river_match *match, ph_ui *ui, row_user *use, void *user)
{
    const river_puzzle *puzzle = &match->puzzle;
    const char *cells[COLUMNS] = {ph_tr(ui, "river.table.number"), ph_tr(ui, "river.table.who"),
                                  ph_tr(ui, "river.table.from"), ph_tr(ui, "river.table.to"),
                                  river_is_timed(puzzle) ? ph_tr(ui, "river.minutes") : NULL};
    for (int place = 0; place < river_landings(puzzle); place++)
        cells[FIRST_PLACE + place] = place_text(ui, (river_place)place);
    use(user, ui, cells);
    const river_snapshot *before = NULL;
    for (const river_snapshot *then = match->history; then <= river_now(match); then++) {
        if (then->attempt != river_now(match)->attempt ||
            (before && then->crossings == before->crossings))
            continue;
        river_state state = river_match_state(match, then);
        cells[NUMBER] = river_number_text(ui, then->crossings);
        cells[WHO] =
            before ? river_load_text(ui, puzzle, river_match_crowd(match, then, RIVER_BOAT)) : "";
        cells[FROM] = before ? place_text(ui, before->boat) : "";
        cells[TO] = before ? place_text(ui, then->boat) : "";
        cells[MINUTES] = river_is_timed(puzzle) ? river_number_text(ui, then->cost) : NULL;
        for (int place = 0; place < river_landings(puzzle); place++)
            cells[FIRST_PLACE + place] = river_load_text(ui, puzzle, state.at[place]);
        use(user, ui, cells);
        before = then;
    }
}

/* The screen has no room for who is where, which the graph shows. */
static void describe_row(void *user, ph_ui *ui, const char *const *cells)
{
    static const float widths[] = {[NUMBER] = 36, [FROM] = 86, [TO] = 86, [MINUTES] = 62};
    bool *heading = user;
    ph_open(ui, &(ph_box){.row = true, .gap = 6});
    for (int i = 0; i < FIRST_PLACE; i++) {
        if (!cells[i])
            continue;
        ph_open(ui, &(ph_box){.grow = i == WHO, .align = PH_ALIGN_START, .width = widths[i]});
        ph_label(ui, i == WHO && !cells[i][0] ? ph_tr(ui, "river.table.start") : cells[i],
                 &(ph_text_style){PH_SMALL, *heading ? PH_GOLD : PH_INK, PH_ALIGN_START});
        ph_close(ui);
    }
    ph_close(ui);
    *heading = false;
}

void river_describe_move_table(const river_match *match, ph_ui *ui)
{
    list_rows(match, ui, describe_row, &(bool){true});
}

static void print_row(void *text, ph_ui *ui, const char *const *cells)
{
    (void)ui;
    for (int i = 0; i < COLUMNS; i++)
        if (cells[i])
            ph_buffer_print(text, "%s%s", i ? "\t" : "", cells[i]);
    ph_buffer_print(text, "\n");
}

void river_print_move_table(const river_match *match, ph_ui *ui, ph_buffer *text)
{
    list_rows(match, ui, print_row, text);
}

void river_describe_copy_button(const river_match *match, ph_scene *scene, ph_ui *ui)
{
    if (!ph_button(ui, "copy", &(ph_button_desc){ph_tr(ui, "river.table.copy")}))
        return;
    ph_buffer text = {0};
    river_print_move_table(match, ui, &text);
    ph_copy_text(ph_scene_director(scene), text.chars);
    ph_buffer_free(&text);
}
