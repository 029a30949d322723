/* Imports a material: its colour, picture, opacity and glow. */
#include "importer.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

static float number_of(const struct aiMaterial *material, float otherwise, const char *key,
                       unsigned type, unsigned index)
{
    aiGetMaterialFloatArray(material, key, type, index, &otherwise, &(unsigned){1});
    return otherwise;
}

static int whole_of(const struct aiMaterial *material, const char *key, unsigned type,
                    unsigned index)
{
    int value = 0;
    aiGetMaterialIntegerArray(material, key, type, index, &value, &(unsigned){1});
    return value;
}

static float brightest(struct aiColor4D color) { return ph_max(color.r, ph_max(color.g, color.b)); }

static bool has_picture(const struct aiMaterial *material, enum aiTextureType type)
{
    return aiGetMaterialTextureCount(material, type) > 0;
}

/* Assimp's v goes up, and ours goes down. For glTF, Assimp has also restated the transform as a
 * turn about the picture's middle; this finds the file's own numbers again. */
static ph_transform uv_transform_of(const importer *im, const struct aiMaterial *material,
                                    enum aiTextureType type)
{
    float n[5] = {0, 0, 1, 1, 0}; /* an aiUVTransform: offset, scale, angle */
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(type, 0), n, &(unsigned){5});
    if (im->fbx)
        return (ph_transform){{n[2]}, {0, -n[3]}, .origin = {n[0], 1 - n[1]}};
    float c = cosf(-n[4]);
    float s = sinf(-n[4]);
    ph_vec3 offset = {n[0] - n[2] * (s - c + 1) / 2, n[3] * (s + c - 1) / 2 + 1 - n[3] - n[1]};
    ph_transform stated = {{c * n[2], -s * n[2]}, {s * n[3], c * n[3]}, .origin = offset};
    return ph_transform_mul(&stated, &(ph_transform){{1}, {0, -1}, .origin = {0, 1}});
}

static void read_picture(importer *im, const struct aiMaterial *material, enum aiTextureType type,
                         alpha_use alpha, import_material *out)
{
    struct aiString path;
    enum aiTextureMapMode wraps[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(material, type, 0, &path, NULL, &out->uv_set, NULL, NULL, wraps,
                             NULL) != aiReturn_SUCCESS)
        return;
    out->picture =
        import_picture(im, path.data, alpha, number_of(material, 0.5F, AI_MATKEY_GLTF_ALPHACUTOFF));
    out->uv_transform = uv_transform_of(im, material, type);
    out->clamps = wraps[0] != aiTextureMapMode_Wrap || wraps[1] != aiTextureMapMode_Wrap;
    out->cut_out = !im->fbx && alpha != ALPHA_IGNORED;
}

static void note_other_pictures(importer *im, const struct aiMaterial *material)
{
    static const struct {
        enum aiTextureType type;
        const char *name;
    } others[] = {{aiTextureType_NORMALS, "normal"},
                  {aiTextureType_NORMAL_CAMERA, "normal"},
                  {aiTextureType_HEIGHT, "bump"},
                  {aiTextureType_DISPLACEMENT, "displacement"},
                  {aiTextureType_SPECULAR, "specular"},
                  {aiTextureType_METALNESS, "metal and roughness"},
                  {aiTextureType_DIFFUSE_ROUGHNESS, "metal and roughness"},
                  {aiTextureType_LIGHTMAP, "occlusion"},
                  {aiTextureType_AMBIENT_OCCLUSION, "occlusion"},
                  {aiTextureType_OPACITY, "separate opacity"},
                  {aiTextureType_CLEARCOAT, "clear coat"}};
    for (int i = 0; i < PH_COUNT(others); i++)
        if (has_picture(material, others[i].type))
            import_note(im, "left out: %s maps", others[i].name);
    if (number_of(material, 0, AI_MATKEY_TRANSMISSION_FACTOR) > 0)
        import_note(im, "left out: transmission; use alpha blending for glass");
}

static alpha_use alpha_of(const struct aiMaterial *material)
{
    struct aiString mode;
    if (aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode) != aiReturn_SUCCESS)
        return ALPHA_KEPT;
    return ph_same(mode.data, "BLEND")  ? ALPHA_KEPT
           : ph_same(mode.data, "MASK") ? ALPHA_CUT
                                        : ALPHA_IGNORED;
}

static void read_material(importer *im, const struct aiMaterial *material, import_material *out)
{
    *out = (import_material){true, -1, .linear = !im->fbx || import_made_by(im, "Blender")};
    struct aiColor4D color = {1, 1, 1, 1};
    struct aiColor4D emission = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emission);
    enum aiTextureType type = has_picture(material, aiTextureType_DIFFUSE)
                                  ? aiTextureType_DIFFUSE
                                  : aiTextureType_BASE_COLOR;
    /* A surface either glows or is lit, so the stronger of the two is kept. */
    bool glow_picture = has_picture(material, aiTextureType_EMISSIVE);
    bool glows = brightest(emission) > brightest(color) / 2 && !has_picture(material, type);
    if (glows) {
        color = (struct aiColor4D){emission.r, emission.g, emission.b, color.a};
        type = aiTextureType_EMISSIVE;
    } else if (brightest(emission) > 0.05F || glow_picture) {
        import_note(im, "left out: emission that is added to a lit surface");
    }
    alpha_use alpha = alpha_of(material);
    read_picture(im, material, type, alpha, out);
    if (im->fbx && out->picture >= 0) /* there a picture replaces the colour */
        color = (struct aiColor4D){1, 1, 1, 1};
    /* Some exporters write an opacity of 0 for opaque, and nobody wants an invisible model. */
    float opacity = im->fbx ? number_of(material, 1, AI_MATKEY_OPACITY) : color.a;
    memcpy(out->color, (float[]){color.r, color.g, color.b, im->fbx && opacity <= 0 ? 1 : opacity},
           sizeof out->color);
    out->blends = alpha == ALPHA_KEPT;
    if (glows || whole_of(material, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit)
        out->flags |= PH_SURFACE_GLOWING;
    if (whole_of(material, AI_MATKEY_TWOSIDED) && !im->options.one_sided)
        out->flags |= PH_SURFACE_TWO_SIDED;
    note_other_pictures(im, material);
}

const import_material *import_material_at(importer *im, unsigned index)
{
    static const import_material plain = {true, -1, .color = {1, 1, 1, 1}};
    if (index >= im->scene->mNumMaterials)
        return &plain;
    if (!im->materials[index].ready)
        read_material(im, im->scene->mMaterials[index], &im->materials[index]);
    return &im->materials[index];
}
