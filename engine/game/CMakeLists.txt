gehenna_library(game USES core wad sim PRIVATE ZLIB::ZLIB)
