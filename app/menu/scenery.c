/* Paints each place from a list of props, and each prop from a list of flat shapes. */
#include "menu/scenery.h"

enum { CORNER = 14, SKY_BANDS = 8, MOST_SHAPES = 9 };

/* A shape's box is in hundredths of its prop's, with x from the middle and y up from the foot. A
 * wedge is the right half of a triangle, and a negative width makes it the left half. */
typedef struct shape {
    enum { END, BOX, PILL, DISC, TRIANGLE, WEDGE } form;
    int8_t x, y, width, height;
    ph_color color; /* or one of these, for the prop's own colour: */
} shape;

enum { OWN = 1, SHADED = 2, LIT = 3 };
#define WOOD PH_RGB(0x6B4630)
#define LAMP PH_RGB(0xFFDD7A)

typedef enum prop_kind {
    NO_PROP,
    STRIP,
    POND,
    SUN,
    CLOUD,
    HILL,
    PEAK,
    MESA,
    PINE,
    TREE,
    CACTUS,
    BARN,
    SILO,
    SHEEP,
    TOWER,
    BOLT,
    SHRINE,
    BRIDGE,
    MARK,
    DEVIL,
    SAUCER
} prop_kind;

static const shape shapes[][MOST_SHAPES] = {
    [STRIP] = {{BOX, 0, 0, 100, 100, OWN}},
    [POND] = {{PILL, 0, 0, 100, 100, OWN}},
    [SUN] = {{DISC, 0, 0, 100, 100, OWN}},
    [CLOUD] = {{PILL, 0, 0, 100, 50, OWN}, {DISC, -14, 10, 0, 90, OWN}, {DISC, 16, 10, 0, 66, OWN}},
    [HILL] = {{TRIANGLE, 0, 0, 100, 100, OWN}, {WEDGE, 0, 0, 50, 100, SHADED}},
    [PEAK] = {{TRIANGLE, 0, 0, 100, 100, OWN},
              {WEDGE, 0, 0, 50, 100, SHADED},
              {TRIANGLE, 0, 70, 30, 30, PH_INK},
              {WEDGE, 0, 70, 15, 30, PH_RGB(0xD3DEEE)}},
    [MESA] = {{WEDGE, -28, 0, -22, 70, OWN},
              {WEDGE, 28, 0, 22, 70, SHADED},
              {BOX, 0, 0, 60, 100, OWN},
              {BOX, 0, 66, 60, 9, LIT},
              {BOX, 0, 36, 60, 6, LIT},
              {BOX, 21, 0, 18, 100, SHADED}},
    [PINE] = {{BOX, 0, 0, 16, 20, WOOD},
              {TRIANGLE, 0, 14, 100, 62, OWN},
              {WEDGE, 0, 14, 50, 62, SHADED},
              {TRIANGLE, 0, 46, 72, 54, OWN},
              {WEDGE, 0, 46, 36, 54, SHADED}},
    [TREE] = {{BOX, 0, 0, 16, 40, WOOD}, {DISC, 0, 26, 0, 74, SHADED}, {DISC, -7, 39, 0, 58, OWN}},
    [CACTUS] = {{PILL, 0, 0, 28, 100, OWN},
                {PILL, 0, 38, 96, 15, OWN},
                {PILL, -37, 38, 22, 36, OWN},
                {PILL, 37, 38, 22, 46, OWN}},
    [BARN] = {{BOX, 0, 0, 84, 60, OWN},
              {TRIANGLE, 0, 56, 104, 44, PH_RGB(0x5B4A52)},
              {TRIANGLE, 0, 55, 76, 32, OWN},
              {BOX, 0, 0, 36, 40, PH_INK},
              {BOX, 0, 0, 26, 34, SHADED},
              {DISC, 0, 54, 0, 14, PH_INK}},
    [SILO] = {{PILL, 0, 40, 100, 60, SHADED},
              {BOX, 0, 0, 100, 80, OWN},
              {BOX, 32, 0, 36, 80, SHADED}},
    [SHEEP] = {{BOX, -20, 0, 10, 40, PH_NIGHT},
               {BOX, 16, 0, 10, 40, PH_NIGHT},
               {PILL, 0, 24, 86, 72, OWN},
               {DISC, 42, 52, 0, 44, PH_NIGHT}},
    [TOWER] = {{BOX, 0, 0, 100, 100, OWN},
               {BOX, 38, 0, 24, 100, SHADED},
               {BOX, -28, 76, 18, 11, LAMP},
               {BOX, 4, 54, 18, 11, LAMP},
               {BOX, -28, 32, 18, 11, LAMP},
               {BOX, 4, 76, 18, 11, LIT},
               {BOX, 4, 32, 18, 11, LIT}},
    [BOLT] = {{WEDGE, 20, 48, -70, 52, OWN}, {WEDGE, -10, 58, 60, -58, OWN}},
    [SHRINE] = {{BOX, 0, 0, 88, 10, PH_RGB(0xC9C6C0)},
                {BOX, -28, 10, 9, 46, PH_INK},
                {BOX, 28, 10, 9, 46, PH_INK},
                {DISC, 0, 22, 0, 18, PH_GOLD},
                {TRIANGLE, 0, 58, 104, 42, OWN},
                {WEDGE, 0, 58, 52, 42, SHADED},
                {PILL, 0, 53, 108, 6, PH_GOLD}},
    [BRIDGE] = {{BOX, -44, 0, 6, 100, SHADED},
                {BOX, -15, 40, 5, 60, SHADED},
                {BOX, 15, 40, 5, 60, SHADED},
                {BOX, 44, 0, 6, 100, SHADED},
                {PILL, 0, 82, 100, 11, OWN},
                {BOX, 0, 14, 100, 42, OWN},
                {BOX, 0, 10, 100, 10, SHADED}},
    [MARK] = {{PILL, 0, 0, 100, 100, OWN}, {PILL, 0, 16, 86, 68, LIT}},
    [DEVIL] = {{TRIANGLE, -24, 74, 24, 30, PH_INK},
               {TRIANGLE, 24, 74, 24, 30, PH_INK},
               {TRIANGLE, 0, 0, 84, 66, SHADED},
               {DISC, 0, 32, 0, 56, OWN},
               {DISC, -14, 56, 0, 12, LAMP},
               {DISC, 14, 56, 0, 12, LAMP}},
    [SAUCER] = {{DISC, 0, 22, 0, 78, PH_RGB(0xC8F2FF)},
                {DISC, 0, 44, 0, 44, PH_RGB(0x6FDC5A)},
                {DISC, -5, 60, 0, 13, PH_NIGHT},
                {DISC, 5, 60, 0, 13, PH_NIGHT},
                {PILL, 0, 0, 66, 30, SHADED},
                {PILL, 0, 14, 100, 38, OWN},
                {DISC, -28, 26, 0, 14, LAMP},
                {DISC, 0, 26, 0, 14, LAMP},
                {DISC, 28, 26, 0, 14, LAMP}}};

