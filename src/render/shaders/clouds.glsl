// Clouds, wherever the background shows sky. With u_draw.x at 1, the background is ignored.
// The last numbers of the quad's members are the shape's row of the four, the height of its outline,
// and its opacity. The data are the outline's ends, at its foot and at its top.

VARYING vec4 v_cloud;
VARYING vec3 v_shade, v_lit;
VARYING vec2 v_pixel;

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    vec2 ends = corner.y < 0.0 ? q_data.xy : q_data.zw;
    vec2 place = vec2(corner.x < 0.0 ? ends.x : ends.y, corner.y < 0.0 ? 0.0 : q_across.w);
    v_cloud = vec4(place.x, (q_center.w + place.y) / 4.0, q_up.w, u_draw.x);
    v_shade = u_cloud_shade;
    v_lit = u_cloud_lit;
    v_pixel = u_screen.xy;
    gl_Position = u_to_clip * vec4(quad_point(place * 2.0 - 1.0), 1.0);
}
#else
void main()
{
    vec4 cloud = texture(s_extra, v_cloud.xy);
    float opacity = cloud.a * v_cloud.z * max(texture(s_picture, gl_FragCoord.xy * v_pixel).a, v_cloud.w);
    o_color = vec4(mix(v_shade, v_lit, cloud.r), 1.0) * opacity;
}
#endif
