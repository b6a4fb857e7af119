pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
gehenna_library(wad USES core PRIVATE ZLIB::ZLIB PkgConfig::libzip)
