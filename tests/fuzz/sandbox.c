#include "fuzz/sandbox.h"

#include "fuzz/samples.h"
#include "support/test.h"
#include "support/textures.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char root[PATH_MAX];
static bool is_shut;

static bool is_inside(const char *path) {
    char real[PATH_MAX];
    size_t length = strlen(root);
    return realpath(path, real) && strncmp(real, root, length) == 0 && real[length] == '/';
}

/* The linker's --wrap=fopen sends the libraries' calls here. */
FILE *real_fopen(const char *path, const char *mode) __asm__("__real_fopen");
FILE *guarded_fopen(const char *path, const char *mode) __asm__("__wrap_fopen");

FILE *guarded_fopen(const char *path, const char *mode) {
    if (is_shut && mode[0] == 'r' && !is_inside(path)) {
        errno = EACCES;
        return NULL;
    }
    return real_fopen(path, mode);
}

void shut_sandbox(bool shut) {
    is_shut = shut;
}

const char *in_sandbox(const char *name) {
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    return path;
}

static const char *subfolder(const char *name) {
    assert_true(mkdir(in_sandbox(name), 0777) == 0 || errno == EEXIST);
    return in_sandbox(name);
}

/* Two green blobs on a clear ground. */
static void save_image(const char *name) {
    uint8_t pixels[16][24][4];
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 24; x++) {
            bool leaf = abs(x % 12 - 6) * 3 + abs(y - 8) * 2 < 14;
            memcpy(pixels[y][x], (uint8_t[]){40 + 3 * x, 90 + 5 * y, 30, leaf ? 255 : 0}, 4);
        }
    }
    save_png(in_sandbox(name), &(bough_image){pixels[0][0], 24, 16});
}

void furnish_sandbox(const char *folder) {
    static const char platform[] = "<platform name='small' textures='rgba' atlas_size='64' bark_size='16' "
                                   "impostor_size='128' flipbook='false'/>";
    assert_non_null(realpath(folder, root));
    for_each_shrunk(DATA "barks/*.xml", subfolder("barks"), save_document);
    for_each_shrunk(DATA "sprays/*.xml", subfolder("sprays"), save_document);
    save_document(subfolder("species"), "oak.xml", TINY_SPECIES);
    save_document(subfolder("species"), "small.xml", platform);
    copy_file(subfolder("species"), FIXTURES "version-1.seed");
    save_image("species/leaves.png");
}
