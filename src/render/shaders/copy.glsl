// Copies colour and depth between targets. FLAT copies colour alone; so does SHRUNK, as the average
// of four readings, u_shadow.x apart from the middle.

VARYING vec2 v_point;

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
#ifdef SHRUNK
    vec2 a = vec2(u_shadow.x), b = vec2(u_shadow.x, -u_shadow.x);
    o_color = (texture(s_picture, v_point + a) + texture(s_picture, v_point - a) +
               texture(s_picture, v_point + b) + texture(s_picture, v_point - b)) * 0.25;
#elif defined(FLAT)
    o_color = texture(s_picture, v_point);
#else
    o_color = texture(s_picture, v_point);
    gl_FragDepth = texture(s_depth, v_point).r;
#endif
}
#endif
