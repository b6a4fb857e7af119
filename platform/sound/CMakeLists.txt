gehenna_library(sound USES audio game)
