/* Draws the interface over the frame. */
#ifndef PLAYHOUSE_RENDER_OVERLAY_H
#define PLAYHOUSE_RENDER_OVERLAY_H

#include <playhouse/ui.h>

typedef struct ph_overlay ph_overlay;

ph_overlay *ph_overlay_create(ph_error *error);
void ph_overlay_destroy(ph_overlay *overlay);
/* Paints the interface as it was last described into the bound framebuffer. */
void ph_overlay_draw(ph_overlay *overlay, ph_ui *ui, int width, int height);

#endif
