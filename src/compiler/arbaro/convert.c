/* Everything in the <tree> but its levels. */
#include "compiler/arbaro/levels.h"

#include "runtime/params/species.h"

#include <bough/tree.h>

#include <libxml/entities.h>

#include <math.h>
#include <string.h>

/* The model's trees have a card for every leaf, so shares of LOD 0 would be far too many. Each budget takes
 * over at about the size at which a shipped species has as many triangles. */
static const struct {
    double triangles;
    int pixels;
} budgets[] = {{60000, 1024}, {20000, 640}, {6000, 384}, {2000, 224}, {500, 112}};

static void write_name(const arbaro_species *species, bough_bytes *xml) {
    xmlChar *name = xmlEncodeSpecialChars(NULL, (const xmlChar *)species->name);
    bough_bytes_print(xml, " name=\"%s\"", name ? (const char *)name : "");
    xml->failed |= !name;
    xmlFree(name);
}

static bool has_shape(const arbaro_species *species, const char *start) {
    return strncmp(species->leaf_shape, start, strlen(start)) == 0;
}

static bool has_leaves(const arbaro_species *species) {
    return species->leaves.number != 0 && species->levels.number > 1;
}

/* One leaf that fills its card. */
static void write_spray(arbaro_species *species, bough_bytes *xml) {
    double aspect = bough_arbaro_card_aspect(species);
    double length = fmin(fmax(bough_arbaro_leaf_length(species), 0.01), 20);
    double width = fmin(fmax(species->leaf_scale_x.number, 0.01), aspect);
    bool palm = has_shape(species, "palm");
    bough_bytes_print(xml, "  <spray length=\"%.4g\" aspect=\"%.4g\" resolution=\"%d\" frames=\"1\">\n",
                      length, aspect, aspect < 0.15 ? 512 : 128);
    bough_bytes_print(xml,
                      "    <leaf outline=\"%s\" length=\"%.4g\" width=\"%.4g\" widest=\"0.45\" point=\"0.6\" "
                      "stalk=\"0\"%s/>\n",
                      palm ? "lanceolate" : "ovate", 0.96 * length, width,
                      aspect < 0.3 ? " veins=\"0\"" : "");
    bough_bytes_print(xml, "    <place curl=\"0\"/>\n  </spray>\n");
    if (!palm && !has_shape(species, "disc") && strcmp(species->leaf_shape, "0") != 0) {
        bough_arbaro_note(species, species->leaf_shape_line, "LeafShape \"%s\" becomes an oval leaf",
                          species->leaf_shape);
    }
    if (species->leaf_scale_x.number > aspect) {
        bough_arbaro_note(species, species->leaf_scale_x.line, "LeafScaleX is held to %g", aspect);
    }
}

/* The model's flare fades within an eighth of the trunk. Smooth gives more sides. */
static void write_mesh(const arbaro_tag *tree) {
    const arbaro_species *species = tree->species;
    double trunk = species->scale.number * species->level[0].length.number;
    double girth = 2 * M_PI * trunk * species->ratio.number * species->trunk_scale.number;
    arbaro_tag mesh = bough_tag_open(tree, "mesh");
    double sides = fmax(12 + 12 * species->smooth.number, 2 * fmin(species->lobes.number, 12) + 1);
    bough_tag_number(&mesh, "edge_length", fmin(fmax(girth / sides, 0.01), 10), NULL);
    bough_tag_number(&mesh, "bark_tile", fmin(fmax(girth, 0.05), 0.7), NULL);
    bough_tag_number(&mesh, "lobes", species->lobes.number, &species->lobes);
    bough_tag_number(&mesh, "lobe_depth", species->lobe_depth.number, &species->lobe_depth);
    bough_tag_number(&mesh, "root_flare", species->flare.number, &species->flare);
    bough_tag_number(&mesh, "root_flare_height", fmin(fmax(trunk / 10, 0.01), 50), NULL);
    bough_tag_number(&mesh, "leaf_layout",
                     has_shape(species, "sphere") ? BOUGH_LEAF_CROSSED : BOUGH_LEAF_QUAD, NULL);
    bough_tag_end(&mesh, "/>");
}

