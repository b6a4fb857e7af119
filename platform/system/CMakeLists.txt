gehenna_library(system USES core)
target_compile_definitions(gehenna_system PRIVATE GEHENNA_VERSION="${PROJECT_VERSION}")
