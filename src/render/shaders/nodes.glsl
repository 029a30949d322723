// Nodes, lit at their vertices. OUTDOORS they take the daylight; otherwise a plain, cheap light.

VARYING vec4 v_color;
#ifdef OUTDOORS
VARYING vec2 v_shift;
#endif
#ifdef TEXTURED
VARYING vec2 v_uv;
#endif

#ifdef VERTEX
void main()
{
    vec3 at = placed();
    vec3 normal = placed_normal();
    vec4 color = tinted();
#ifdef OUTDOORS
    vec3 to_eye = unit(u_eye - at);
    float facing = max(dot(normal, to_eye), 0.0);
    float edge = (1.0 - facing) * (1.0 - facing);
    float gloss = max(dot(normal, unit(to_eye + u_to_sun)), 0.0);
    // Reflected skylight shows the shape of dark things.
    vec3 lit = color.rgb * (daylight(normal, 0.85) + fill_light(normal, to_eye)) +
               (1.0 - color.rgb) * (u_skylight * edge * max(normal.y + 0.4, 0.0) * 0.22 +
                                    u_halo * pow(gloss, 20.0) * 0.2);
#else
    vec3 lit = color.rgb * (0.3 + 0.7 * max(dot(normal, vec3(1, 2, 2) / 3.0), 0.0));
#endif
    lit = a_flags.y + i_more.y > 0.0 ? color.rgb : lit;
    lit += i_more.x * (0.3 * color.rgb + vec3(0.26, 0.24, 0.17));
    v_color = vec4(min(lit, 1.0) * color.a, color.a);
#ifdef TEXTURED
    v_uv = a_uv;
#endif
    gl_Position = u_to_clip * vec4(at, 1.0);
#ifdef OUTDOORS
    v_shift = i_more.zw;
    gl_Position.xy += v_shift * (u_canvas.x * gl_Position.w);
#endif
}
#else
void main()
{
    o_color = v_color;
#ifdef TEXTURED
    vec4 texel = texture(s_extra, v_uv); // premultiplied
    if (texel.a < u_cutoff.x)
        discard;
    o_color *= u_cutoff.x > 0.0 ? texel / texel.a : texel;
#endif
#ifdef OUTDOORS
    if (is_hidden(v_shift))
        discard;
#endif
}
#endif
