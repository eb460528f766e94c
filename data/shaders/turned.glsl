// A clump that is turned to face whoever looks: the eye, or the light. It is a ball of sprites that thins out from
// its middle, and so covers as much from every side. These are the level's clump_ options.
uniform vec4 u_clump;        // density, or 0 to leave clumps as they lie; spread; flatness; leaf_normal_card
uniform vec3 u_clump_sprite; // leaf_tile, aspect, and tilt in radians

// The texture coordinate in the middle of the card, which keeps all others above 0.
const float TURNED_MIDDLE = 128.0;

// The leaves that it stands for face every way, and so look smaller than they are.
vec2 turned_sprite() {
    return 0.72 * u_clump_sprite.x * vec2(u_clump_sprite.y, 1.0);
}

// How far its sprites stand before and behind the card, in sprites.
float turned_extent(float size) {
    return 1.5 * u_clump.y * size * inversesqrt(turned_sprite().x * turned_sprite().y);
}

// A corner, in metres right and down from the card's middle, and then its texture coordinate. `texcoord` is the mesh's.
vec4 turned_corner(vec2 texcoord, float size, float random) {
    vec2 place = (2.0 * step(0.5, texcoord) - 1.0) * (u_clump.y * size + 0.4 * turned_sprite());
    // Tilts spread as widely as their mean allows, or bare twigs would show as hatching.
    float range = 2.0 * min(u_clump_sprite.z, 1.5708 - u_clump_sprite.z);
    float tilt = u_clump_sprite.z * (random < 0.5 ? 1.0 : -1.0) + range * (fract(random * 8.0) - 0.5);
    return vec4(mat2(cos(tilt), sin(tilt), -sin(tilt), cos(tilt)) * place, TURNED_MIDDLE + place / turned_sprite());
}

// As clump_layer(). `density` is u_clump.x, times length(toward * vec3(1.0, u_clump.z, 1.0)) for the view.
vec3 turned_layer(vec2 texcoord, float size, float density, float random, int layer) {
    vec2 shift = 0.5 * vec2(layer & 1, layer >> 1);
    vec2 middle = floor(texcoord - shift) + shift + 0.5 - TURNED_MIDDLE;
    vec2 reach = middle * turned_sprite() / (u_clump.y * size);
    float draw = fract(dot(middle, vec2(1.509756, 1.13968)) + 17.0 * random);
    return vec3(texcoord - shift, density * (1.0 - dot(reach, reach)) > draw);
}
