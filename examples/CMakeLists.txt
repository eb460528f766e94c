if(BOUGH_BUILD_TOOLS)
  add_subdirectory(import)
  add_subdirectory(renderer)
  add_subdirectory(scenes)
endif()

add_executable(minimal minimal/minimal.c)
bough_configure(minimal)
target_link_libraries(minimal PRIVATE bough::runtime)

# The command line and exit codes that the tools share.
add_library(bough_tool_common STATIC common/data.c common/options.c)
bough_configure(bough_tool_common)
target_include_directories(bough_tool_common PUBLIC ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(bough_tool_common PUBLIC _XOPEN_SOURCE=700 BOUGH_VERSION="${PROJECT_VERSION}")
target_link_libraries(bough_tool_common PUBLIC bough::compiler)

# The tools find their data here just as they do once installed. See common/data.h.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/bough SYMBOLIC)

add_executable(seed-compiler seed-compiler/main.c seed-compiler/batch.c seed-compiler/depfile.c)
bough_configure(seed-compiler)
target_link_libraries(seed-compiler PRIVATE bough_tool_common)

if(BOUGH_BUILD_TOOLS)
  file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
  find_package(GIF REQUIRED)
  add_executable(bough ${sources})
  bough_configure(bough)
  target_include_directories(bough SYSTEM PRIVATE ${BOUGH_STB_INCLUDE_DIR})
  target_link_libraries(bough PRIVATE bough_scenes bough::renderer PkgConfig::CJSON GIF::GIF)
endif()
