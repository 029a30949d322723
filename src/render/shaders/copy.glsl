// Copies colour between targets. SHRUNK takes the average of four readings, u_draw.x texels from
// the middle. DEPTH copies depth instead.

#ifdef FRAGMENT
void main()
{
#ifdef SHRUNK
    vec2 a = u_draw.x / vec2(textureSize(s_picture, 0)), b = vec2(a.x, -a.y);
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
