// Nodes, and with PLANTS the trees, rocks and grass. Light is worked out at the vertices, both with
// and without the sun. Shadows and lamps then come at each vertex, or PER_PIXEL at each pixel.

// Fog is mixed in at the vertices, unless it must go over a texture or is worked out for each pixel.
#if defined(FOG) && (defined(TEXTURED) || defined(PIXEL_FOG))
#define LATE_FOG
#endif

struct Surface {
    vec3 color, at, normal; // the colour is black if light does not change it
    vec3 shady, sunny;      // how it looks without the sun and with it
    vec3 scenery_point, node_point;
};

#ifdef PER_PIXEL
VARYING vec3 v_albedo, v_at, v_normal, v_sunny, v_scenery_point, v_node_point;
VARYING vec4 v_ray;
#endif
VARYING vec4 v_color, v_fog;
VARYING vec2 v_uv;
VARYING vec3 v_canvas_point;

// The highlight of the sun, in a direction from the surface.
vec3 gloss(vec3 color, vec3 normal, vec3 to_eye, float sharpness)
{
    float aim = max(dot(normal, unit(to_eye + u_to_sun)), 0.0);
    return (1.0 - color) * sqrt(u_sunlight) * pow(aim, sharpness);
}

vec3 shade(Surface s)
{
    float sun = 1.0;
#ifdef SCENERY_SHADOWS
    sun = scenery_sunshine(s.scenery_point);
#endif
#ifdef NODE_SHADOWS
    sun = min(sun, sunshine(s_node_map, s.node_point));
#endif
    vec3 lit = mix(s.shady, s.sunny, sun);
#if defined(LAMPS) && (defined(VERTEX) || defined(SHARP_LAMPS))
    lit = add_lamps(lit, s.color, lamp_light(s.at, s.normal, 0.0, u_draw.y));
#endif
    return min(lit, 1.0);
}

#ifdef VERTEX
#ifdef PLANTS
void light(inout Surface s)
{
    float size = i_y.y, grassy = i_more.y, rise = clamp(a_position.y, 0.0, 1.0);
#ifdef HIGH
    float phase = u_clock.x * 0.6283185 + dot(i_origin.xz, vec2(-0.11, 0.07));
    float gust = sin(phase * 2.0) * 0.6 + sin(phase * 5.0 + i_origin.x) * 0.3 + 0.3;
    s.at.xz += vec2(1.0, 0.4) * (gust * u_clock.y * i_more.x * size * rise * rise);
#endif
    s.normal = grassy > 0.0 ? vec3(0, 1, 0) : s.normal;
    // Darker towards the foot, where less of the sky is seen; blades are paler at their tips.
    vec3 foot = mix(vec3(0.8, 0.84, 0.88), vec3(0.84, 0.88, 0.88), grassy);
    vec3 tip = mix(vec3(1.1, 1.08, 1.0), vec3(1.16, 1.12, 1.02), grassy);
    s.color *= mix(foot, tip, rise);
#ifdef WINTER
    // Snow lies on what faces up, and most of all near a tree's middle.
    float level = s.normal.y + max(0.5 - 3.0 * length(a_position.xz), 0.0) * step(0.15, s.normal.y);
    s.color = mix(s.color, vec3(0.9, 0.93, 0.98), smoothstep(0.45, 0.8, level) * (1.0 - grassy));
#endif
    s.sunny = s.color * daylight(s.normal, 1.0);
    s.shady = s.color * daylight(s.normal, 0.14 * (1.0 - grassy));
}
#else
void light(inout Surface s)
{
    vec3 color = s.color;
#ifdef DAYLIGHT
    vec3 to_eye = unit(u_eye - s.at);
    float facing = max(dot(s.normal, to_eye), 0.0);
    float edge = (1.0 - facing) * (1.0 - facing);
    // A little light from the camera keeps faces readable. Reflected sky shows the shape of dark things.
    vec3 extra = color * (0.21 * sqrt(brightness(u_skylight)) * facing * (1.0 - max(s.normal.y, 0.0))) +
                 (1.0 - color) * u_skylight * (edge * max(s.normal.y + 0.4, 0.0) * 0.22);
    s.shady = color * daylight(s.normal, 0.12) + extra;
    s.sunny = color * daylight(s.normal, 0.85) + extra + gloss(color, s.normal, to_eye, 20.0) * 0.2;
#else
    float facing = max(dot(s.normal, vec3(1, 2, 2) / 3.0), 0.0);
    s.shady = color * (0.3 + 0.3 * facing);
    s.sunny = color * (0.3 + 0.7 * facing);
#endif
    bool unlit = a_flags.y + i_more.y > 0.0;
    vec3 given_off = i_emission.wzy + i_more.x * (0.3 * color + vec3(0.26, 0.24, 0.17));
    s.shady = (unlit ? color : s.shady) + given_off;
    s.sunny = (unlit ? color : s.sunny) + given_off;
    s.color = unlit ? vec3(0.0) : color;
}
#endif

