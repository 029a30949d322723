// The water as the background holds it: its colour by depth, and what it reflects. Alpha marks it.

VARYING vec3 v_at, v_shadow;
VARYING vec4 v_fog;

#ifdef VERTEX
void main()
{
    vec3 at = vec3(a_position.x, u_land.x, a_position.z);
    v_at = vec3(at.x, u_land.x - a_position.y, at.z);
    v_shadow = shadow_point(at, vec3(0, 1, 0));
    v_fog = fog(at);
    gl_Position = u_to_clip * vec4(at, 1.0);
}
#else
const vec3 BED = vec3(0.68, 0.7, 0.55), SHALLOW = vec3(0.3, 0.74, 0.72), DEEP = vec3(0.09, 0.44, 0.64);

void main()
{
    float depth = max(v_at.y, 0.0);
    vec3 color = mix(BED, SHALLOW, 1.0 - exp(-depth * 5.5));
    color = mix(color, DEEP, 1.0 - exp(-depth * depth * 0.7));
    color *= daylight(vec3(0, 1, 0), 0.45 + 0.55 * sunshine(v_shadow));

    // Ripples too fine to see draw a reflection out into upright streaks.
    vec2 ripple = texture(s_noise, v_at.xz * vec2(0.13, 0.37)).zw - 0.5;
    vec2 point = background_point() + ripple * vec2(0.003, 0.006);
    vec2 smear = vec2(0.0, 0.003);
    vec3 mirrored = texture(s_extra, point + smear).rgb + texture(s_extra, point - smear).rgb;
    vec3 ray = vec3(v_at.x, u_land.x, v_at.z) - u_eye;
    float grazing = max(1.0 - abs(unit(ray).y), 0.0);
    float reflecting = (0.13 + 0.56 * pow(grazing, 3.5)) * min(depth * 5.0, 1.0);
    color = mix(mix(color, v_fog.rgb, v_fog.a), mirrored * vec3(0.44, 0.48, 0.5), reflecting);
    o_color = vec4(color, 1.0);
}
#endif
