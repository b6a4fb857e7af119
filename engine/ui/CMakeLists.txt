gehenna_library(ui USES core scene map gfx defs)
