gehenna_library(ui USES core scene map gfx defs)
gehenna_embed(gehenna_ui fonts/4x6.hex fonts/5x8.hex fonts/8x13.hex)