/* A place is 100 high, with y down from the top. A prop is given by the middle of its foot. */
typedef struct prop {
    uint8_t kind, x, y, width, height;
    uint32_t rgb;
} prop;

static const prop lake[] = {{SUN, 168, 27, 18, 18, 0xFFF3C4},
                            {CLOUD, 112, 17, 30, 10, 0xFFFFFF},
                            {CLOUD, 222, 15, 24, 8, 0xFFFFFF},
                            {PEAK, 88, 46, 72, 30, 0x93A9CF},
                            {PEAK, 136, 46, 56, 22, 0x9FB5D8},
                            {PEAK, 200, 46, 76, 28, 0x93A9CF},
                            {HILL, 40, 46, 80, 14, 0x6DB36A},
                            {HILL, 165, 46, 70, 9, 0x6DB36A},
                            {STRIP, 125, 70, 250, 24, 0xE9DCA4},
                            {STRIP, 125, 65, 250, 19, 0x49B3E2},
                            {STRIP, 125, 50, 250, 4, 0x7CCBEC},
                            {HILL, 26, 52, 52, 8, 0x86C562},
                            {HILL, 229, 51, 42, 7, 0x86C562},
                            {POND, 110, 55, 24, 1, 0xC4F1F4},
                            {POND, 146, 59, 18, 1, 0xC4F1F4},
                            {POND, 50, 60, 14, 1, 0xC4F1F4},
                            {PINE, 12, 51, 14, 26, 0x35915C},
                            {PINE, 26, 49, 12, 22, 0x3FA066},
                            {PINE, 38, 50, 9, 16, 0x35915C},
                            {PINE, 241, 50, 13, 24, 0x35915C},
                            {0}};

