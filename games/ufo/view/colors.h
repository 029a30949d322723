/* The colours of the outlines and the landmarks. */
#ifndef GAMES_UFO_VIEW_COLORS_H
#define GAMES_UFO_VIEW_COLORS_H

#include <playhouse/pieces.h>

#define UFO_WHITE PH_RGB(0xF5F1E6)
#define UFO_DARK PH_RGB(0x2B3248)
#define UFO_RED PH_RGB(0xD2402F)
#define UFO_WOOD PH_RGB(0x8A5A36)
#define UFO_STONE PH_RGB(0xA9A59C)
#define UFO_ROCK PH_RGB(0xB9582F)
#define UFO_SAND PH_RGB(0xE0A565)
#define UFO_STRAW PH_RGB(0xF0C651)
#define UFO_GREEN PH_RGB(0x4C9A3C)
#define UFO_BLUE PH_RGB(0x3C6FB8)
#define UFO_STEEL PH_RGB(0x7F8CA6)
#define UFO_LAMP PH_RGB(0xFFDE7A)
#define UFO_CYAN PH_RGB(0x6FE8FF)
#define UFO_PINK PH_RGB(0xFF6FD0)
#define UFO_FIRE PH_RGB(0xFF6A2B)
#define UFO_LIME PH_RGB(0x8DFF6A)
#define UFO_INK PH_RGB(0x1C2236)

#endif
