gehenna_library(wadtool USES options check audio toolkit)
