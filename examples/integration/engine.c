/* usage: grove SEED SECONDS >OUT.ppm
 *
 * Stands for an engine: a context, a camera, a shadow map and one frame. It needs no window. */
#include "plant.h"
#include "shaders.h"

#include <cglm/cglm.h>
#include <epoxy/egl.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 960,
    HEIGHT = 540,
    SHADOW_SIZE = 2048,
    PLANTS = 6
};

static const float field_of_view = 0.7f;
static vec3 eye = {0, 9, 33};
static vec3 sun = {-0.6f, 0.64f, 0.48f};
static vec3 places[PLANTS] = {{-9, 0, 0},   {2, 0, -8},    {14, 0, -20},
                              {30, 0, -45}, {-52, 0, -80}, {108, 0, -160}};

static void require(bool ok, const char *message) {
    if (!ok) {
        fprintf(stderr, "grove: %s\n", message);
        exit(1);
    }
}

static void open_context(void) {
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    require(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API) &&
                eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                               eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version)),
            "cannot start OpenGL 3.3");
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
}

static GLuint make_program(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    char log[1000] = "";
    GLint ok;
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, i ? &fragment : &vertex, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &ok);
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        require(ok, log);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &ok);
    require(ok, "the shaders do not link");
    return program;
}

/* Makes a framebuffer and clears it. Returns its depth. */
static GLuint begin_pass(GLsizei width, GLsizei height) {
    GLuint framebuffer, color, depth;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_SRGB8_ALPHA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glActiveTexture(GL_TEXTURE0);
    glGenTextures(1, &depth);
    glBindTexture(GL_TEXTURE_2D, depth);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, width, height, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glViewport(0, 0, width, height);
    glClearColor(0.4f, 0.58f, 0.85f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return depth;
}

static void use_program(GLuint program, mat4 view_projection, mat4 sun_projection) {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_view_projection"), 1, GL_FALSE, view_projection[0]);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_sun_projection"), 1, GL_FALSE, sun_projection[0]);
    glUniform3fv(glGetUniformLocation(program, "u_sun"), 1, sun);
}

static void draw_plants(const plant *plants, GLuint program) {
    float focal_pixels = HEIGHT / (2 * tanf(field_of_view / 2));
    for (int i = 0; i < PLANTS; i++) {
        draw_plant(&plants[i], program, places[i], (float)i, glm_vec3_distance(eye, places[i]), focal_pixels);
    }
}

static void draw_frame(const plant *plants) {
    mat4 view, camera, light;
    glm_lookat(eye, (vec3){0, 7.5f, 0}, GLM_YUP, view);
    glm_perspective(field_of_view, (float)WIDTH / HEIGHT, 0.5f, 1000, camera);
    glm_mat4_mul(camera, view, camera);
    glm_lookat(sun, GLM_VEC3_ZERO, GLM_YUP, view);
    glm_ortho(-60, 60, -60, 60, -150, 150, light);
    glm_mat4_mul(light, view, light);
    GLuint plant_program = make_program(plant_vert, plant_frag);

    GLuint shadow_map = begin_pass(SHADOW_SIZE, SHADOW_SIZE);
    use_program(plant_program, light, light);
    draw_plants(plants, plant_program);

    begin_pass(WIDTH, HEIGHT);
    glBindTexture(GL_TEXTURE_2D, shadow_map);
    use_program(plant_program, camera, light);
    draw_plants(plants, plant_program);
    use_program(make_program(ground_vert, ground_frag), camera, light);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void print_picture(void) {
    static uint8_t row[WIDTH][3];
    printf("P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        glReadPixels(0, y, WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE, row);
        fwrite(row, sizeof row, 1, stdout);
    }
}

int main(int argc, char **argv) {
    require(argc == 3, "usage: grove SEED SECONDS >OUT.ppm");
    open_context();
    bough_error error;
    plant plants[PLANTS];
    for (uint32_t i = 0; i < PLANTS; i++) {
        require(load_plant(&plants[i], argv[1], i, &error), error.message);
    }
    bough_wind wind;
    bough_weather breeze = {.speed = 9, .direction = {1, 0}, .gustiness = 0.5f};
    require(bough_wind_start(&wind, &breeze, 0, &error), error.message);
    GLuint wind_buffer;
    glGenBuffers(1, &wind_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, wind_buffer); /* the block BoughWind is at binding 0 */

    /* A game does this for each frame. */
    bough_wind_update(&wind, strtod(argv[2], NULL));
    glBufferData(GL_UNIFORM_BUFFER, sizeof wind.block, &wind.block, GL_STREAM_DRAW);
    draw_frame(plants);

    print_picture();
    require(glGetError() == GL_NO_ERROR, "OpenGL reported an error");
    return 0;
}
