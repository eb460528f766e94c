add_library(test_aerial STATIC accuracy.c aerial.c)
bough_configure(test_aerial)
target_link_libraries(test_aerial PUBLIC test_support bough::canopy)
bough_add_suites(. test_aerial)
add_dependencies(test_canopy_command bough)

bough_add_benchmark(bench_canopy test_aerial)
