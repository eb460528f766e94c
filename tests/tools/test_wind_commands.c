/* --wind, run as a user runs it. */
#include "support/glb.h"
#include "support/programs.h"
#include "support/wind.h"

#include <gif_lib.h>
#include <stdlib.h>

#define SPECIES "<tree scale_variation='0'>" SWAYING_TREE "</tree>"

static void an_export_holds_the_posed_vertices_in_order(void **state) {
    (void)state;
    save_text("a.xml", SPECIES);
    run_program(0, "bough", "export", "a.xml", "-o", "a.glb", "--no-textures", "--wind", "9", "--time",
                "2.5");
    test_tree tree = tree_from_xml(SWAYING_TREE, 0);
    test_mesh mesh = full_mesh(&tree);
    bough_layout layout = bough_full_layout();
    bough_wind wind = wind_at(9, 2.5);
    bough_posed_vertex *posed = pose_mesh(&mesh, &layout, &wind, NULL);
    bough_bytes bytes = load_bytes("a.glb");
    glb_file glb = open_glb(bytes.data, bytes.size);
    uint32_t count;
    const float *positions = glb_accessor(&glb, "meshes/0/primitives/0/attributes/POSITION", &count);
    assert_int_equal(count, mesh.plan.bark_vertex_count);
    for (size_t i = 0; i < count; i++) {
        assert_memory_equal(positions + 3 * i, posed[i].position, sizeof(vec3));
    }
    assert_between(distance_between(posed[count - 1].position, mesh.vertices[count - 1].position), 0.02, 3);
    cJSON_Delete(glb.json);
    bough_bytes_release(&bytes);
    free(posed);
    release_mesh(&mesh);
    release_tree(&tree);
}

/* Returns how many pixels the last of three frames changes. */
static int changed_pixels(const char *speed) {
    run_program(0, "bough", "render", "a.seed", "-o", "a.gif", "--wind", speed, "--frames", "3", "--size",
                "48x64");
    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    if (!gif) {
        return -1;
    }
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->ImageCount == 3 && gif->SWidth == 48 && gif->SHeight == 64);
    GifColorType sky = gif->SColorMap->Colors[gif->SavedImages[0].RasterBits[0]];
    assert_true(sky.Blue > sky.Red + 20);
    GraphicsControlBlock control;
    assert_true(DGifSavedExtensionToGCB(gif, 2, &control));
    int changed = 0;
    for (int i = 0; i < 48 * 64; i++) {
        changed += gif->SavedImages[2].RasterBits[i] != control.TransparentColor;
    }
    DGifCloseFile(gif, NULL);
    return changed;
}

static void an_animation_moves_only_in_wind(void **state) {
    (void)state;
    save_text("a.xml", SPECIES);
    run_program(0, "seed-compiler", "a.xml", "-o", "a.seed", "--no-textures");
    assert_int_equal(changed_pixels("0"), 0);
    assert_between(changed_pixels("15"), 50, 48 * 32);
    assert_contains(run_program(2, "bough", "render", "a.seed", "-o", "a.gif", "--wind", "-1")->err,
                    "--wind");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(an_export_holds_the_posed_vertices_in_order),
                                       scratch_test(an_animation_moves_only_in_wind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
