/* What each tab's tools do to a document. */
#include "documents.h"

#include "forge/forest/corrections.h"
#include "forge/forest/grove.h"
#include "forge/ivy/bed.h"
#include "forge/ivy/vines.h"
#include "forge/leaves/painting.h"
#include "forge/tree/stems.h"
#include "runtime/base/vector.h"
#include "runtime/tree.h"

#include <stdlib.h>

#define SAPLING                                                                                              \
    "<tree scale='1.5' scale_variation='0.3'><trunk length='6'/><level count='5'/><level count='2'/></tree>"

static bough_tree *tree;

static grown_tree grown(void) {
    assert_true(bough_tree_grow_species(tree, &doc.read->species, 3, NULL));
    return (grown_tree){&doc, tree, 3};
}

static vec3s node_of(uint32_t id, float share) {
    grown();
    const bough_stem *stem = find_stem(tree, id);
    assert_non_null(stem);
    uint32_t node = stem->first_node + (uint32_t)(share * (float)(stem->node_count - 1));
    return v3_load(bough_tree_skeleton(tree).nodes[node].position);
}

#define assert_near(first, second, metres) assert_true(glms_vec3_distance(first, second) < (metres))

static stem_spot spot_at(vec3s place) {
    view eye = {.target = {0, 4, 0}, .distance = 30, .azimuth = 0.4f, .elevation = 0.2f};
    pointer mouse = {.size = {800, 600}, .reach = 1};
    stem_spot spot = {0};
    aim_view(&eye, mouse.size);
    assert_true(project(&eye, place.raw, mouse.at) && pick_stem(tree, &eye, &mouse, -1, &spot));
    return spot;
}

static uint32_t draw_to(stem_spot root, vec3s tip) {
    float line[2][3];
    v3_store(line[0], v3_load(root.position));
    v3_store(line[1], tip);
    grown_tree plant = grown();
    uint32_t id = draw_stem(&plant, &root, (const float(*)[3])line, 2);
    done(id != 0);
    return id;
}

static void a_drawn_branch_follows_the_pointer(void **state) {
    (void)state;
    open_text(SAPLING);
    stem_spot root = spot_at(node_of(1, 0.3f));
    assert_int_equal(root.id, 1);
    uint32_t limb = draw_to(root, v3(5, 2, 1));
    assert_near(node_of(limb, 0), v3_load(root.position), 0.05f);
    assert_near(node_of(limb, 1), v3(5, 2, 1), 0.05f);
    uint32_t twig = draw_to(spot_at(node_of(limb, 1)), v3(8, 1, 0));
    uint32_t beyond = draw_to(spot_at(node_of(twig, 1)), v3(9, 2, 0));
    assert_near(node_of(beyond, 1), v3(9, 2, 0), 0.1f);
    assert_int_equal(doc.read->species.levels.count, 3);
    done(prune_stem(&doc, limb));
    assert_int_equal(doc.read->species.placed.count, 0);
    uint32_t trunk = draw_to((stem_spot){.position = {3, 0, 0}}, v3(4, 5, 0));
    assert_near(node_of(trunk, 1), v3(4, 5, 0), 0.05f);
}

static void a_colonized_crown_takes_a_drawn_branch(void **state) {
    (void)state;
    open_text("<tree><trunk length='5'/><colonize attractors='150'/></tree>");
    stem_spot root = spot_at(node_of(1, 0.1f));
    uint32_t limb = draw_to(root, v3(5, 2, 1));
    assert_near(node_of(limb, 0), v3_load(root.position), 0.05f);
    assert_near(node_of(limb, 1), v3(5, 2, 1), 0.05f);
}

static void a_grown_branch_bends_where_it_stands(void **state) {
    (void)state;
    open_text(SAPLING);
    grown_tree plant = grown();
    uint32_t first = bough_tree_skeleton(tree).stems[3].id;
    uint32_t id = first;
    vec3s foot = node_of(id, 0);
    bough_path points = control_points(&plant, id);
    assert_near(v3_load(points.points[points.count - 1]), node_of(id, 1), 0.01f);
    for (int step = 1; step <= 2; step++) {
        assert_true(
            move_control_point(&plant, &id, points.count - 1, (const float[]){4, 3.0f * (float)step, 0}));
        assert_near(node_of(id, 1), v3(4, 3.0f * (float)step, 0), 0.05f);
    }
    assert_near(node_of(id, 0), foot, 0.05f);
    assert_null(find_stem(tree, first));
    assert_true(undo(&doc));
    assert_string_equal(text_of(&doc), SAPLING);
}

