# A library of its own, so that gehenna-demo makes videos without linking SDL.
gehenna_library(video USES compose demo fluid options sound system)
