/* Rays against the landscape. */
#include "search.h"
#include "stage/land/land.h"

static bool wants(const ph_search *search, const char *tag)
{
    return !search->tag || ph_same(search->tag, tag);
}

static ph_contact meet_water(const ph_terrain *terrain, ph_ray ray)
{
    const ph_landscape *landscape = &terrain->landscape;
    float distance = (landscape->water_level - ray.origin.y) / ray.direction.y;
    if (!landscape->water || ray.direction.y >= 0 || distance < 0)
        return PH_NO_CONTACT;
    ph_vec3 point = ph_ray_at(ray, distance);
    bool wet = fabsf(point.x - landscape->center.x) <= landscape->size / 2 &&
               fabsf(point.z - landscape->center.y) <= landscape->size / 2 &&
               ph_terrain_at(terrain, point.x, point.z).position.y < landscape->water_level;
    return wet ? (ph_contact){distance, {0, 1, 0}} : PH_NO_CONTACT;
}

static void search_props(ph_search *search, const ph_terrain *terrain)
{
    ph_surface *surfaces[PH_PROP_KINDS];
    float reaches[PH_PROP_KINDS]; /* from the foot */
    for (int kind = 0; kind < PH_PROP_KINDS; kind++) {
        surfaces[kind] = ph_surface_of(search->scene, &ph_prop_meshes[kind]);
        reaches[kind] = ph_length(surfaces[kind]->mesh.center) + surfaces[kind]->mesh.radius;
    }
    for (int i = 0; i < terrain->prop_count; i++) {
        const ph_prop *prop = &terrain->props[i];
        const char *tag = prop->kind < PH_BOULDER ? "tree" : "rock";
        ph_ball around = {prop->position, prop->size * reaches[prop->kind]};
        if (!(ph_ball_entry(&around, &search->ray) <= search->limit) || !wants(search, tag))
            continue;
        ph_transform world = ph_prop_transform(prop);
        ph_solid solid = ph_solid_of_surface(surfaces[prop->kind], &world);
        ph_contact contact = ph_solid_cast(&solid, &search->ray);
        ph_search_offer(search, &contact, PH_NO_NODE, tag);
    }
}

void ph_search_scenery(ph_search *search)
{
    bool ground = wants(search, "ground");
    bool water = wants(search, "water");
    bool props = wants(search, "tree") || wants(search, "rock");
    const ph_land *land = ground || water || props ? ph_scene_land(search->scene) : NULL;
    if (!land)
        return;
    if (ground) {
        ph_contact contact = PH_NO_CONTACT;
        contact.distance = ph_land_cast(land, search->ray, &contact.normal);
        ph_search_offer(search, &contact, PH_NO_NODE, "ground");
    }
    if (water) {
        ph_contact contact = meet_water(&land->terrain, search->ray);
        ph_search_offer(search, &contact, PH_NO_NODE, "water");
    }
    if (props)
        search_props(search, &land->terrain);
}
