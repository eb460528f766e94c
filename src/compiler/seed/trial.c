/* Some faults show only in a grown tree. */
#include "compiler/seed/check.h"

#include "runtime/tree.h"

#include <stdlib.h>

/* Counts vary, so a stem may be missing from some variants. */
#define TRIAL_VARIANTS 16

/* Fewer variants of a huge species are searched, so that a refusal stays quick. */
#define TRIAL_PARTS 4000000

/* Keeps the status. Running out of memory is no line's fault. */
static bool blame(const bough_xml *xml, const void *element, const bough_error *cause, bough_error *error) {
    if (cause->status == BOUGH_ERROR_MEMORY) {
        return BOUGH_FAIL(error, cause->status, "%s: %s", bough_xml_path(xml), cause->message);
    }
    return BOUGH_FAIL(error, cause->status, "%s:%d: %s", bough_xml_path(xml),
                      bough_xml_element_line(xml, element), cause->message);
}

/* Adds roots and then levels to the bare trunk, and returns the first that the tree cannot hold. */
static const bough_level_params *excessive_level(bough_tree *tree, const bough_species *species) {
    const bough_level_params *newest = &species->trunk;
    bough_species part = *species;
    part.levels.count = part.roots.count = 0;
    while (part.roots.count + part.levels.count < species->roots.count + species->levels.count &&
           bough_tree_grow_species(tree, &part, 0, NULL)) {
        bough_list *list = part.roots.count < species->roots.count ? &part.roots : &part.levels;
        newest = (const bough_level_params *)list->items + list->count++;
    }
    return newest;
}

static bool check_size(const bough_xml *xml, const bough_species *species, bough_tree *tree,
                       bough_error *error) {
    bough_error cause;
    if (!bough_tree_grow_species(tree, species, 0, &cause)) {
        return blame(xml, excessive_level(tree, species), &cause, error);
    }
    bough_mesh_def def = species->mesh;
    def.sprites = 1;
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    return bough_tree_plan_mesh(tree, &def, &layout, &plan, &cause) ||
           blame(xml, &species->mesh, &cause, error);
}

/* An id in the XML, and what was seen of it. */
typedef struct stem_reference {
    uint32_t id;
    uint32_t levels; /* a bit for each level that had it */
    uint32_t count;  /* in the variant being searched */
    bool shared;     /* two stems of one variant had it */
} stem_reference;

typedef struct reference_list {
    stem_reference *items; /* sorted by id */
    size_t count;
    const void **stray; /* gets the element that names a missing stem */
} reference_list;

static int compare_ids(const void *a, const void *b) {
    uint32_t first = ((const stem_reference *)a)->id;
    uint32_t second = ((const stem_reference *)b)->id;
    return (first > second) - (first < second);
}

/* Of several entries with one id, always the same one. */
static stem_reference *find(const reference_list *list, uint32_t id) {
    return bsearch(&(stem_reference){.id = id}, list->items, list->count, sizeof *list->items, compare_ids);
}

static void note_stems(const reference_list *list, const bough_skeleton *skeleton) {
    for (size_t i = 0; i < list->count; i++) {
        list->items[i].count = 0;
    }
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        const bough_stem *stem = &skeleton->stems[i];
        stem_reference *reference = find(list, stem->id);
        if (reference) {
            reference->levels |= 1U << (stem->kind == BOUGH_STEM_ROOT ? BOUGH_MAX_LEVELS : stem->level);
            reference->shared = reference->shared || ++reference->count > 1;
        }
    }
}

static bool check_placed(const bough_xml *xml, const bough_species *species,
                         const bough_placed_params *placed, const reference_list *list, bough_error *error) {
    /* All colonized stems count as the one level before the first <level>. */
    uint32_t own = 1U << placed->level;
    uint32_t before = (uint32_t)placed->level == bough_first_level(species) ? own - 1 : own >> 1;
    if (placed->level > 0 && !(find(list, placed->parent)->levels & before)) {
        *list->stray = placed;
        return BOUGH_XML_FAIL(
            xml, bough_xml_line(xml, &placed->parent), error,
            "<stem> has the parent %u, but the first variants have no such stem at level %d; "
            "allowed is the id of a stem one level lower, and trunks are 1, 2, 3 and so on",
            placed->parent, placed->level - 1);
    }
    return placed->id == 0 || !find(list, placed->id)->shared ||
           BOUGH_XML_FAIL(xml, bough_xml_line(xml, &placed->id), error,
                          "<stem> has the id %u, which a grown stem has too; choose another", placed->id);
}

