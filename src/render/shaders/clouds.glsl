// Clouds, wherever the background shows sky. Data: the shape's row and height; its opacity;
// 1 to ignore the background.

VARYING vec4 v_cloud;
VARYING vec3 v_shade, v_lit;
VARYING vec2 v_pixel;

#ifdef VERTEX
void main()
{
    vec2 corner = quad_corner();
    v_cloud = vec4(corner.x * 0.5 + 0.5, q_data.x + q_data.y * (corner.y * 0.5 + 0.5), q_data.zw);
    v_shade = u_cloud_shade;
    v_lit = u_cloud_lit;
    v_pixel = u_screen.xy;
    gl_Position = u_to_clip * vec4(quad_point(corner), 1.0);
}
#else
void main()
{
    vec4 cloud = texture(s_extra, v_cloud.xy);
    float opacity = cloud.a * v_cloud.z * max(texture(s_picture, gl_FragCoord.xy * v_pixel).a, v_cloud.w);
    o_color = vec4(mix(v_shade, v_lit, cloud.r), 1.0) * opacity;
}
#endif
