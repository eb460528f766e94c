/* Makes a brush from a photograph. */
#include "compiler/painter/brush.h"
#include "compiler/painter/sheet.h"

static bool apply_opacity(bough_image *image, const char *field, const bough_source *source,
                          bough_error *error) {
    bough_image opacity = {0};
    bool done = bough_source_image(source, field, &opacity, error);
    if (done &&
        fabsf((float)opacity.width * (float)image->height / (float)opacity.height / (float)image->width - 1) >
            0.02f) {
        bough_report(error, BOUGH_ERROR_FORMAT, "%s is %u x %u, allowed is the shape of the image, %u x %u",
                     field, opacity.width, opacity.height, image->width, image->height);
        done = bough_source_blame(source, field, error);
    }
    done = done && bough_image_resize(&opacity, image->width, image->height, BOUGH_IMAGE_DATA, error);
    for (size_t i = 0; done && i < (size_t)image->width * image->height * 4; i += 4) {
        image->pixels[i + 3] = (uint8_t)(opacity.pixels[i + 1] * opacity.pixels[i + 3] / 255);
    }
    bough_image_release(&opacity);
    return done;
}

static bool is_cut_out(const bough_image *image, bough_error *error) {
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        if (image->pixels[i * 4 + 3] < 128) {
            return true;
        }
    }
    return BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "nothing in it is transparent; use an image with alpha, or add opacity_image");
}

static bool cut_out(bough_image *image, const bough_brush_params *params, const bough_source *source,
                    bough_error *error) {
    bough_error cause;
    if (is_cut_out(image, &cause) &&
        (params->piece == 0 || bough_sheet_isolate(image, (uint32_t)params->piece, &cause)) &&
        bough_sheet_trim(image, (uint32_t)params->stalk_side, &cause)) {
        return true;
    }
    bough_report(error, cause.status, "%s: %s", params->image, cause.message);
    return bough_source_blame(source, params->image, error);
}

/* The middle of the lowest opaque pixels, as a share of the width. */
static float stalk_place(const bough_image *image) {
    float sum = 0;
    float count = 0;
    for (uint32_t y = image->height - image->height / 100 - 1; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            float opaque = bough_image_at(image, x, y)[3] >= 128 ? 1.0f : 0.0f;
            sum += ((float)x + 0.5f) * opaque;
            count += opaque;
        }
    }
    return sum / count / (float)image->width;
}

/* Takes brightness for height, which raises pale veins. Only what is solid has a say. */
static float rise(const uint8_t *from, const uint8_t *to) {
    return from[3] >= 128 && to[3] >= 128 ? glm_clamp((float)(to[1] - from[1]) / 60, -0.5f, 0.5f) : 0;
}

static void copy_texels(bough_brush *brush, const bough_image *image, float translucency) {
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const uint8_t *pixel = bough_image_at(image, x, y);
            brush->texels[(size_t)(image->height - 1 - y) * image->width + x] = (bough_brush_texel){
                bough_color_load(pixel),
                {rise(pixel, bough_image_at(image, x - (x > 0), y)),
                 rise(bough_image_at(image, x, y - (y > 0)), pixel)},
                translucency,
                pixel[3] >= 128,
            };
        }
    }
}

static bool fill(bough_brush *brush, bough_image *image, const bough_brush_params *params, float density,
                 bough_error *error) {
    float width = params->length * (float)image->width / (float)image->height;
    brush->low[0] = -width * stalk_place(image);
    brush->high[0] = brush->low[0] + width;
    brush->high[1] = params->length;
    if (!bough_brush_begin(brush, params, density, error) ||
        !bough_image_resize(image, brush->columns, brush->rows, BOUGH_IMAGE_CUTOUT, error)) {
        return false;
    }
    copy_texels(brush, image, params->translucency);
    bough_brush_finish(brush);
    return true;
}

bool bough_brush_from_image(bough_brush *brush, const bough_brush_params *params, float density,
                            const bough_source *source, bough_error *error) {
    *brush = (bough_brush){0};
    bough_image image = {0};
    bool done = bough_source_image(source, params->image, &image, error) &&
                (!params->opacity_image[0] || apply_opacity(&image, params->opacity_image, source, error)) &&
                cut_out(&image, params, source, error) && fill(brush, &image, params, density, error);
    bough_image_release(&image);
    return done;
}
