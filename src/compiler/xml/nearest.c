#include "compiler/xml/nearest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define LONGEST 48

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters to insert, delete, change or swap with their neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                best = least(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

/* A word cut short or padded out, as "stiffness" is for "wood_stiffness". */
static bool shares_an_end(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t length = least(a_length, b_length);
    return length >= 3 && (strncasecmp(a, b, length) == 0 ||
                           strncasecmp(a + a_length - length, b + b_length - length, length) == 0);
}

void bough_nearest_offer(bough_nearest *nearest, const char *name, size_t length) {
    size_t word_length = least(strlen(nearest->word), LONGEST);
    size_t name_length = least(length, LONGEST);
    size_t distance = edit_distance(nearest->word, word_length, name, name_length);
    bool near =
        distance <= 1 + word_length / 4 || shares_an_end(nearest->word, word_length, name, name_length);
    if (near && (!nearest->name || distance < nearest->distance)) {
        *nearest = (bough_nearest){nearest->word, name, (int)length, distance};
    }
}