static void a_cut_goes_with_its_branch_but_only_at_the_end_of_a_drag(void **state) {
    (void)state;
    open_text(SAPLING);
    grown();
    uint32_t id = bough_tree_skeleton(tree).stems[5].id;
    done(prune_stem(&doc, id));
    grown();
    assert_null(find_stem(tree, id));
    assert_true(set_number(&doc, "level", "count", 1));
    done(set_number(&doc, "level", "count", 6));
    assert_int_equal(doc.read->species.edits.count, 1);
    done(set_number(&doc, "level", "count", 1));
    assert_int_equal(doc.read->species.edits.count, 0);
    assert_holds(board.text, "Removed 1 hand edit");
    assert_true(undo(&doc) && doc.read->species.edits.count == 1);
}

static spray_sketch sketch;

static size_t sketched_leaves(uint32_t sprite) {
    assert_true(renew_sketch(&sketch, &doc, sprite, NULL));
    return sketch.sprig.leaves.count;
}

static void one_scattered_leaf_changes_and_the_rest_stay(void **state) {
    (void)state;
    open_text("<tree/>");
    size_t others = sketched_leaves(1);
    size_t count = sketched_leaves(0);
    bough_laid_leaf before = ((const bough_laid_leaf *)sketch.sprig.leaves.items)[5];
    leaf_choice choice = {SCATTERED_LEAF, before.key};
    bough_place_params place = place_of(&sketch, find_leaf(&sketch, choice));
    vec3s across = v3_any_across(before.axis);
    roll_leaf(&place, before.axis, across);
    done(change_leaf(&doc, &sketch, &choice, &place, "Turn"));
    assert_int_equal(sketched_leaves(1), others);
    assert_int_equal(sketched_leaves(0), count);
    const bough_laid_leaf *after = find_leaf(&sketch, choice);
    assert_near(after->foot, before.foot, 0.001f);
    assert_near(after->axis, across, 0.01f);
    assert_near(after->tint, before.tint, 0.25f);
    done(erase_leaf(&doc, &sketch, choice));
    assert_int_equal(sketched_leaves(0), count - 1);
    release_sketch(&sketch);
    sketch = (spray_sketch){0};
}

static void leaves_are_painted_picked_and_erased(void **state) {
    (void)state;
    open_text("<tree><spray file='" SHIPPED("sprays/oak.xml") "'/></tree>");
    size_t count = sketched_leaves(0);
    done(paint_leaf(&doc, &sketch, 0, v3(0.2f, 0.1f, 0), v3(1, 0, 0), 1));
    assert_int_equal(sketched_leaves(0), count + 1);
    done(clear_spray(&doc));
    assert_int_equal(sketched_leaves(0), 0);
    done(paint_leaf(&doc, &sketch, 0, v3(0.2f, 0.1f, 0), v3(1, 0, 0), 1));
    assert_int_equal(sketched_leaves(0), 1);
    assert_int_equal(pick_leaf(&sketch, v3(0.15f, 0.1f, 1), v3(0, 0, -1)).kind, NO_LEAF);
    done(erase_leaf(&doc, &sketch, pick_leaf(&sketch, v3(0.25f, 0.1f, 1), v3(0, 0, -1))));
    assert_int_equal(sketched_leaves(0), 0);
    release_sketch(&sketch);
    sketch = (spray_sketch){0};
}

static void a_sprig_follows_its_stroke(void **state) {
    (void)state;
    static const float way[][3] = {{0, 0.05f, 0}, {0, 0.35f, 0}, {0.25f, 0.5f, 0}};
    open_text("<tree/>");
    done(clear_spray(&doc) && add_brush(&doc, BOUGH_OUTLINE_LOBED, NULL));
    for (size_t count = 2; count <= 3; count++) {
        sketched_leaves(0);
        assert_true(paint_sprig(&doc, &sketch, 1, way, count, 1, count == 2));
    }
    assert_in_range(sketched_leaves(0), 8, 30);
    assert_ptr_equal(((const bough_laid_leaf *)sketch.sprig.leaves.items)->brush, &sketch.brushes[1]);
    const bough_laid_twig *twig = (const bough_laid_twig *)sketch.sprig.twigs.items;
    assert_int_equal(sketch.sprig.twigs.count, 1);
    assert_near(twig->points[BOUGH_TWIG_SEGMENTS / 2], v3_load(way[1]), 0.05f);
    assert_near(twig->points[BOUGH_TWIG_SEGMENTS], v3_load(way[2]), 0.05f);
    done(change_param(&doc, "spray/leaf[1]",
                      &(param_change){.param = find_param(&bough_brush_section, "name"), .text = "oak"}));
    assert_holds(text_of(&doc), "<scatter leaf=\"oak\"");
    release_sketch(&sketch);
    sketch = (spray_sketch){0};
}

