#include "forge/tree/stems.h"

#include "forge/document/dial.h"
#include "forge/document/draft.h"
#include "forge/document/reading.h"
#include "runtime/base/vector.h"
#include "runtime/tree.h"

/* Above the ids of trunks. */
#define FIRST_DRAWN_ID 1001

#define GROWN_POINTS 4
#define DRAWN_POINTS 5
#define SHORTEST_DRAWN 0.02f
#define SLENDERNESS 0.02f /* a drawn stem's radius over its length */
#define MILLIMETRE 0.001

const bough_stem *find_stem(const bough_tree *tree, uint32_t id) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    for (uint32_t i = 0; i < skeleton.stem_count; i++) {
        if (skeleton.stems[i].id == id) {
            return &skeleton.stems[i];
        }
    }
    return NULL;
}

static const bough_node *nodes_of(const bough_tree *tree, const bough_stem *stem) {
    return bough_tree_skeleton(tree).nodes + stem->first_node;
}

typedef struct picking {
    vec3s origin;
    vec3s ray;
    float miss; /* of the best so far, as seen one metre from the eye */
    float depth;
} picking;

/* Whether the segment from `node` is the best so far. `share` gets where along it. */
static bool try_segment(picking *pick, const bough_node *node, float *share) {
    vec3s from = glms_vec3_sub(v3_load(node[0].position), pick->origin);
    vec3s way = glms_vec3_sub(v3_load(node[1].position), v3_load(node[0].position));
    vec3s aside = v3_across(way, pick->ray);
    *share = glm_clamp_zo(-glms_vec3_dot(from, aside) / fmaxf(glms_vec3_norm2(aside), 1e-12f));
    vec3s nearest = v3_step(from, way, *share);
    float depth = glms_vec3_dot(nearest, pick->ray);
    float gap =
        glms_vec3_norm(v3_across(nearest, pick->ray)) - glm_lerp(node[0].radius, node[1].radius, *share);
    float miss = fmaxf(gap, 0) / depth;
    if (!(depth > 0) || miss > pick->miss || (miss == pick->miss && depth >= pick->depth)) {
        return false;
    }
    pick->miss = miss;
    pick->depth = depth;
    return true;
}

bool pick_stem(const bough_tree *tree, const view *eye, const pointer *mouse, int level, stem_spot *spot) {
    picking pick = {.origin = v3_load(eye->camera.eye),
                    .miss = mouse->reach / (pixels_per_metre(eye, eye->target) * eye->distance),
                    .depth = INFINITY};
    ray_through(eye, mouse->at, pick.ray.raw);
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    for (uint32_t i = 0; i < skeleton.stem_count; i++) {
        const bough_stem *stem = &skeleton.stems[i];
        for (uint32_t segment = 0; (level < 0 || stem->level == level) && segment + 1 < stem->node_count;
             segment++) {
            const bough_node *node = &skeleton.nodes[stem->first_node + segment];
            float share = 0;
            if (node[0].position[1] + node[1].position[1] > -node->radius &&
                try_segment(&pick, node, &share)) {
                *spot = (stem_spot){.id = stem->id,
                                    .distance = glm_lerp(node[0].distance, node[1].distance, share),
                                    .radius = glm_lerp(node[0].radius, node[1].radius, share)};
                v3_store(spot->position,
                         glms_vec3_lerp(v3_load(node[0].position), v3_load(node[1].position), share));
            }
        }
    }
    return isfinite(pick.depth);
}

static element listed(const reading *read, const char *name, uint32_t index) {
    element root = find_element(read, "");
    return child_element(read, &root, name, index);
}

static element edit_element(const reading *read, uint32_t id) {
    const bough_edit_params *edits = read->species.edits.items;
    uint32_t index = 0;
    while (index < read->species.edits.count && edits[index].id != id) {
        index++;
    }
    return listed(read, "edit", index);
}

element stem_element(const reading *read, uint32_t id) {
    for (uint32_t i = 0; i < read->species.placed.count; i++) {
        if (bough_placed_id(&read->species, i) == id) {
            return listed(read, "stem", i);
        }
    }
    return edit_element(read, id);
}

static bool is_placed(const element *item) {
    return path_starts_with(item->path.text, "stem");
}

uint32_t id_of_element(const reading *read, const element *item) {
    if (item->object && is_placed(item)) {
        return bough_placed_id(&read->species, item->index);
    }
    return item->object && path_starts_with(item->path.text, "edit")
               ? ((const bough_edit_params *)item->object)->id
               : 0;
}

/* Gives the stem an <edit> if it has none. */
static element draft_edit(draft *work, uint32_t id) {
    element item = edit_element(work->doc->read, id);
    if (!item.object) {
        draft_numbers(work, item.path.text, find_param(item.section, "id"), &(double){id}, 1);
    }
    return item;
}

