gehenna_test(app USES session test_support)
target_compile_definitions(test_app PRIVATE GEHENNA_PROGRAM="$<TARGET_FILE:gehenna>")
add_dependencies(test_app gehenna)
