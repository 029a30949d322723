// A piece of a trail: a ribbon between two points, soft at its edges. The quad's members are the
// first point, the second, and the first one's way to the edge; the data starts with the second
// one's. Their last numbers are each end's colour as one whole number, then each end's opacity,
// which is negative for a trail that does not glow.

VARYING vec4 v_color;
VARYING vec2 v_form; // across it, from -1 to 1; 1 if it glows

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    bool first = corner.y < 0.0;
    vec4 point = first ? q_center : q_across, side = first ? q_up : q_data;
    int rgb = int(point.w);
    v_color = vec4(vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0, abs(side.w));
    v_form = vec2(corner.x, min(q_up.w, q_data.w) < 0.0 ? 0.0 : 1.0);
    gl_Position = u_to_clip * vec4(point.xyz + side.xyz * corner.x, 1.0);
}
#else
void main()
{
    float middle = max(1.0 - v_form.x * v_form.x, 0.0);
    float core = middle * middle;
    float cover = mix(min(middle * 2.0, 1.0), core, v_form.y) * v_color.a;
    core *= core;
    o_color = vec4(v_color.rgb + core * core * v_color.a * 0.5 * v_form.y, 1.0 - 0.55 * v_form.y) * cover;
}
#endif
