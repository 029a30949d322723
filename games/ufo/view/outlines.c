/* The outline of each behaviour, the motherships and the sheep. Back parts come first. */
#include "ufo/view/outlines.h"

#include "ufo/view/blocks.h"

static const ph_mesh outlines[UFO_BEHAVIOURS] = {
    [UFO_SHIELDED] = UFO_BLOCKS({UFO_BOW, UFO_INK, {16, 4, 20}, {112, 112, 1}},
                                {UFO_BOW, UFO_CYAN, {16, 4, 22}, {104, 104, 1}}),
    [UFO_SPLITTER] = UFO_BLOCKS({UFO_BOX, UFO_DARK, {34, -18, 0}, {5, 34, 5}, 40, 2},
                                {UFO_BOX, UFO_DARK, {0, -30, 0}, {5, 34, 5}},
                                {UFO_BALL, UFO_OWN, {50, -36, 0}, {40, 18, 34}, 0, 2},
                                {UFO_BALL, UFO_OWN, {0, -54, 0}, {40, 18, 34}},
                                {UFO_BALL, UFO_CYAN, {50, -28, 0}, {17, 17, 17}, 0, 2},
                                {UFO_BALL, UFO_CYAN, {0, -46, 0}, {17, 17, 17}}),
    [UFO_BLINKER] = UFO_BLOCKS({UFO_BOX, UFO_LAMP, {38, 24, 0}, {9, 36, 6}, -32, 2},
                               {UFO_BOX, UFO_LAMP, {41, 39, 0}, {22, 8, 6}, 0, 2},
                               {UFO_CONE, UFO_LAMP, {45, 58, 0}, {13, 46, 8}, -32, 2}),
    [UFO_BOMB] = UFO_BLOCKS({UFO_CONE, UFO_FIRE, {0, 48, 0}, {20, 26, 20}, 0, 8},
                            {UFO_BALL, UFO_OWN, {0, 0, 0}, {84, 84, 84}},
                            {UFO_BOX, UFO_LAMP, {0, 8, 42}, {11, 32, 4}},
                            {UFO_BALL, UFO_LAMP, {0, -18, 39}, {13, 13, 6}}),
    [UFO_GOLDEN] = UFO_BLOCKS({UFO_ROOF, UFO_LAMP, {0, 46, -14}, {40, 52, 2}, 0, 5},
                              {UFO_HOOP, UFO_LAMP, {0, 0, -14}, {112, 112, 1}}),
    [UFO_ABDUCTOR] = UFO_BLOCKS({UFO_CONE, UFO_LIME, {0, -30, 0}, {44, 34, 44}},
                                {UFO_BOX, UFO_DARK, {43, -24, 0}, {8, 38, 8}, 28, 2},
                                {UFO_BOX, UFO_STEEL, {43, -53, 0}, {8, 34, 8}, -35, 2},
                                {UFO_BALL, UFO_LIME, {52, -40, 2}, {13, 13, 13}, 0, 2}),
    [UFO_LEADER] = UFO_BLOCKS({UFO_ROOF, UFO_OWN, {62, 14, 0}, {32, 66, 5}, -62, 2},
                              {UFO_ROOF, UFO_WHITE, {60, -2, 0}, {18, 44, 7}, -96, 2},
                              {UFO_CONE, UFO_LAMP, {-14, 50, 0}, {17, 26, 12}, 0, 3, {14, 0, 0}},
                              {UFO_BOX, UFO_LAMP, {0, 38, 0}, {44, 8, 12}}),
    [UFO_GHOST] = UFO_BLOCKS({UFO_BALL, UFO_OWN, {-36, -32, 0}, {15, 52, 12}, 0, 3, {36, 0, 0}},
                             {UFO_BALL, UFO_PINK, {18, -44, 0}, {13, 74, 12}, 6, 2}),
    [UFO_GUNNER] = UFO_BLOCKS({UFO_BOX, UFO_DARK, {50, 6, 0}, {24, 26, 44}, 0, 2},
                              {UFO_TUBE, UFO_STEEL, {57, 34, 0}, {15, 48, 15}, -16, 2},
                              {UFO_TUBE, UFO_FIRE, {64, 58, 0}, {21, 9, 21}, -16, 2}),
    [UFO_MISSILE] = UFO_BLOCKS({UFO_ROOF, UFO_INK, {0, 40, -2}, {44, 50, 2}, 0, 3},
                               {UFO_DISK, UFO_INK, {0, 0, 0}, {78, 78, 1}},
                               {UFO_BALL, UFO_FIRE, {0, 0, 2}, {66, 66, 30}},
                               {UFO_BALL, UFO_LAMP, {0, 0, 14}, {36, 36, 20}}),
    [UFO_WEAK_POINT] = UFO_BLOCKS({UFO_DISK, UFO_INK, {0, 0, 0}, {100, 100, 1}},
                                  {UFO_HOOP, UFO_LIME, {0, 0, 2}, {94, 94, 1}},
                                  {UFO_BALL, UFO_LIME, {0, 0, 4}, {66, 66, 40}},
                                  {UFO_BALL, UFO_INK, {0, 0, 22}, {14, 44, 10}})};

