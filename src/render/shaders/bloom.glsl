// The glow around bright things. BRIGHT_PARTS shrinks the picture and keeps what is brighter than
// u_draw.x. The other half adds up smaller and smaller copies of that, which are blurred.

#ifdef FRAGMENT
vec3 reading(vec2 offset, float level)
{
    vec3 color = textureLod(s_picture, v_point + offset, level).rgb;
#ifdef BRIGHT_PARTS
    float strongest = max(color.r, max(color.g, color.b));
    color *= smoothstep(u_draw.x, u_draw.x + 0.35, mix(brightness(color), strongest, 0.4));
#endif
    return color;
}

// The average of four readings, `reach` from the middle as a fraction of the screen's height.
vec3 blurred(float reach, float level)
{
    vec2 a = vec2(u_screen.x / u_screen.y, 1.0) * reach, b = vec2(a.x, -a.y);
    return (reading(a, level) + reading(-a, level) + reading(b, level) + reading(-b, level)) * 0.25;
}

void main()
{
#ifdef BRIGHT_PARTS
    o_color = vec4(blurred(0.001, 0.0), 1.0);
#else
    vec3 glow = blurred(0.007, 2.0) * 0.25 + blurred(0.016, 3.0) * 0.4 + blurred(0.034, 4.0) * 0.5;
    o_color = vec4(glow * (1.05 - u_draw.x) * 4.5, 0.0);
#endif
}
#endif
