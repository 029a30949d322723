// Screen-space ambient occlusion: a pixel is darkened by as much as its neighbours rise above its
// surface.

#ifdef FRAGMENT
const int READINGS = 12;
const float RADIUS = 1.1; // in the world

vec3 world_at(vec2 point)
{
    point = (floor(point / u_screen.xy) + 0.5) * u_screen.xy;
    vec4 at = u_reprojection * vec4(vec3(point, textureLod(s_depth, point, 0.0).r) * 2.0 - 1.0, 1.0);
    return at.xyz / at.w;
}

// The step to the next pixel, taken on the side that is not over an edge.
vec3 slope(vec3 at, vec2 pixel)
{
    vec3 after = world_at(v_point + pixel) - at, before = at - world_at(v_point - pixel);
    return dot(after, after) < dot(before, before) ? after : before;
}

void main()
{
    vec3 at = world_at(v_point);
    vec3 normal = unit(cross(slope(at, vec2(u_screen.x, 0.0)), slope(at, vec2(0.0, u_screen.y))));
    normal *= sign(dot(normal, u_eye - at));
    vec2 reach = u_screen.xy * min(RADIUS * u_screen.z / distance(at, u_eye), 0.1 / u_screen.y);
    // Each of 3 x 3 pixels has a spiral of its own. They are averaged later.
    float turn = dot(floor(mod(gl_FragCoord.xy, 3.0)), vec2(1.0, 3.0)) / 9.0;
    float covered = 0.0;
    for (int i = 0; i < READINGS; i++) {
        float angle = float(i) * 2.399963 + turn * 6.2831853;
        vec2 offset = vec2(cos(angle), sin(angle)) * reach * ((float(i) + 0.5 + fract(turn * 4.0)) / float(READINGS));
        vec3 ray = (world_at(clamp(v_point + offset, 0.0, 0.9999)) - at) / RADIUS;
        float away = length(ray);
        covered += max(dot(ray, normal) / (away + 0.25) - 0.12, 0.0) * (1.0 - smoothstep(0.8, 1.8, away));
    }
    float shade = min(covered * 2.2 / float(READINGS), 0.42) * (1.0 - fog_amount(fog_ray(at)));
    o_color = vec4(1.0 - vec3(1.0, 0.92, 0.78) * shade * step(distance(at, u_eye), 1500.0), 1.0);
}
#endif
