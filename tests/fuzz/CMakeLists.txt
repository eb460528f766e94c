find_package(LibXml2 REQUIRED)

add_library(fuzz_targets STATIC target.c samples.c sandbox.c use_seed.c
            seed.c mesh.c forest.c weights.c xml.c arbaro.c editor.c)
bough_configure(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC test_support bough::canopy LibXml2::LibXml2)
target_link_options(fuzz_targets INTERFACE LINKER:--wrap=fopen)
bough_add_suites(. fuzz_targets)

add_library(fuzz_driver OBJECT main.c mutate_container.c mutate_values.c mutate_xml.c)
bough_configure(fuzz_driver)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)

option(BOUGH_INSTRUMENT "Build the fuzzers and count the runtime's branches; needs Clang and a sanitizer" OFF)
if(BOUGH_INSTRUMENT)
  # Tracing comparisons too would slow every suite, and the mutators know the formats instead.
  set(guidance -fsanitize-coverage=inline-8bit-counters,pc-table
               -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/unguided.txt)
  set(counting -fprofile-instr-generate=${PROJECT_BINARY_DIR}/profiles/%p.profraw)
  foreach(library bough_runtime bough_avx2)
    if(TARGET ${library})
      target_compile_options(${library} PRIVATE ${guidance} ${counting} -fcoverage-mapping)
    endif()
  endforeach()
  target_link_options(bough_runtime INTERFACE $<BUILD_INTERFACE:${counting}>)
  target_compile_options(bough_compiler PRIVATE "$<$<COMPILE_LANGUAGE:C>:${guidance}>")
  target_compile_options(bough_canopy PRIVATE ${guidance})

  # Coverage is read against this, so that a file which no suite links still counts.
  add_executable(whole_runtime ${PROJECT_SOURCE_DIR}/examples/minimal/minimal.c)
  set_target_properties(whole_runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                        EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(whole_runtime PRIVATE -Wl,--whole-archive bough::runtime -Wl,--no-whole-archive)

  add_executable(fuzz)
  set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/fuzz LINKER_LANGUAGE C)
  target_link_libraries(fuzz PRIVATE fuzz_driver)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
