// Darkens the backdrop where nodes shade it.

PASSED vec4 v_points; // in clip space, and in the backdrop

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_points = vec4(quad_point(corner).xy, q_data.xy + q_data.zw * corner);
    gl_Position = vec4(v_points.xy, 0.0, 1.0);
}
#else
void main()
{
    vec4 at = u_passage * vec4(v_points.xy, texture(s_depth, v_points.zw).r * 2.0 - 1.0, 1.0);
    vec3 point = at.xyz / at.w * 0.5 + 0.5;
    vec3 reach = vec3(0.55, 0.35, 0.0) * u_shadow.x;
    float lit = (texture(s_shadow, point + reach) + texture(s_shadow, point - reach)) * 0.5;
    vec3 out_by = abs(point - 0.5);
    float shade = (1.0 - lit) * step(max(max(out_by.x, out_by.y), out_by.z), 0.498) * 0.42;
    o_color = vec4(u_skylight * 0.2, 1.0) * shade;
}
#endif
