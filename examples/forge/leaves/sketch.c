#include "forge/leaves/sketch.h"

#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "runtime/base/vector.h"

/* Along a leaf, so that a close look stays sharp. */
#define LEAF_TEXELS 256

/* A brush may come from a large photograph, so it is made only when it changes. */
static bool renew_brushes(spray_sketch *sketch, const reading *read, bough_error *error) {
    element spray = find_element(read, "spray");
    for (uint32_t i = 0; i < read->spray.brushes.count; i++) {
        const bough_brush_params *params = (const bough_brush_params *)read->spray.brushes.items + i;
        uint64_t key = fingerprint(read, child_element(read, &spray, "leaf", i).path.text);
        if (key == sketch->brush_keys[i]) {
            continue;
        }
        bough_brush_release(&sketch->brushes[i]);
        sketch->brush_keys[i] = 0;
        if (!bough_brush_make(&sketch->brushes[i], params, LEAF_TEXELS / params->length, &read->spray_source,
                              error)) {
            return false;
        }
        sketch->brush_keys[i] = key;
    }
    return true;
}

static float front_of(const spray_sketch *sketch) {
    const bough_sprig_mesh_vertex *vertices = sketch->mesh.vertices.items;
    const bough_sprig_mesh_quad *quads = sketch->mesh.quads.items;
    const bough_laid_leaf *leaves = sketch->sprig.leaves.items;
    float front = 0;
    for (size_t i = 0; i < sketch->mesh.quads.count; i++) {
        if (quads[i].leaf && (size_t)(quads[i].leaf - leaves) < sketch->sprig.scattered) {
            front = fmaxf(front, vertices[quads[i].first].position.z);
        }
    }
    return front + PAINT_LIFT * sketch->spray->length;
}

bool renew_sketch(spray_sketch *sketch, const document *doc, uint32_t sprite, bough_error *error) {
    const bough_spray_params *spray = &doc->read->spray;
    bough_sprig_release(&sketch->sprig);
    sketch->spray = spray;
    sketch->sprite = sprite < (uint32_t)spray->sprites ? sprite : (uint32_t)spray->sprites - 1;
    sketch->key = mix_stamps(fingerprint(doc->read, "spray"), sketch->sprite);
    sketch->sprig = (bough_sprig){.spray = spray, .brushes = sketch->brushes};
    bool ok = renew_brushes(sketch, doc->read, error) &&
              bough_sprig_lay_out(&sketch->sprig, sketch->sprite, error) &&
              bough_sprig_mesh_build(&sketch->mesh, &sketch->sprig, 0, 0.0015f * spray->length, error);
    if (!ok) {
        sketch->sprig.leaves.count = sketch->mesh.quads.count = 0;
    }
    sketch->front = front_of(sketch);
    return ok;
}

void release_sketch(spray_sketch *sketch) {
    bough_sprig_mesh_release(&sketch->mesh);
    bough_sprig_release(&sketch->sprig);
    for (int i = 0; i < BOUGH_MAX_BRUSHES; i++) {
        bough_brush_release(&sketch->brushes[i]);
    }
}

static leaf_choice choice_of(const spray_sketch *sketch, const bough_laid_leaf *leaf) {
    if ((size_t)(leaf - (const bough_laid_leaf *)sketch->sprig.leaves.items) < sketch->sprig.scattered) {
        return (leaf_choice){SCATTERED_LEAF, leaf->key};
    }
    const bough_place_params *places = sketch->spray->places.items;
    return (leaf_choice){PLACED_LEAF, (uint32_t)((const bough_place_params *)leaf->pose - places)};
}

