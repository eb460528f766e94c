# A project of its own, against the installed package. docs/integration.md goes through it.
cmake_minimum_required(VERSION 3.21)
project(grove LANGUAGES C)

find_package(bough REQUIRED COMPONENTS runtime)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ENGINE REQUIRED IMPORTED_TARGET epoxy cglm)

add_executable(grove engine.c plant.c)
target_link_libraries(grove PRIVATE bough::runtime PkgConfig::ENGINE)
bough_add_seeds(grove FILES ${BOUGH_DATA_DIR}/species/birch.xml PLATFORM desktop)
bough_add_shaders(grove HEADER shaders.h FILES plant.vert plant.frag ground.vert ground.frag)
