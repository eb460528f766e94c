// What impostor.vert hands to the fragment stage. VARYING is `out` there and `in` here.
// In "ball space" the ellipsoid that the views frame is a ball of radius 1.
VARYING vec3 v_point;         // on the quad, in ball space
flat VARYING vec4 v_eye;      // in ball space; w is 0 for a direction, as the sun is
flat VARYING vec3 v_views[3]; // the column and row of each of the nearest views, and its weight
flat VARYING mat3 v_to_world; // from ball space, with v_centre
flat VARYING vec3 v_centre;
flat VARYING vec3 v_turn;     // cosine and sine; fade

uniform float u_impostor_grid;

// The views lie on the upper half of an octahedron, lowered by this so that the outermost look up.
const float IMPOSTOR_DROP = 2.0 / 7.0;

vec3 view_direction(vec2 cell) {
    vec2 place = cell / (u_impostor_grid - 1.0);
    vec2 level = vec2(place.x - place.y, place.x + place.y - 1.0);
    return normalize(vec3(level.x, 1.0 - abs(level.x) - abs(level.y) - IMPOSTOR_DROP, level.y));
}

// The reverse. From lower down, the outermost views serve.
vec2 view_cell(vec3 toward) {
    float aside = abs(toward.x) + abs(toward.z);
    vec2 level = toward.xz / max(max(aside, (aside + toward.y) / (1.0 - IMPOSTOR_DROP)), 1e-6);
    return 0.5 * vec2(level.x + level.y + 1.0, level.y - level.x + 1.0) * (u_impostor_grid - 1.0);
}

mat3 turn_matrix(vec2 turn) {
    return mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
}
