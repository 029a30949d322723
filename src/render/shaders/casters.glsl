// Depth alone, for shadow maps.

#ifdef VERTEX
void main()
{
#ifdef GROUND
    // Sunk a little, so that hills cast shadows and gentle slopes do not shadow themselves.
    gl_Position = u_to_clip * vec4(a_position - u_to_sun * 0.8, 1.0);
#else
    gl_Position = u_to_clip * vec4(placed(), 1.0);
#endif
}
#else
void main() {}
#endif
