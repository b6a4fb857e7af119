gehenna_library(check USES reach render)