static const prop farm[] = {{CLOUD, 100, 18, 32, 11, 0xFFFFFF},
                            {CLOUD, 190, 14, 24, 8, 0xFFFFFF},
                            {HILL, 60, 46, 120, 14, 0x8CC45E},
                            {HILL, 180, 46, 140, 17, 0x7DB958},
                            {STRIP, 125, 58, 250, 12, 0xF0CB5A},
                            {STRIP, 125, 51, 250, 1, 0xD9AB3C},
                            {STRIP, 125, 55, 250, 1, 0xD9AB3C},
                            {STRIP, 125, 88, 250, 12, 0x9FCB55},
                            {SILO, 146, 48, 12, 32, 0xD5DCE4},
                            {BARN, 122, 49, 34, 28, 0xD8483A},
                            {TREE, 96, 49, 15, 19, 0x4FA548},
                            {TREE, 164, 48, 13, 16, 0x4FA548},
                            {TREE, 14, 52, 15, 19, 0x4FA548},
                            {SHEEP, 75, 99, 11, 8, 0xFFFFFF},
                            {SHEEP, 166, 98, 11, 8, 0xFFFFFF},
                            {SHEEP, 182, 97, 10, 7, 0xFFFFFF},
                            {0}};

static const prop canyon[] = {{SUN, 128, 45, 30, 30, 0xFFE9A8},
                              {CLOUD, 160, 17, 30, 7, 0xF7A58C},
                              {MESA, 104, 46, 30, 14, 0xC56A62},
                              {MESA, 162, 46, 40, 18, 0xC56A62},
                              {MESA, 66, 48, 50, 25, 0xC2552F},
                              {MESA, 206, 49, 44, 30, 0xC2552F},
                              {MESA, 234, 51, 24, 20, 0xB04A2C},
                              {STRIP, 125, 62, 250, 4, 0xD98546},
                              {STRIP, 125, 84, 250, 7, 0xD98546},
                              {CACTUS, 174, 98, 9, 14, 0x4C8F4E},
                              {CACTUS, 78, 98, 8, 13, 0x4C8F4E},
                              {CACTUS, 102, 58, 9, 16, 0x4C8F4E},
                              {0}};

static const prop town[] = {{SUN, 54, 20, 14, 14, 0xE8EEFF},    {BOLT, 128, 36, 10, 24, 0xFFF3A0},
                            {CLOUD, 128, 15, 44, 12, 0x4A5588}, {TOWER, 62, 46, 16, 20, 0x46528A},
                            {TOWER, 84, 46, 20, 27, 0x3A457A},  {TOWER, 106, 46, 16, 18, 0x46528A},
                            {TOWER, 148, 46, 18, 24, 0x3A457A}, {TOWER, 170, 46, 18, 17, 0x46528A},
                            {TOWER, 212, 46, 18, 22, 0x46528A}, {TOWER, 234, 46, 20, 34, 0x3A457A},
                            {BARN, 191, 48, 18, 15, 0x6A5590},  {BARN, 126, 48, 16, 13, 0x6A5590},
                            {STRIP, 125, 56, 250, 6, 0x232B4C}, {POND, 174, 96, 26, 3, 0x4B5C96},
                            {POND, 74, 95, 18, 3, 0x4B5C96},    {0}};

static const prop lawn[] = {{CLOUD, 30, 20, 30, 10, 0xFFFFFF},
                            {HILL, 88, 46, 74, 16, 0x6DB36A},
                            {TREE, 14, 54, 18, 24, 0x4FA548},
                            {PINE, 110, 56, 16, 28, 0x35915C},
                            {POND, 62, 80, 70, 18, 0xE3CF94},
                            {SHRINE, 62, 73, 44, 48, 0x3C7BDD},
                            {MARK, 100, 95, 32, 10, 0xFFC54D},
                            {DEVIL, 100, 91, 15, 20, 0xE2402F},
                            {0}};

