pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Everything that the suites and benchmarks share.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
bough_configure(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700 BOUGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BOUGH_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC bough::compiler PkgConfig::CMOCKA PkgConfig::CJSON)

# One program for each test_*.c in `folder`, linked with any further libraries.
function(bough_add_suites folder)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${suites})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    bough_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

bough_add_suites(runtime)
bough_add_suites(compiler)
if(BOUGH_BUILD_TOOLS)
  add_library(test_pictures STATIC renderer/pictures.c renderer/likeness.c)
  bough_configure(test_pictures)
  target_link_libraries(test_pictures PUBLIC test_support bough::renderer)
  bough_add_suites(renderer test_pictures)
  add_dependencies(test_render_command bough)
  add_subdirectory(canopy)
endif()

# A locale that writes 1,5, since few machines have one installed.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
add_custom_command(OUTPUT ${locales}/de_DE/LC_NUMERIC COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE
                   COMMENT "Making the de_DE locale" VERBATIM)
add_custom_target(test_locale DEPENDS ${locales}/de_DE/LC_NUMERIC)
add_dependencies(test_xml test_locale)
add_dependencies(test_export test_locale)
add_dependencies(test_planting test_locale)

find_package(GIF REQUIRED)
bough_add_suites(tools GIF::GIF)
add_dependencies(test_programs bough seed-compiler minimal)
add_dependencies(test_seed_compiler bough seed-compiler)
add_dependencies(test_forest_command bough)

add_executable(bench_seed bench/bench_seed.c)
bough_configure(bench_seed)
set_target_properties(bench_seed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_seed PRIVATE bough::compiler)

add_executable(bench_colonize bench/bench_colonize.c)
bough_configure(bench_colonize)
set_target_properties(bench_colonize PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_colonize PRIVATE test_support)

add_executable(bench_forest bench/bench_forest.c)
bough_configure(bench_forest)
set_target_properties(bench_forest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_forest PRIVATE test_support)

if(BOUGH_BUILD_TOOLS)
  add_executable(bench_wind bench/bench_wind.c)
  bough_configure(bench_wind)
  set_target_properties(bench_wind PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(bench_wind PRIVATE bough_tool_common bough::renderer)

  add_executable(bench_lods bench/bench_lods.c)
  bough_configure(bench_lods)
  set_target_properties(bench_lods PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(bench_lods PRIVATE bough_tool_common test_pictures)
endif()

# The wind in each language that engines use.
find_program(GLSLANG glslangValidator REQUIRED)
set(glslang ${GLSLANG} -I${PROJECT_SOURCE_DIR}/data/shaders)
set(wind_user ${CMAKE_CURRENT_SOURCE_DIR}/shaders/wind_user)
function(bough_add_glsl_test name version)
  configure_file(${wind_user}.vert ${name}.vert @ONLY)
  add_test(NAME ${name} COMMAND ${glslang} ${ARGN} ${name}.vert)
endfunction()
bough_add_glsl_test(wind_glsl_330 "330 core" -l)
bough_add_glsl_test(wind_glsl_es_300 "300 es" -l)
bough_add_glsl_test(wind_vulkan 450 -V -o wind_vulkan.spv)
add_test(NAME wind_hlsl COMMAND ${glslang} -D -V -S vert -e main ${wind_user}.hlsl -o wind_hlsl.spv)
add_dependencies(test_wind_commands bough seed-compiler)

add_dependencies(test_ivy_command bough)
target_link_libraries(test_ivy_command PRIVATE bough::import)

add_executable(bench_ivy bench/bench_ivy.c)
bough_configure(bench_ivy)
set_target_properties(bench_ivy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_ivy PRIVATE test_support)
