// A disc, a shard or a square with smooth edges; it may be soft, or hollow. Or a glow, with a
// white-hot middle.

VARYING vec2 v_corner;
VARYING vec3 v_form; // hollow, softness, shape
VARYING vec4 v_color;

#ifdef VERTEX
void main()
{
    v_corner = quad_corner();
    v_form = vec3(q_center.w, q_across.w, q_up.w);
    v_color = q_data;
    gl_Position = u_to_clip * vec4(quad_point(v_corner), 1.0);
}
#else
void main()
{
    vec2 p = v_corner;
    float shard = max(-p.y * 1.3 + p.x * 0.3, abs(p.x) * 1.9 + p.y);
    float reach = v_form.z < 0.5 ? length(p) : v_form.z < 1.5 ? shard : max(abs(p.x), abs(p.y));
    float edge = max(min(fwidth(reach), 0.9), v_form.y) + 0.001;
    float cover = smoothstep(0.0, edge, 1.0 - reach);
    cover *= v_form.x > 0.0 ? smoothstep(-edge, 0.0, reach - v_form.x) : 1.0;
    float core = cover * cover * cover;
    vec4 glow = v_color * (cover * cover * 0.55 + core * core * 0.45);
    glow.rgb += v_color.a * 2.5 * core * core * core * core;
    o_color = v_form.z < -0.5 ? glow : v_color * cover;
}
#endif