static const prop bridge[] = {
    {CLOUD, 92, 18, 30, 10, 0xFFFFFF},   {HILL, 36, 46, 72, 18, 0x6DB36A},
    {STRIP, 56, 100, 40, 54, 0xE9DCA4},  {STRIP, 56, 100, 32, 54, 0x49B3E2},
    {POND, 54, 90, 14, 1, 0xC4F1F4},     {BRIDGE, 56, 80, 56, 22, 0xB9824C},
    {SHRINE, 102, 64, 34, 38, 0x3C7BDD}, {TREE, 110, 96, 17, 22, 0xF5A8C4},
    {DEVIL, 15, 80, 15, 20, 0xE2402F},   {0}};

static const prop pass[] = {{PEAK, 32, 46, 64, 38, 0x93A9CF},  {PEAK, 92, 46, 66, 34, 0x93A9CF},
                            {HILL, 62, 100, 56, 56, 0xE3CF94}, {SHRINE, 62, 56, 24, 26, 0x3C7BDD},
                            {TREE, 34, 64, 22, 28, 0xE8A23A},  {TREE, 92, 66, 22, 30, 0xD8583A},
                            {PINE, 12, 74, 20, 36, 0x3C8052},  {TREE, 110, 80, 24, 32, 0xE8A23A},
                            {DEVIL, 60, 92, 15, 20, 0xE2402F}, {TREE, 26, 96, 28, 38, 0xE07B35},
                            {PINE, 94, 97, 22, 36, 0x3C8052},  {0}};

static const prop twin[] = {{CLOUD, 92, 17, 30, 10, 0xFFFFFF},  {PEAK, 58, 46, 84, 32, 0x9FB5D8},
                            {POND, 62, 80, 108, 14, 0xC6D5EA},  {PINE, 62, 62, 14, 24, 0x4F8C80},
                            {SHRINE, 28, 74, 36, 42, 0x3C7BDD}, {SHRINE, 96, 74, 36, 42, 0x3C7BDD},
                            {DEVIL, 62, 94, 15, 20, 0xE2402F},  {0}};

static const prop siege[] = {{SUN, 62, 46, 40, 40, 0xFFE9A8},
                             {HILL, 62, 46, 120, 8, 0x8A9A4A},
                             {SHRINE, 62, 62, 38, 42, 0x3C7BDD},
                             {DEVIL, 12, 64, 12, 16, 0xE2402F},
                             {DEVIL, 28, 68, 12, 16, 0xE2402F},
                             {DEVIL, 96, 67, 12, 16, 0xE2402F},
                             {DEVIL, 112, 63, 12, 16, 0xE2402F},
                             {DEVIL, 46, 82, 15, 20, 0xE2402F},
                             {DEVIL, 80, 81, 15, 20, 0xE2402F},
                             {DEVIL, 22, 92, 18, 24, 0xE2402F},
                             {DEVIL, 104, 91, 18, 24, 0xE2402F},
                             {DEVIL, 63, 97, 20, 26, 0xE2402F},
                             {0}};

static const prop night[] = {{SUN, 100, 25, 16, 16, 0xE8EEFF},
                             {SUN, 20, 14, 2, 2, 0xFFFFFF},
                             {SUN, 66, 10, 2, 2, 0xFFFFFF},
                             {SUN, 76, 26, 2, 2, 0xFFFFFF},
                             {PINE, 12, 56, 16, 30, 0x1F4A50},
                             {PINE, 112, 56, 16, 26, 0x1F4A50},
                             {SHRINE, 46, 68, 38, 42, 0x35509E},
                             {POND, 88, 95, 58, 24, 0x5B7060},
                             {MARK, 88, 90, 38, 13, 0xFFC54D},
                             {DEVIL, 88, 85, 15, 20, 0xE2402F},
                             {0}};

enum { HORIZON = 46 };