bool change_stem(document *doc, uint32_t id, const param_change *change) {
    element item = stem_element(doc->read, id);
    if (item.object) {
        return change_param(doc, item.path.text, change);
    }
    draft work = begin_draft(doc);
    draft_edit(&work, id);
    draft_numbers(&work, item.path.text, change->param,
                  change->count ? change->values : change->param->initial, 1);
    return commit_draft(&work, "Change branch");
}

/* Stems that take their ids from their places in the list keep them. */
static void draft_removal(draft *work, const element *item) {
    const bough_species *species = &work->doc->read->species;
    for (uint32_t i = item->index + 1; i < item->count; i++) {
        if (((const bough_placed_params *)species->placed.items)[i].id == 0) {
            draft_numbers(work, sibling_path(item, i).text, find_param(item->section, "id"),
                          &(double){bough_placed_id(species, i)}, 1);
        }
    }
    draft_remove(work, item->path.text);
}

bool prune_stem(document *doc, uint32_t id) {
    element item = stem_element(doc->read, id);
    draft work = begin_draft(doc);
    if (is_placed(&item)) {
        draft_removal(&work, &item);
    } else {
        draft_text(&work, draft_edit(&work, id).path.text, "prune", "true");
    }
    return commit_draft(&work, "Prune branch");
}

/* What the variant multiplies every length by, read off a bare trunk one metre long. */
static float scale_of(const grown_tree *grown) {
    bough_species probe;
    bough_section_init(&bough_species_section, &probe);
    probe.scale = grown->doc->read->species.scale;
    probe.scale_variation = grown->doc->read->species.scale_variation;
    probe.trunk.length = 1;
    probe.trunk.segments = 1;
    probe.trunk.length_variation = probe.trunk.sink = 0;
    bough_tree *tree = bough_tree_create(NULL, NULL);
    bool measured = tree && bough_tree_grow_species(tree, &probe, grown->variant, NULL);
    float scale = measured ? bough_tree_skeleton(tree).nodes[1].distance : probe.scale;
    bough_tree_destroy(tree);
    return scale;
}

static bough_placed_params new_stem(const reading *read, uint32_t level) {
    bough_placed_params placed;
    bough_section_init(listed(read, "stem", 0).section, &placed);
    placed.level = (int32_t)level;
    placed.id = FIRST_DRAWN_ID;
    while (stem_element(read, placed.id).object) {
        placed.id++;
    }
    return placed;
}

static bool is_colonized(const bough_species *species, const bough_stem *stem) {
    return species->colonize.count > 0 && stem->level < bough_first_level(species);
}

static void attach(const grown_tree *grown, const bough_stem *parent, float distance,
                   bough_placed_params *placed) {
    float length = nodes_of(grown->tree, parent)[parent->node_count - 1].distance;
    placed->parent = parent->id;
    placed->at = (float)round_to_step(glm_clamp_zo(distance / fmaxf(length, 1e-6f)), MILLIMETRE);
}

static void set_point(bough_placed_params *placed, uint32_t index, vec3s offset, float scale) {
    for (int axis = 0; axis < 3; axis++) {
        double metres = glm_clamp(offset.raw[axis] / scale, -1000, 1000);
        placed->points.points[index][axis] = (float)round_to_step(metres, MILLIMETRE);
    }
}

/* `wanted` points at even distances along a line, whose places lie `stride` bytes apart. A trunk has its foot
 * as one more. Returns the line's length. */
static float trace(bough_placed_params *placed, const float *line, size_t stride, size_t count,
                   uint32_t wanted, float scale) {
    stride /= sizeof *line;
    float length = 0;
    for (size_t i = 1; i < count; i++) {
        length += glms_vec3_distance(v3_load(line + (i - 1) * stride), v3_load(line + i * stride));
    }
    vec3s origin = placed->level == 0 ? v3(0, 0, 0) : v3_load(line);
    placed->points.count = 0;
    for (uint32_t point = placed->level > 0; point <= wanted; point++) {
        float left = length * (float)point / (float)wanted;
        vec3s place = v3_load(line);
        for (size_t i = 1; i < count && left > 0; i++) {
            float step = glms_vec3_distance(place, v3_load(line + i * stride));
            place = glms_vec3_lerp(place, v3_load(line + i * stride), left < step ? left / step : 1);
            left -= step;
        }
        set_point(placed, placed->points.count++, glms_vec3_sub(place, origin), scale);
    }
    return length;
}

/* Beyond the last level, a stem needs one more that grows nothing by itself. */
static void draft_level_for(draft *work, const bough_placed_params *placed) {
    const reading *read = work->doc->read;
    if ((uint32_t)placed->level == bough_first_level(&read->species) + read->species.levels.count) {
        element level = listed(read, "level", read->species.levels.count);
        draft_text(work, level.path.text, "count", "0");
        draft_insert(work, child_element(read, &level, "leaves", 0).path.text, NULL);
    }
}

