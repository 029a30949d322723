// Water, in two parts. BODY is its own colour, with alpha 1 to mark it in the background. WAVES
// adds what moves: the reflection, crests that catch the light, and foam on the shore.

VARYING vec2 v_water; // its depth; how much it reflects where it is deep
#ifdef WAVES
VARYING vec2 v_waves;
VARYING vec3 v_shore; // one over the bed's slope; where a line of foam is; how white it is
VARYING vec4 v_turns;
VARYING vec3 v_screen, v_light, v_ray;
#endif
#ifdef BODY
VARYING vec3 v_at, v_shaded, v_haze; // the haze includes what soft lamps add
#endif

const vec3 BED = vec3(0.68, 0.7, 0.55), SHALLOW = vec3(0.3, 0.74, 0.72), DEEP = vec3(0.09, 0.44, 0.64);

// Rises from 0 to 1 much as 1 - exp(-x) does, and is cheaper.
float saturate_softly(float x)
{
    float left = max(1.0 - x * 0.25, 0.0);
    return 1.0 - left * left * left * left;
}

vec3 own_color(float depth)
{
    return mix(mix(BED, SHALLOW, saturate_softly(depth * 5.0)), DEEP, saturate_softly(depth * depth * 0.65));
}

#ifdef VERTEX
void main()
{
    vec3 at = vec3(a_position.x, u_land.x, a_position.z);
    vec3 ray = at - u_eye;
    vec4 air = fog(at);
    v_water = vec2(u_land.x - a_position.y, 0.13 + 0.56 * pow(max(1.0 - abs(unit(ray).y), 0.0), 3.5));
    gl_Position = u_to_clip * vec4(at, 1.0);
    vec3 sunny = daylight(vec3(0, 1, 0), 1.0) * (1.0 - air.a);
#ifdef WAVES
    // Whole numbers of tiles and of turns pass in the clock's period.
    v_waves = at.xz * vec2(0.052, 0.075) + u_clock.x * vec2(0.003, -0.002);
    vec2 angles = 6.2831853 * fract(u_clock.x * vec2(0.23, 0.31));
    float size = clamp(u_screen.z * abs(ray.y) / (dot(ray, ray) * 7.0), 0.0, 1.0);
    v_turns = vec4(cos(angles), sin(angles)).xzyw * (size * 0.85 + 0.15);
    float lap = fract(u_clock.x * 0.2);
    v_shore = vec3(1.0 / max(length(a_normal.xz), 0.08), 1.0 - lap * 0.85, lap * (1.0 - lap) * 2.0);
    v_screen = vec3((gl_Position.xy + gl_Position.w) * 0.5, gl_Position.w);
    v_light = sunny;
    v_ray = ray;
#endif
#ifdef BODY
    v_at = at;
    // Shadows on water are faint and soft, so one reading at each vertex is enough.
    float sun = scenery_sunshine(map_point(u_to_scenery_map, u_shadow.x, at, vec3(0, 1, 0)));
    v_shaded = mix(daylight(vec3(0, 1, 0), 0.55) * (1.0 - air.a), sunny, sun) * 0.96;
    vec3 color = own_color(max(v_water.x, 0.3)) * (1.0 - v_water.y);
    vec3 lit = color * v_shaded;
    vec3 lamps = add_lamps(lit, color * 0.5 + 0.15, soft_lamp_light(at, vec3(0, 1, 0))) - lit;
    v_haze = air.rgb * air.a + lamps / (1.0 - v_water.y);
#endif
}
#else
void main()
{
    float depth = max(v_water.x, 0.0);
    float covered = min(depth * 5.0, 1.0);
    float reflecting = v_water.y * covered;
    o_color = vec4(0.0);
#ifdef WAVES
    vec4 parts = (texture(s_picture, v_waves) - 0.5) * v_turns;
    vec2 waves = parts.xz + parts.yw;
    vec3 mirrored = texture(s_extra, v_screen.xy / v_screen.z + waves * vec2(0.016, 0.026)).rgb;

    float offshore = depth * v_shore.x;
    float shore = offshore + waves.x * 0.45;
    float foam = max(clamp((0.24 - shore) * 16.0, 0.0, 0.8),
                     clamp(1.6 - abs(shore - v_shore.y) * 22.0, 0.0, 1.0) * v_shore.z);
    float crest = clamp((waves.x * 0.8 + waves.y - 0.33) * 14.0, 0.0, 0.5);
    foam = max(foam, crest) * min(offshore * 12.0, 1.0);
    float swell = 0.025 + waves.x * 0.07 + waves.y * 0.05;
#ifdef HIGH
    // Fine ripples glitter where they reflect the sun.
    vec4 fine = (texture(s_picture, v_waves * 4.0) - 0.5) * v_turns;
    vec2 tilt = waves * 0.5 + (fine.xz + fine.yw) * 0.4;
    float aim = dot(reflect(unit(v_ray), unit(vec3(tilt.x, 1.0, tilt.y))), u_sun_spot);
    foam = max(foam, smoothstep(0.994, 1.0, aim) * covered * 0.7);
    swell += 0.12 * tilt.y;
#endif
    vec3 added = mirrored * vec3(0.88, 0.96, 1.0) * reflecting + v_light * SHALLOW * swell;
    vec3 to_white = 1.0 - mix(BED, DEEP, min(depth * 1.5, 1.0)) * (0.95 - reflecting);
    o_color.rgb = max(mix(added, v_light * to_white, foam), 0.0);
#endif
#ifdef BODY
    vec3 color = own_color(depth) * (1.0 - reflecting);
    vec3 lit = color * v_shaded;
#ifdef SHARP_LAMPS
    lit = add_lamps(lit, color * 0.5 + 0.15, sharp_lamp_light(v_at, vec3(0, 1, 0)));
#endif
    o_color += vec4(lit + v_haze * (1.0 - reflecting), 1.0);
#endif
}
#endif
