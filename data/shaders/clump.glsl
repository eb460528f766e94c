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
    vec2 corner = floor(place) + shift;
    bool whole = min(corner.x, corner.y) >= 0.0 && max(corner.x, corner.y) + 0.9 < size;
    // A long clump thins out from its middle, or it would show as a solid square.
    vec2 reach = (2.0 * corner + 1.0) / size - 1.0;
    float draw = fract(dot(corner, vec2(1.509756, 1.13968)));
    return vec3(place, whole && dot(reach, reach) < mix(2.0, draw * draw, smoothstep(5.0, 8.0, size)));
}
