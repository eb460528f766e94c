#include "renderer/depth_map.h"

#include <cglm/cglm.h>

bough_depth_map bough_depth_map_create(int size) {
    bough_depth_map map = {.size = size};
    glGenTextures(1, &map.texture);
    glBindTexture(GL_TEXTURE_2D, map.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &map.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map.texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return map;
}

void bough_depth_map_destroy(bough_depth_map *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
    *map = (bough_depth_map){0};
}

bough_depth_view bough_depth_map_view(const bough_depth_map *map, vec3 direction, vec3 box[2]) {
    mat4 view;
    mat4 projection;
    vec3 seen[2];
    glm_look(GLM_VEC3_ZERO, direction, fabsf(direction[1]) > 0.99f ? GLM_ZUP : GLM_YUP, view);
    glm_aabb_transform(box, view, seen);
    glm_ortho_aabb(seen, projection);
    bough_depth_view result;
    result.texel = fmaxf(seen[1][0] - seen[0][0], seen[1][1] - seen[0][1]) / (float)map->size;
    glm_mat4_mul(projection, view, result.view_projection);
    glm_translate_make(result.lookup, (vec3){0.5f, 0.5f, 0.5f});
    glm_scale_uni(result.lookup, 0.5f);
    glm_mat4_mul(result.lookup, result.view_projection, result.lookup);
    return result;
}

void bough_depth_map_begin(const bough_depth_map *map) {
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, map->size, map->size);
    glDisable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    /* The outermost texels stay empty, so that all beyond the map is lit. */
    glScissor(1, 1, map->size - 2, map->size - 2);
    glEnable(GL_SCISSOR_TEST);
}
