find_package(cxxopts REQUIRED)
gehenna_library(options USES loading PRIVATE cxxopts::cxxopts)
# With its regular expressions, cxxopts takes longer to start than the game takes to load.
target_compile_definitions(gehenna_options PRIVATE CXXOPTS_NO_REGEX)
add_subdirectory(settings)
