cmake_minimum_required(VERSION 3.21)
project(bough VERSION 0.1.0 LANGUAGES C)

option(BOUGH_BUILD_COMPILER "Build bough::compiler and seed-compiler" ${PROJECT_IS_TOP_LEVEL})
option(BOUGH_BUILD_TOOLS "Build the example renderer and the bough tool" ${BOUGH_BUILD_COMPILER})
option(BOUGH_BUILD_CANOPY "Build bough::canopy, which needs oneDNN, even without the tools" OFF)
option(BOUGH_BUILD_TESTS "Build the tests and benchmarks" ${BOUGH_BUILD_TOOLS})
option(BOUGH_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(BOUGH_SCALAR "Use the plain C form of the wide-float type" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# Gives one of our targets its language level and warnings, leaving a host's flags alone.
function(bough_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                        COMPILE_WARNING_AS_ERROR ${BOUGH_WARNINGS_AS_ERRORS})
  if(BOUGH_SCALAR)
    target_compile_definitions(${target} PRIVATE BOUGH_SCALAR)
  endif()
  if(NOT MSVC)
    # Fused multiply-adds would give different trees on different processors.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic
                           -Wshadow -Wvla $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>)
  endif()
endfunction()

add_subdirectory(src/runtime)
if(BOUGH_BUILD_COMPILER)
  # The compiler's one C++ file is a shim, which need not decide how programs are linked.
  enable_language(CXX)
  set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)
  find_package(PkgConfig REQUIRED)
  add_subdirectory(src/compiler)
  add_subdirectory(examples)
endif()
if(BOUGH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
