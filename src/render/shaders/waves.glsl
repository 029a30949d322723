// What moves on the water: the background sways, crests catch the light, and foam laps the shore.

VARYING vec2 v_waves;
VARYING vec3 v_surface; // depth; the bed's slope; how large waves look, 0 to 1
VARYING vec4 v_turns;

#ifdef VERTEX
void main()
{
    vec3 at = vec3(a_position.x, u_land.x, a_position.z);
    vec3 ray = at - u_eye;
    // Whole numbers of tiles and of turns pass in the clock's period.
    v_waves = at.xz * vec2(0.052, 0.075) + u_clock.x * vec2(0.003, -0.002);
    vec2 angles = 6.2831853 * fract(u_clock.x * vec2(0.23, 0.31));
    v_turns = vec4(cos(angles), sin(angles)).xzyw;
    v_surface = vec3(u_land.x - a_position.y, max(length(a_normal.xz), 0.08),
                     clamp(u_screen.z * abs(ray.y) / (dot(ray, ray) * 7.0), 0.0, 1.0));
    gl_Position = u_to_clip * vec4(at, 1.0);
}
#else
void main()
{
    vec4 parts = (texture(s_noise, v_waves) - 0.5) * v_turns;
    vec2 waves = (parts.xz + parts.yw) * (v_surface.z * 0.85 + 0.15);
    vec2 point = background_point();
    vec4 swayed = texture(s_picture, point + vec2(waves.x * 0.013, waves.y * 0.02));

    float offshore = v_surface.x / v_surface.y;
    float shore = offshore + waves.x * 0.45;
    float lap = fract(u_clock.x * 0.2);
    float foam = max(clamp((0.24 - shore) * 16.0, 0.0, 0.8),
                     clamp(1.6 - abs(shore - 1.0 + lap * 0.85) * 22.0, 0.0, 1.0) * lap * (1.0 - lap) * 2.0);
    float crest = clamp((waves.x * 0.8 + waves.y - 0.33) * 14.0, 0.0, 0.5);
    foam = max(foam, crest) * clamp(offshore * 12.0, 0.0, 1.0);

    vec4 color = vec4(swayed.rgb * (1.0 + waves.x * 0.13 + waves.y * 0.09), 1.0) * swayed.a * swayed.a;
    o_color = mix(color, vec4(u_cloud_lit, 1.0), foam) * texture(s_picture, point).a;
}
#endif
