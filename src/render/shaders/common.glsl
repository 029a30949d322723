// Comes before each of the renderer's shaders. ph_feature in gpu.h explains the names in #ifdef.
//
// No varying is `flat`: ANGLE on Metal rewrites the index buffers for those, which can hang an iPad.
// GLSL leaves these undefined, so avoid them: smoothstep with falling edges, pow of a negative number,
// normalize of zero, texelFetch outside the texture, and texture() or derivatives after a discard.
//
// In software, one float of a uniform costs a fragment as much as four floats of varyings, or ten
// sums. So uniforms are read at the vertices where that is possible.

uniform mat4 u_to_clip;
uniform mat4 u_reprojection; // from clip space: to the world for the sky, or to a shadow map
uniform mat4 u_to_scenery_map, u_to_node_map; // from the world to the two shadow maps
uniform vec3 u_eye;
uniform vec3 u_clock;  // seconds; the wind's strength; the fraction of a lap that clouds have drifted
uniform vec3 u_screen; // a pixel's width and height as fractions of the screen; the focal length
uniform vec3 u_patch;  // x, y: the scale from the canvas's clip space to that of the patches
uniform vec3 u_shadow; // a texel of the scenery's shadow map and of the nodes', in world units
uniform vec3 u_land;   // the water's level; the height that the ground is kept above
uniform vec3 u_fog;    // where it starts; its density; the most that it can hide
uniform vec3 u_draw;   // a number for this draw call; how many of u_lamps are in use; how many are soft
// See daylight.h.
uniform vec3 u_to_sun, u_sun_spot, u_sunlight, u_skylight, u_bounce;
uniform vec3 u_zenith, u_horizon, u_halo, u_haze, u_cloud_lit, u_cloud_shade;

uniform sampler2D s_picture, s_noise, s_extra;
uniform highp sampler2D s_depth;
uniform sampler2DShadow s_scenery_map, s_node_map;
uniform samplerCube s_cube;

// normalize, but zero stays zero.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

float brightness(vec3 color) { return dot(color, vec3(0.3, 0.59, 0.11)); }

#ifdef VERTEX
#define VARYING out
#if defined(QUADS) || defined(COPY)
layout(location = 0) in vec4 q_center;
layout(location = 1) in vec4 q_across;
layout(location = 2) in vec4 q_up;
layout(location = 3) in vec4 q_data;

// The two numbers have a bit for each of the six vertices: whether it is on the right, and at the top.
vec2 quad_corner() { return vec2(ivec2(0x32, 0x2C) >> gl_VertexID & 1) * 2.0 - 1.0; }
vec3 quad_point(vec2 corner) { return q_center.xyz + q_across.xyz * corner.x + q_up.xyz * corner.y; }
#else
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color; // a ph_color's bytes: alpha first
layout(location = 4) in vec2 a_flags; // tinted, glowing: 1/255 for true
layout(location = 5) in vec3 i_x;     // the rest are a ph_draw_instance
layout(location = 6) in vec3 i_y;
layout(location = 7) in vec3 i_z;
layout(location = 8) in vec3 i_origin;
layout(location = 9) in vec4 i_color;
layout(location = 10) in vec4 i_emission;
layout(location = 11) in vec4 i_more;
layout(location = 12) in vec4 i_uv;

vec3 placed() { return mat3(i_x, i_y, i_z) * a_position + i_origin; }

vec3 placed_normal()
{
    mat3 cofactors = mat3(cross(i_y, i_z), cross(i_z, i_x), cross(i_x, i_y));
    return unit(cofactors * a_normal * (dot(cofactors[0], i_x) < 0.0 ? -1.0 : 1.0));
}

vec2 placed_uv() { return a_uv * i_uv.xy + i_uv.zw; }

vec4 tinted() { return a_color.wzyx * (a_flags.x > 0.0 ? i_color.wzyx : vec4(1, 1, 1, i_color.x)); }
#endif
#else
#define VARYING in
out vec4 o_color;
#endif

// With COPY, this is the vertex shader: it places the quads of ph_gpu_add_copy.
#ifdef COPY
VARYING vec2 v_point;

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_point = q_data.xy + q_data.zw * corner;
    gl_Position = vec4(quad_point(corner).xy, 0.0, 1.0);
}
#endif
#endif

