/* The shaders pose a tree as the CPU does. */
#include "renderer/pictures.h"
#include "renderer/program.h"
#include "runtime/base/memory.h"
#include "support/glb.h"
#include "support/programs.h"
#include "support/wind.h"

#include <bough/export.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

/* A vertex shader, with the position and normal that it poses caught in a buffer. */
static GLuint capturing_program(const char *source) {
    GLuint program = glCreateProgram();
    GLuint shader = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(shader, 2, (const char *[]){BOUGH_GLSL_330, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    glTransformFeedbackVaryings(program, 2, (const char *[]){"v_position", "v_normal"},
                                GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    assert_true(linked);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "BoughWind"), BOUGH_WIND_BINDING);
    glUseProgram(program);
    return program;
}

typedef struct recording {
    GLuint buffers[2];
    GLuint framebuffer;
    GLsizeiptr size;
} recording;

static recording begin_capture(GLenum primitive, uint32_t count, const bough_wind *wind) {
    recording tape = {.size = (GLsizeiptr)(2 * sizeof(vec3) * count)};
    glGenFramebuffers(1, &tape.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, tape.framebuffer);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
    glGenBuffers(2, tape.buffers);
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_SCENE_BINDING, tape.buffers[0]);
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_WIND_BINDING, tape.buffers[0]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof wind->block, &wind->block, GL_STATIC_DRAW);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, tape.buffers[1]);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, tape.size, NULL, GL_STATIC_READ);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(primitive);
    return tape;
}

/* Returns a position and a normal for each vertex drawn. */
static vec3 *end_capture(const recording *tape) {
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    vec3 *captured = malloc((size_t)tape->size);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, tape->size, captured);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    glDeleteBuffers(2, tape->buffers);
    glDeleteFramebuffers(1, &tape->framebuffer);
    return captured;
}

/* By the renderer's own vertex shader, for each index. */
static vec3 *capture(const bough_gpu_model *model, uint32_t count, const bough_wind *wind,
                     const bough_pose_def *def) {
    GLuint program = capturing_program(bough_tree_vert);
    glUniform3f(glGetUniformLocation(program, "u_atlas_grid"), 1, 1, 1);
    glUniform1i(glGetUniformLocation(program, "u_wind_quality"), (GLint)def->quality);
    glVertexAttrib4f(BOUGH_ATTRIBUTE_COUNT, def->position[0], def->position[1], def->position[2], 1);
    glVertexAttrib2f(BOUGH_ATTRIBUTE_COUNT + 1, cosf(def->turn), sinf(def->turn));
    recording tape = begin_capture(GL_TRIANGLES, count, wind);
    bough_gpu_model_draw(model, program);
    vec3 *captured = end_capture(&tape);
    glDeleteProgram(program);
    return captured;
}

static float largest_disagreement(const test_tree *tree, const bough_layout *layout, const bough_wind *wind,
                                  const bough_pose_def *def) {
    test_mesh mesh = mesh_in_layout(tree, layout);
    bough_gpu_model model;
    assert_true(bough_gpu_model_create(&model, tree->tree, &tree->def, layout, NULL));
    bough_posed_vertex *posed = pose_mesh(&mesh, layout, wind, def);
    vec3 *captured = capture(&model, mesh.plan.index_count, wind, def);
    float largest = 0;
    for (size_t i = 0; i < mesh.plan.index_count; i++) {
        bough_posed_vertex expected = posed[mesh.indices[i]];
        glm_vec3_scale(expected.position, 1 / layout->space.units_per_metre, expected.position);
        glm_vec3_rotate(expected.position, def->turn, GLM_YUP);
        glm_vec3_rotate(expected.normal, def->turn, GLM_YUP);
        glm_vec3_add(expected.position, (float *)def->position, expected.position);
        largest = fmaxf(largest, distance_between(captured[2 * i], expected.position));
        assert_between(degrees_between(captured[2 * i + 1], expected.normal), 0, 0.2);
    }
    free(captured);
    free(posed);
    bough_gpu_model_destroy(&model);
    release_mesh(&mesh);
    return largest;
}

