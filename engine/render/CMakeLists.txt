gehenna_library(render USES core scene map gfx)
