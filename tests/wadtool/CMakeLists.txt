gehenna_test(wadtool USES wadtool test_support)
target_compile_definitions(test_wadtool PRIVATE GEHENNA_DOCS="${PROJECT_SOURCE_DIR}/docs")
