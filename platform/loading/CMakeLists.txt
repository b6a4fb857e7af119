gehenna_library(loading USES demo save system)
