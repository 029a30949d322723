// Comes before each of the renderer's shaders.

uniform mat4 u_to_clip;
uniform mat4 u_passage; // to a shadow map, or for the sky from clip space to the world
uniform vec3 u_eye;
uniform vec3 u_clock;  // seconds; the wind's strength; the share of a lap that clouds have drifted
uniform vec3 u_screen; // a pixel's width and height as shares of the screen; the focal length
uniform vec3 u_jolt;   // the pixels that the picture is shaken by
uniform vec3 u_shadow; // a texel of the shadow map as a share of it, and in world units
uniform vec3 u_land;   // the water's level; the height that the ground is kept above
// See daylight.h.
uniform vec3 u_to_sun, u_sun_spot, u_sunlight, u_skylight, u_bounce;
uniform vec3 u_zenith, u_horizon, u_halo, u_haze, u_cloud_lit, u_cloud_shade;

uniform sampler2D s_picture, s_noise, s_extra;
uniform highp sampler2D s_depth;
uniform sampler2DShadow s_shadow;
uniform samplerCube s_cube;

#ifdef VERTEX
#define PASSED out
#ifdef QUADS
layout(location = 0) in vec4 q_center;
layout(location = 1) in vec4 q_across;
layout(location = 2) in vec4 q_up;
layout(location = 3) in vec4 q_data;

vec2 quad_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }
vec3 quad_point(vec2 corner) { return q_center.xyz + q_across.xyz * corner.x + q_up.xyz * corner.y; }
#else
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color; // a ph_color's bytes: alpha first
layout(location = 4) in vec2 a_flags; // tinted, glowing: 1/255 for true
layout(location = 5) in vec3 i_x;
layout(location = 6) in vec3 i_y;
layout(location = 7) in vec3 i_z;
layout(location = 8) in vec3 i_origin;
layout(location = 9) in vec4 i_color;
layout(location = 10) in vec4 i_more; // see ph_instance

vec3 placed() { return mat3(i_x, i_y, i_z) * a_position + i_origin; }
vec4 tinted() { return a_color.wzyx * (a_flags.x > 0.0 ? i_color.wzyx : vec4(1, 1, 1, i_color.x)); }
#endif
#else
#define PASSED in
out vec4 o_color;

// Where this pixel is in the backdrop.
vec2 backdrop_point() { return (gl_FragCoord.xy - u_jolt.xy) * u_screen.xy; }

// How much sun reaches a point of the world's shadow map. Neighbouring pixels look at different
// spots around it, which averaging turns into a soft edge.
float sunshine(vec3 at)
{
    vec2 spot = fract(gl_FragCoord.xy * mat2(0.7549, 0.5698, 0.5698, 0.2451)) - 0.5;
    vec3 reach = vec3(spot * 1.6 * u_shadow.x, 0.0);
    float lit = (texture(s_shadow, at + reach) + texture(s_shadow, at - reach)) * 0.5;
    vec2 out_by = abs(at.xy - 0.5);
    return mix(lit, 1.0, smoothstep(0.44, 0.5, max(out_by.x, out_by.y)));
}
#endif

// Lifted off its surface, a point does not shadow itself.
vec3 shadow_point(vec3 at, vec3 normal)
{
    return (u_passage * vec4(at + (normal * 1.6 + u_to_sun) * u_shadow.y, 1.0)).xyz * 0.5 + 0.5;
}

// What a colour is multiplied by. The root stands in for a trip through linear light and back.
vec3 daylight(vec3 normal, float sun)
{
    float facing = clamp(dot(normal, u_to_sun) * 0.92 + 0.08, 0.0, 1.0);
    return sqrt(mix(u_bounce, u_skylight, normal.y * 0.5 + 0.5) + u_sunlight * (facing * sun));
}

// The air between the eye and a point: its colour, and how much of the point it hides.
vec4 air(vec3 at)
{
    vec3 sight = at - u_eye;
    float away = length(sight);
    float thickness = max(away - 30.0, 0.0) / 310.0;
    float sunward = max(dot(sight, u_sun_spot) / away, 0.0);
    vec3 color = mix(u_haze, u_halo, 0.4 * pow(sunward, 8.0));
    return vec4(color, 0.9 * (1.0 - exp(-thickness)));
}