/* The hull, the bridge with its pilot, the rim lights, and the shut ports of behaviours.h. */
#define SHIP(...)                                                         \
    UFO_BLOCKS(__VA_ARGS__, {UFO_DISK, UFO_INK, {0, 0, 0}, {104, 31, 1}}, \
               {UFO_DISK, UFO_INK, {0, -9, 0}, {75, 26, 1}},              \
               {UFO_DISK, UFO_INK, {0, 17, 0}, {33, 27, 1}},              \
               {UFO_GEM, UFO_STEEL, {0, -9, 0}, {72, 22, 48}},            \
               {UFO_GEM, UFO_OWN, {0, 1, 0}, {100, 26, 50}},              \
               {UFO_BALL, UFO_INK, {0, -2, 0}, {103, 9, 53}},             \
               {UFO_BALL, UFO_CYAN, {0, 17, 0}, {30, 24, 24}},            \
               {UFO_BALL, UFO_GREEN, {0, 21, 10}, {15, 13, 6}},           \
               {UFO_BALL, UFO_INK, {3, 21, 13}, {5, 3, 2}, 35, 2},        \
               {UFO_BALL, UFO_LAMP, {8, -2, 26}, {4, 3, 2}, 0, 2},        \
               {UFO_BALL, UFO_LAMP, {22, -2, 24}, {4, 3, 2}, 0, 2},       \
               {UFO_BALL, UFO_LAMP, {47, -2, 11}, {4, 3, 3}, 0, 2},       \
               {UFO_DISK, UFO_INK, {36, 0, 21}, {11, 11, 1}, 0, 2},       \
               {UFO_BOX, UFO_STEEL, {36, 0, 21}, {8, 2, 1}, 0, 2},        \
               {UFO_DISK, UFO_INK, {16, -11, 25}, {11, 11, 1}, 0, 2},     \
               {UFO_BOX, UFO_STEEL, {16, -11, 25}, {8, 2, 1}, 0, 2},      \
               {UFO_DISK, UFO_INK, {0, 9, 25}, {10, 10, 1}},              \
               {UFO_BOX, UFO_STEEL, {0, 9, 25}, {7, 2, 1}})

static const ph_mesh ships[] = {
    /* A scout with aerials. */
    SHIP({UFO_BOX, UFO_STEEL, {22, 22, 0}, {2, 26, 2}, -24, 2},
         {UFO_BALL, UFO_FIRE, {28, 35, 0}, {6, 6, 6}, 0, 2},
         {UFO_CONE, UFO_CYAN, {0, -22, 0}, {22, 12, 22}}),
    /* A harvester with claws. */
    SHIP({UFO_BOX, UFO_STEEL, {44, -16, 0}, {5, 28, 5}, 30, 2},
         {UFO_CONE, UFO_STEEL, {43, -36, 0}, {8, 26, 6}, 127, 2},
         {UFO_BALL, UFO_LIME, {51, -27, 0}, {8, 8, 8}, 0, 2},
         {UFO_TUBE, UFO_STEEL, {28, 16, 0}, {9, 18, 9}, 0, 2},
         {UFO_TUBE, UFO_LIME, {28, 26, 0}, {10, 3, 10}, 0, 2}),
    /* A warship with swept wings. */
    SHIP({UFO_ROOF, UFO_OWN, {52, 18, -4}, {20, 48, 3}, -48, 2},
         {UFO_ROOF, UFO_DARK, {48, -15, -4}, {14, 36, 3}, -122, 2},
         {UFO_ROOF, UFO_FIRE, {54, 20, -1}, {6, 30, 2}, -48, 2},
         {UFO_ROOF, UFO_DARK, {0, 32, -6}, {10, 26, 8}}),
    /* The flagship, in a ring of spikes. */
    SHIP({UFO_CONE, UFO_STEEL, {0, 42, -14}, {9, 16, 5}, 0, 12},
         {UFO_HOOP, UFO_PINK, {0, 0, -12}, {76, 76, 1}},
         {UFO_HOOP, UFO_CYAN, {0, 0, -12}, {62, 62, 1}},
         {UFO_CONE, UFO_LAMP, {-8, 32, 0}, {7, 12, 5}, 0, 3, {8, 0, 0}})};

const ph_mesh ufo_sheep = UFO_BLOCKS({UFO_BOX, UFO_DARK, {5, 3, 0}, {2, 6, 5}, 0, 2},
                                     {UFO_LUMP, UFO_WHITE, {0, 10, 0}, {19, 13, 12}},
                                     {UFO_LUMP, UFO_DARK, {10, 13, 2}, {7, 7, 6}},
                                     {UFO_LUMP, UFO_WHITE, {9, 16, 2}, {6, 4, 6}});

const ph_mesh *ufo_outline_of(const ufo_disc *disc)
{
    if (disc->behaviour == UFO_MOTHERSHIP)
        return &ships[disc->marking % PH_COUNT(ships)];
    return disc->behaviour ? &outlines[disc->behaviour] : NULL;
}

bool ufo_outline_is_whole(const ufo_disc *disc)
{
    return disc->behaviour == UFO_BOMB || disc->behaviour >= UFO_MISSILE;
}
