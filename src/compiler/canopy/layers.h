/* The shape of the U-Net, as data/canopy/network.py trains it. */
#ifndef BOUGH_CANOPY_LAYERS_H
#define BOUGH_CANOPY_LAYERS_H

enum {
    BOUGH_LAYER_COUNT = 19,
    BOUGH_UNET_GRID = 16,  /* pixels to one of the coarsest features */
    BOUGH_UNET_REACH = 64, /* no pixel further than this from a square of that grid affects it */
    /* Each cell of 2 x 2 pixels gets a canopy logit for each of them, row by row, and then this one. */
    BOUGH_CENTRE_LOGIT = 4,
    BOUGH_CELL_LOGITS = 5
};

typedef enum bough_layer_kind {
    BOUGH_LAYER_IMAGE,
    BOUGH_LAYER_CONVOLUTION, /* of the layer before; all but the last are followed by a ReLU */
    BOUGH_LAYER_JOIN         /* the layer before at twice its size, plus layer `skip` */
} bough_layer_kind;

typedef struct bough_layer {
    bough_layer_kind kind;
    int level; /* how many times the image has been halved */
    int channels;
    int kernel;
    int skip;
} bough_layer;

extern const bough_layer bough_layers[BOUGH_LAYER_COUNT];

static inline int bough_layer_stride(int layer) {
    return 1 << (bough_layers[layer].level - bough_layers[layer - 1].level);
}

static inline int bough_layer_padding(int layer) {
    return (bough_layers[layer].kernel - 1) / 2;
}

#endif
