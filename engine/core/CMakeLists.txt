find_package(utf8cpp REQUIRED)
gehenna_library(core PRIVATE utf8cpp)
target_link_libraries(gehenna_core PUBLIC fmt::fmt Threads::Threads)
# The trigonometric tables are computed by the compiler.
target_compile_options(gehenna_core PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)
