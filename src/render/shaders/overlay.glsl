// The interface: coloured triangles, given in pixels. With ATLAS, the atlas is their coverage.
// With PICTURE, their colour tints a texture.

#ifdef VERTEX
layout(location = 0) in vec4 place; // on the screen, then in the atlas
layout(location = 1) in vec4 tint;
uniform vec4 scale;
out vec4 color;
out vec2 texel;

void main()
{
    color = vec4(tint.rgb * tint.a, tint.a);
    texel = place.zw * scale.zw;
    gl_Position = vec4(place.xy * scale.xy + vec2(-1.0, 1.0), 0.0, 1.0);
}
#else
in vec4 color;
out vec4 pixel;
#ifdef ATLAS
in vec2 texel;
uniform sampler2D atlas;

void main() { pixel = color * texture(atlas, texel).r; }
#elif defined(PICTURE)
in vec2 texel;
uniform sampler2D picture;

void main() { pixel = color * texture(picture, texel); }
#else
void main() { pixel = color; }
#endif
#endif
