// The ground: grass, bare earth, sand by the water, and rock and snow on the mountains.

VARYING vec3 v_at, v_normal, v_grass, v_shadow;
VARYING vec4 v_soil; // bareness; height above the water; how near it looks, and how far, 0 to 1
VARYING vec3 v_ambient, v_sunlight; // what the fog lets through
VARYING vec4 v_fog;

#ifdef VERTEX
void main()
{
    v_at = vec3(a_position.x, max(a_position.y, u_land.y), a_position.z);
    float away = distance(v_at, u_eye);
    v_soil = vec4(a_uv.x, a_position.y - u_land.x, clamp(u_screen.z / (away * 14.0) - 0.3, 0.0, 1.0),
                  smoothstep(60.0, 200.0, away - u_land.z));
    v_normal = a_normal;
    v_grass = a_color.wzy;
    v_shadow = map_point(u_to_scenery_map, u_shadow.x, v_at, v_normal * 0.3);
    vec4 air = fog(v_at);
    v_fog = vec4(air.rgb * air.a, 1.0 - air.a);
    v_ambient = ambient_light(v_normal) * v_fog.a * v_fog.a;
    v_sunlight = u_sunlight * v_fog.a * v_fog.a;
    gl_Position = u_to_clip * vec4(v_at, 1.0);
}
#else
const vec3 SAND = vec3(0.89, 0.81, 0.61), WET_SAND = vec3(0.76, 0.69, 0.52);
const vec3 EARTH = vec3(0.8, 0.67, 0.47), ROCK = vec3(0.6, 0.58, 0.56), SNOW = vec3(0.96, 0.97, 1);

void main()
{
    float near = v_soil.z;
#ifdef MEDIUM
    vec4 broad = texture(s_noise, v_at.xz * 0.043) - 0.5;
    vec4 fine = (texture(s_noise, v_at.xz * mat2(0.21, 0.13, -0.13, 0.21)) - 0.5) * near;
#else
    vec4 broad = texture(s_noise, v_at.xz * mat2(0.075, 0.045, -0.045, 0.075)) - 0.5;
    vec4 fine = broad.zwwz * near;
#endif
    float ragged = broad.x * 0.7 + fine.x * 0.5;
    float height = v_soil.y;

    vec3 facet = unit(cross(dFdx(v_at), dFdy(v_at)));
    facet *= sign(facet.y);
    float snow = smoothstep(58.0, 61.0, v_at.y + facet.y * 22.0 - 18.0);
    float rock = max(1.0 - smoothstep(0.75, 0.77, mix(v_normal.y, facet.y, 0.5) + ragged * 0.08),
                     smoothstep(30.0, 48.0, v_at.y));
    float bare = smoothstep(0.44, 0.52, v_soil.x + ragged * 0.35);
    float sand = 1.0 - smoothstep(0.4, 0.44, height + ragged * 0.3);

    vec3 color = v_grass * (1.0 + 0.05 * smoothstep(0.0, 0.05, broad.y + fine.y * 0.4) * near +
                            fine.z * 0.07 - 0.025);
    color = mix(color, EARTH * vec3(0.9, 1.0, 0.75), smoothstep(0.05, 0.6, v_soil.x) * 0.4);
    color = mix(color, EARTH * (1.0 + broad.z * 0.12 + fine.w * 0.08), bare);
    color = mix(color, ROCK * (1.0 + broad.w * 0.15 * near), rock);
    color = mix(color, SNOW, snow);
    color = mix(color, mix(WET_SAND, SAND, smoothstep(0.03, 0.16, height)) * (1.0 + fine.w * 0.06),
                sand);

    float faceted = max(0.4 + 0.5 * rock, v_soil.w * 0.85);
    vec3 normal = unit(mix(v_normal, facet, faceted));
    // Exaggerating the slope lets gentle ground show its shape under a high sun.
    normal = unit(normal * vec3(1.5, 1.0, 1.5));
    vec3 lit = color * sqrt(max(v_ambient + v_sunlight * (sun_facing(normal) * scenery_sunshine(v_shadow)), 0.0));
    o_color = vec4(add_lamps(lit, color * v_fog.a, v_at, normal) + v_fog.rgb, 0.0);
}
#endif