uint32_t draw_stem(const grown_tree *grown, const stem_spot *root, const float (*line)[3], size_t count) {
    document *doc = grown->doc;
    const bough_species *species = &doc->read->species;
    const bough_stem *parent = root->id ? find_stem(grown->tree, root->id) : NULL;
    uint32_t level = !parent                         ? 0
                     : is_colonized(species, parent) ? bough_first_level(species)
                                                     : parent->level + 1U;
    bough_placed_params placed = new_stem(doc->read, level);
    if (parent && parent->kind == BOUGH_STEM_ROOT) {
        return tell_failure(doc->board, "Roots carry no branches. Start on the trunk or a limb.");
    }
    float scale = scale_of(grown);
    float length = trace(&placed, line[0], sizeof *line, count, DRAWN_POINTS, scale);
    if (length < SHORTEST_DRAWN) {
        return tell_failure(doc->board, "Drag further to draw a branch.");
    }
    if (parent) {
        attach(grown, parent, root->distance, &placed);
    }
    /* A level's own rule may be made for twigs, and would leave a long branch as thin as they are. */
    placed.radius = (float)round_to_step(
        fminf(SLENDERNESS * length, parent ? 0.7f * root->radius : INFINITY) / scale, MILLIMETRE);
    draft work = begin_draft(doc);
    draft_level_for(&work, &placed);
    draft_insert(&work, listed(doc->read, "stem", species->placed.count).path.text, &placed);
    return commit_draft(&work, "Draw branch") ? placed.id : 0;
}

/* The <stem> that gives this stem, or would. `scale` gets what its points are multiplied by. */
static bool as_placed(const grown_tree *grown, const bough_stem *stem, bough_placed_params *placed,
                      float *scale) {
    const reading *read = grown->doc->read;
    element item = stem_element(read, stem->id);
    *scale = scale_of(grown);
    if (is_placed(&item)) {
        const bough_edit_params *edit = edit_element(read, stem->id).object;
        *scale *= edit ? edit->length_scale : 1;
        *placed = *(const bough_placed_params *)item.object;
        return true;
    }
    const bough_stem *parent = stem->level > 0 ? bough_tree_skeleton(grown->tree).stems + stem->parent : NULL;
    if (stem->kind != BOUGH_STEM_BRANCH || is_colonized(&read->species, stem) ||
        read->species.ivy.count > 0) {
        return false;
    }
    const bough_node *nodes = nodes_of(grown->tree, stem);
    *placed = new_stem(read, stem->level);
    placed->radius = (float)round_to_step(nodes->radius / *scale, MILLIMETRE);
    if (parent) {
        uint32_t segment = (uint32_t)fminf(stem->along, (float)parent->node_count - 2);
        const bough_node *node = nodes_of(grown->tree, parent) + segment;
        attach(grown, parent, glm_lerp(node[0].distance, node[1].distance, stem->along - (float)segment),
               placed);
    }
    uint32_t points = stem->node_count - 1 < GROWN_POINTS ? stem->node_count - 1 : GROWN_POINTS;
    trace(placed, nodes->position, sizeof *nodes, stem->node_count, points, *scale);
    return true;
}

static vec3s origin_of(const grown_tree *grown, const bough_stem *stem) {
    return stem->level == 0 ? v3(0, 0, 0) : v3_load(nodes_of(grown->tree, stem)->position);
}

bough_path control_points(const grown_tree *grown, uint32_t id) {
    const bough_stem *stem = find_stem(grown->tree, id);
    bough_placed_params placed;
    float scale = 1;
    if (!stem || !as_placed(grown, stem, &placed, &scale)) {
        return (bough_path){0};
    }
    for (uint32_t i = 0; i < placed.points.count; i++) {
        float *point = placed.points.points[i];
        v3_store(point, v3_step(origin_of(grown, stem), v3_load(point), scale));
    }
    return placed.points;
}

bool move_control_point(const grown_tree *grown, uint32_t *id, uint32_t index, const float to[3]) {
    const bough_stem *stem = find_stem(grown->tree, *id);
    bough_placed_params placed;
    float scale = 1;
    if (!stem || !as_placed(grown, stem, &placed, &scale) || index >= placed.points.count) {
        return false;
    }
    set_point(&placed, index, glms_vec3_sub(v3_load(to), origin_of(grown, stem)), scale);
    const reading *read = grown->doc->read;
    element item = stem_element(read, *id);
    uint32_t new_id = is_placed(&item) ? *id : placed.id;
    draft work = begin_draft(grown->doc);
    if (is_placed(&item)) {
        draft_changes(&work, item.path.text, item.section, &placed, item.object);
    } else {
        draft_text(&work, draft_edit(&work, *id).path.text, "prune", "true");
        draft_insert(&work, listed(read, "stem", read->species.placed.count).path.text, &placed);
    }
    bool ok = commit_draft(&work, "Bend branch");
    *id = ok ? new_id : *id;
    return ok;
}
