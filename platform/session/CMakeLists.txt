gehenna_library(session USES game options system)
