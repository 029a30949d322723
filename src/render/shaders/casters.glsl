// Depth alone, for shadow maps.

VARYING vec2 v_uv;

#ifdef VERTEX
void main()
{
    v_uv = placed_uv();
    gl_Position = u_to_clip * vec4(placed(), 1.0);
    if (a_color.x < 0.5) // a mostly clear material casts no shadow: move it out of view
        gl_Position.z = 2.0;
}
#else
void main()
{
#ifdef CUTOUT
    if (texture(s_extra, v_uv).a < 0.5)
        discard;
#endif
}
#endif
