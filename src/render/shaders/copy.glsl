// Copies colour and depth between targets. DEPTH_ONLY leaves the colour clear; SHRUNK averages four
// readings, u_shadow.x apart from the middle.

PASSED vec2 v_point;

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_point = q_data.xy + q_data.zw * corner;
    gl_Position = vec4(quad_point(corner).xy, 0.0, 1.0);
}
#else
void main()
{
#if defined(DEPTH_ONLY)
    o_color = vec4(0.0);
#elif defined(SHRUNK)
    vec2 a = vec2(u_shadow.x), b = vec2(u_shadow.x, -u_shadow.x);
    o_color = (texture(s_picture, v_point + a) + texture(s_picture, v_point - a) +
               texture(s_picture, v_point + b) + texture(s_picture, v_point - b)) * 0.25;
#else
    o_color = texture(s_picture, v_point);
#endif
#ifndef SHRUNK
    // A hair nearer, so that a copy of a copy still passes for the same depth.
    gl_FragDepth = texture(s_depth, v_point).r - 3e-7;
#endif
}
#endif
