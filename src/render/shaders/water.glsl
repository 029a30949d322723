// What moves on the water, over its still colour: the reflection, crests, and foam at the shore.

PASSED vec4 v_waves;   // where two layers of noise are read
PASSED vec4 v_surface; // depth; the bed's slope; how much it reflects; how near it is

#ifdef VERTEX
void main()
{
    vec3 sight = a_position - u_eye;
    float away = length(sight);
    float grazing = 1.0 - abs(sight.y) / away;
    // Whole numbers of tiles pass in the clock's period.
    v_waves = a_position.xzxz * vec4(0.026, 0.058, -0.047, 0.09) +
              u_clock.x * vec4(0.006, -0.014, 0.013, 0.011);
    v_surface = vec4(u_land.x - a_uv.y, max(length(a_normal.xz), 0.08),
                     0.14 + 0.6 * grazing * grazing * grazing * grazing,
                     clamp(u_screen.z * abs(sight.y) / (away * away * 5.0), 0.1, 1.0));
    gl_Position = u_to_clip * vec4(a_position, 1.0);
}
#else
void main()
{
    vec4 waves = texture(s_noise, v_waves.xy) + texture(s_noise, v_waves.zw) - 1.0;
    float near = v_surface.w;
    vec2 point = backdrop_point();
    float offshore = v_surface.x / v_surface.y;
    vec3 mirrored = texture(s_extra, point + waves.xy * vec2(0.02, 0.022) * near).rgb;
    float reflecting = (v_surface.z + waves.y * 0.16 * near) * clamp(offshore, 0.0, 1.0);

    float crest = smoothstep(0.4, 0.46, waves.z) * 0.5 * near;
    float shore = offshore + waves.w * 0.4;
    float lap = fract(u_clock.x * 0.2 + waves.x * 0.1);
    float front = 1.3 - lap * 1.15;
    float foam = max(smoothstep(0.26, 0.19, shore) * 0.85,
                     smoothstep(0.09, 0.04, abs(shore - front)) * lap * (1.0 - lap) * 2.2);
    foam = max(foam * clamp(offshore * 14.0, 0.0, 1.0), crest * clamp(offshore - 0.6, 0.0, 1.0));
    vec4 color = mix(vec4(mirrored, 1.0) * reflecting, vec4(u_cloud_lit, 1.0), foam);
    o_color = color * texture(s_picture, point).a;
}
#endif
