// Darkens the background where nodes shade it.

VARYING vec2 v_point; // in the background
VARYING vec4 v_near;  // in the shadow map, for a depth of 0

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_point = q_data.xy + q_data.zw * corner;
    gl_Position = vec4(quad_point(corner).xy, 0.0, 1.0);
    v_near = u_reprojection * vec4(gl_Position.xy, -1.0, 1.0);
}
#else
void main()
{
    vec4 at = v_near + u_reprojection[2] * (2.0 * textureLod(s_depth, v_point, 0.0).r);
    vec3 off = at.xyz * (0.5 / at.w);
    float shade = 0.42 - 0.42 * textureLod(s_shadow, off + 0.5, 0.0);
    shade *= step(max(max(abs(off.x), abs(off.y)), abs(off.z)), 0.498);
    o_color = vec4(u_skylight * 0.2, 1.0) * shade;
}
#endif
