/* Stores a scene's lighting and the lights on its nodes. */
#include "stage.h"

static bool is_length(float length) { return length >= 0 && length < INFINITY; }

void ph_set_lighting(ph_scene *scene, const ph_lighting *lighting)
{
    if (!PH_GIVEN(scene))
        return;
    ph_lighting given = lighting ? *lighting : (ph_lighting){0};
    if (!ph_is_finite(given.to_sun) || !is_length(given.fog_start) || !is_length(given.fog_end))
        ph_refuse(scene, "ph_set_lighting: a number is infinite or NaN, or a distance is negative");
    else if (given.fog_end <= given.fog_start && given.fog_start > 0)
        ph_refuse(scene, "ph_set_lighting: fog_end must be greater than fog_start");
    else
        scene->lighting = given;
}

ph_lighting ph_lighting_of(const ph_scene *scene)
{
    return PH_GIVEN(scene) ? scene->lighting : (ph_lighting){0};
}

/* Where the node's light is in the list, or the end of the list. */
static int find_light(const ph_scene *scene, ph_node node)
{
    int place = 0;
    while (place < scene->light_count && !ph_same_node(scene->lights[place].node, node))
        place++;
    return place;
}

static void drop_lights_of_removed_nodes(ph_scene *scene)
{
    int kept = 0;
    for (int i = 0; i < scene->light_count; i++)
        if (ph_exists(scene, scene->lights[i].node))
            scene->lights[kept++] = scene->lights[i];
    scene->light_count = kept;
}

static ph_light with_defaults(ph_light light)
{
    light.color = light.color ? light.color : PH_WHITE;
    light.strength = ph_positive_or(light.strength, 1);
    light.range = ph_positive_or(light.range, 10);
    light.direction = ph_is_zero(light.direction) ? ph_v3(0, 0, -1) : light.direction;
    return light;
}

void ph_set_light(ph_scene *scene, ph_node node, const ph_light *light)
{
    if (!ph_exists(scene, node))
        return;
    if (light && !(is_length(light->strength) && is_length(light->range) && light->cone >= 0 &&
                   light->cone <= 180 && ph_is_finite(ph_add(light->offset, light->direction)))) {
        ph_refuse(scene, "a light has a number that is negative, infinite or NaN, or a cone of "
                         "over 180 degrees");
        return;
    }
    if (scene->light_count == scene->light_capacity)
        drop_lights_of_removed_nodes(scene);
    int place = find_light(scene, node);
    if (light) {
        scene->light_count += place == scene->light_count;
        PH_RESERVE(scene->lights, scene->light_capacity, scene->light_count);
        scene->lights[place] = (ph_node_light){node, with_defaults(*light)};
    } else if (place < scene->light_count) {
        scene->lights[place] = scene->lights[--scene->light_count];
    }
}

ph_light ph_light_of(const ph_scene *scene, ph_node node)
{
    if (!ph_exists(scene, node))
        return (ph_light){0};
    int place = find_light(scene, node);
    return place < scene->light_count ? scene->lights[place].light : (ph_light){0};
}

bool ph_scene_next_light(const ph_scene *scene, float blend, int *cursor, ph_light *light)
{
    while (*cursor < scene->light_count) {
        const ph_node_light *entry = &scene->lights[(*cursor)++];
        if (!ph_exists(scene, entry->node))
            continue;
        ph_placed placed = ph_nodes_place(&scene->nodes, entry->node.slot, blend);
        if (placed.hidden)
            continue;
        *light = entry->light;
        light->offset = ph_transform_point(&placed.world, light->offset);
        light->direction = ph_normalize(ph_transform_vector(&placed.world, light->direction));
        return true;
    }
    return false;
}
