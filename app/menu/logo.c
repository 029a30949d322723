/* The name of the program, in large letters. */
#include "menu/state.h"

void menu_draw_logo(ph_ui *ui, ph_vec2 room)
{
    /* Beside the buttons in the corner or, where there is more height than width, under them. */
    bool under = ph_ui_narrow(ui) && room.y >= 360;
    float size = under ? 64 : floorf(ph_clamp(ph_min(room.y / 6, (room.x - 340) / 5.2F), 28, 80));
    ph_vec2 at = under ? ph_v2(room.x / 2, 108) : ph_v2(size / 2.5F, 18 + size / 2);
    ph_text_style style = {size, PH_RGB(0xE0851F), under ? PH_ALIGN_CENTER : PH_ALIGN_START,
                           .outlined = true};
    const char *title = ph_tr(ui, "title");
    /* Three layers make the letters stand out as blocks. */
    ph_paint_text(ui, at, title, &style);
    ph_paint_text(ui, ph_v2(at.x, at.y + size / 18), title, &style);
    ph_paint_text(ui, at, title, &(ph_text_style){size, PH_RGB(0xFFDD7A), style.align});
    if (size >= 60)
        ph_paint_text(ui, ph_v2(at.x + (under ? 0 : 4.0F), at.y + size * 0.84F),
                      ph_tr(ui, "menu.motto"),
                      &(ph_text_style){19, PH_WHITE, style.align, .outlined = true});
}
