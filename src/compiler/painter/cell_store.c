/* A cell's mips. Each texel is given to one matter, and each matter keeps the share of texels that it has in
 * the first mip, so that neither leaves in summer nor twigs in winter thin out with distance. */
#include "compiler/image/mips.h"
#include "compiler/painter/cell.h"

#include <string.h>

#define BINS 1024
#define CUTOFF 128
#define UNCLAIMED (-1.0f)

/* One mip of one cell. */
typedef struct level {
    bough_cell_texel *texels;
    float *claims; /* the matter that a texel passes the cut-off as, or UNCLAIMED */
    uint32_t width;
    uint32_t height;
    bough_image images[3]; /* colour, normal, season */
    uint32_t left;
    uint32_t top;
    float cuts[BOUGH_MATTER_COUNT]; /* the cover that becomes an alpha of one half */
} level;

static float whole_cover(const bough_cell_texel *texel) {
    return texel->cover[0] + texel->cover[1] + texel->cover[2];
}

static bough_matter chief_matter(const bough_cell_texel *texel, const float cuts[BOUGH_MATTER_COUNT]) {
    bough_matter chief = BOUGH_MATTER_LEAF;
    for (bough_matter matter = 0; matter < BOUGH_MATTER_LEAF; matter++) {
        chief = texel->cover[matter] * cuts[chief] > texel->cover[chief] * cuts[matter] ? matter : chief;
    }
    return chief;
}

static void claim_first(level *mip, uint32_t counts[BOUGH_MATTER_COUNT]) {
    for (size_t i = 0; i < (size_t)mip->width * mip->height; i++) {
        mip->claims[i] = UNCLAIMED;
        if (whole_cover(&mip->texels[i]) > 0.5f) {
            bough_matter matter = chief_matter(&mip->texels[i], mip->cuts);
            mip->claims[i] = (float)matter;
            counts[matter]++;
        }
    }
}

static uint32_t bin_of(const level *mip, size_t index, bough_matter matter) {
    float cover = mip->claims[index] == UNCLAIMED ? mip->texels[index].cover[matter] : 0;
    return (uint32_t)(glm_min(cover, 1) * (BINS - 1) + 0.99f);
}

/* Gives `matter` the `wanted` free texels that it covers most, and returns how many it could not find. */
static uint32_t claim(level *mip, bough_matter matter, uint32_t wanted) {
    size_t count = (size_t)mip->width * mip->height;
    uint32_t histogram[BINS] = {0};
    for (size_t i = 0; i < count; i++) {
        histogram[bin_of(mip, i, matter)]++;
    }
    uint32_t last = BINS - 1;
    for (; last > 1 && histogram[last] < wanted; last--) {
        wanted -= histogram[last];
    }
    mip->cuts[matter] = (float)last / (BINS - 1);
    /* Ties are taken at even steps, so that they do not gather at the top of the cell. */
    uint32_t credit = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t bin = bin_of(mip, i, matter);
        credit += bin == last ? wanted : 0;
        bool tie_won = bin == last && credit >= histogram[last];
        credit -= tie_won ? histogram[last] : 0;
        mip->claims[i] = bin > last || tie_won ? (float)matter : mip->claims[i];
    }
    return wanted > histogram[last] ? wanted - histogram[last] : 0;
}

static void claim_all(level *mip, const uint32_t counts[BOUGH_MATTER_COUNT], uint32_t index) {
    for (size_t i = 0; i < (size_t)mip->width * mip->height; i++) {
        mip->claims[i] = UNCLAIMED;
    }
    uint32_t sum = 0;
    uint32_t given = 0;
    for (bough_matter matter = 0; matter < BOUGH_MATTER_COUNT; matter++) {
        sum += counts[matter];
        uint32_t due = (sum + (1U << (2 * index - 1))) >> (2 * index);
        given = due - claim(mip, matter, due - given);
    }
}

static uint8_t *bytes_at(const level *mip, int image, uint32_t x, uint32_t y) {
    return bough_image_at(&mip->images[image], mip->left + x, mip->top + y);
}

static void encode(const bough_cell_texel *texel, bough_matter matter, uint8_t *const bytes[3]) {
    float share = 1 / whole_cover(texel);
    float soft = texel->cover[BOUGH_MATTER_LEAF] + texel->cover[BOUGH_MATTER_FLOWER];
    float soft_share = matter == BOUGH_MATTER_TWIG ? 0 : 1 / soft;
    bough_color_store(bytes[0], glms_vec3_divs(texel->color[matter], texel->cover[matter]));
    bytes[1][0] = bough_signed_byte(texel->normal[0] * share);
    bytes[1][1] = bough_signed_byte(texel->normal[1] * share);
    bytes[1][2] = bough_unit_byte(texel->translucency * soft_share);
    bytes[1][3] = 255;
    bytes[2][0] = bough_unit_byte(texel->random);
    bytes[2][1] = matter == BOUGH_MATTER_LEAF ? 255 : 0;
    bytes[2][2] = matter == BOUGH_MATTER_FLOWER ? 255 : 0;
    bytes[2][3] = bough_unit_byte(texel->distance * soft_share);
}

