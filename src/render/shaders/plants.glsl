// Trees, rocks, grass and static nodes. Light is worked out at the vertices, both with and without
// the sun.

VARYING vec3 v_sunny, v_shady, v_shadow;

#ifdef VERTEX
void main()
{
    vec3 at = placed();
    float size = i_y.y, grassy = i_more.y, rise = clamp(a_position.y, 0.0, 1.0);
    float phase = u_clock.x * 0.6283185 + dot(i_origin.xz, vec2(-0.11, 0.07));
    float gust = sin(phase * 2.0) * 0.6 + sin(phase * 5.0 + i_origin.x) * 0.3 + 0.3;
    at.xz += vec2(1.0, 0.4) * (gust * u_clock.y * i_more.x * size * rise * rise);

    vec3 normal = placed_normal();
    normal = grassy > 0.0 ? vec3(0, 1, 0) : normal;
    // Darker towards the foot, where less of the sky is seen; blades are paler at their tips.
    vec3 foot = mix(vec3(0.8, 0.84, 0.88), vec3(0.84, 0.88, 0.88), grassy);
    vec3 tip = mix(vec3(1.1, 1.08, 1.0), vec3(1.16, 1.12, 1.02), grassy);
    vec3 color = tinted().rgb * mix(vec3(1.0), mix(foot, tip, rise), i_more.z);
    // What is not a plant is lit as the nodes around it are.
    float fill = (1.0 - i_more.z) * fill_light(normal, unit(u_eye - at));
    float unlit = min(a_flags.y * 255.0 + i_more.w, 1.0);
    vec4 haze = fog(at);
    v_sunny = mix(color * mix(daylight(normal, 0.85 + 0.15 * i_more.z) + fill, vec3(1.0), unlit), haze.rgb, haze.a);
    v_shady = mix(color * mix(daylight(normal, 0.14 * (1.0 - grassy)) + fill, vec3(1.0), unlit), haze.rgb, haze.a);
    v_shadow = shadow_point(at + u_to_sun * 0.12, normal);
    gl_Position = u_to_clip * vec4(at, 1.0);
}
#else
void main() { o_color = vec4(mix(v_shady, v_sunny, sunshine(v_shadow)), 0.0); }
#endif
