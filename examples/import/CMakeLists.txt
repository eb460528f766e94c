# Reads users' meshes. It stands apart so that the seed compiler needs no assimp.
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET GLOBAL assimp)

add_library(bough_import STATIC host_mesh.c)
add_library(bough::import ALIAS bough_import)
bough_configure(bough_import)
target_include_directories(bough_import PUBLIC ${PROJECT_SOURCE_DIR}/examples PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bough_import PUBLIC bough::compiler PkgConfig::ASSIMP)