static void write_covered(const level *mip, uint32_t x, uint32_t y, bool first) {
    size_t index = (size_t)y * mip->width + x;
    const bough_cell_texel *texel = &mip->texels[index];
    bool passes = mip->claims[index] != UNCLAIMED;
    bough_matter matter = passes ? (bough_matter)mip->claims[index] : chief_matter(texel, mip->cuts);
    uint8_t *const bytes[3] = {bytes_at(mip, 0, x, y), bytes_at(mip, 1, x, y), bytes_at(mip, 2, x, y)};
    encode(texel, matter, bytes);
    float scaled = texel->cover[matter] * 0.5f / mip->cuts[matter];
    float alpha = first ? whole_cover(texel) : passes ? glm_max(scaled, whole_cover(texel)) : scaled;
    alpha = passes ? glm_max(alpha, (CUTOFF + 8) / 255.0f) : glm_clamp(alpha, 0.004f, (CUTOFF - 8) / 255.0f);
    bytes[0][3] = bough_unit_byte(alpha);
}

/* Filtering reads empty texels too. They copy their most solid neighbour, or else take the cell's mean. */
static void write_empty(const level *mip, uint32_t x, uint32_t y, uint8_t mean[3][4]) {
    const uint8_t *from[3] = {mean[0], mean[1], mean[2]};
    for (uint32_t near_y = y - (y > 0); near_y <= y + (y + 1 < mip->height); near_y++) {
        for (uint32_t near_x = x - (x > 0); near_x <= x + (x + 1 < mip->width); near_x++) {
            if (bytes_at(mip, 0, near_x, near_y)[3] > from[0][3]) {
                for (int image = 0; image < 3; image++) {
                    from[image] = bytes_at(mip, image, near_x, near_y);
                }
            }
        }
    }
    for (int image = 0; image < 3; image++) {
        memcpy(bytes_at(mip, image, x, y), from[image], 4);
    }
    bytes_at(mip, 0, x, y)[3] = 0;
}

static void write_level(const level *mip, uint8_t mean[3][4], bool first) {
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t y = 0; y < mip->height; y++) {
            for (uint32_t x = 0; x < mip->width; x++) {
                if (pass == 0 && whole_cover(&mip->texels[(size_t)y * mip->width + x]) > 0) {
                    write_covered(mip, x, y, first);
                } else if (pass == 1 && bytes_at(mip, 0, x, y)[3] == 0) {
                    write_empty(mip, x, y, mean);
                }
            }
        }
    }
}

static void accumulate(bough_cell_texel *sum, const bough_cell_texel *texel, float weight) {
    for (int matter = 0; matter < BOUGH_MATTER_COUNT; matter++) {
        sum->cover[matter] += texel->cover[matter] * weight;
        sum->color[matter] = bough_moved(sum->color[matter], texel->color[matter], weight);
    }
    sum->normal[0] += texel->normal[0] * weight;
    sum->normal[1] += texel->normal[1] * weight;
    sum->translucency += texel->translucency * weight;
    sum->distance += texel->distance * weight;
}

/* In place. The random value is picked, since averages would make all leaves turn on the same day. */
static void halve(level *mip) {
    size_t stride = mip->width;
    mip->width /= 2;
    mip->height /= 2;
    for (size_t y = 0; y < mip->height; y++) {
        for (size_t x = 0; x < mip->width; x++) {
            bough_cell_texel sum = {0};
            float most = 0;
            for (size_t i = 0; i < 4; i++) {
                const bough_cell_texel *texel = &mip->texels[(2 * y + i / 2) * stride + 2 * x + i % 2];
                float soft = texel->cover[BOUGH_MATTER_LEAF] + texel->cover[BOUGH_MATTER_FLOWER];
                accumulate(&sum, texel, 0.25f);
                sum.random = soft > most ? texel->random : sum.random;
                most = glm_max(most, soft);
            }
            mip->texels[y * mip->width + x] = sum;
        }
    }
}

static void find_mean(const level *mip, uint8_t mean[3][4]) {
    bough_cell_texel sum = {.cover[BOUGH_MATTER_LEAF] = 1e-6f, .random = 0.5f};
    for (size_t i = 0; i < (size_t)mip->width * mip->height; i++) {
        if (whole_cover(&mip->texels[i]) > 0) {
            accumulate(&sum, &mip->texels[i], 1);
        }
    }
    encode(&sum, chief_matter(&sum, mip->cuts), (uint8_t *const[]){mean[0], mean[1], mean[2]});
    mean[0][3] = 0;
}

void bough_cell_store(bough_cell *cell, const bough_texture textures[BOUGH_TEXTURE_COUNT], uint32_t column,
                      uint32_t row) {
    /* A twig wins a texel with less than half, so that thin ones stay unbroken where they cross leaves. */
    level mip = {cell->texels, cell->scratch, cell->width, cell->height, .cuts = {0.35f, 0.5f, 0.5f}};
    uint32_t counts[BOUGH_MATTER_COUNT] = {0};
    uint8_t mean[3][4];
    find_mean(&mip, mean);
    for (uint32_t index = 0; index < textures[BOUGH_TEXTURE_LEAF_COLOR].mip_count; index++) {
        if (index == 0) {
            claim_first(&mip, counts);
        } else {
            halve(&mip);
            claim_all(&mip, counts, index);
        }
        for (int image = 0; image < 3; image++) {
            mip.images[image] = bough_mips_level(&textures[BOUGH_TEXTURE_LEAF_COLOR + image], index);
        }
        mip.left = column * mip.width;
        mip.top = row * mip.height;
        write_level(&mip, mean, index == 0);
    }
}
