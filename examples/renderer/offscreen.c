#include "renderer/offscreen.h"

#include "renderer/fail.h"
#include "renderer/program.h"

#define SAMPLES 4 /* the most that OpenGL 3.3 promises */

static GLuint new_framebuffer(void) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static GLuint attach_storage(GLenum attachment, GLenum format, int samples, int width, int height) {
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static GLuint attach_texture(int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return texture;
}

bool bough_offscreen_create(bough_offscreen *offscreen, int width, int height, int supersample,
                            bough_error *error) {
    int wide = width * supersample;
    int tall = height * supersample;
    *offscreen = (bough_offscreen){.target = {new_framebuffer(), wide, tall}, .supersample = supersample};
    offscreen->renderbuffers[0] = attach_storage(GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, SAMPLES, wide, tall);
    offscreen->renderbuffers[1] =
        attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, SAMPLES, wide, tall);
    offscreen->resolved = new_framebuffer();
    offscreen->resolved_texture = attach_texture(wide, tall);
    offscreen->finished = new_framebuffer();
    offscreen->renderbuffers[2] = attach_storage(GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, 0, width, height);
    glGenVertexArrays(1, &offscreen->no_vertices);
    offscreen->program = bough_program_create(BOUGH_GLSL_330, bough_screen_vert, bough_finish_frag, error);
    return offscreen->program && bough_render_check("make a picture of that size", error);
}

void bough_offscreen_destroy(bough_offscreen *offscreen) {
    glDeleteFramebuffers(3,
                         (GLuint[]){offscreen->target.framebuffer, offscreen->resolved, offscreen->finished});
    glDeleteRenderbuffers(3, offscreen->renderbuffers);
    glDeleteTextures(1, &offscreen->resolved_texture);
    glDeleteProgram(offscreen->program);
    glDeleteVertexArrays(1, &offscreen->no_vertices);
    *offscreen = (bough_offscreen){0};
}

void bough_offscreen_resolve(const bough_offscreen *offscreen) {
    bough_target drawn = offscreen->target;
    glEnable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, offscreen->resolved);
    glBlitFramebuffer(0, 0, drawn.width, drawn.height, 0, 0, drawn.width, drawn.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

bool bough_offscreen_read(const bough_offscreen *offscreen, uint8_t *pixels, bough_error *error) {
    bough_offscreen_resolve(offscreen);
    bough_target drawn = offscreen->target;
    int width = drawn.width / offscreen->supersample;
    int height = drawn.height / offscreen->supersample;
    glBindFramebuffer(GL_FRAMEBUFFER, offscreen->finished);
    glViewport(0, 0, width, height);
    glUseProgram(offscreen->program);
    glUniform1i(glGetUniformLocation(offscreen->program, "u_supersample"), offscreen->supersample);
    glActiveTexture(GL_TEXTURE0 + BOUGH_UNIT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, offscreen->resolved_texture);
    glBindVertexArray(offscreen->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return bough_render_check("draw the picture", error);
}
