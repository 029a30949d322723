/* Lays out a dialog. */
#include "common/dialog.h"

void dialog_open(ph_ui *ui, const char *title, const char *text)
{
    ph_open(
        ui,
        &(ph_box){.id = title, .look = PH_PANEL, .modal = true, .width = DIALOG_WIDTH, .gap = 16});
    ph_label(ui, ph_tr(ui, title), &(ph_text_style){.size = PH_HEADING});
    if (text)
        ph_label(ui, text, &(ph_text_style){18, PH_RGB(0xD5DEEA)});
}

void dialog_answers(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = 520, .gap = 8});
}

bool dialog_button(ph_ui *ui, const char *name, ph_button_desc button)
{
    const char *id = ph_print(ui, "dialog.%s", name);
    button.label = ph_tr(ui, id);
    button.grow = true;
    return ph_button(ui, id, &button);
}

bool dialog_cancel(ph_ui *ui, bool primary)
{
    return dialog_button(ui, "cancel", (ph_button_desc){.key = "escape", .primary = primary});
}

void dialog_close(ph_ui *ui)
{
    ph_close(ui);
    ph_close(ui);
}
