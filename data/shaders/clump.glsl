// A clump is a card of a far level. It has a whole sprite at every half step, so that it is dense in its middle and
// ragged at its edge. Up to four sprites then lie over a pixel, one from each layer.

// How many sprites long a card is, from the last number of its leaf attribute. Only a clump is above 1.
float clump_size(float layout_code) {
    return 0.5 * floor(layout_code + 0.5) - 1.0;
}

// The texture coordinate in a layer from 0 to 3, and then 1 if that has a sprite there.
vec3 clump_layer(vec2 texcoord, float size, int layer) {
    vec2 shift = 0.5 * vec2(layer & 1, layer >> 1);
    vec2 place = texcoord - shift;
    return vec3(place, all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(floor(place) + shift + 0.9, vec2(size))));
}
