gehenna_library(map USES core wad rules defs PRIVATE fmt::fmt ZLIB::ZLIB)
