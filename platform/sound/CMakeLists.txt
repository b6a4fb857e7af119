# FluidSynth is opened when it is first needed, so only its headers are used here.
pkg_check_modules(FluidSynth REQUIRED fluidsynth>=2.2)
gehenna_library(sound USES audio game system PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(gehenna_sound SYSTEM PRIVATE ${FluidSynth_INCLUDE_DIRS})
