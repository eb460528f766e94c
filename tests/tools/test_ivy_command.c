/* bough ivy, and the meshes that it reads. */
#include "import/host_mesh.h"
#include "support/glb.h"
#include "support/programs.h"
#include "support/trees.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>
#include <unistd.h>

#define IVY (BOUGH_SOURCE_DIR "/data/species/ivy.xml")
#define MESHES BOUGH_SOURCE_DIR "/../shared/samples/meshes/"

/* Bare, so that no textures are baked. */
#define PLAIN_IVY "<tree><ivy/><mesh root_flare='0' junction_flare='0' leaf_normal_card='1'/></tree>"

/* 4 m square at Z = 7, far from the origin, with a line and a face without area. */
#define WALL "v 100 20 7\nv 104 20 7\nv 104 24 7\nv 100 24 7\nf 1 2 3 4\nl 1 3\nf 1 1 2\n"

static bough_bounds bounds_of_mesh(const char *path) {
    bough_host_mesh mesh;
    bough_error error;
    assert_succeeds(bough_host_mesh_load(&mesh, path, &error), error);
    bough_bounds bounds = mesh.bounds;
    bough_host_mesh_release(&mesh);
    return bounds;
}

static void convert(const char *from, const char *format, const char *to) {
    const struct aiScene *scene = aiImportFile(from, 0);
    assert_non_null(scene);
    assert_int_equal(aiExportScene(scene, format, to, 0), aiReturn_SUCCESS);
    aiReleaseImport(scene);
}

static void the_glb_holds_only_ivy_in_the_meshs_own_space(void **state) {
    (void)state;
    save_text("ivy.xml", PLAIN_IVY);
    save_text("wall.obj", WALL);
    run_program(0, "bough", "ivy", "ivy.xml", "--on", "wall.obj", "--at", "102,20,9", "--sun", "1,0,1",
                "--length", "4", "-o", "ivy.glb");
    bough_bounds box = bounds_of_mesh("ivy.glb");
    assert_true(box.min[0] > 100.2f && box.max[0] < 103.9f);
    assert_between(box.min[1], 20, 20.1);
    assert_between(box.min[2], 7, 7.01);
    assert_between(box.max[2], 7.02, 7.3);
}

static void a_garden_grows_its_own_vines(void **state) {
    (void)state;
    save_text("wall.obj", WALL);
    save_text("two.xml", "<tree><ivy/><garden mesh='wall.obj'><vine position='100.7 20 8' length='1'/>"
                         "<vine position='103.3 20 6' length='1' start='5'/></garden></tree>");
    run_program(0, "bough", "ivy", "two.xml", "-o", "ivy.glb");
    bough_bounds box = bounds_of_mesh("ivy.glb");
    assert_true(box.min[0] < 100.8f && box.max[0] > 103.2f && box.min[2] < 6.98f && box.max[2] > 7.02f);
    save_text("built-in.xml", "<tree><ivy/><garden><vine position='-1 0 1' length='2'/></garden></tree>");
    run_program(0, "bough", "ivy", "built-in.xml", "-o", "ivy.glb");
    assert_between(bounds_of_mesh("ivy.glb").min[2], 0, 0.01);
}

