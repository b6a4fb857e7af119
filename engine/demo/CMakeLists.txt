pkg_check_modules(libmd REQUIRED IMPORTED_TARGET GLOBAL libmd)
gehenna_library(demo USES game PRIVATE PkgConfig::libmd)
