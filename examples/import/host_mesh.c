#include "import/host_mesh.h"

#include "compiler/io/file.h"
#include "runtime/base/error.h"
#include "runtime/base/memory.h"
#include "runtime/base/vector.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define SMALLEST_FBX 0.5f

/* assimp says the same of a missing file as of a forbidden one, or a folder. */
static bool check_file(const char *path, bough_error *error) {
    FILE *file = fopen(path, "rb");
    bool readable = file && (fgetc(file) != EOF || !ferror(file));
    int cause = errno;
    if (file) {
        fclose(file);
    }
    if (!readable) {
        return BOUGH_FAIL(error, BOUGH_ERROR_IO, "%s: cannot read it: %s", path, strerror(cause));
    }
    return bough_has_extension(path, ".obj") || bough_has_extension(path, ".gltf") ||
           bough_has_extension(path, ".glb") || bough_has_extension(path, ".fbx") ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "%s: not a kind of mesh that is read; allowed is .obj, .gltf, .glb or .fbx", path);
}

static vec3s *positions_of(const bough_host_mesh *mesh) {
    return (vec3s *)mesh->triangles.positions;
}

static bool begin_mesh(bough_host_mesh *mesh, size_t vertices, size_t faces, bough_error *error) {
    mesh->triangles =
        (bough_triangle_list){.positions = bough_allocate(NULL, vertices, sizeof(vec3s), error),
                              .indices = bough_allocate(NULL, faces, sizeof(uint32_t[3]), error)};
    return mesh->triangles.positions && mesh->triangles.indices;
}

/* The corners count from the first vertex that `vertex_count` does not yet include. */
static void add_triangle(bough_host_mesh *mesh, const unsigned corners[3]) {
    bough_triangle_list *list = &mesh->triangles;
    uint32_t *indices = (uint32_t *)list->indices + (size_t)list->triangle_count++ * 3;
    for (int c = 0; c < 3; c++) {
        indices[c] = list->vertex_count + corners[c];
    }
    const vec3s *positions = positions_of(mesh);
    vec3s first = glms_vec3_sub(positions[indices[1]], positions[indices[0]]);
    vec3s second = glms_vec3_sub(positions[indices[2]], positions[indices[0]]);
    mesh->area += glms_vec3_norm(glms_vec3_cross(first, second)) / 2;
}

static bool finish_mesh(bough_host_mesh *mesh, bough_error *error) {
    mesh->bvh = bough_bvh_create(&mesh->triangles, NULL, error);
    if (!mesh->bvh) {
        return false;
    }
    mesh->bounds = bough_bvh_bounds(mesh->bvh);
    return bough_host_mesh_size(mesh) > 0 ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "it has no triangles with any area");
}

/* Points and lines are left out. */
static void append_part(bough_host_mesh *mesh, const struct aiMesh *part) {
    for (unsigned i = 0; i < part->mNumVertices; i++) {
        positions_of(mesh)[mesh->triangles.vertex_count + i] =
            v3(part->mVertices[i].x, part->mVertices[i].y, part->mVertices[i].z);
    }
    for (const struct aiFace *face = part->mFaces; face < part->mFaces + part->mNumFaces; face++) {
        if (face->mNumIndices == 3) {
            add_triangle(mesh, face->mIndices);
        }
    }
    mesh->triangles.vertex_count += part->mNumVertices;
}

static bool take_scene(bough_host_mesh *mesh, const struct aiScene *scene, bough_error *error) {
    size_t vertices = 0;
    size_t faces = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        vertices += scene->mMeshes[i]->mNumVertices;
        faces += scene->mMeshes[i]->mNumFaces;
    }
    if (faces > BOUGH_MAX_SURFACE_TRIANGLES || vertices > UINT32_MAX) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "it has %zu faces, and the limit is %d", faces,
                          BOUGH_MAX_SURFACE_TRIANGLES);
    }
    if (!begin_mesh(mesh, vertices, faces, error)) {
        return false;
    }
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        append_part(mesh, scene->mMeshes[i]);
    }
    return finish_mesh(mesh, error);
}

static bool import(bough_host_mesh *mesh, const char *path, unsigned steps, bough_error *error) {
    const struct aiScene *scene =
        aiImportFile(path, steps | aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                               aiProcess_PreTransformVertices);
    if (!scene) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "%s: cannot read it as a mesh: %s", path,
                          aiGetErrorString());
    }
    bough_error cause;
    bool taken = take_scene(mesh, scene, &cause);
    aiReleaseImport(scene);
    return taken || BOUGH_FAIL(error, cause.status, "%s: %s", path, cause.message);
}

bool bough_host_mesh_load(bough_host_mesh *mesh, const char *path, bough_error *error) {
    *mesh = (bough_host_mesh){0};
    bool has_unit = bough_has_extension(path, ".fbx");
    if (!check_file(path, error) || !import(mesh, path, has_unit ? aiProcess_GlobalScale : 0, error)) {
        return false;
    }
    if (has_unit && bough_host_mesh_size(mesh) < SMALLEST_FBX) {
        bough_host_mesh_release(mesh);
        return import(mesh, path, 0, error);
    }
    return true;
}

static void append_box(bough_host_mesh *mesh, const bough_bounds *box) {
    static const unsigned faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (unsigned i = 0; i < 8; i++) {
        positions_of(mesh)[mesh->triangles.vertex_count + i] =
            v3((i & 1 ? box->max : box->min)[0], (i & 2 ? box->max : box->min)[1],
               (i & 4 ? box->max : box->min)[2]);
    }
    for (int i = 0; i < 6; i++) {
        add_triangle(mesh, faces[i]);
        add_triangle(mesh, (const unsigned[]){faces[i][0], faces[i][2], faces[i][3]});
    }
    mesh->triangles.vertex_count += 8;
}

bool bough_host_mesh_of_boxes(bough_host_mesh *mesh, const bough_bounds *boxes, uint32_t count,
                              bough_error *error) {
    *mesh = (bough_host_mesh){0};
    if (!begin_mesh(mesh, (size_t)count * 8, (size_t)count * 12, error)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        append_box(mesh, &boxes[i]);
    }
    return finish_mesh(mesh, error);
}

void bough_host_mesh_release(bough_host_mesh *mesh) {
    free((void *)mesh->triangles.positions);
    free((void *)mesh->triangles.indices);
    bough_bvh_destroy(mesh->bvh);
    *mesh = (bough_host_mesh){0};
}

float bough_host_mesh_size(const bough_host_mesh *mesh) {
    return glms_vec3_max(glms_vec3_sub(v3_load(mesh->bounds.max), v3_load(mesh->bounds.min)));
}
