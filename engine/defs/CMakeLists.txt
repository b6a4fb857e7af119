gehenna_library(defs USES core wad rules)
file(GLOB texts RELATIVE ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/data/definitions/*.txt)
gehenna_embed(gehenna_defs ${texts} screens/hud.json)
