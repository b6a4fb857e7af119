add_executable(make-save-samples main.cpp)
target_link_libraries(make-save-samples PRIVATE gehenna_demo gehenna_save gehenna_system gehenna_test_support)
target_compile_definitions(make-save-samples PRIVATE GEHENNA_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

add_custom_target(save-samples COMMAND make-save-samples USES_TERMINAL)