/* How far along the ray a triangle of a leaf is solid, or INFINITY. cglm's test takes small ones for flat. */
static float distance_to(const bough_sprig_mesh_vertex corners[3], const bough_brush *brush, vec3s origin,
                         vec3s direction) {
    vec3s first = glms_vec3_sub(corners[1].position, corners[0].position);
    vec3s second = glms_vec3_sub(corners[2].position, corners[0].position);
    vec3s offset = glms_vec3_sub(origin, corners[0].position);
    vec3s normal = glms_vec3_cross(first, second);
    vec3s sweep = glms_vec3_cross(offset, direction);
    float area = -glms_vec3_dot(direction, normal);
    if (area == 0) {
        return INFINITY;
    }
    float u = glms_vec3_dot(second, sweep) / area;
    float v = -glms_vec3_dot(first, sweep) / area;
    float distance = glms_vec3_dot(offset, normal) / area;
    if (!(u >= 0 && v >= 0 && u + v <= 1 && distance > 0)) {
        return INFINITY;
    }
    float at[2];
    for (int i = 0; i < 2; i++) {
        at[i] = corners[0].at[i] * (1 - u - v) + corners[1].at[i] * u + corners[2].at[i] * v;
    }
    return bough_brush_at(brush, at[0], at[1])->solid ? distance : INFINITY;
}

leaf_choice pick_leaf(const spray_sketch *sketch, vec3s origin, vec3s direction) {
    const bough_sprig_mesh_vertex *vertices = sketch->mesh.vertices.items;
    leaf_choice choice = {NO_LEAF, 0};
    float nearest = INFINITY;
    for (size_t triangle = 0; triangle < 2 * sketch->mesh.quads.count; triangle++) {
        const bough_sprig_mesh_quad *quad =
            (const bough_sprig_mesh_quad *)sketch->mesh.quads.items + triangle / 2;
        if (!quad->leaf) {
            continue;
        }
        float distance =
            distance_to(vertices + quad->first + triangle % 2, quad->leaf->brush, origin, direction);
        if (distance < nearest) {
            nearest = distance;
            choice = choice_of(sketch, quad->leaf);
        }
    }
    return choice;
}

const bough_laid_leaf *find_leaf(const spray_sketch *sketch, leaf_choice choice) {
    const bough_laid_leaf *leaves = sketch->sprig.leaves.items;
    for (size_t i = 0; i < sketch->sprig.leaves.count; i++) {
        leaf_choice other = choice_of(sketch, &leaves[i]);
        if (other.kind == choice.kind && other.number == choice.number) {
            return &leaves[i];
        }
    }
    return NULL;
}

static float tenths_of_degrees(float radians) {
    return roundf(glm_clamp(glm_deg(radians), -360, 360) * 10) / 10 + 0.0f; /* never -0 */
}

void rotation_of(vec3s axis, vec3s face, float degrees[3]) {
    float pitch = asinf(glm_clamp(axis.z, -1, 1));
    float turn = atan2f(-axis.x, axis.y);
    face = glms_vec3_rotate(glms_vec3_rotate(face, -turn, v3(0, 0, 1)), -pitch, v3(1, 0, 0));
    degrees[0] = tenths_of_degrees(pitch);
    degrees[1] = tenths_of_degrees(atan2f(face.x, face.z));
    degrees[2] = tenths_of_degrees(turn);
}

bough_place_params place_of(const spray_sketch *sketch, const bough_laid_leaf *leaf) {
    if (choice_of(sketch, leaf).kind == PLACED_LEAF) {
        return *(const bough_place_params *)leaf->pose;
    }
    bough_place_params place = {.pose = *leaf->pose, .sprite = (int32_t)sketch->sprite + 1, .id = leaf->key};
    place.pose.scale = glm_clamp(roundf(leaf->scale * 100), 1, 2000) / 100;
    place.pose.curl = tenths_of_degrees(leaf->curl);
    place.pose.fold = glm_clamp(tenths_of_degrees(leaf->fold), -85, 85);
    place.pose.twist = tenths_of_degrees(leaf->twist);
    set_foot(&place, leaf->foot);
    rotation_of(leaf->axis, leaf->face, place.rotation);
    return place;
}

void set_foot(bough_place_params *place, vec3s foot) {
    for (int axis = 0; axis < 3; axis++) {
        place->position[axis] = roundf(glm_clamp(foot.raw[axis], -20, 20) * 1e4f) / 1e4f + 0.0f;
    }
}
