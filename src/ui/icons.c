/* The icons, as distances from strokes and polygons on a square of 24, so any size is smooth. */
#include "ui/atlas.h"

typedef enum form { END, STROKE, POLYGON, ARC } form;

/* A stroke or polygon lists x and y for each point. An arc lists its centre, its radius, and the
 * degrees at which it starts and that it spans, clockwise from the top. */
typedef struct part {
    form form;
    float swell; /* how far the ink reaches beyond the line */
    float numbers[22];
} part;

#define PEN 1.45F
#define DISC(x, y, radius)             \
    {                                  \
        STROKE, radius, { x, y, x, y } \
    }

enum { MOST_PARTS = 5 };

static const part icons[][MOST_PARTS] = {
    [PH_ICON_PLAY] = {{POLYGON, 1.6F, {7.5F, 5, 19.5F, 12, 7.5F, 19}}},
    [PH_ICON_PAUSE] = {{POLYGON, 1.5F, {6.5F, 5, 8.5F, 5, 8.5F, 19, 6.5F, 19}},
                       {POLYGON, 1.5F, {15.5F, 5, 17.5F, 5, 17.5F, 19, 15.5F, 19}}},
    [PH_ICON_RESTART] = {{ARC, PEN, {12, 12.3F, 7.8F, 112, 295}},
                         {POLYGON, 0.8F, {20.6F, 3.8F, 20.6F, 9.8F, 14.6F, 9.8F}}},
    [PH_ICON_HOME] = {{POLYGON,
                       1.1F,
                       {12, 3.3F, 20, 10.6F, 20, 20, 15.6F, 20, 15.6F, 13, 8.4F, 13, 8.4F, 20, 4,
                        20, 4, 10.6F}}},
    [PH_ICON_BACK] = {{STROKE, PEN, {11, 5, 4, 12, 11, 19}}, {STROKE, PEN, {4.5F, 12, 20, 12}}},
    [PH_ICON_NEXT] = {{STROKE, PEN, {13, 5, 20, 12, 13, 19}}, {STROKE, PEN, {4, 12, 19.5F, 12}}},
    [PH_ICON_UNDO] = {{STROKE, PEN, {8.5F, 4, 4, 8.5F, 8.5F, 13}},
                      {STROKE, PEN, {4.5F, 8.5F, 14.5F, 8.5F}},
                      {ARC, PEN, {14.5F, 14, 5.5F, 0, 180}},
                      {STROKE, PEN, {14.5F, 19.5F, 9.5F, 19.5F}}},
    [PH_ICON_REDO] = {{STROKE, PEN, {15.5F, 4, 20, 8.5F, 15.5F, 13}},
                      {STROKE, PEN, {19.5F, 8.5F, 9.5F, 8.5F}},
                      {ARC, PEN, {9.5F, 14, 5.5F, 180, 180}},
                      {STROKE, PEN, {9.5F, 19.5F, 14.5F, 19.5F}}},
    [PH_ICON_HINT] = {DISC(12, 9, 7),
                      {POLYGON, 0.9F, {8, 12.5F, 16, 12.5F, 14.5F, 17, 9.5F, 17}},
                      {STROKE, 1.3F, {10, 20.8F, 14, 20.8F}}},
    [PH_ICON_GRAPH] = {DISC(5.5F, 12, 3.5F),
                       DISC(18, 5.5F, 3.5F),
                       DISC(18, 18.5F, 3.5F),
                       {STROKE, 1.1F, {18, 5.5F, 5.5F, 12, 18, 18.5F}}},
    [PH_ICON_CHART] = {{POLYGON, 1.2F, {4, 14, 6.4F, 14, 6.4F, 20, 4, 20}},
                       {POLYGON, 1.2F, {10.8F, 4, 13.2F, 4, 13.2F, 20, 10.8F, 20}},
                       {POLYGON, 1.2F, {17.6F, 9.5F, 20, 9.5F, 20, 20, 17.6F, 20}}},
    [PH_ICON_SETTINGS] = {{ARC, 2.2F, {12, 12, 5.5F, 0, 360}}},
    [PH_ICON_EDIT] = {{POLYGON, 0.8F, {3.8F, 20.2F, 4.6F, 16.2F, 13, 7.8F, 16.2F, 11, 7.8F, 19.4F}},
                      {POLYGON, 0.9F, {15.4F, 5.4F, 17.4F, 3.4F, 20.6F, 6.6F, 18.6F, 8.6F}}},
    [PH_ICON_STAR] = {{POLYGON, 1.3F, {12,    2.9F,  14.8F, 8.9F, 21.4F, 9.7F, 16.6F,
                                       14.3F, 17.8F, 20.8F, 12,   17.6F, 6.2F, 20.8F,
                                       7.4F,  14.3F, 2.6F,  9.7F, 9.2F,  8.9F}}},
    [PH_ICON_HEART] = {DISC(7.6F, 9, 5.6F),
                       DISC(16.4F, 9, 5.6F),
                       {POLYGON, 1, {4.35F, 12.25F, 12, 9, 19.65F, 12.25F, 12, 20.2F}}},
    [PH_ICON_CHECK] = {{STROKE, 1.7F, {4.5F, 13, 9.5F, 18, 19.5F, 6.5F}}},
    [PH_ICON_CROSS] = {{STROKE, 1.6F, {6, 6, 18, 18}}, {STROKE, 1.6F, {18, 6, 6, 18}}},
    [PH_ICON_FOLDER] = {{POLYGON,
                         1.4F,
                         {3.8F, 5.5F, 9, 5.5F, 11.2F, 8.2F, 20.2F, 8.2F, 20.2F, 18.5F, 3.8F,
                          18.5F}}},
    [PH_ICON_DOWNLOAD] = {{STROKE, PEN, {12, 3.8F, 12, 14.5F}},
                          {STROKE, PEN, {7, 10, 12, 15, 17, 10}},
                          {STROKE, PEN, {4.5F, 20, 19.5F, 20}}},
    [PH_ICON_PLUS] = {{STROKE, 1.6F, {12, 5, 12, 19}}, {STROKE, 1.6F, {5, 12, 19, 12}}},
    [PH_ICON_MINUS] = {{STROKE, 1.6F, {5, 12, 19, 12}}},
    [PH_ICON_TRASH] = {{STROKE, 1.2F, {4.5F, 6.2F, 19.5F, 6.2F}},
                       {STROKE, 1.1F, {9.3F, 6, 9.8F, 3.4F, 14.2F, 3.4F, 14.7F, 6}},
                       {POLYGON, 1.1F, {6.8F, 10, 17.2F, 10, 16.2F, 20.3F, 7.8F, 20.3F}}},
    [PH_ICON_SHARE] = {{STROKE, 1.3F, {12, 14.5F, 12, 3.5F}},
                       {STROKE, 1.3F, {7.8F, 7.5F, 12, 3.2F, 16.2F, 7.5F}},
                       {STROKE, 1.3F, {5, 12, 5, 20.3F, 19, 20.3F, 19, 12}}},
    [PH_ICON_COPY] = {{POLYGON, 1.4F, {10, 10, 19.5F, 10, 19.5F, 20, 10, 20}},
                      {STROKE, 1.2F, {4.5F, 15, 4.5F, 4.2F, 14.5F, 4.2F}}},
    [PH_ICON_LOCK] = {{POLYGON, 1.4F, {6, 12, 18, 12, 18, 20, 6, 20}},
                      {ARC, 1.3F, {12, 8.2F, 4.2F, 240, 240}}},
    [PH_ICON_EYE] = {{ARC, 1.2F, {12, 16.6F, 11, 295, 130}},
                     {ARC, 1.2F, {12, 7.4F, 11, 115, 130}},
                     DISC(12, 12, 3.3F)},
    [PH_ICON_SOUND] = {{POLYGON,
                        1,
                        {3, 9.5F, 6.5F, 9.5F, 11, 5.5F, 11, 18.5F, 6.5F, 14.5F, 3, 14.5F}},
                       {ARC, 1.1F, {12, 12, 4.6F, 48, 84}},
                       {ARC, 1.1F, {12, 12, 9, 45, 90}}},
};