static void node_transforms_are_applied(void **state) {
    (void)state;
    /* The corners are (0, 0, 0), (1, 0, 0) and (0, 1, 0). */
    save_text("moved.gltf",
              "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
              "\"nodes\":[{\"children\":[1]},{\"translation\":[5,0,0],\"children\":[2]},"
              "{\"scale\":[2,3,1],\"mesh\":0}],"
              "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
              "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
              "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36,\"uri\":"
              "\"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    convert("moved.gltf", "fbxa", "moved.fbx");
    for (int i = 0; i < 2; i++) {
        bough_bounds box = bounds_of_mesh(i ? "moved.fbx" : "moved.gltf");
        assert_near(box.min[0], 5, 1e-4);
        assert_near(box.max[0], 7, 1e-4);
        assert_near(box.max[1], 3, 1e-4);
    }
}

static void an_fbx_in_centimetres_comes_in_metres(void **state) {
    (void)state;
    save_text("large.obj", "v 0 0 0\nv 400 0 0\nv 0 300 0\nf 1 2 3\n");
    convert("large.obj", "fbxa", "large.fbx");
    assert_near(bounds_of_mesh("large.fbx").max[0], 4, 1e-4);
}

static void bad_input_is_named_and_spoils_nothing(void **state) {
    (void)state;
    save_text("ivy.xml", PLAIN_IVY);
    save_text("tree.xml", "<tree/>");
    save_text("wall.obj", WALL);
    save_text("line.obj", "v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3\n");
    save_text("cut.glb", "glTF");
    static const char *const cases[][4] = {
        {"ivy.xml", "none.obj", "a.glb", "none.obj: cannot read"},
        {"ivy.xml", "cut.glb", "a.glb", "cut.glb: "},
        {"ivy.xml", "line.obj", "a.glb", "no triangles"},
        {"ivy.xml", "tree.xml", "a.glb", "allowed is .obj"},
        {"tree.xml", "wall.obj", "a.glb", "has no <ivy>"},
        {"ivy.xml", "wall.obj", "wall.obj", "overwrite"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *const *words = cases[i];
        const char *said =
            run_program(1, "bough", "ivy", words[0], "--on", words[1], "--length", "1", "-o", words[2])->err;
        assert_contains(said, words[3]);
    }
    assert_non_null(strstr(run_program(2, "bough", "ivy", "ivy.xml", "-o", "a.glb")->err, "--on"));
    run_program(2, "bough", "ivy", "ivy.xml", "--on", "wall.obj", "--at", "1,5,2,0", "-o", "a.glb");
    run_program(2, "bough", "ivy", "ivy.xml", "--on", "wall.obj", "--sun", "0,0,0", "-o", "a.glb");
    assert_file_holds("wall.obj", WALL);
    assert_int_equal(count_files(), 5);
}

static void a_picture_shows_ivy_on_its_host(void **state) {
    (void)state;
    save_text("wall.obj", WALL);
    run_program(0, "bough", "ivy", IVY, "--on", "wall.obj", "--length", "40", "--size", "64x64",
                "--transparent", "-o", "ivy.png");
    bough_image image;
    assert_true(bough_image_read(&image, "ivy.png", NULL));
    int leaf = 0;
    int stone = 0;
    for (size_t i = 0; i < (size_t)64 * 64; i++) {
        const uint8_t *pixel = image.pixels + i * 4;
        leaf += pixel[3] == 255 && pixel[1] > pixel[0] + 10;
        stone += pixel[3] == 255 && pixel[0] > pixel[1];
    }
    assert_true(leaf > 100 && stone > 400);
    bough_image_release(&image);
}

static void an_animation_is_a_gif(void **state) {
    (void)state;
    save_text("ivy.xml", PLAIN_IVY);
    save_text("wall.obj", WALL);
    run_program(0, "bough", "ivy", "ivy.xml", "--on", "wall.obj", "--length", "2", "--size", "16x16",
                "--frames", "3", "-o", "ivy.gif");
    bough_bytes bytes = load_bytes("ivy.gif");
    assert_memory_equal(bough_bytes_text(&bytes), "GIF89a", 6);
    bough_bytes_release(&bytes);
}

static void assert_no_edge_crosses(const char *ivy_path, const char *host_path) {
    bough_host_mesh ivy;
    bough_host_mesh host;
    assert_true(bough_host_mesh_load(&ivy, ivy_path, NULL));
    assert_true(bough_host_mesh_load(&host, host_path, NULL));
    assert_true(ivy.triangles.triangle_count > 5000);
    vec3 *points = (vec3 *)ivy.triangles.positions;
    for (uint32_t i = 0; i < ivy.triangles.triangle_count * 3; i++) {
        float *from = points[ivy.triangles.indices[i]];
        vec3 way;
        glm_vec3_sub(points[ivy.triangles.indices[i % 3 == 2 ? i - 2 : i + 1]], from, way);
        float length = glm_vec3_norm(way);
        glm_vec3_normalize(way);
        /* A tube may graze a corner between its rings, but then both ends of the edge are outside. */
        bough_bvh_hit in;
        bough_bvh_hit out;
        if (length > 0 && bough_bvh_ray_cast(host.bvh, from, way, length, &in)) {
            vec3 end;
            glm_vec3_copy(from, end);
            glm_vec3_muladds(way, length, end);
            glm_vec3_negate(way);
            assert_true(bough_bvh_ray_cast(host.bvh, end, way, length, &out));
            vec3 middle;
            glm_vec3_center(in.hit.position, out.hit.position, middle);
            assert_true(in.triangle != out.triangle &&
                        bough_bvh_closest_point(host.bvh, middle, 0.002f, NULL));
        }
    }
    bough_host_mesh_release(&ivy);
    bough_host_mesh_release(&host);
}

static void ivy_stays_outside_other_peoples_meshes(void **state) {
    (void)state;
    if (access(MESHES, R_OK) != 0) {
        skip();
    }
    save_text("ivy.xml", PLAIN_IVY);
    static const char *const meshes[] = {MESHES "wall_broken.obj", MESHES "wall_broken.gltf.glb",
                                         MESHES "building_church_blue.gltf",
                                         MESHES "CornellBox-Original.obj"};
    for (size_t i = 0; i < sizeof meshes / sizeof *meshes; i++) {
        run_program(0, "bough", "ivy", "ivy.xml", "--on", meshes[i], "--length", "40", "-o", "ivy.glb");
        assert_no_edge_crosses("ivy.glb", meshes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_glb_holds_only_ivy_in_the_meshs_own_space),
        scratch_test(a_garden_grows_its_own_vines),
        scratch_test(node_transforms_are_applied),
        scratch_test(an_fbx_in_centimetres_comes_in_metres),
        scratch_test(bad_input_is_named_and_spoils_nothing),
        scratch_test(a_picture_shows_ivy_on_its_host),
        scratch_test(an_animation_is_a_gif),
        scratch_test(ivy_stays_outside_other_peoples_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
