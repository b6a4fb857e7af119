gehenna_library(session USES game launch system)
