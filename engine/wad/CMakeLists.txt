pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(nlohmann_json REQUIRED GLOBAL)
gehenna_library(wad USES core PRIVATE ZLIB::ZLIB PkgConfig::libzip)
target_link_libraries(gehenna_wad PUBLIC nlohmann_json::nlohmann_json)
