// Depth alone, for shadow maps; with u_shadow.z, for the world's.

#ifdef VERTEX
void main()
{
    gl_Position = u_to_clip * vec4(placed(), 1.0);
    gl_Position.xy /= mix(1.0, texel_size(gl_Position.xy), u_shadow.z);
    if (a_color.x < 0.5) // a mostly clear material casts no shadow: move it out of view
        gl_Position.z = 2.0;
}
#else
void main() {}
#endif
