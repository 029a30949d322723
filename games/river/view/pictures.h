/* The rules as pictures: rows of portraits, signs and numbers. */
#ifndef GAMES_RIVER_VIEW_PICTURES_H
#define GAMES_RIVER_VIEW_PICTURES_H

#include "river/model/puzzle.h"

#include <playhouse/ui.h>

typedef enum river_sign {
    RIVER_SIGN_HARMS,
    RIVER_SIGN_MORE,
    RIVER_SIGN_SHIELD,
    RIVER_SIGN_PADDLE,
    RIVER_SIGN_TORCH,
    RIVER_SIGN_BOAT,
    RIVER_SIGN_PERSON,
    RIVER_SIGN_WEIGHT,
    RIVER_SIGN_CLOCK,
    RIVER_SIGN_LAND
} river_sign;

void river_paint_sign(ph_ui *ui, river_sign sign, ph_vec2 center, float size);

/* One picture, read from left to right. */
typedef struct river_picture {
    float size; /* its height */
    float width;
    int count;
    struct river_mark {
        float x;                 /* of its middle */
        int8_t sign, look, pair; /* -1 for a sign or a look that it is not */
        char text[13];
    } marks[3 * RIVER_MAX_ROLES];
} river_picture;

void river_add_sign(river_picture *picture, river_sign sign);
void river_add_portrait(river_picture *picture, river_look look, int pair);
/* A portrait that tells this role from the others: by its pair, or by a small paddle. */
void river_add_role(river_picture *picture, const river_puzzle *puzzle, int role);
void river_add_text(river_picture *picture, ph_ui *ui, const char *text);
void river_paint_picture(ph_ui *ui, const river_picture *picture, ph_vec2 center);
/* The same on a rounded background. */
void river_paint_chip(ph_ui *ui, const river_picture *picture, ph_vec2 center, ph_color back);

/* A card is one rule for the player: a picture, and the sentence that it stands for. */
typedef struct river_card {
    river_picture picture;
    const char *text; /* valid for this frame */
} river_card;

enum { RIVER_MAX_CARDS = RIVER_MAX_RULES + 2 };

typedef struct river_cards {
    int count;
    river_card of[RIVER_MAX_CARDS];
} river_cards;

river_card river_card_of(ph_ui *ui, const river_puzzle *puzzle, const river_rule *rule, float size);
/* All the pairs share one card. */
void river_fill_cards(river_cards *cards, ph_ui *ui, const river_puzzle *puzzle, bool bridge,
                      float size);
/* Adds the picture to the open box. It must last until the frame is painted. */
void river_describe_picture(ph_ui *ui, const river_picture *picture);

#endif