static void gpu_and_cpu_agree_within_a_millimetre(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SWAYING_TREE, 0);
    bough_layout layouts[] = {bough_full_layout(), bough_compact_layout(), bough_compact_layout()};
    layouts[2].space.units_per_metre = 100;
    float largest = 0;
    for (int i = 0; i < 12; i++) {
        bough_wind wind = wind_at(30 - (float)i, 32719.4 * i);
        bough_pose_def def = {{-512.0f + 97.3f * (float)i, 0, 31.0f * (float)i},
                              (float)i,
                              BOUGH_WIND_LEAVES - i % 4,
                              false,
                              true};
        bough_wind_source source = {{def.position[0] + 5, 2, def.position[2] - 3}, 30, 15};
        assert_true(i % 2 || (bough_wind_add_blast(&wind, &source, NULL) &&
                              bough_wind_set_rotor(&wind, 0, &source, NULL)));
        bough_wind_update(&wind, 32719.4 * i + 0.8);
        largest = fmaxf(largest, largest_disagreement(&tree, &layouts[i % 3], &wind, &def));
    }
    print_message("largest disagreement %.3f mm\n", 1000 * largest);
    assert_between(largest, 0, 0.001);
    release_tree(&tree);
}

/* What an engine would make of the shipped shaders, for a GLB whose importer turns V into 1 - V. */
static GLuint glb_program(void) {
    bough_bytes source = {0};
    bough_bytes_print(&source, "layout(std140) uniform BoughWind { vec4 bough_wind_rows[40]; };\n");
#define SHADERS BOUGH_SOURCE_DIR "/data/shaders/"
    static const char *const paths[] = {SHADERS "wind_operators.h", SHADERS "wind.h", SHADERS "wind_uvs.h"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(paths); i++) {
        bough_bytes text = load_bytes(paths[i]);
        bough_bytes_add(&source, text.data, text.size);
        bough_bytes_release(&text);
    }
    bough_bytes_print(
        &source,
        "layout(location = 0) in vec4 a[10];\n"
        "out vec3 v_position, v_normal;\n"
        "#define UV(set) vec2(a[set + 2].x, 1.0 - a[set + 2].y)\n"
        "void main() {\n"
        "  BoughSway sway = bough_sway_from_uvs(a[0].xyz, UV(1), UV(2), UV(3), UV(4), UV(5), UV(6), UV(7));\n"
        "  BoughPose rest = BoughPose(a[0].xyz, a[1].xyz, a[2].xyz, 0.0);\n"
        "  BoughPose pose = bough_wind(BOUGH_WIND_NOW, vec3(0.0), 1.0, 0.0, sway, rest, 3);\n"
        "  v_position = pose.position;\n"
        "  v_normal = pose.normal;\n"
        "}\n");
    GLuint program = capturing_program(bough_bytes_text(&source));
    bough_bytes_release(&source);
    return program;
}

/* Returns the number of vertices. */
static uint32_t upload_attribute(const glb_file *glb, int primitive, GLuint location, GLuint buffer) {
    static const char *const names[] = {"POSITION",   "NORMAL",     "TANGENT",    "TEXCOORD_1", "TEXCOORD_2",
                                        "TEXCOORD_3", "TEXCOORD_4", "TEXCOORD_5", "TEXCOORD_6", "TEXCOORD_7"};
    char path[64];
    snprintf(path, sizeof path, "meshes/0/primitives/%d/attributes/%s", primitive, names[location]);
    uint32_t count;
    const float *stored = glb_accessor(glb, path, &count);
    size_t width = location < 2 ? 3 : location == 2 ? 4 : 2;
    float *values = malloc(count * width * sizeof *values);
    for (size_t i = 0; i < count * width; i++) {
        values[i] = width == 2 && i % 2 ? 1 - stored[i] : stored[i];
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * width * sizeof *values), values, GL_STATIC_DRAW);
    glVertexAttribPointer(location, (GLint)width, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(location);
    free(values);
    return count;
}

