# All of the editor but its window, which the tests use too.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(bough_forge STATIC ${sources})
bough_configure(bough_forge)
target_link_libraries(bough_forge PUBLIC bough_scenes bough::renderer)

if(NOT BOUGH_BUILD_FORGE)
  return()
endif()

# Later versions of Dear ImGui take their input in another way.
pkg_check_modules(FORGE_WINDOW IMPORTED_TARGET glfw3 imgui=1.86 fontconfig)
if(NOT FORGE_WINDOW_FOUND)
  message(WARNING "tree-forge is left out: it needs GLFW 3, Dear ImGui 1.86 and fontconfig")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS ui/*.cpp)
add_executable(tree-forge main.c ${sources})
bough_configure(tree-forge)
set_target_properties(tree-forge PROPERTIES CXX_STANDARD 17)
target_link_libraries(tree-forge PRIVATE bough_forge PkgConfig::FORGE_WINDOW)
