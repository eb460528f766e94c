bough_add_suites(. bough_forge)
# They find the shipped data as the tools do, in ../share.
set_target_properties(test_forge_documents test_forge_tools PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
bough_add_benchmark(bench_forge bough_forge)

if(TARGET tree-forge)
  add_test(NAME forge_window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh ${PROJECT_BINARY_DIR})
endif()
