gehenna_test(rules USES rules)
target_compile_definitions(test_rules PRIVATE GEHENNA_DOCS="${PROJECT_SOURCE_DIR}/docs")
