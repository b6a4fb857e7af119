pkg_check_modules(SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)
# Only Highway's headers are used: see instructions.cpp.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

gehenna_library(gfx USES core wad defs PRIVATE PkgConfig::SPNG)
target_include_directories(gehenna_gfx SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
