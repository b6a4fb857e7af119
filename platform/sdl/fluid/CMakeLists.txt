# A library of its own, so that gehenna-demo has music without linking SDL.
# FluidSynth is opened when it is first needed, so only its headers are used here.
pkg_check_modules(FluidSynth REQUIRED fluidsynth>=2.2)
gehenna_library(fluid USES audio system)
target_include_directories(gehenna_fluid SYSTEM PRIVATE ${FluidSynth_INCLUDE_DIRS})
