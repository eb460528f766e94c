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
  add_library(test_pictures STATIC renderer/pictures.c)
  bough_configure(test_pictures)
  target_link_libraries(test_pictures PUBLIC test_support bough::renderer)
  bough_add_suites(renderer test_pictures)
endif()