static float segment_distance(ph_vec2 p, ph_vec2 a, ph_vec2 b)
{
    ph_vec2 along = {b.x - a.x, b.y - a.y};
    float t = ((p.x - a.x) * along.x + (p.y - a.y) * along.y) /
              ph_max(along.x * along.x + along.y * along.y, 1e-6F);
    t = ph_clamp(t, 0, 1);
    ph_vec2 off = {p.x - a.x - along.x * t, p.y - a.y - along.y * t};
    return sqrtf(off.x * off.x + off.y * off.y);
}

/* Negative inside a polygon. */
static float path_distance(const part *path, ph_vec2 p)
{
    const float *n = path->numbers;
    float nearest = INFINITY;
    bool inside = false;
    for (int i = 0; n[i] != 0; i += 2) {
        int next = n[i + 2] != 0 ? i + 2 : 0;
        if (next == 0 && path->form == STROKE)
            return nearest;
        ph_vec2 a = {n[i], n[i + 1]};
        ph_vec2 b = {n[next], n[next + 1]};
        nearest = ph_min(nearest, segment_distance(p, a, b));
        if ((a.y > p.y) != (b.y > p.y) && p.x < ph_lerp(a.x, b.x, (p.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

static float arc_distance(const part *arc, ph_vec2 p)
{
    const float *n = arc->numbers;
    ph_vec2 off = {p.x - n[0], p.y - n[1]};
    float middle = n[3] + n[4] / 2;
    float turn = remainderf(ph_degrees(ph_atan2(off.x, -off.y)) - middle, 360);
    float nearest = ph_radians(middle + ph_clamp(turn, -n[4] / 2, n[4] / 2));
    return hypotf(off.x - n[2] * ph_sin(nearest), off.y + n[2] * ph_cos(nearest));
}

/* Eight teeth, as one tooth seen from a point turned into its sector. */
static float teeth_distance(ph_vec2 p)
{
    static const part tooth = {POLYGON, 0.8F, {10.5F, 5, 11, 2.4F, 13, 2.4F, 13.5F, 5}};
    float radius = hypotf(p.x - 12, p.y - 12);
    float turn = remainderf(ph_atan2(p.x - 12, 12 - p.y), PH_PI / 4);
    return path_distance(&tooth, ph_v2(12 + radius * ph_sin(turn), 12 - radius * ph_cos(turn))) -
           tooth.swell;
}

float ph_icon_distance(ph_icon icon, ph_vec2 point)
{
    float nearest = icon == PH_ICON_SETTINGS ? teeth_distance(point) : INFINITY;
    if ((unsigned)icon >= PH_COUNT(icons))
        return nearest;
    for (const part *p = icons[icon]; p->form != END; p++) {
        float distance = p->form == ARC ? arc_distance(p, point) : path_distance(p, point);
        nearest = ph_min(nearest, distance - p->swell);
    }
    return nearest;
}
