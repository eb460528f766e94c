// A fan of four triangles from beneath the eye out to infinity.
#include "scene.glsl"

out vec4 v_ground; // homogeneous

void main() {
    const vec2 RIM[4] = vec2[4](vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(-1.0, 0.0), vec2(0.0, 1.0));
    vec2 rim = RIM[gl_VertexID & 3];
    v_ground = gl_VertexID == 0 ? vec4(eye_position().x, 0.0, eye_position().z, 1.0) : vec4(rim.x, 0.0, rim.y, 0.0);
    gl_Position = u_view_projection * v_ground;
}
