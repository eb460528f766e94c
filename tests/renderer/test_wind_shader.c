/* The shaders pose a tree as the CPU does. */
#include "renderer/pictures.h"
#include "renderer/program.h"
#include "support/wind.h"

#include <stdlib.h>

static void attach_source(GLuint program, GLenum stage, const char *text) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){BOUGH_GLSL_330, text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* The renderer's own vertex shader, with what it poses caught in a buffer. */
static GLuint capturing_program(void) {
    GLuint program = glCreateProgram();
    attach_source(program, GL_VERTEX_SHADER, bough_tree_vert);
    glTransformFeedbackVaryings(program, 2, (const char *[]){"v_position", "v_normal"},
                                GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    assert_true(linked);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "BoughWind"), BOUGH_WIND_BINDING);
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "u_atlas_grid"), 1, 1, 1);
    return program;
}

/* Returns a position and a normal for each index. */
static vec3 *capture(const bough_gpu_model *model, uint32_t count, const bough_wind *wind,
                     const bough_pose_def *def) {
    GLuint program = capturing_program();
    GLuint buffers[2];
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
    glGenBuffers(2, buffers);
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_SCENE_BINDING, buffers[0]);
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_WIND_BINDING, buffers[0]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof wind->block, &wind->block, GL_STATIC_DRAW);
    GLsizeiptr size = (GLsizeiptr)(2 * sizeof(vec3) * count);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers[1]);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, size, NULL, GL_STATIC_READ);
    glUniform1i(glGetUniformLocation(program, "u_wind_quality"), (GLint)def->quality);
    glVertexAttrib4f(BOUGH_ATTRIBUTE_COUNT, def->position[0], def->position[1], def->position[2], 1);
    glVertexAttrib2f(BOUGH_ATTRIBUTE_COUNT + 1, cosf(def->turn), sinf(def->turn));
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_TRIANGLES);
    bough_gpu_model_draw(model, program);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    vec3 *captured = malloc((size_t)size);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, size, captured);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    glDeleteBuffers(2, buffers);
    glDeleteFramebuffers(1, &framebuffer);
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
        cmocka_unit_test(wind_moves_the_picture),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
