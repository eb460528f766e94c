/* Sums, from the leaves inwards, what each stem carries and where. Children count as rigid bodies: as point
 * masses they would make a trunk nearly half as fast again. */
#include "runtime/base/wide_vector.h"
#include "runtime/dynamics/dynamics.h"

#include <cglm/vec3.h>

/* A tip thinner than this share of the node before it is a point, on which nothing may hang. */
#define POINTED 0.05f

/* The share of a card that is leaf. */
#define CARD_COVER 0.4f

/* The station nearest to a spot, and how far beyond that station the spot lies. */
typedef struct hook {
    bough_load *load;
    float beyond;
} hook;

BOUGH_INLINE hook hook_at(bough_dynamics *dynamics, const bough_node *nodes, bough_spot spot) {
    const bough_node *from = &nodes[spot.node];
    int32_t half = (int32_t)(2 * spot.share + 0.5f);
    int32_t furthest = from[1].radius < POINTED * from->radius ? 1 : 2;
    half = half < furthest ? half : furthest;
    return (hook){(bough_load *)dynamics->loads.items + 2 * (size_t)spot.node + half,
                  (spot.share - 0.5f * (float)half) * (from[1].distance - from->distance)};
}

/* `moment` and `inertia` are about the hook's spot. */
BOUGH_INLINE void hang(hook at, float mass, float moment, float inertia) {
    float shifted = moment + mass * at.beyond;
    at.load->mass += mass;
    at.load->moment += shifted;
    at.load->inertia += inertia + at.beyond * (moment + shifted);
}

BOUGH_INLINE void add_point_mass(bough_body *body, vec3 offset, float mass) {
    glm_vec3_muladds(offset, mass, body->moment);
    body->mass += mass;
    body->inertia += mass * glm_vec3_norm2(offset);
}

static void hang_leaves(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood) {
    bough_body *bodies = dynamics->bodies.items;
    for (uint32_t i = 0; i < skeleton->leaf_count;) {
        uint32_t index = skeleton->leaves[i].stem;
        const bough_stem *stem = &skeleton->stems[index];
        bough_body body = bodies[index];
        for (; i < skeleton->leaf_count && skeleton->leaves[i].stem == index; i++) {
            const bough_leaf *leaf = &skeleton->leaves[i];
            float area = leaf->size * leaf->width * leaf->age * leaf->age;
            vec3 offset;
            glm_vec3_sub((float *)leaf->anchor, (float *)skeleton->nodes[stem->first_node].position, offset);
            add_point_mass(&body, offset, area * wood->leaf_load);
            body.area += area * CARD_COVER;
            hang(hook_at(dynamics, skeleton->nodes, bough_spot_on(stem, leaf->along)), area * wood->leaf_load,
                 0, 0);
        }
        bodies[index] = body;
    }
}

/* Simpson's rule puts each segment's wood at its ends and middle, and none at a point. */
static void add_wood(bough_body *stored, bough_load *loads, const bough_node *nodes, uint32_t count,
                     float density) {
    bough_body body = *stored;
    for (uint32_t i = 0; i + 1 < count; i++, loads += 2) {
        float length = nodes[i + 1].distance - nodes[i].distance;
        float sixth = density * (BOUGH_PI / 6) * length;
        float radii = nodes[i].radius + nodes[i + 1].radius;
        float near = sixth * nodes[i].radius * nodes[i].radius;
        float middle = sixth * radii * radii;
        float far = sixth * nodes[i + 1].radius * nodes[i + 1].radius;
        loads[0].mass += near;
        loads[1].mass += middle;
        loads[2].mass += far;
        float mass = near + middle + far;
        float centre = (middle / 2 + far) / (mass + 1e-30f);
        vec3 offset;
        glm_vec3_lerp((float *)nodes[i].position, (float *)nodes[i + 1].position, centre, offset);
        glm_vec3_sub(offset, (float *)nodes->position, offset);
        add_point_mass(&body, offset, mass);
        body.inertia += length * length * (middle / 4 + far - mass * centre * centre);
        body.area += radii * length;
    }
    *stored = body;
}

static void hang_on_parent(bough_dynamics *dynamics, const bough_skeleton *skeleton, uint32_t index) {
    const bough_stem *stem = &skeleton->stems[index];
    const bough_stem *parent = &skeleton->stems[stem->parent];
    bough_body child = ((bough_body *)dynamics->bodies.items)[index];
    bough_spot spot = bough_spot_on(parent, stem->along);
    /* Averaged over the directions of sway, mass to the side resists half as much as mass ahead. */
    float ahead = glm_vec3_dot(child.moment, (float *)skeleton->nodes[spot.node].direction);
    float aligned = ahead * ahead / (glm_vec3_norm2(child.moment) + 1e-30f);
    hang(hook_at(dynamics, skeleton->nodes, spot), child.mass, ahead, child.inertia * (1 + aligned) / 2);

    bough_body *body = (bough_body *)dynamics->bodies.items + stem->parent;
    vec3 offset;
    glm_vec3_sub((float *)skeleton->nodes[stem->first_node].position,
                 (float *)skeleton->nodes[parent->first_node].position, offset);
    add_point_mass(body, offset, child.mass);
    glm_vec3_add(body->moment, child.moment, body->moment);
    body->inertia += child.inertia + 2 * glm_vec3_dot(offset, child.moment);
    body->area += child.area;
}

void bough_gather_loads(bough_dynamics *dynamics, const bough_skeleton *skeleton, const bough_wood *wood) {
    bough_body *bodies = dynamics->bodies.items;
    bough_load *loads = dynamics->loads.items;
    memset(bodies, 0, skeleton->stem_count * sizeof *bodies);
    memset(loads, 0, skeleton->node_count * (2 * sizeof *loads));
    hang_leaves(dynamics, skeleton, wood);
    for (uint32_t i = skeleton->stem_count; i-- > 0;) {
        const bough_stem *stem = &skeleton->stems[i];
        add_wood(&bodies[i], loads + 2 * (size_t)stem->first_node, skeleton->nodes + stem->first_node,
                 stem->node_count, wood->wood_density);
        if (stem->parent != BOUGH_NO_PARENT && stem->kind != BOUGH_STEM_ROOT) {
            hang_on_parent(dynamics, skeleton, i);
        }
    }
}
