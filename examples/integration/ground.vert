#version 330 core
uniform mat4 u_view_projection;

out vec3 v_position;

void main() {
    v_position = 600.0 * (vec3(gl_VertexID % 2, 0.5, gl_VertexID / 2) - 0.5);
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