// ---- Shadows ----

// Where a point is in a shadow map. It is lifted by some texels, so its surface does not shadow it.
vec3 map_point(mat4 to_map, float texel, vec3 at, vec3 normal)
{
    return (to_map * vec4(at + (normal * 1.8 + u_to_sun) * texel, 1.0)).xyz * 0.5 + 0.5;
}

// How much sun reaches a map_point. Higher tiers read the map more often, for softer edges.
float sunshine(sampler2DShadow map, vec3 point)
{
#if defined(HIGH) && defined(FRAGMENT)
    float texel = 1.0 / float(textureSize(map, 0).x);
    vec3 a = vec3(1.1, 0.4, 0.0) * texel, b = vec3(-0.4, 1.1, 0.0) * texel;
    return (textureLod(map, point + a, 0.0) + textureLod(map, point - a, 0.0) +
            textureLod(map, point + b, 0.0) + textureLod(map, point - b, 0.0)) * 0.25;
#else
    return textureLod(map, point, 0.0);
#endif
}

// The same for the scenery's map. At `high`, the shadows of clouds drift across it.
float scenery_sunshine(vec3 point)
{
    float sun = sunshine(s_scenery_map, point);
#ifdef HIGH
    float cloud = textureLod(s_noise, point.xy * 0.6 + u_clock.z * vec2(7.0, 3.0), 0.0).y;
    sun *= 1.0 - 0.4 * smoothstep(0.56, 0.7, cloud);
#endif
    return sun;
}

// ---- Light. It adds up in linear units, and a square root approximates gamma correction. ----

vec3 ambient_light(vec3 normal) { return mix(u_bounce, u_skylight, normal.y * 0.5 + 0.5); }

float sun_facing(vec3 normal) { return clamp(dot(normal, u_to_sun) * 0.92 + 0.08, 0.0, 1.0); }

// What a colour is multiplied by.
vec3 daylight(vec3 normal, float sun)
{
    return sqrt(ambient_light(normal) + u_sunlight * (sun_facing(normal) * sun));
}

#ifdef LAMPS
uniform vec4 u_lamps[48]; // three for each ph_lamp

// The light from a range of u_lamps.
vec3 lamp_light(vec3 at, vec3 normal, float first, float end)
{
    vec3 light = vec3(0.0);
    for (int i = int(first); i < int(end); i += 3) {
        vec4 place = u_lamps[i], shine = u_lamps[i + 1];
        vec3 ray = (place.xyz - at) * place.w;
        float near = max(1.0 - dot(ray, ray), 0.0);
        ray = unit(ray);
        float beam = clamp(shine.w - dot(ray, u_lamps[i + 2].xyz), 0.0, 1.0);
        light += shine.rgb * (near * near * near * beam * beam * max(dot(ray, normal) * 0.8 + 0.2, 0.0));
    }
    return light;
}

// `lit` is how a surface of `color` looks without that light.
vec3 add_lamps(vec3 lit, vec3 color, vec3 light) { return sqrt(max(lit * lit + color * color * light, 0.0)); }

// The ground and the water take the soft lamps at their vertices, and the rest at each pixel.
#define soft_lamp_light(at, normal) lamp_light(at, normal, 0.0, u_draw.z)
#define sharp_lamp_light(at, normal) lamp_light(at, normal, u_draw.z, u_draw.y)
#endif

// ---- Fog ----

// The ray from the eye, and the distance where fog starts, both times the fog's density.
vec4 fog_ray(vec3 at) { return vec4(at - u_eye, u_fog.x) * u_fog.y; }

// How much of the point at the end of a fog_ray the air hides.
float fog_amount(vec4 ray)
{
    float depth = max(length(ray.xyz) - ray.w, 0.0);
    depth *= u_fog.z < 1.0 ? 1.0 : depth; // unlike haze, fog begins gently and then closes in
    return u_fog.z * (1.0 - exp(-depth));
}

// The air between the eye and a point: its colour, and how much of the point it hides.
vec4 fog(vec3 at)
{
    vec4 ray = fog_ray(at);
    float sunward = max(dot(unit(ray.xyz), u_sun_spot), 0.0);
    sunward *= sunward;
    sunward *= sunward;
    return vec4(mix(u_haze, u_halo, 0.4 * sunward * sunward), fog_amount(ray));
}
