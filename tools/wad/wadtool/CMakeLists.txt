gehenna_library(wadtool USES options render audio toolkit)