static void write_envelope(const arbaro_tag *tree) {
    arbaro_species *species = tree->species;
    double scale = species->scale.number;
    double profile[ARBARO_SAMPLES];
    for (int i = 0; i < ARBARO_SAMPLES; i++) {
        profile[i] = bough_arbaro_shape(species, ARBARO_ENVELOPE_SHAPE, 1 - (double)i / BOUGH_CURVE_STEPS);
    }
    double top = fmin(fmax(scale, 0.01), 300);
    arbaro_tag envelope = bough_tag_open(tree, "envelope");
    bough_tag_number(&envelope, "bottom", top * fmin(species->base_size.number, 0.98 - 0.002 / top), NULL);
    bough_tag_number(&envelope, "top", scale, &species->scale);
    bough_tag_number(&envelope, "width", 2 * scale * species->prune_width.number, &species->prune_width);
    bough_tag_curve(&envelope, "profile", profile, &species->prune_width_peak);
    bough_tag_number(&envelope, "roughness", 0, NULL);
    bough_tag_end(&envelope, "/>");
}

/* A small plant keeps the usual ladder. */
static void write_ladder(const arbaro_tag *tree, arbaro_size size) {
    double triangles = 6 * size.segments - 3 * size.stems + 2 * size.leaves;
    if (triangles < budgets[1].triangles) {
        return;
    }
    bough_bytes_print(tree->xml, "  <lod/>\n");
    for (size_t i = 0; i < BOUGH_COUNT_OF(budgets); i++) {
        if (budgets[i].triangles < triangles / 2) {
            bough_bytes_print(tree->xml, "  <lod triangles=\"%.0f\" pixels=\"%d\"/>\n", budgets[i].triangles,
                              budgets[i].pixels);
        }
    }
}

static void note_losses(arbaro_species *species, arbaro_size size) {
    double parts = 2 * size.stems + size.segments + size.leaves;
    if (parts > bough_default_tree_def().max_parts) {
        bough_arbaro_note(species, 0,
                          "the tree has about %.2g stems, nodes and leaves, so it needs a higher --max-parts",
                          parts);
    }
    if (species->prune_ratio.number > 0 && species->prune_ratio.number < 1) {
        bough_arbaro_note(
            species, species->prune_ratio.line,
            "PruneRatio is taken as 1: Arbaro also prunes fully, but sizes the children by this share");
    }
    if (species->trunk_scale_v.number != 0) {
        bough_arbaro_note(species, species->trunk_scale_v.line,
                          "0ScaleV is left out: a trunk's girth varies only with its length");
    }
    if (species->leaves.number != 0 && !has_leaves(species)) {
        bough_arbaro_note(species, species->leaves.line,
                          "Leaves is left out: as in Arbaro, a tree of one level has none");
    }
}

void bough_arbaro_convert(arbaro_species *species, bough_bytes *xml) {
    bough_bytes_print(
        xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Imported from an Arbaro species. -->\n");
    species->trunk = bough_arbaro_census(species, 0, species->level[0].branches.number);
    arbaro_tag tree = {species, xml, &bough_species_section, xml->size, 0};
    bough_bytes_print(xml, "<tree");
    write_name(species, xml);
    bough_tag_number(&tree, "scale_variation", fabs(species->scale_v.number) / species->scale.number,
                     &species->scale_v);
    bough_tag_end(&tree, ">");
    if (has_leaves(species)) {
        write_spray(species, xml);
    }
    write_mesh(&tree);
    if (species->prune_ratio.number > 0) {
        write_envelope(&tree);
    }
    arbaro_size size = bough_arbaro_write_levels(&tree);
    write_ladder(&tree, size);
    bough_bytes_print(xml, "</tree>\n");
    note_losses(species, size);
}
