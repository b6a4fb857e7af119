gehenna_test(demo USES game os test_support)
add_dependencies(test_demo gehenna-demo)
target_compile_definitions(test_demo PRIVATE GEHENNA_DEMO_PROGRAM="$<TARGET_FILE:gehenna-demo>")