static bool check_references(const bough_xml *xml, const bough_species *species, const reference_list *list,
                             bough_error *error) {
    bool ok = true;
    *list->stray = NULL;
    for (uint32_t i = 0; ok && i < species->placed.count; i++) {
        ok = check_placed(xml, species, (const bough_placed_params *)species->placed.items + i, list, error);
    }
    const bough_edit_params *edits = species->edits.items;
    for (uint32_t i = 0; ok && i < species->edits.count; i++) {
        *list->stray = find(list, edits[i].id)->levels == 0 ? &edits[i] : NULL;
        ok =
            !*list->stray ||
            BOUGH_XML_FAIL(xml, bough_xml_line(xml, &edits[i].id), error,
                           "<edit> has the id %u, but the first variants have no such stem; allowed is an id "
                           "that `bough info --stems` lists",
                           edits[i].id);
    }
    return ok;
}

static void list_references(const bough_species *species, reference_list *list) {
    const bough_placed_params *placed = species->placed.items;
    for (uint32_t i = 0; i < species->placed.count; i++) {
        list->items[list->count++] = (stem_reference){.id = placed[i].parent};
        list->items[list->count++] = (stem_reference){.id = placed[i].id};
    }
    for (uint32_t i = 0; i < species->edits.count; i++) {
        list->items[list->count++] =
            (stem_reference){.id = ((const bough_edit_params *)species->edits.items)[i].id};
    }
    qsort(list->items, list->count, sizeof *list->items, compare_ids);
}

/* A pruned stem would look like a missing one, so the search is of a copy that prunes nothing. */
static bool search_variants(const bough_xml *xml, const bough_species *species, bough_edit_params *edits,
                            const reference_list *list, bough_tree *tree, bough_error *error) {
    bough_species unpruned = *species;
    unpruned.edits.items = edits;
    for (uint32_t i = 0; i < species->edits.count; i++) {
        edits[i] = ((const bough_edit_params *)species->edits.items)[i];
        edits[i].prune = false;
    }
    uint64_t parts = 0;
    for (uint32_t variant = 0; variant < TRIAL_VARIANTS && parts < TRIAL_PARTS; variant++) {
        bough_error cause;
        if (!bough_tree_grow_species(tree, &unpruned, variant, &cause)) {
            return blame(xml, species, &cause, error);
        }
        bough_skeleton skeleton = bough_tree_skeleton(tree);
        note_stems(list, &skeleton);
        if (check_references(xml, species, list, NULL)) {
            return true;
        }
        parts += (uint64_t)skeleton.stem_count + skeleton.node_count + skeleton.leaf_count;
    }
    return check_references(xml, species, list, error);
}

static bool check_ids(const bough_xml *xml, const bough_species *species, bough_tree *tree,
                      const void **stray, bough_error *error) {
    size_t count = (size_t)species->placed.count * 2 + species->edits.count;
    if (count == 0) {
        return true;
    }
    reference_list list = {bough_allocate(NULL, count, sizeof *list.items, error), 0, stray};
    bough_edit_params *edits = bough_allocate(NULL, species->edits.count, sizeof *edits, error);
    bool ok = list.items && edits;
    if (ok) {
        list_references(species, &list);
        ok = search_variants(xml, species, edits, &list, tree, error);
    }
    free(list.items);
    free(edits);
    return ok;
}

bool bough_check_growth(const bough_xml *xml, const bough_species *species, const bough_tree_def *limits,
                        const void **stray, bough_error *error) {
    *stray = NULL;
    bough_tree *tree = bough_tree_create(limits, error);
    bool ok = tree && check_size(xml, species, tree, error) && check_ids(xml, species, tree, stray, error);
    bough_tree_destroy(tree);
    return ok;
}