static const struct place {
    const char *name;
    float width;
    uint32_t zenith, horizon, ground;
    const prop *props;
} places[] = {{"lake", 250, 0x6CB8F0, 0xFBEBCB, 0x86C562, lake},
              {"farm", 250, 0x4C9BE8, 0xC6E8FA, 0xB2D462, farm},
              {"canyon", 250, 0x7A4A94, 0xFFB562, 0xE69A55, canyon},
              {"town", 250, 0x141A3A, 0x59609E, 0x323C66, town},
              {"defence", 125, 0x4C9BE8, 0xC6E8FA, 0x86C562, lawn},
              {"bridge", 125, 0x6CB8F0, 0xFBEBCB, 0x93CB62, bridge},
              {"pass", 125, 0x7F9FCB, 0xFBE3C0, 0xB9B556, pass},
              {"twin", 125, 0x86AEDC, 0xDCE8F4, 0xF2F6FC, twin},
              {"siege", 125, 0x8A3F78, 0xFFA552, 0x9FA650, siege},
              {"night", 125, 0x0E1433, 0x3A4A8A, 0x27424F, night}};

static ph_color color_of(const shape *part, ph_color own)
{
    return part->color == OWN      ? own
           : part->color == SHADED ? ph_color_mix(own, PH_NIGHT, 0.2F)
           : part->color == LIT    ? ph_color_mix(own, PH_WHITE, 0.25F)
                                   : part->color;
}

static void paint_prop(ph_ui *ui, prop_kind kind, ph_vec2 foot, ph_vec2 size, ph_color own)
{
    for (const shape *part = shapes[kind]; part < shapes[kind] + MOST_SHAPES && part->form;
         part++) {
        float x = foot.x + size.x * (float)part->x / 100;
        float y = foot.y - size.y * (float)part->y / 100;
        float width = size.x * (float)part->width / 100;
        float height = size.y * (float)part->height / 100;
        ph_color color = color_of(part, own);
        if (part->form == DISC)
            ph_paint_circle(ui, ph_v2(x, y - height / 2), height / 2, color);
        else if (part->form == TRIANGLE || part->form == WEDGE)
            ph_paint_triangle(ui, ph_v2(part->form == WEDGE ? x : x - width / 2, y),
                              ph_v2(x + (part->form == WEDGE ? width : width / 2), y),
                              ph_v2(x, y - height), color);
        else
            ph_paint_rect(ui, (ph_rect){x - width / 2, y - height, width, height},
                          part->form == PILL ? height : 0, color);
    }
}

/* The sky is bands of colour. Its top and the ground's bottom give the picture round corners. */
static void paint_backdrop(ph_ui *ui, ph_rect area, const struct place *place)
{
    float sky = area.height * HORIZON / 100, band = (sky - CORNER) / (SKY_BANDS - 1);
    ph_paint_rect(ui, (ph_rect){area.x, area.y, area.width, 2 * CORNER}, CORNER,
                  PH_RGB(place->zenith));
    for (int i = 1; i < SKY_BANDS; i++)
        ph_paint_rect(
            ui, (ph_rect){area.x, area.y + sky - band * (float)(SKY_BANDS - i), area.width, band},
            0,
            ph_color_mix(PH_RGB(place->zenith), PH_RGB(place->horizon),
                         (float)i / (SKY_BANDS - 1)));
    ph_paint_rect(ui, (ph_rect){area.x, area.y + sky, area.width, area.height - sky}, CORNER,
                  PH_RGB(place->ground));
    ph_paint_rect(ui, (ph_rect){area.x, area.y + sky, area.width, CORNER}, 0,
                  PH_RGB(place->ground));
}

void menu_paint_place(ph_ui *ui, ph_rect area, const char *name)
{
    const struct place *place = places + PH_COUNT(places) - 1;
    while (place > places && !ph_same(place->name, name))
        place--;
    paint_backdrop(ui, area, place);
    ph_vec2 unit = {area.width / place->width, area.height / 100};
    for (const prop *each = place->props; each->kind; each++)
        paint_prop(ui, (prop_kind)each->kind,
                   ph_v2(area.x + unit.x * (float)each->x, area.y + unit.y * (float)each->y),
                   ph_v2(unit.x * (float)each->width, unit.y * (float)each->height),
                   PH_RGB(each->rgb));
}

void menu_paint_saucer(ph_ui *ui, ph_vec2 middle, float width, ph_color color)
{
    paint_prop(ui, SAUCER, ph_v2(middle.x, middle.y + width / 4), ph_v2(width, width / 2), color);
}
