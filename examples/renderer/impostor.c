#include "renderer/impostor.h"

#include "renderer/fail.h"
#include "renderer/material.h"

#include <math.h>

/* The attributes of impostor.vert that hold a fit. */
enum {
    STRETCH_ATTRIBUTE,
    LEAN_ATTRIBUTE
};

bool bough_gpu_impostor_create(bough_gpu_impostor *gpu, const bough_impostor *impostor, bough_error *error) {
    *gpu = (bough_gpu_impostor){.info = impostor->info};
    glGenVertexArrays(1, &gpu->vertex_array);
    glGenTextures(BOUGH_IMPOSTOR_TEXTURE_COUNT, gpu->textures);
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        glBindTexture(GL_TEXTURE_2D, gpu->textures[role]);
        if (!bough_gpu_texture_upload(&impostor->textures[role], false, error)) {
            return false;
        }
    }
    return bough_render_check("load the impostor", error);
}

void bough_gpu_impostor_destroy(bough_gpu_impostor *gpu) {
    glDeleteVertexArrays(1, &gpu->vertex_array);
    glDeleteTextures(BOUGH_IMPOSTOR_TEXTURE_COUNT, gpu->textures);
    *gpu = (bough_gpu_impostor){0};
}

bough_bounds bough_gpu_impostor_bounds(const bough_gpu_impostor *gpu, const bough_impostor_fit *fit) {
    bough_bounds turned = gpu->info.bounds;
    for (uint32_t turn = 0; turn < fit->quarter_turns; turn++) {
        turned = (bough_bounds){{turned.min[2], turned.min[1], -turned.max[0]},
                                {turned.max[2], turned.max[1], -turned.min[0]}};
    }
    const bough_bounds *own = &turned;
    const float lean[3] = {fit->lean[0], 0, fit->lean[1]};
    bough_bounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        float low = lean[axis] * own->min[1];
        float high = lean[axis] * own->max[1];
        bounds.min[axis] = own->min[axis] * fit->scale[axis] + fminf(low, high);
        bounds.max[axis] = own->max[axis] * fit->scale[axis] + fmaxf(low, high);
    }
    return bounds;
}

static void bind(const bough_gpu_impostor *gpu, GLuint program) {
    static const char *const samplers[BOUGH_IMPOSTOR_TEXTURE_COUNT] = {
        "u_impostor_color", "u_impostor_normal", "u_impostor_season", "u_impostor_shadow"};
    for (int role = 0; role < BOUGH_IMPOSTOR_TEXTURE_COUNT; role++) {
        glActiveTexture(GL_TEXTURE0 + role);
        glBindTexture(GL_TEXTURE_2D, gpu->textures[role]);
        glUniform1i(glGetUniformLocation(program, samplers[role]), role);
    }
    glUniform1f(glGetUniformLocation(program, "u_impostor_grid"), (float)gpu->info.grid);
    glUniform3fv(glGetUniformLocation(program, "u_impostor_centre"), 1, gpu->info.centre);
    glUniform3fv(glGetUniformLocation(program, "u_impostor_radii"), 1, gpu->info.radii);
    glUniform3fv(glGetUniformLocation(program, "u_impostor_crown"), 1, gpu->info.shape.middle);
    glUniform1f(glGetUniformLocation(program, "u_impostor_translucency"), gpu->info.translucency);
    glUniform1f(glGetUniformLocation(program, "u_impostor_blossom"), gpu->info.blossom);
    glUniform1f(glGetUniformLocation(program, "u_impostor_flatness"), gpu->info.flatness);
    glUniform1f(glGetUniformLocation(program, "u_impostor_in_line"), gpu->info.in_line);
}

void bough_gpu_impostor_draw(const bough_gpu_impostor *gpu, const bough_impostor_fit *fit,
                             bough_gpu_copies copies, GLuint program) {
    bind(gpu, program);
    glBindVertexArray(gpu->vertex_array);
    glVertexAttrib3fv(STRETCH_ATTRIBUTE, fit->scale);
    glVertexAttrib3f(LEAN_ATTRIBUTE, fit->lean[0], fit->lean[1], (float)fit->quarter_turns);
    bough_gpu_copies_bind(copies);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, copies.count ? (GLsizei)copies.count : 1);
}
