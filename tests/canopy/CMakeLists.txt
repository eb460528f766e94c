add_library(test_aerial STATIC accuracy.c aerial.c)
bough_configure(test_aerial)
target_link_libraries(test_aerial PUBLIC test_support bough::canopy)
bough_add_suites(. test_aerial)

add_executable(bench_canopy ../bench/bench_canopy.c)
bough_configure(bench_canopy)
set_target_properties(bench_canopy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(bench_canopy PRIVATE test_aerial)
