// The sky, behind everything: a gradient that is brighter round the sun, with OVERCAST a sheet of
// cloud, or with BOX a cube map. Alpha marks it.

VARYING vec3 v_ray, v_color;
#ifdef OVERCAST
VARYING vec3 v_thickened; // what is added where the sheet is thickest
#endif

#ifdef VERTEX
void main()
{
    vec2 corner = quad_point(quad_corner()).xy;
    vec4 at = u_reprojection * vec4(corner, 0.9, 1.0);
    v_ray = at.xyz / at.w - u_eye;
    vec3 ray = normalize(v_ray);
    float lift = 1.0 - exp(-max(ray.y - 0.03, 0.0) * 3.6);
    v_color = mix(mix(u_horizon, u_haze, lift * 0.6), u_zenith, lift * (0.5 + 0.5 * lift));
#ifdef OVERCAST
    float cover = smoothstep(0.02, 0.3, ray.y) * 0.85;
    v_color = mix(v_color, u_cloud_lit, cover);
    v_thickened = (u_cloud_shade - u_cloud_lit) * cover;
    v_ray = vec3(ray.xz * 0.13, abs(ray.y) + 0.2);
#else
    float off = distance(ray, u_sun_spot);
    v_color = mix(v_color, u_halo, 0.36 * exp(-off * 3.2) + 0.62 * exp(-off * 15.0));
#endif
    gl_Position = vec4(corner, 0.999999, 1.0);
}
#else
void main()
{
#if defined(BOX)
    // Cube maps are left-handed; this way round the images read as they were drawn.
    o_color = vec4(texture(s_cube, v_ray * vec3(1, 1, -1)).rgb, 1.0);
#elif defined(OVERCAST)
    vec4 noise = texture(s_noise, v_ray.xy / v_ray.z);
    float thickness = noise.y * 0.6 + noise.x * 0.4;
    float layers = smoothstep(0.4, 0.44, thickness) + smoothstep(0.52, 0.56, thickness);
    o_color = vec4(v_color + v_thickened * (layers * 0.22 + thickness * 0.8), 1.0);
#else
    o_color = vec4(v_color, 1.0);
#endif
}
#endif
