// Copies colour between targets. SHRUNK takes the average of four readings, u_draw.x from the
// middle. DEPTH copies depth instead.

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
    vec2 a = vec2(u_draw.x), b = vec2(u_draw.x, -u_draw.x);
    o_color = (texture(s_picture, v_point + a) + texture(s_picture, v_point - a) +
               texture(s_picture, v_point + b) + texture(s_picture, v_point - b)) * 0.25;
#elif defined(DEPTH)
    o_color = vec4(0.0);
    gl_FragDepth = texture(s_depth, v_point).r;
#else
    o_color = texture(s_picture, v_point);
#endif
}
#endif
