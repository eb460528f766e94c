#include "scenes/garden.h"

#include "runtime/base/error.h"
#include "runtime/base/vector.h"

/* On a mesh smaller than this many metres the ivy shrinks with it, down to a small-leaved kind. */
#define FULL_SIZE_HOST 4.0f
#define SMALLEST_SCALE 0.35f

/* Metres of stem to a square metre, and the most square metres that a vine covers unasked. */
#define STEM_PER_AREA 22.0f
#define LARGEST_PATCH 30.0f

/* The sine of the lowest sun that the renderer can show. */
#define LOWEST_SUN 0.15f

bool open_host(bough_host_mesh *host, const char *path, bough_error *error) {
    /* A garden wall with a gateway, and a lower one round the corner. */
    static const bough_bounds wall[] = {
        {{-3, 0, -0.4f}, {0.7f, 2.8f, 0}},
        {{0.7f, 2.1f, -0.4f}, {1.8f, 2.8f, 0}},
        {{1.8f, 0, -0.4f}, {3, 2.8f, 0}},
        {{-3, 0, 0}, {-2.6f, 1.3f, 1.8f}},
    };
    return path && path[0] ? bough_host_mesh_load(host, path, error)
                           : bough_host_mesh_of_boxes(host, wall, BOUGH_COUNT_OF(wall), error);
}

bool open_garden_host(bough_host_mesh *host, bough_xml *xml, const bough_garden_params *garden,
                      bough_error *error) {
    const char *path = garden->mesh[0] ? bough_xml_resolve(xml, garden->mesh, error) : "";
    return path && open_host(host, path, error);
}

bough_ivy_def ivy_def_on(const bough_host_mesh *host, float scale, float lowest, const float sun[3]) {
    bough_ivy_def def = bough_default_ivy_def();
    def.surface = bough_bvh_surface(host->bvh);
    def.scale = scale > 0 ? fmaxf(scale, 0.01f)
                          : glm_clamp(bough_host_mesh_size(host) / FULL_SIZE_HOST, SMALLEST_SCALE, 1);
    v3_store(def.sun, v3_load(sun));
    /* A mesh stands on the ground, unless it is flat or a vine starts well beneath it. */
    float height = host->bounds.max[1] - host->bounds.min[1];
    if (height > 0.1f * def.scale && lowest > host->bounds.min[1] - height / 2) {
        def.ground = host->bounds.min[1];
    }
    return def;
}

float vine_length_on(const bough_host_mesh *host, float scale) {
    float size = bough_host_mesh_size(host);
    float patch = fminf(fminf(host->area / 4, size * size), LARGEST_PATCH * scale * scale);
    return fmaxf(STEM_PER_AREA * patch / scale, scale);
}

bough_mesh_def ivy_mesh_def(const bough_seed *seed, float scale) {
    bough_mesh_def def = bough_seed_mesh_def(seed);
    def.edge_length = glm_clamp(def.edge_length * scale, 0.001f, 10);
    return def;
}

void shown_sun(const float sun[3], float shown[3]) {
    v3_store(shown, glms_vec3_normalize(v3_load(sun)));
    shown[1] = fmaxf(shown[1], LOWEST_SUN);
}

static bool advance_to(bough_ivy *ivy, double age, bough_error *error) {
    return bough_ivy_advance(ivy, fmax(age - bough_ivy_get_status(ivy).seconds, 0), error);
}

static bool plant(bough_ivy *ivy, const bough_vine_params *vine, uint32_t index, bough_error *error) {
    bough_vine_def def = {.length = vine->length, .variant = vine->variant};
    v3_store(def.position, v3_load(vine->position));
    v3_store(def.facing, v3_load(vine->facing));
    bough_error cause;
    return bough_ivy_spawn(ivy, &def, &cause) ||
           BOUGH_FAIL(error, cause.status, "vine %u: %s", index + 1, cause.message);
}

bool grow_vines(bough_ivy *ivy, const bough_list *vines, double until, bough_error *error) {
    const bough_vine_params *all = vines->items;
    for (uint32_t i = bough_ivy_get_status(ivy).vines; i < vines->count && all[i].start <= until; i++) {
        if (!advance_to(ivy, all[i].start, error) || !plant(ivy, &all[i], i, error)) {
            return false;
        }
    }
    return advance_to(ivy, until, error);
}

bool take_piece(bough_tree *tree, bough_ivy *ivy, uint32_t piece, const bough_seed *seed,
                bough_error *error) {
    bough_skeleton skeleton;
    bough_wood wood = bough_seed_wood(seed);
    return bough_ivy_skeleton(ivy, piece, &skeleton, error) &&
           bough_tree_set_skeleton(tree, &skeleton, &wood, error);
}
