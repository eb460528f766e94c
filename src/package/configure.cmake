# Fused multiply-adds or reordered sums would give different trees on different processors. A target's options
# follow the host's on the command line, so these undo a host's -ffast-math or /fp:fast for our files alone.
function(bough_keep_arithmetic_exact target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
  elseif(CMAKE_C_COMPILER_ID STREQUAL "Clang")
    target_compile_options(${target} PRIVATE /clang:-fno-fast-math /clang:-ffp-contract=off)
  else()
    # Before Visual Studio 2022, /fp:precise fuses unless the pragma in this header forbids it.
    target_compile_options(${target} PRIVATE /fp:precise /FI${bough_SOURCE_DIR}/src/runtime/base/exact.h)
  endif()
  # Inlined into the host's functions at link time, our code would take on their options.
  if(NOT MSVC AND NOT bough_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -fno-lto)
  endif()
endfunction()

function(bough_choose_warnings target)
  if(NOT bough_IS_TOP_LEVEL AND NOT BOUGH_WARNINGS_AS_ERRORS)
    # A host's choice of warnings, with its -Werror, is meant for its own code.
    target_compile_options(${target} PRIVATE -w)
  elseif(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wvla
                           $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>)
  endif()
endfunction()

# Gives one of our targets its language level, arithmetic and warnings, leaving a host's flags alone.
function(bough_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF UNITY_BUILD OFF
                        COMPILE_WARNING_AS_ERROR ${BOUGH_WARNINGS_AS_ERRORS})
  if(BOUGH_SCALAR)
    target_compile_definitions(${target} PRIVATE BOUGH_SCALAR)
  endif()
  if(MSVC)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  endif()
  bough_keep_arithmetic_exact(${target})
  bough_choose_warnings(${target})
endfunction()
