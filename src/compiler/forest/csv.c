/* One row a tree. */
#include "compiler/forest/writers.h"

#include <math.h>
#include <string.h>

/* An apostrophe keeps a spreadsheet from running a name as a formula. */
static void add_name(bough_bytes *file, const char *name) {
    char first = name[strspn(name, " \t\r\n")];
    bool quoted = strpbrk(name, ",;\"\t\r\n") != NULL;
    bough_bytes_print(file, "%s%s", quoted ? "\"" : "", first && strchr("=+-@", first) ? "'" : "");
    for (; *name; name++) {
        bough_bytes_add(file, *name == '"' ? "\"\"" : name, *name == '"' ? 2 : 1);
    }
    bough_bytes_print(file, "%s", quoted ? "\"" : "");
}

/* Five decimals hold a position exactly. */
void bough_write_forest_csv(const bough_planting *planting, const bough_placed *placed, bough_bytes *file) {
    bough_bytes_print(file, "x,z,y,species,variant,rotation,scale\n");
    for (size_t i = 0; i < placed->count; i++) {
        const bough_tree_instance *tree = &placed->instances[i];
        bough_bytes_print(file, "%.5f,%.5f,%.3f,", tree->position[0], tree->position[2], tree->position[1]);
        add_name(file, bough_seed_name(planting->seeds[tree->species]));
        bough_bytes_print(file, ",%u,%.2f,%.4f\n", tree->variant, tree->turn * (180 / M_PI), tree->scale);
    }
}
