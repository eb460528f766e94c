// A strip of four vertices that faces whoever looks: the eye, or the sun.
#include "scene.glsl"
#define VARYING out
#include "impostor_quad.glsl"

// Each is the same for a whole instance. The first two are a bough_impostor_fit.
layout(location = 0) in vec3 a_stretch;
layout(location = 1) in vec3 a_lean; // and the quarter turns
layout(location = 13) in vec4 a_place; // position, scale
layout(location = 14) in vec3 a_turn;  // cosine and sine of its turn about Y; its fade

uniform vec3 u_impostor_centre;
uniform vec3 u_impostor_radii;
uniform vec3 u_impostor_crown; // its middle

// The cover map's rays come from below, and the views from above have the same outline.
vec4 eye_in_ball_space(mat3 from_world) {
    vec4 eye = viewpoint();
    return eye.w == 0.0 ? vec4(normalize(from_world * eye.xyz), 0.0) : vec4(from_world * (eye.xyz - v_centre), 1.0);
}

// The corners of the grid's triangle that a direction falls in.
void choose_views(vec3 toward) {
    vec2 place = view_cell(toward.y < -0.9 && v_eye.w == 0.0 ? -toward : toward);
    vec2 corner = clamp(floor(place), 0.0, u_impostor_grid - 2.0);
    vec2 share = clamp(place - corner, 0.0, 1.0);
    v_views[0] = vec3(corner, 1.0 - max(share.x, share.y));
    v_views[1] = vec3(corner + (share.x > share.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0)), abs(share.x - share.y));
    v_views[2] = vec3(corner + 1.0, min(share.x, share.y));
}

void main() {
    mat3 fit = mat3(a_stretch.x, 0.0, 0.0, a_lean.x, a_stretch.y, a_lean.y, 0.0, 0.0, a_stretch.z);
    vec2 quarters = vec2(cos(1.5707963 * a_lean.z), sin(1.5707963 * a_lean.z));
    mat3 placed = turn_matrix(a_turn.xy) * fit * turn_matrix(quarters) * a_place.w;
    v_centre = a_place.xyz + placed * u_impostor_centre;
    v_to_world = mat3(placed[0] * u_impostor_radii.x, placed[1] * u_impostor_radii.y, placed[2] * u_impostor_radii.z);
    v_turn = vec3(mat2(a_turn.x, a_turn.y, -a_turn.y, a_turn.x) * quarters, a_turn.z);
    v_eye = eye_in_ball_space(inverse(v_to_world));
    vec3 toward = normalize(v_eye.xyz);
    // The angle at which the crown is seen matters most, and from near by it is not the trunk's.
    choose_views(normalize(v_eye.xyz - v_eye.w * (u_impostor_crown - u_impostor_centre) / u_impostor_radii));
    // From near by, a ball looks wider than its middle.
    float size = inversesqrt(max(1.0 - v_eye.w / dot(v_eye.xyz, v_eye.xyz), 0.25));
    v_point = view_axes(toward) * vec3(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0) * size;
    gl_Position = u_view_projection * vec4(v_centre + v_to_world * v_point, 1.0);
    // The fragments have depths of their own, so the quad must not be clipped.
    gl_Position.z = clamp(gl_Position.z, -abs(gl_Position.w), abs(gl_Position.w));
}
