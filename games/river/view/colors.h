/* The colours of the figures, the buildings and the signs. */
#ifndef GAMES_RIVER_VIEW_COLORS_H
#define GAMES_RIVER_VIEW_COLORS_H

#include <playhouse/pieces.h>

#define SKIN PH_RGB(0xFFD3AE)
#define ROSE PH_RGB(0xFF9FA6)
#define CREAM PH_RGB(0xFBF6EA)
#define DARK PH_RGB(0x3A2C35)
#define BROWN PH_RGB(0x7A4A2B)
#define TAN PH_RGB(0xC99A62)
#define STRAW PH_RGB(0xF2D27A)
#define GOLD PH_GOLD
#define GINGER PH_RGB(0xE0782F)
#define RED PH_RGB(0xD8483C)
#define BLUE PH_RGB(0x3F6FB5)
#define TEAL PH_RGB(0x2FA8A0)
#define PINE PH_RGB(0x2F7550)
#define LEAF PH_RGB(0x4FA845)
#define LIME PH_RGB(0xCDEB9A)
#define STEEL PH_RGB(0xC9D3DE)
#define GREY PH_RGB(0x7C8698)
#define STONE PH_RGB(0xB9B4AA)
#define LAMP PH_RGB(0xFFE08A)

#endif
