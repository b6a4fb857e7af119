gehenna_library(wadtool USES launch render audio toolkit)
