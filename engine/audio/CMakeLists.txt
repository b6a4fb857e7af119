pkg_check_modules(AudioCodecs REQUIRED IMPORTED_TARGET GLOBAL adplug libmpg123 libxmp sndfile)
gehenna_library(audio USES core scene wad defs PRIVATE PkgConfig::AudioCodecs)
