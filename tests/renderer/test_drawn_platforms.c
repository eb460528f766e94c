/* Every platform's files draw the same tree, in the same frame. */
#include "compiler/image/image.h"
#include "runtime/base/memory.h"
#include "support/mesh_files.h"
#include "support/programs.h"
#include "support/test.h"

#include <stdlib.h>

static const char sapling[] =
    "<tree><trunk length='2'/><level count='9'><leaves count='6'/></level><bark resolution='16'/>"
    "<spray resolution='64' sprites='1' frames='1'/><impostor count='0'/></tree>";

static bough_image picture_of(const char *path) {
    run_program(0, "bough", "render", path, "-o", "a.png", "--size", "96x96", "--transparent", "--variant",
                "4");
    bough_image image;
    assert_true(bough_image_read(&image, "a.png", NULL));
    return image;
}

/* Pixel by pixel, as a share of all that `wanted` holds in those channels. */
static double difference(const bough_image *image, const bough_image *wanted, size_t first, size_t end) {
    double gap = 0;
    double whole = 0;
    for (size_t i = 0; i < (size_t)wanted->width * wanted->height * 4; i += 4) {
        for (size_t c = i + first; c < i + end; c++) {
            int weight = c % 4 == 3 ? 1 : wanted->pixels[i + 3];
            gap += abs(image->pixels[c] - wanted->pixels[c]) * weight;
            whole += wanted->pixels[c] * weight;
        }
    }
    return gap / whole;
}

static void a_mesh_looks_like_its_species(void **state) {
    (void)state;
    static const char *const platforms[] = {STUDIO_PLATFORM, "astc.xml", "basic.xml"};
    save_text("a.xml", sapling);
    save_text("astc.xml", "<platform name='a' textures='astc' vertex='compact'/>");
    save_text("basic.xml", "<platform name='b' vertex='basic' textures='rgba'/>");
    bough_image wanted = picture_of("a.xml");
    for (size_t i = 0; i < BOUGH_COUNT_OF(platforms); i++) {
        run_program(0, "seed-compiler", "a.xml", "-o", "a.mesh", "--variant", "4", "--platform",
                    platforms[i]);
        bough_image image = picture_of("a.mesh");
        bool has_shading = i + 1 < BOUGH_COUNT_OF(platforms);
        assert_float_equal(difference(&image, &wanted, 3, 4), 0, has_shading ? 0.08 : 0.2);
        assert_true(!has_shading || difference(&image, &wanted, 0, 3) < 0.1);
        bough_image_release(&image);
    }
    bough_image_release(&wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_mesh_looks_like_its_species)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
