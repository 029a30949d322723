// Water, in two parts. The background holds its own colour, with alpha 1 to mark it. In each frame
// WAVES adds what moves: the reflection, crests that catch the light, and foam on the shore.

VARYING vec4 v_ray; // from the eye; the depth of the water
#ifdef WAVES
VARYING vec2 v_waves;
VARYING vec3 v_surface; // the bed's slope; how large waves look, 0 to 1; the foam's lap, 0 to 1
VARYING vec4 v_turns;
VARYING vec3 v_screen, v_foam;
#else
VARYING vec3 v_at, v_shadow, v_shady, v_sunny, v_haze;
#endif

#ifdef VERTEX
void main()
{
    vec3 at = vec3(a_position.x, u_land.x, a_position.z);
    vec3 ray = at - u_eye;
    vec4 air = fog(at);
    v_ray = vec4(ray, u_land.x - a_position.y);
    gl_Position = u_to_clip * vec4(at, 1.0);
    vec3 sunny = daylight(vec3(0, 1, 0), 1.0) * (1.0 - air.a);
#ifdef WAVES
    // Whole numbers of tiles and of turns pass in the clock's period.
    v_waves = at.xz * vec2(0.052, 0.075) + u_clock.x * vec2(0.003, -0.002);
    vec2 angles = 6.2831853 * fract(u_clock.x * vec2(0.23, 0.31));
    v_turns = vec4(cos(angles), sin(angles)).xzyw;
    v_surface = vec3(max(length(a_normal.xz), 0.08),
                     clamp(u_screen.z * abs(ray.y) / (dot(ray, ray) * 7.0), 0.0, 1.0), fract(u_clock.x * 0.2));
    v_screen = vec3((gl_Position.xy + gl_Position.w) * 0.5, gl_Position.w);
    v_foam = sunny;
#else
    v_at = at;
    v_shadow = map_point(u_to_scenery_map, u_shadow.x, at, vec3(0, 1, 0));
    v_shady = daylight(vec3(0, 1, 0), 0.45) * (1.0 - air.a);
    v_sunny = sunny;
    v_haze = air.rgb * air.a;
#endif
}
#else
const vec3 BED = vec3(0.68, 0.7, 0.55), SHALLOW = vec3(0.3, 0.74, 0.72), DEEP = vec3(0.09, 0.44, 0.64);

void main()
{
    float depth = max(v_ray.w, 0.0);
    vec3 ray = unit(v_ray.xyz);
    float grazing = max(1.0 - abs(ray.y), 0.0);
    float reflecting = (0.13 + 0.56 * grazing * grazing * grazing * sqrt(grazing)) * min(depth * 5.0, 1.0);
    vec3 color = mix(BED, SHALLOW, 1.0 - exp(-depth * 5.5));
    color = mix(color, DEEP, 1.0 - exp(-depth * depth * 0.7)) * (1.0 - reflecting);
#ifdef WAVES
    vec4 parts = (texture(s_picture, v_waves) - 0.5) * v_turns;
    vec2 waves = (parts.xz + parts.yw) * (v_surface.y * 0.85 + 0.15);
    vec3 mirrored = texture(s_extra, v_screen.xy / v_screen.z + waves * vec2(0.016, 0.026)).rgb;
    color *= v_foam;
    vec3 added = mirrored * vec3(0.88, 0.96, 1.0) * reflecting + color * (0.05 + waves.x * 0.16 + waves.y * 0.11);

    float offshore = v_ray.w / v_surface.x;
    float shore = offshore + waves.x * 0.45;
    float lap = v_surface.z;
    float foam = max(clamp((0.24 - shore) * 16.0, 0.0, 0.8),
                     clamp(1.6 - abs(shore - 1.0 + lap * 0.85) * 22.0, 0.0, 1.0) * lap * (1.0 - lap) * 2.0);
    float crest = clamp((waves.x * 0.8 + waves.y - 0.33) * 14.0, 0.0, 0.5);
    foam = max(foam, crest) * clamp(offshore * 12.0, 0.0, 1.0);
#ifdef HIGH
    // Fine ripples glitter where they reflect the sun.
    vec4 fine = (texture(s_picture, v_waves * 4.0) - 0.5) * v_turns;
    vec2 tilt = waves * 0.5 + (fine.xz + fine.yw) * 0.4;
    float aim = dot(reflect(ray, unit(vec3(tilt.x, 1.0, tilt.y))), u_sun_spot);
    foam = max(foam, smoothstep(0.985, 0.998, aim) * min(depth * 5.0, 1.0));
    added += v_foam * (0.12 * tilt.y * v_surface.y);
#endif
    o_color = vec4(mix(added, v_foam - color * 0.95, foam), 0.0);
#else
    vec3 lit = color * 0.95 * mix(v_shady, v_sunny, scenery_sunshine(v_shadow));
    lit = add_lamps(lit, color * 0.5 + 0.2, v_at, vec3(0, 1, 0));
    o_color = vec4(lit + v_haze * (1.0 - reflecting), 1.0);
#endif
}
#endif
