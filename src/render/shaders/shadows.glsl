// Darkens the background where nodes shade it. The canvas is multiplied by the result.

VARYING vec2 v_point;       // in the background
VARYING vec4 v_near, v_far; // in the shadow map: the point at depth 0, and the way to depth 1
VARYING vec4 v_shade;       // what is left of a colour without the sun; how bright sunlit ground is

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_point = q_data.xy + q_data.zw * corner;
    gl_Position = vec4(quad_point(corner).xy, 0.0, 1.0);
    v_near = u_reprojection * vec4(gl_Position.xy, -1.0, 1.0);
    v_far = u_reprojection[2] * 2.0;
    vec3 sunny = daylight(vec3(0, 1, 0), 1.0);
    v_shade = vec4(daylight(vec3(0, 1, 0), 0.0) / max(sunny, 0.001), 0.6 * brightness(sunny));
}
#else
void main()
{
    vec4 at = v_near + v_far * textureLod(s_depth, v_point, 0.0).r;
    vec3 point = at.xyz * (0.5 / at.w) + 0.5;
    float shade = (1.0 - sunshine(s_node_map, point)) * step(point.z, 0.998);
#ifdef SHARP_LAMPS
    // Where lamps make the ground brighter than the sun does, the sun's shadow shows less.
    shade *= min(v_shade.a / (brightness(texture(s_picture, v_point).rgb) + 0.001), 1.0);
#endif
    o_color = vec4(mix(vec3(1.0), v_shade.rgb, shade), 1.0);
}
#endif
