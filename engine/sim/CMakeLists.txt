gehenna_library(sim USES core rules defs map scene)
# One unit, so that the many small functions of play are inlined across files.
set_target_properties(gehenna_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
