#include "renderer/host.h"

#include "renderer/fail.h"

bool bough_gpu_host_create(bough_gpu_host *host, const bough_triangle_list *triangles, bough_error *error) {
    size_t stride = triangles->stride ? triangles->stride : sizeof(float[3]);
    *host = (bough_gpu_host){.index_count = (GLsizei)triangles->triangle_count * 3, .scale = 1};
    glGenVertexArrays(1, &host->vertex_array);
    glGenBuffers(2, host->buffers);
    glBindVertexArray(host->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, host->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(triangles->vertex_count * stride), triangles->positions,
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, (GLsizei)stride, NULL);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, host->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(host->index_count * sizeof(uint32_t)),
                 triangles->indices, GL_STATIC_DRAW);
    return bough_render_check("hold the host mesh", error);
}

void bough_gpu_host_destroy(bough_gpu_host *host) {
    glDeleteVertexArrays(1, &host->vertex_array);
    glDeleteBuffers(2, host->buffers);
    *host = (bough_gpu_host){0};
}

void bough_gpu_host_draw(const bough_gpu_host *host, GLuint program) {
    if (host) {
        glUseProgram(program);
        glUniform3fv(glGetUniformLocation(program, "u_host_position"), 1, host->position);
        glBindVertexArray(host->vertex_array);
        glDrawElements(GL_TRIANGLES, host->index_count, GL_UNSIGNED_INT, NULL);
    }
}
