// The sky, behind everything: a gradient that is brighter round the sun, with OVERCAST a sheet of
// cloud, or with BOX a cube map. Alpha marks it.

VARYING vec3 v_ray, v_horizon, v_haze, v_zenith, v_halo, v_sun, v_lit, v_shade;

#ifdef VERTEX
void main()
{
    vec2 corner = quad_point(quad_corner()).xy;
    vec4 at = u_reprojection * vec4(corner, 0.9, 1.0);
    v_ray = at.xyz / at.w - u_eye;
    v_horizon = u_horizon;
    v_haze = u_haze;
    v_zenith = u_zenith;
    v_halo = u_halo;
    v_sun = u_sun_spot;
    v_lit = u_cloud_lit;
    v_shade = u_cloud_shade;
    gl_Position = vec4(corner, 0.999999, 1.0);
}
#else
void main()
{
#ifdef BOX
    // Cube maps are left-handed; this way round the images read as they were drawn.
    o_color = vec4(texture(s_cube, v_ray * vec3(1, 1, -1)).rgb, 1.0);
#else
    vec3 ray = normalize(v_ray);
    float lift = 1.0 - exp(-max(ray.y - 0.03, 0.0) * 3.6);
    vec3 color = mix(mix(v_horizon, v_haze, lift * 0.6), v_zenith, lift * (0.5 + 0.5 * lift));
#ifdef OVERCAST
    vec4 noise = texture(s_noise, ray.xz * (0.13 / (abs(ray.y) + 0.2)));
    float thickness = noise.y * 0.6 + noise.x * 0.4;
    float layers = smoothstep(0.4, 0.44, thickness) + smoothstep(0.52, 0.56, thickness);
    vec3 cloud = mix(v_lit, v_shade, layers * 0.22 + thickness * 0.8);
    color = mix(color, cloud, smoothstep(0.02, 0.3, ray.y) * 0.85);
#else
    float off = distance(ray, v_sun);
    color = mix(color, v_halo, 0.36 * exp(-off * 3.2) + 0.62 * exp(-off * 15.0));
#endif
    o_color = vec4(color, 1.0);
#endif
}
#endif
