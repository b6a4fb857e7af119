gehenna_library(sound USES audio game PRIVATE Threads::Threads)
