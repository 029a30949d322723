// Depth alone, for shadow maps; with u_shadow.z, for the world's.

#ifdef VERTEX
void main()
{
    gl_Position = u_to_clip * vec4(placed(), 1.0);
    gl_Position.xy /= mix(1.0, texel_size(gl_Position.xy), u_shadow.z);
}
#else
void main() {}
#endif
