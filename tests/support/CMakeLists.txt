gehenna_library(test_support USES core wad defs map system PRIVATE PkgConfig::libzip)
