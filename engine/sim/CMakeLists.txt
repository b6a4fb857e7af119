gehenna_library(sim USES core rules defs map scene acs)

# GCC stops inlining once a unit has grown by 40%, and this one is large enough to run out before its hottest calls.
target_compile_options(gehenna_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
