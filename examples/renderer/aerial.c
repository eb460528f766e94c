#include "renderer/aerial.h"

#include "renderer/fail.h"
#include "renderer/program.h"

bool bough_gpu_aerial_create(bough_gpu_aerial *aerial, const uint8_t *rgba, uint32_t width, uint32_t height,
                             bough_error *error) {
    *aerial = (bough_gpu_aerial){.metres = {(float)width, (float)height}};
    glGenTextures(1, &aerial->texture);
    glBindTexture(GL_TEXTURE_2D, aerial->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, (GLsizei)width, (GLsizei)height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return bough_render_check("hold the aerial picture", error);
}

void bough_gpu_aerial_destroy(bough_gpu_aerial *aerial) {
    glDeleteTextures(1, &aerial->texture);
    *aerial = (bough_gpu_aerial){0};
}

void bough_gpu_aerial_bind(const bough_gpu_aerial *aerial, GLuint program) {
    glUseProgram(program);
    glActiveTexture(GL_TEXTURE0 + BOUGH_UNIT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, aerial->texture);
    glUniform2fv(glGetUniformLocation(program, "u_picture_metres"), 1, aerial->metres);
}
