/* The table of light for each time of day. */
#include "render/daylight.h"

#define SHOWN(hex)                                                                            \
    {                                                                                         \
        (float)((hex) >> 16) / 255, (float)((hex) >> 8 & 255) / 255, (float)((hex)&255) / 255 \
    }

static const ph_atmosphere lights[] = {
    [PH_DAY] = {.to_sun = {-0.62F, 0.68F, 0.36F},
                .sun_spot = {-0.46F, 0.3F, -0.84F},
                .sunlight = {0.98F, 0.85F, 0.6F},
                .skylight = {0.3F, 0.41F, 0.6F},
                .bounce = {0.27F, 0.28F, 0.24F},
                .zenith = SHOWN(0x2F7FD6),
                .horizon = SHOWN(0xC4E6F2),
                .halo = SHOWN(0xFFF4D6),
                .haze = SHOWN(0xA5CCE8),
                .cloud_lit = SHOWN(0xFFFDF6),
                .cloud_shade = SHOWN(0xB7D2EE)},
    [PH_MORNING] = {.to_sun = {-0.76F, 0.52F, 0.36F},
                    .sun_spot = {-0.46F, 0.2F, -0.86F},
                    .sunlight = {1.16F, 0.94F, 0.62F},
                    .skylight = {0.32F, 0.42F, 0.6F},
                    .bounce = {0.29F, 0.28F, 0.26F},
                    .zenith = SHOWN(0x4A8FD6),
                    .horizon = SHOWN(0xF6E6D2),
                    .halo = SHOWN(0xFFEBBE),
                    .haze = SHOWN(0xBDD2E4),
                    .cloud_lit = SHOWN(0xFFF5E6),
                    .cloud_shade = SHOWN(0xC3CBE8)},
    [PH_EVENING] = {.to_sun = {-0.84F, 0.42F, 0.24F},
                    .sun_spot = {-0.42F, 0.16F, -0.89F},
                    .sunlight = {1.62F, 0.88F, 0.38F},
                    .skylight = {0.27F, 0.29F, 0.52F},
                    .bounce = {0.3F, 0.22F, 0.24F},
                    .zenith = SHOWN(0x3F569E),
                    .horizon = SHOWN(0xFFC08E),
                    .halo = SHOWN(0xFFD291),
                    .haze = SHOWN(0xBE9FB4),
                    .cloud_lit = SHOWN(0xFFD9B0),
                    .cloud_shade = SHOWN(0xB08CB4)},
    [PH_MIDNIGHT] = {.to_sun = {-0.58F, 0.72F, 0.3F},
                     .sun_spot = {-0.4F, 0.27F, -0.88F},
                     .sunlight = {0.17F, 0.22F, 0.5F},
                     .skylight = {0.045F, 0.06F, 0.22F},
                     .bounce = {0.07F, 0.07F, 0.16F},
                     .zenith = SHOWN(0x080E2C),
                     .horizon = SHOWN(0x34508A),
                     .halo = SHOWN(0x6484C4),
                     .haze = SHOWN(0x213668),
                     .cloud_lit = SHOWN(0x4A5F98),
                     .cloud_shade = SHOWN(0x1C2A58)},
};

static ph_vec3 greyed(ph_vec3 color, float fraction, float brightness)
{
    float grey = ph_dot(color, ph_v3(0.3F, 0.59F, 0.11F));
    return ph_times(ph_mix(color, ph_times(ph_v3(0.92F, 1, 1.14F), grey), fraction), brightness);
}

/* Clouds take the colour out of the sky, and spread some of the sun's light over it. */
static void cloud_over(ph_atmosphere *light, float grey, float brightness)
{
    light->skylight = greyed(ph_add(light->skylight, ph_times(light->sunlight, 0.27F)), grey,
                             brightness * brightness);
    light->bounce = ph_times(light->skylight, 0.55F);
    light->sunlight = greyed(light->sunlight, grey, 0.3F * brightness);
    light->zenith = greyed(ph_mix(light->zenith, light->haze, 0.45F), grey, brightness * 0.9F);
    light->horizon = greyed(light->horizon, grey * 0.8F, brightness * 0.95F);
    light->haze = light->halo = greyed(light->haze, grey, brightness * 0.95F);
    light->cloud_lit = greyed(light->cloud_lit, grey, brightness * brightness * 0.88F);
    light->cloud_shade = greyed(light->cloud_shade, grey, brightness * brightness * 0.74F);
}

ph_atmosphere ph_atmosphere_of(const ph_landscape *landscape)
{
    ph_atmosphere light = lights[landscape->daylight];
    static const float brightness[] = {
        [PH_OVERCAST] = 0.98F, [PH_RAIN] = 0.86F, [PH_STORM] = 0.68F, [PH_SNOWFALL] = 1};
    /* A night is dark enough already. */
    bool night = landscape->daylight == PH_MIDNIGHT;
    if (landscape->weather != PH_FAIR)
        cloud_over(&light, night ? 0.35F : 0.8F, night ? 1 : brightness[landscape->weather]);
    ph_quat turn = ph_quat_about(ph_v3(0, 1, 0), landscape->sun_turn);
    light.to_sun = ph_rotate(turn, ph_normalize(light.to_sun));
    light.sun_spot = ph_rotate(turn, ph_normalize(light.sun_spot));
    return light;
}

float ph_haze_distance(const ph_landscape *landscape)
{
    static const float distances[] = {[PH_FAIR] = 310,
                                      [PH_OVERCAST] = 240,
                                      [PH_RAIN] = 150,
                                      [PH_STORM] = 140,
                                      [PH_SNOWFALL] = 130};
    return distances[landscape->weather] * (landscape->biome == PH_CANYON ? 2.0F : 1); /* dry air */
}
