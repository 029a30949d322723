// Comes before each of the renderer's shaders.
//
// No varying is `flat`: ANGLE on Metal rewrites the index buffers for those, which can hang an iPad.
// GLSL leaves these undefined, so avoid them: smoothstep with falling edges, pow of a negative number,
// normalize of zero, texelFetch outside the texture, and texture() or derivatives after a discard.

uniform mat4 u_to_clip;
uniform mat4 u_reprojection; // to a shadow map, or for the sky from clip space to the world
uniform vec3 u_eye;
uniform vec3 u_clock;  // seconds; the wind's strength; the fraction of a lap that clouds have drifted
uniform vec3 u_screen; // a pixel's width and height as fractions of the screen; the focal length
uniform vec3 u_shake;  // the pixels that the picture is shaken by
uniform vec3 u_canvas; // a pixel in clip space; a fragment in pixels; 2 to ignore the background
uniform vec3 u_shadow; // a texel of the shadow map as a fraction of it, and in world units; see casters
uniform vec3 u_land;   // the water's level; the height that the ground is kept above
uniform vec3 u_cutoff; // x: see ph_material
// See daylight.h.
uniform vec3 u_to_sun, u_sun_spot, u_sunlight, u_skylight, u_bounce;
uniform vec3 u_zenith, u_horizon, u_halo, u_haze, u_cloud_lit, u_cloud_shade;

uniform sampler2D s_picture, s_noise, s_extra;
uniform highp sampler2D s_depth;
uniform sampler2DShadow s_shadow;
uniform samplerCube s_cube;

// The world's shadow map is magnified in the middle, where the game is, by dividing by this.
float texel_size(vec2 at) { return 0.28 + 0.72 * length(at); }

// normalize, but zero stays zero.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

#ifdef VERTEX
#define VARYING out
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
layout(location = 10) in vec4 i_more; // see ph_draw_instance

vec3 placed() { return mat3(i_x, i_y, i_z) * a_position + i_origin; }

vec3 placed_normal()
{
    mat3 cofactors = mat3(cross(i_y, i_z), cross(i_z, i_x), cross(i_x, i_y));
    return unit(cofactors * a_normal * (dot(cofactors[0], i_x) < 0.0 ? -1.0 : 1.0));
}

vec4 tinted() { return a_color.wzyx * (a_flags.x > 0.0 ? i_color.wzyx : vec4(1, 1, 1, i_color.x)); }
#endif
#else
#define VARYING in
out vec4 o_color;

// Where this pixel is in the background.
vec2 background_point() { return (gl_FragCoord.xy - u_shake.xy) * u_screen.xy; }

// Whether the background hides this fragment, which was moved by `shift` pixels.
bool is_hidden(vec2 shift)
{
    vec2 point = (gl_FragCoord.xy * u_canvas.y - shift - u_shake.xy) * u_screen.xy;
    return gl_FragCoord.z > textureLod(s_depth, point, 0.0).r + u_canvas.z;
}

// How much sun reaches a shadow_point.
float sunshine(vec3 at)
{
    vec3 point = vec3(at.xy / texel_size(at.xy), at.z) * 0.5 + 0.5;
    vec3 reach = vec3(0.5, 0.3, 0.0) * u_shadow.x;
    float lit = (texture(s_shadow, point + reach) + texture(s_shadow, point - reach)) * 0.5;
    return mix(lit, 1.0, smoothstep(0.8, 0.98, dot(at.xy, at.xy)));
}
#endif

// Where a point is in the sun's clip space. It is lifted, so its surface does not shadow it.
vec3 shadow_point(vec3 at, vec3 normal)
{
    float size = texel_size((u_reprojection * vec4(at, 1.0)).xy);
    return (u_reprojection * vec4(at + (normal * 2.0 + u_to_sun) * (u_shadow.y * size * size * 4.0), 1.0)).xyz;
}

// What a colour is multiplied by. The square root approximates gamma correction.
vec3 daylight(vec3 normal, float sun)
{
    float facing = clamp(dot(normal, u_to_sun) * 0.92 + 0.08, 0.0, 1.0);
    return sqrt(mix(u_bounce, u_skylight, normal.y * 0.5 + 0.5) + u_sunlight * (facing * sun));
}

// A little light from the camera keeps faces readable.
float fill_light(vec3 normal, vec3 to_eye)
{
    return 0.13 * max(dot(normal, to_eye), 0.0) * (1.0 - max(normal.y, 0.0));
}

// The air between the eye and a point: its colour, and how much of the point it hides.
vec4 fog(vec3 at)
{
    vec3 ray = at - u_eye;
    float away = length(ray);
    float thickness = max(away - 30.0, 0.0) / 310.0;
    float sunward = max(dot(unit(ray), u_sun_spot), 0.0);
    vec3 color = mix(u_haze, u_halo, 0.4 * pow(sunward, 8.0));
    return vec4(color, 0.9 * (1.0 - exp(-thickness)));
}