void main()
{
    vec4 color = tinted();
    Surface s;
    s.color = color.rgb;
    s.at = placed();
    s.normal = placed_normal();
    light(s);
#ifdef PER_PIXEL
    vec3 lifted = s.at;
#else
    vec3 lifted = s.at + u_to_sun * 0.15; // or one shaded vertex would darken whole triangles
#endif
    s.scenery_point = map_point(u_to_scenery_map, u_shadow.x, lifted, s.normal);
    s.node_point = map_point(u_to_node_map, u_shadow.y, lifted, s.normal);
#ifdef FOG
    v_fog = fog(s.at);
#ifndef LATE_FOG
    s.color *= 1.0 - v_fog.a;
    s.shady = mix(s.shady, v_fog.rgb, v_fog.a);
    s.sunny = mix(s.sunny, v_fog.rgb, v_fog.a);
#endif
#endif

#ifdef PER_PIXEL
    v_albedo = s.color;
    v_at = s.at;
    v_normal = s.normal;
    v_sunny = s.sunny;
    v_scenery_point = s.scenery_point;
    v_node_point = s.node_point;
    v_ray = fog_ray(s.at);
    v_color = vec4(s.shady, color.a);
#else
    v_color = vec4(shade(s), 1.0) * color.a;
#endif
    v_uv = placed_uv();
    gl_Position = u_to_clip * vec4(s.at, 1.0);
    v_canvas_point = vec3((gl_Position.xy + gl_Position.w) * 0.5, gl_Position.w);
#ifdef PATCH
    gl_Position.xy = gl_Position.xy * u_patch.xy + i_more.zw * gl_Position.w;
#endif
}
#else
void main()
{
    o_color = v_color;
#ifdef PER_PIXEL
    Surface s = Surface(v_albedo, v_at, unit(v_normal), v_color.rgb, v_sunny, v_scenery_point, v_node_point);
#if defined(HIGH) && defined(DAYLIGHT) && !defined(PLANTS)
    s.sunny += gloss(s.color * 0.5, s.normal, -unit(v_ray.xyz), 90.0) * min(dot(s.color, vec3(2.0)), 0.3);
#endif
    o_color.rgb = shade(s) * v_color.a;
#endif

#ifdef TEXTURED
    vec4 texel = texture(s_extra, v_uv); // premultiplied
#ifdef CUTOUT
    if (texel.a <= u_draw.x)
        discard;
    texel /= u_draw.x > 0.0 ? texel.a : 1.0;
#endif
    o_color *= texel;
#endif

#ifdef PIXEL_FOG
    o_color.rgb = mix(o_color.rgb, v_fog.rgb * o_color.a, fog_amount(v_ray));
#elif defined(LATE_FOG)
    o_color.rgb = mix(o_color.rgb, v_fog.rgb * o_color.a, v_fog.a);
#endif

#ifdef PATCH
    if (gl_FragCoord.z > textureLod(s_depth, v_canvas_point.xy / v_canvas_point.z, 0.0).r)
        discard;
#endif
#ifdef SCENERY
    o_color.a = 0.0;
#endif
}
#endif