static float glb_disagreement(const test_tree *tree, const bough_wind *wind) {
    bough_model model;
    bough_exported exported = {0};
    assert_true(bough_model_build(&model, tree->tree, &tree->def, NULL) &&
                bough_export(&model, NULL, "a.glb", &exported, NULL) &&
                bough_model_pose(&model, &wind->block, NULL));
    glb_file glb = open_glb(exported.files->bytes, exported.files->size);
    GLuint array, buffers[10];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(10, buffers);
    const bough_full_vertex *expected = model.vertices;
    float largest = 0;
    for (int primitive = 0; primitive < 2; primitive++) {
        uint32_t count = 0;
        for (GLuint location = 0; location < 10; location++) {
            count = upload_attribute(&glb, primitive, location, buffers[location]);
        }
        recording tape = begin_capture(GL_POINTS, count, wind);
        glDrawArrays(GL_POINTS, 0, (GLsizei)count);
        vec3 *captured = end_capture(&tape);
        for (size_t i = 0; i < count; i++, expected++) {
            largest = fmaxf(largest, distance_between(captured[2 * i], expected->position));
            assert_between(distance_between(captured[2 * i + 1], expected->normal), 0, 0.01);
        }
        free(captured);
    }
    assert_ptr_equal(expected, model.vertices + model.vertex_count);
    glDeleteBuffers(10, buffers);
    glDeleteVertexArrays(1, &array);
    cJSON_Delete(glb.json);
    bough_exported_release(&exported);
    bough_model_release(&model);
    return largest;
}

/* Every species, and then a giant, in storms with a blast. */
static void a_glb_sways_as_the_cpu_does_within_a_centimetre(void **state) {
    (void)state;
    GLuint program = glb_program();
    glob_t found;
    assert_int_equal(glob(BOUGH_SOURCE_DIR "/data/species/*.xml", 0, NULL, &found), 0);
    float largest = 0;
    for (size_t i = 0; i <= found.gl_pathc; i++) {
        char name[64] = "";
        assert_true(i == found.gl_pathc || sscanf(strrchr(found.gl_pathv[i], '/'), "/%63[^.]", name) == 1);
        test_tree tree = *name
                             ? tree_from_species(name, 1)
                             : tree_among(seed_from_xml("<tree scale='7'>" SWAYING_TREE "</tree>"), 0, NULL);
        bough_wind wind = wind_at(30, 7919.3 * (double)i);
        assert_true(bough_wind_add_blast(&wind, &(bough_wind_source){{5, 2, -3}, 30, 15}, NULL));
        bough_wind_update(&wind, 7919.3 * (double)i + 0.8);
        largest = fmaxf(largest, glb_disagreement(&tree, &wind));
        release_tree(&tree);
    }
    print_message("largest disagreement %.3f mm\n", 1000 * largest);
    assert_between(largest, 0, 0.01);
    globfree(&found);
    glDeleteProgram(program);
}

static void wind_moves_the_picture(void **state) {
    (void)state;
    test_sitting sitting = seat_tree("", "");
    test_picture still = take_picture(&sitting);
    bough_wind wind = wind_at(0, 4);
    sitting.scene.wind = &wind.block;
    test_picture calm = take_picture(&sitting);
    bough_wind storm = wind_at(20, 4);
    sitting.scene.wind = &storm.block;
    test_picture stormy = take_picture(&sitting);
    assert_int_equal(count_differences(&still, &calm, 2), 0);
    assert_between((float)count_differences(&still, &stormy, 20), 0.3 * covered_area(&still), PIXELS);
    release_sitting(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gpu_and_cpu_agree_within_a_millimetre),
        cmocka_unit_test(a_glb_sways_as_the_cpu_does_within_a_centimetre),
        cmocka_unit_test(wind_moves_the_picture),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