static void watch(ivy_bed *bed, const bough_seed *seed, const bough_host_mesh *host, double seconds) {
    bough_garden_params garden = garden_of(doc.read);
    assert_true(tend_bed(bed, &garden, seed, host, NULL));
    advance_clock(bed, seconds);
    while (bed_is_behind(bed)) {
        assert_true(step_bed(bed, NULL));
    }
}

static void vines_planted_by_hand_end_as_the_saved_file_grows(void **state) {
    (void)state;
    open_text("<tree><ivy sample_length='1'/></tree>");
    bough_compile_def def = bough_default_compile_def();
    bough_compiled compiled;
    bough_host_mesh host;
    def.textures = false;
    assert_true(bough_compile_file("tree.xml", &def, &compiled, NULL) && open_host(&host, NULL, NULL));
    bough_seed *seed = bough_seed_open(compiled.bytes, compiled.size, NULL, NULL);
    ivy_bed bed = {0};
    watch(&bed, seed, &host, 0);
    for (int i = 0; i < 3; i++) {
        bough_vine_params vine;
        assert_true(
            aim_vine(&bed, &host, (const float[]){-0.3f * (float)i, 1, 5}, (const float[]){0, 0, -1}, &vine));
        assert_near(v3_load(vine.position), v3(-0.3f * (float)i, 1, 0), 0.002f);
        vine.length = 4;
        done(add_vine(&doc, &vine) && (i != 1 || move_sun(&doc, (const float[]){0.5f, 0.3f})));
        watch(&bed, seed, &host, i < 2 ? 1.37 : 1000);
    }
    bough_garden_params garden = garden_of(doc.read);
    bough_ivy_def at_once = ivy_def_on(&host, garden.scale, INFINITY, garden.sun);
    bough_ivy *ivy = bough_ivy_create(seed, &at_once, NULL);
    bough_skeleton watched = {0};
    bough_skeleton saved = {0};
    assert_true(grow_vines(ivy, &garden.vines, INFINITY, NULL) &&
                bough_ivy_skeleton(ivy, BOUGH_IVY_WHOLE, &saved, NULL));
    assert_true(bough_ivy_skeleton(bed.ivy, BOUGH_IVY_WHOLE, &watched, NULL) && saved.leaf_count > 100);
    assert_int_equal(watched.leaf_count, saved.leaf_count);
    assert_memory_equal(watched.leaves, saved.leaves, saved.leaf_count * sizeof *saved.leaves);
    bough_ivy_destroy(ivy);
    release_bed(&bed);
    bough_host_mesh_release(&host);
    bough_seed_close(seed);
    bough_compiled_release(&compiled);
}

static size_t placed_trees(grove *wood) {
    while (tend_grove(wood, &doc) || wood->task.thread) {
    }
    assert_null(job_fault(&wood->task));
    return wood->trees.trees.count;
}

static void the_brush_corrects_the_forest(void **state) {
    (void)state;
    static grove wood;
    static uint8_t black[100][100];
    size_t size = 0;
    uint8_t *png = bough_image_encode_png(black, 100, 100, 1, &size, NULL);
    assert_true(bough_write_file("mask.png", png, size, NULL));
    free(png);
    save_text("sapling.xml", "<tree><lod/></tree>");
    open_text("<forest><species file='sapling.xml'/><site mask='mask.png' metres_per_pixel='1'/></forest>");
    assert_int_equal(placed_trees(&wood), 0);
    float way[70][3];
    for (int i = 0; i < 70; i++) {
        v3_store(way[i], v3(15 + (float)i, 30, 10));
    }
    done(add_stroke(&doc, (const float(*)[3])way, 70, false));
    size_t count = placed_trees(&wood);
    assert_in_range(count, 15, 80);
    for (size_t i = 0; i < count; i++) {
        assert_float_equal(((const bough_tree_instance *)wood.trees.trees.items)[i].position[2], 30, 10.5);
    }
    done(add_stroke(&doc, (const float[][3]){{50, 30, 20}}, 1, true));
    assert_in_range(placed_trees(&wood), 1, count - 4);
    assert_true(undo(&doc));
    assert_int_equal(placed_trees(&wood), count);
    release_grove(&wood);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        document_test(a_drawn_branch_follows_the_pointer),
        document_test(a_colonized_crown_takes_a_drawn_branch),
        document_test(a_grown_branch_bends_where_it_stands),
        document_test(a_cut_goes_with_its_branch_but_only_at_the_end_of_a_drag),
        document_test(one_scattered_leaf_changes_and_the_rest_stay),
        document_test(leaves_are_painted_picked_and_erased),
        document_test(a_sprig_follows_its_stroke),
        document_test(vines_planted_by_hand_end_as_the_saved_file_grows),
        document_test(the_brush_corrects_the_forest),
    };
    tree = bough_tree_create(NULL, NULL);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    bough_tree_destroy(tree);
    return failures;
}
