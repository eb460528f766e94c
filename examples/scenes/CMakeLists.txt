# Ivy on a mesh, forests on an image and levels to export, as both bough and tree-forge set them up.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bough_scenes STATIC ${sources})
bough_configure(bough_scenes)
target_link_libraries(bough_scenes PUBLIC bough_tool_common bough::canopy bough::import)
