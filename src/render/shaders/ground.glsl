// The ground: grass, bare earth, sand by the water, and rock and snow on the mountains. In a desert
// or in winter, "grass" is sand or snow. It is lit at the vertices.
// Each pixel only picks the kind of ground, with a ragged edge, and its shadow.
// PLAIN is for triangles that are all grass or all earth; terrain_mesh.c finds them.

VARYING vec3 v_at, v_normal, v_grass, v_shadow;
VARYING vec3 v_shady, v_sunny, v_haze;
VARYING vec4 v_kinds; // earth, rock, snow: each covers the grass from 0 to 1; height above the water
VARYING vec4 v_grain; // the place in the noise; how much of it shows; what the fog lets through

const vec3 SNOW = vec3(0.93, 0.95, 0.99);
#if defined(CANYON)
const vec3 ROCK = vec3(0.72, 0.38, 0.26);
#elif defined(DESERT)
const vec3 ROCK = vec3(0.8, 0.61, 0.4);
#else
const vec3 ROCK = vec3(0.6, 0.58, 0.56);
#endif
#if defined(WINTER)
const vec3 EARTH = vec3(0.68, 0.68, 0.73), SAND = vec3(0.82, 0.88, 0.95), WET_SAND = vec3(0.6, 0.73, 0.83);
#elif defined(CANYON)
const vec3 EARTH = vec3(0.92, 0.73, 0.52), SAND = vec3(0.9, 0.7, 0.48), WET_SAND = vec3(0.68, 0.48, 0.34);
#else
const vec3 EARTH = vec3(0.8, 0.67, 0.47), SAND = vec3(0.89, 0.81, 0.61), WET_SAND = vec3(0.76, 0.69, 0.52);
#endif

#ifdef VERTEX
void main()
{
    v_at = vec3(a_position.x, max(a_position.y, u_land.y), a_position.z);
    float bareness = a_uv.x;
    v_kinds = vec4((bareness - 0.44) * 14.0, (0.77 - a_normal.y) * 50.0, -1.0,
                   min(a_position.y - u_land.x, 1000.0));
#if defined(WINTER) || defined(CANYON) || defined(DESERT)
    v_grass = mix(a_color.wzy, EARTH, smoothstep(0.05, 0.6, bareness) * 0.4);
#else
    v_grass = mix(a_color.wzy, EARTH * vec3(0.9, 1.0, 0.75), smoothstep(0.05, 0.6, bareness) * 0.4);
    v_grass = mix(v_grass, ROCK, smoothstep(30.0, 48.0, v_at.y));
    v_kinds.z = (v_at.y + a_uv.y + a_normal.y * 30.0 - 80.0) / 2.0;
#endif
#ifdef CANYON
    v_kinds.y += 8.0; // less of a slope lays the rock bare
#endif
    vec4 air = fog(v_at);
    v_grain = vec4(v_at.xz * mat2(0.1, 0.06, -0.06, 0.1),
                   clamp(u_screen.z / (distance(v_at, u_eye) * 14.0) - 0.3, 0.0, 1.0), 1.0 - air.a);

    // Exaggerating the slope lets gentle ground show its shape under a high sun.
    v_normal = unit(a_normal * vec3(1.5, 1.0, 1.5));
    vec3 lamps = soft_lamp_light(v_at, v_normal);
    v_shady = add_lamps(daylight(v_normal, 0.0), vec3(1.0), lamps) * (1.0 - air.a);
    v_sunny = add_lamps(daylight(v_normal, 1.0), vec3(1.0), lamps) * (1.0 - air.a) - v_shady;
    v_haze = air.rgb * air.a;
    v_shadow = map_point(u_to_scenery_map, u_shadow.x, v_at, vec3(0.0));
    gl_Position = u_to_clip * vec4(v_at, 1.0);
}
#else
void main()
{
#if defined(PLAIN) && !defined(MEDIUM)
    vec4 noise = (texture(s_extra, v_grain.xy).xxyy - 0.5) * v_grain.z; // see ph_grain_texture
#else
    vec4 noise = (texture(s_noise, v_grain.xy) - 0.5) * v_grain.z;
#endif
#ifdef MEDIUM
    vec4 fine = (texture(s_noise, v_grain.yx * 2.7) - 0.5) * (v_grain.z * v_grain.z);
    noise = noise * 0.8 + fine * 0.7;
#endif
    float ragged = noise.x * 0.7 + noise.w * 0.35;
    vec3 kinds = clamp(v_kinds.xyz + vec3(4.4, -4.0, 0.0) * ragged, 0.0, 1.0);
    float sand = clamp((0.44 - v_kinds.w - ragged * 0.3) * 30.0, 0.0, 1.0);

#ifdef WINTER
    vec3 color = v_grass * (0.985 + noise.y * 0.04);
#else
    vec3 color = v_grass * (0.975 + clamp(noise.y * 0.7, 0.0, 0.04));
#endif
    vec3 rock = ROCK;
#ifdef CANYON
    // Strata: pale and dark layers, from zigzags of the height that seldom line up.
    vec3 zigzags = abs(fract((v_at.y + noise.y * 0.3) * vec3(0.083, 0.217, 0.53)) - 0.5);
    vec2 layers = clamp((vec2(0.36, 0.33) - zigzags.xz - zigzags.y * 0.7) * 25.0, 0.0, 1.0);
    rock = mix(ROCK, vec3(0.88, 0.62, 0.43), layers.x) * (1.0 - 0.13 * layers.y);
#endif
#ifdef DESERT
    // Ripples that the wind has left.
    color *= 1.0 + (abs(fract(v_at.z * 1.1 + v_at.x * 0.4 + noise.y * 2.2) - 0.5) - 0.25) * 0.2 * v_grain.z * v_grain.z;
#endif
#ifdef PLAIN
    color = mix(color, EARTH, clamp(v_kinds.x, 0.0, 1.0));
#else
    color = mix(mix(mix(color, EARTH, kinds.x), rock, kinds.y), SNOW, kinds.z);
    color = mix(color, mix(WET_SAND, SAND, clamp(v_kinds.w * 7.0 - 0.15, 0.0, 1.0)), sand);
#endif
    color *= 1.0 + noise.w * 0.09 * (1.15 - color.b);

    float sun = scenery_sunshine(v_shadow);
    vec3 lit = color * (v_shady + v_sunny * sun);
#ifdef SHARP_LAMPS
    lit = add_lamps(lit, color * v_grain.w, sharp_lamp_light(v_at, v_normal));
#endif
    o_color = vec4(lit + v_haze, 0.0);
}
#endif
