#include "runtime/seed/seed.h"

#include "runtime/base/error.h"
#include "runtime/seed/format.h"

struct bough_seed {
    bough_allocator allocator;
    void *owned_bytes;
    const char *platform;
    bool has_params;
    bough_species species;
    bough_layout layout;
    bough_atlas atlas;
    bough_mean_colors means;
    bough_texture textures[BOUGH_TEXTURE_COUNT];
    bough_lods lods;
};

const bough_file_kind bough_seed_kind = {"seed", BOUGH_TAG('S', 'E', 'E', 'D'), 1};

static bool read_chunk(bough_seed *seed, const bough_file_chunk *chunk, bough_error *error) {
    if (chunk->tag == BOUGH_CHUNK_PARAMS) {
        seed->has_params = true;
        return bough_read_params(chunk->data, &bough_species_section, &seed->species, &seed->allocator,
                                 error);
    }
    if (chunk->tag == BOUGH_CHUNK_LAYOUT) {
        return bough_read_layout(chunk->data, &seed->layout, error);
    }
    if (chunk->tag == BOUGH_CHUNK_MEANS) {
        return bough_read_means(chunk->data, &seed->means, error);
    }
    if (chunk->tag == BOUGH_CHUNK_ATLAS) {
        return bough_read_atlas(chunk->data, &seed->atlas, error);
    }
    if (chunk->tag == BOUGH_CHUNK_TEXTURE && chunk->index < BOUGH_TEXTURE_COUNT) {
        return bough_read_texture(chunk->data, &seed->textures[chunk->index], error);
    }
    if (bough_is_lod_chunk(chunk)) {
        return bough_lods_read(&seed->lods, chunk, error);
    }
    return BOUGH_FAIL(error, BOUGH_ERROR_VERSION, "the seed has an unknown part" BOUGH_NEWER_ADVICE);
}

static bool read_chunks(bough_seed *seed, bough_container *container, bough_error *error) {
    bough_file_chunk chunk;
    while (bough_container_next(container, &chunk)) {
        if (!read_chunk(seed, &chunk, error)) {
            return false;
        }
    }
    seed->species.mesh.sprites = (int32_t)seed->atlas.sprites;
    if (!seed->has_params || !bough_cursor_done(&container->chunks)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the seed is damaged: a part is missing");
    }
    return bough_lods_finish(&seed->lods, &seed->species.mesh, error);
}

bough_seed *bough_seed_read(bough_container container, const bough_allocator *allocator, bough_error *error) {
    bough_seed *seed = bough_allocate(allocator, 1, sizeof *seed, error);
    if (!seed) {
        return NULL;
    }
    memset(seed, 0, sizeof *seed);
    if (allocator) {
        seed->allocator = *allocator;
    }
    seed->platform = container.platform;
    seed->layout = bough_compact_layout();
    seed->atlas = (bough_atlas){.sprites = 1, .frames = 1, .columns = 1, .rows = 1};
    bough_section_init(&bough_species_section, &seed->species);
    if (!read_chunks(seed, &container, error)) {
        bough_seed_close(seed);
        return NULL;
    }
    return seed;
}

bough_seed *bough_seed_open_for(const void *bytes, size_t size, const char *platform,
                                const bough_allocator *allocator, bough_error *error) {
    bough_container container;
    bool ok = bough_container_open(&container, &bough_seed_kind, bytes, bytes ? size : 0, error) &&
              bough_container_is_for(&container, platform, error);
    return ok ? bough_seed_read(container, allocator, error) : NULL;
}

bough_seed *bough_seed_open(const void *bytes, size_t size, const bough_allocator *allocator,
                            bough_error *error) {
    return bough_seed_open_for(bytes, size, NULL, allocator, error);
}

bough_seed *bough_seed_load_for(const char *path, const char *platform, const bough_allocator *allocator,
                                bough_error *error) {
    bough_error cause;
    size_t size = 0;
    void *bytes = bough_container_read_file(path, &bough_seed_kind, allocator, &size, &cause);
    bough_seed *seed = bytes ? bough_seed_open_for(bytes, size, platform, allocator, &cause) : NULL;
    if (!seed) {
        bough_release(allocator, bytes);
        bough_report(error, cause.status, "%s: %s", path, cause.message);
        return NULL;
    }
    seed->owned_bytes = bytes;
    return seed;
}

bough_seed *bough_seed_load(const char *path, const bough_allocator *allocator, bough_error *error) {
    return bough_seed_load_for(path, NULL, allocator, error);
}

void bough_seed_close(bough_seed *seed) {
    if (seed) {
        bough_allocator allocator = seed->allocator;
        bough_section_release(&bough_species_section, &seed->species, &allocator);
        bough_release(&allocator, seed->owned_bytes);
        bough_release(&allocator, seed);
    }
}

const bough_species *bough_seed_species(const bough_seed *seed) {
    return &seed->species;
}

const bough_lods *bough_seed_lods(const bough_seed *seed) {
    return &seed->lods;
}

const char *bough_seed_name(const bough_seed *seed) {
    return seed->species.name;
}

const char *bough_seed_platform(const bough_seed *seed) {
    return seed->platform;
}

bough_layout bough_seed_layout(const bough_seed *seed) {
    return seed->layout;
}

bough_wood bough_seed_wood(const bough_seed *seed) {
    return seed->species.wood;
}

bough_mesh_def bough_seed_mesh_def(const bough_seed *seed) {
    return seed->species.mesh;
}

const bough_texture *bough_seed_texture(const bough_seed *seed, bough_texture_role role) {
    bool present = (unsigned)role < BOUGH_TEXTURE_COUNT && seed->textures[role].mip_count > 0;
    return present ? &seed->textures[role] : NULL;
}

bough_mean_colors bough_seed_mean_colors(const bough_seed *seed) {
    return seed->means;
}

bough_atlas bough_seed_atlas(const bough_seed *seed) {
    return seed->atlas;
}
