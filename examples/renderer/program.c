#include "renderer/program.h"

#include "renderer/fail.h"

static const char *const sampler_names[BOUGH_UNIT_COUNT] = {
    [BOUGH_TEXTURE_BARK_COLOR] = "u_bark_color",      [BOUGH_TEXTURE_BARK_NORMAL] = "u_bark_normal",
    [BOUGH_TEXTURE_LEAF_COLOR] = "u_leaf_color",      [BOUGH_TEXTURE_LEAF_NORMAL] = "u_leaf_normal",
    [BOUGH_TEXTURE_LEAF_SEASON] = "u_leaf_season",    [BOUGH_UNIT_SUN_DEPTH] = "u_sun_depth",
    [BOUGH_UNIT_COVER_DEPTH] = "u_cover_depth",       [BOUGH_UNIT_PICTURE] = "u_picture",
    [BOUGH_UNIT_OVERHEAD_DEPTH] = "u_overhead_depth", [BOUGH_UNIT_CONTACT_DEPTH] = "u_contact_depth",
};

static bool attach(GLuint program, GLenum stage, const char *prelude, const char *text, bough_error *error) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){prelude, text}, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[900] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || bough_render_fail(error, BOUGH_ERROR_FORMAT, "a shader does not compile: %s", log);
}

static bool link_stages(GLuint program, bough_error *error) {
    glLinkProgram(program);
    GLint linked = 0;
    char log[900] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || bough_render_fail(error, BOUGH_ERROR_FORMAT, "shaders do not link: %s", log);
}

GLuint bough_program_create(const char *prelude, const char *vertex, const char *fragment,
                            bough_error *error) {
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, prelude, vertex, error) ||
        !attach(program, GL_FRAGMENT_SHADER, prelude, fragment, error) || !link_stages(program, error)) {
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    for (int unit = 0; unit < BOUGH_UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    }
    GLuint wind = glGetUniformBlockIndex(program, "BoughWind");
    if (wind != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, wind, BOUGH_WIND_BINDING);
    }
    return program;
}
