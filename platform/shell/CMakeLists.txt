gehenna_library(shell USES compose controls launch pacing session settings sound ui)
