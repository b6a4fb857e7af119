find_package(cxxopts REQUIRED)
gehenna_library(launch USES demo save system PRIVATE cxxopts::cxxopts)
# With its regular expressions, cxxopts takes longer to start than the game takes to load.
target_compile_definitions(gehenna_launch PRIVATE CXXOPTS_NO_REGEX GEHENNA_VERSION="${PROJECT_VERSION}")
