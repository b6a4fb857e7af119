gehenna_library(render USES core scene map gfx)
target_include_directories(gehenna_render SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
